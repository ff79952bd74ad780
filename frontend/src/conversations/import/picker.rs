//! Chooses a file, its sheet and its columns, and previews what would come in.

use leptos::prelude::*;
use waggle_core::ErrorCode;
use waggle_core::imports::{Column, FileLayout, ImportResult, SkippedRow};
use waggle_core::limits::IMPORT_BYTES;

use web_sys::File;

use crate::api::{self, Load, Request};
use crate::ui::{FileField, Loading, Notice, Select, Tone};
use crate::{browser, language};

/// Rows that were left out are listed up to here, and counted beyond.
const MOST_SKIPPED: usize = 200;

#[derive(Clone, Default, PartialEq)]
struct Picks {
    /// Empty while the server's guess stands.
    columns: Vec<String>,
    /// The last column was unticked, so the guess must not come back.
    none: bool,
    attributes: Vec<String>,
}

#[derive(Clone, Copy)]
struct Choice {
    file: RwSignal<Option<File>, LocalStorage>,
    sheet: RwSignal<String>,
    picks: RwSignal<Picks>,
}

impl Choice {
    fn too_large(self) -> bool {
        self.file.read().as_ref().is_some_and(|file| file.size() > IMPORT_BYTES as f64)
    }

    fn request(self, path: String) -> Option<Request> {
        let form = browser::form_of_files(&[("file", self.file.get())]).filter(|_| !self.too_large())?;
        let Picks { columns, attributes, .. } = Some(self.picks.get()).filter(|picks| !picks.none)?;
        let named = columns
            .iter()
            .map(|header| ("column", header))
            .chain(attributes.iter().map(|header| ("attribute", header)));
        let request = api::post(path).upload(form).query("sheet", &self.sheet.get());
        Some(named.fold(request, |request, (name, header)| request.query(name, header)))
    }
}

#[derive(Clone, Copy)]
pub(in crate::conversations) struct Picker {
    choice: Choice,
    preview: Load<ImportResult>,
}

impl Picker {
    /// `dry_run` is the route that reads a file and stores nothing.
    pub fn new(dry_run: String) -> Self {
        let choice = Choice {
            file: RwSignal::new_local(None),
            sheet: RwSignal::default(),
            picks: RwSignal::default(),
        };
        // These run before the preview's own effect, so that it never names a column of another file or sheet.
        Effect::watch(move || choice.file.track(), move |(), _, _| choice.sheet.set(String::new()), false);
        let source = move || (choice.file.track(), choice.sheet.track());
        Effect::watch(source, move |_, _, _| choice.picks.set(Picks::default()), false);
        let preview = Load::new(move || {
            choice.picks.track();
            untrack(|| choice.request(dry_run.clone()))
        });
        Self { choice, preview }
    }

    pub fn is_ready(self) -> bool {
        !self.preview.busy()
            && self.preview.error().is_none()
            && self.preview.with(|read| read.imported > 0 || !read.attributes_added.is_empty()) == Some(true)
    }

    /// The request that imports what the preview shows.
    pub fn request(self, path: String) -> Option<Request> {
        self.choice.request(path)
    }

    pub fn view(self) -> AnyView {
        // A refused choice of columns leaves the layout as it was, so that the choice can be changed.
        let layout = Memo::new(move |before: Option<&FileLayout>| {
            let doubt = self.preview.error().and_then(|error| api::parse(&error.details?.to_string()).ok());
            let kept = before.filter(|_| {
                *self.choice.picks.read() != Picks::default() || !self.choice.sheet.read().is_empty()
            });
            doubt
                .or_else(|| self.preview.with(|read| read.layout.clone()))
                .or(kept.cloned())
                .unwrap_or_default()
        });
        view! {
            <FileField
                label=t!("import-choose-file") hint=t!("import-csv-tsv-or-excel")
                accept=".csv,.tsv,.txt,.xlsx,text/*" value=self.choice.file
            />
            {move || self.sheets(layout.get())}
            {move || self.columns(layout.get().headers)}
            <div class="stack" aria-live="polite">{move || self.outcome()}</div>
        }
        .into_any()
    }

    fn sheets(self, FileLayout { sheets, sheet, .. }: FileLayout) -> Option<AnyView> {
        let option = |name: String| (name.clone(), t!("import-sheet-name", name));
        // The sheet that was read comes first, which is where a drop-down with no choice made stands.
        let others = sheets.into_iter().filter(|name| Some(name) != sheet.as_ref());
        let options: Vec<_> = sheet.clone().into_iter().chain(others).map(option).collect();
        (options.len() > 1).then(|| {
            view! { <div><Select label=t!("import-sheet") value=self.choice.sheet options /></div> }
                .into_any()
        })
    }

    fn columns(self, columns: Vec<Column>) -> Option<AnyView> {
        let row = |Column { header, sample }| {
            view! {
                <tr>
                    <th scope="row"><p dir="auto">{header.clone()}</p><p class="hint truncate" dir="auto">{sample.join(" · ")}</p></th>
                    <td>{self.tick(header.clone(), true)}</td>
                    <td>{self.tick(header, false)}</td>
                </tr>
            }
        };
        (columns.len() > 1).then(|| {
            view! {
                <p class="hint">{t!("import-tick-each-column-that")}</p>
                <div class="table-frame">
                    <table class="table column-picker">
                        <thead><tr><th>{t!("import-column")}</th><th>{t!("common-responses")}</th><th>{t!("import-attribute")}</th></tr></thead>
                        <tbody>{columns.into_iter().map(row).collect_view()}</tbody>
                    </table>
                </div>
            }
            .into_any()
        })
    }

    /// The choices as they stand, with the server's guess filled in.
    fn picks(self) -> Picks {
        let mut picks = self.choice.picks.get();
        if picks.columns.is_empty() && !picks.none {
            picks.columns = self.preview.with(|read| read.columns.clone()).unwrap_or_default();
        }
        picks
    }

    fn tick(self, header: String, as_responses: bool) -> AnyView {
        let label = if as_responses {
            t!("import-read-header-as-responses", header)
        } else {
            t!("import-keep-header-as-attribute", header)
        };
        let header = StoredValue::new(header);
        let ticked = move || {
            let Picks { columns, attributes, .. } = self.picks();
            if as_responses { columns } else { attributes }.contains(&header.read_value())
        };
        let toggle = move |event| {
            let (mut picks, header) = (self.picks(), header.get_value());
            picks.columns.retain(|other| *other != header);
            picks.attributes.retain(|other| *other != header);
            if event_target_checked(&event) {
                if as_responses { &mut picks.columns } else { &mut picks.attributes }.push(header);
            }
            picks.none = picks.columns.is_empty();
            self.choice.picks.set(picks);
        };
        view! { <input type="checkbox" aria-label=label prop:checked=ticked on:change=toggle /> }.into_any()
    }

    fn outcome(self) -> AnyView {
        let notice = |tone, text: String| view! { <Notice tone>{text}</Notice> }.into_any();
        match (self.preview.error(), self.preview.value()) {
            _ if self.choice.too_large() => {
                notice(Tone::Bad, t!("import-that-file-is-over", megabytes = IMPORT_BYTES / 1_000_000))
            }
            _ if self.choice.picks.read().none => {
                notice(Tone::Warning, t!("import-tick-column-that-holds").to_owned())
            }
            (_, None) if self.preview.busy() => view! { <Loading /> }.into_any(),
            (Some(error), _) if error.code == Some(ErrorCode::AmbiguousColumn) => {
                notice(Tone::Warning, t!("import-it-is-not-clear").to_owned())
            }
            (Some(error), _) => notice(Tone::Bad, error.message),
            (None, result) => result.map(preview).into_any(),
        }
    }
}

fn preview(
    ImportResult { imported, hidden, people, attributes_added, skipped, sample, notes, .. }: ImportResult,
) -> AnyView {
    if !attributes_added.is_empty() {
        let sentence =
            t!("import-these-responses-were-imported", attributes = language::list(&attributes_added));
        return view! { <Notice tone=Tone::Good>{sentence}</Notice> }.into_any();
    }
    let hidden = (hidden > 0).then(|| t!("import-count-of-them-in", count = hidden));
    let left_out = t!("import-count-row-left-out", count = skipped.len());
    let beyond = skipped
        .len()
        .checked_sub(MOST_SKIPPED + 1)
        .map(|more| view! { <li>{t!("import-and-count-more", count = more + 1)}</li> });
    let reason = |SkippedRow { row, reason }| view! { <li>{t!("import-row-row-reason", row, reason)}</li> };
    view! {
        <Notice tone=if imported == 0 { Tone::Warning } else { Tone::Good }>
            {t!("import-responses-found", people, count = imported)} " " {hidden}
        </Notice>
        {notes.into_iter().map(|note| view! { <p class="hint">{note}</p> }).collect_view()}
        <ul class="list small" aria-label=t!("import-first-responses")>
            {sample.into_iter().map(|text| view! { <li><p class="written clamp" dir="auto">{text}</p></li> }).collect_view()}
        </ul>
        <details hidden=skipped.is_empty()>
            <summary>{left_out}</summary>
            <ul class="hint">{skipped.iter().take(MOST_SKIPPED).cloned().map(reason).collect_view()} {beyond}</ul>
        </details>
    }
    .into_any()
}
