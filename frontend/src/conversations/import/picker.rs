//! Chooses a file, shows how it is read, and lets a person change that.

use leptos::prelude::*;
use waggle_core::ErrorCode;
use waggle_core::imports::{FileLayout, ImportResult};
use waggle_core::limits::IMPORT_BYTES;
use web_sys::File;

use super::picks::Picks;
use super::{format, grid, outcome};
use crate::api::{self, Load, Request};
use crate::browser;
use crate::ui::{FileField, Loading, Notice, Tone};

#[derive(Clone, Copy)]
struct Choice {
    file: RwSignal<Option<File>, LocalStorage>,
    picks: RwSignal<Picks>,
}

impl Choice {
    fn too_large(self) -> bool {
        self.file.read().as_ref().is_some_and(|file| file.size() > IMPORT_BYTES as f64)
    }

    fn request(self, path: String) -> Option<Request> {
        let form = browser::form_of_files(&[("file", self.file.get())]).filter(|_| !self.too_large())?;
        let picks = Some(self.picks.get()).filter(|picks| !picks.lacks_responses())?;
        Some(picks.add_to(api::post(path).upload(form)))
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
        let choice = Choice { file: RwSignal::new_local(None), picks: RwSignal::default() };
        // This runs before the preview's own effect, so that it never names a column of another file.
        Effect::watch(move || choice.file.track(), move |(), _, _| choice.picks.set(Picks::default()), false);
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
        let picks = self.choice.picks;
        // A refusal with no layout leaves the last one of this file, so that the choice can be changed.
        let layout = Memo::new(move |before: Option<&FileLayout>| {
            let kept = before.filter(|_| *picks.read() != Picks::default()).cloned();
            let read = match self.preview.error() {
                _ if self.preview.busy() => before.cloned(),
                Some(error) => error.details.and_then(|details| api::parse(&details.to_string()).ok()),
                None => self.preview.with(|read| read.layout.clone()),
            };
            read.or(kept).unwrap_or_default()
        });
        let chosen = Memo::new(move |_| self.choice.file.read().is_some() && !self.choice.too_large());
        view! {
            <FileField
                label=t!("import-choose-file") hint=t!("import-csv-tsv-or-excel")
                accept=".csv,.tsv,.txt,.xlsx,.xls,.ods,text/*" value=self.choice.file
            />
            {move || chosen.get().then(|| view! { {format::view(picks, layout)} {grid::candidates(picks, layout)} })}
            <div class="stack" aria-live="polite">{move || self.verdict(layout)}</div>
            {move || chosen.get().then(|| grid::view(picks, layout))}
            {move || self.preview.value().filter(|_| self.preview.error().is_none()).map(outcome::details)}
        }
        .into_any()
    }

    fn verdict(self, layout: Memo<FileLayout>) -> AnyView {
        let notice = |tone, text: String| view! { <Notice tone>{text}</Notice> }.into_any();
        match (self.preview.error(), self.preview.value()) {
            _ if self.choice.too_large() => {
                notice(Tone::Bad, t!("import-that-file-is-over", megabytes = IMPORT_BYTES / 1_000_000))
            }
            _ if self.choice.picks.read().lacks_responses() => {
                notice(Tone::Warning, t!("import-tick-column-that-holds").to_owned())
            }
            (_, None) if self.preview.busy() => view! { <Loading /> }.into_any(),
            (Some(error), _) if error.code == Some(ErrorCode::AmbiguousColumn) => {
                let of_sheet = !layout.read().sheet_candidates.is_empty();
                let doubt =
                    if of_sheet { t!("import-sheet-is-not-clear") } else { t!("import-it-is-not-clear") };
                notice(Tone::Warning, doubt.to_owned())
            }
            (Some(error), _) => notice(Tone::Bad, error.message),
            (None, result) => result.map(outcome::verdict).into_any(),
        }
    }
}
