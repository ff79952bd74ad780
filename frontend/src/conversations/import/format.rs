//! The sheet, header, separator and encoding of a file: what was found, and the way to set another.

use leptos::prelude::*;
use waggle_core::imports::FileLayout;
use waggle_core::limits::IMPORT_HEADER_ROWS;

use super::picks::{Picks, Setting};
use crate::ui::Icon;
use crate::{browser, language};

/// Labels of the Encoding Standard, for the scripts that spreadsheets save.
const ENCODINGS: &str = "utf-8 utf-16le utf-16be windows-1250 windows-1251 windows-1252 windows-1253 windows-1254 \
    windows-1255 windows-1256 windows-1257 windows-1258 windows-874 iso-8859-2 iso-8859-15 koi8-r macintosh \
    gb18030 big5 shift_jis euc-jp euc-kr";

type Options = Vec<(String, String)>;

/// A drop-down's field. `read` gives what the layout holds, in words, and the values to choose from.
struct Field {
    setting: Setting,
    label: &'static str,
    read: fn(&FileLayout) -> (Option<String>, Options),
    applies: fn(&FileLayout) -> bool,
}

pub(super) fn view(picks: RwSignal<Picks>, layout: Memo<FileLayout>) -> AnyView {
    let is_text = |layout: &FileLayout| layout.sheets.is_empty();
    let fields = [
        Field {
            setting: Setting::Sheet,
            label: t!("import-sheet"),
            read: sheets,
            applies: |layout| !layout.sheets.is_empty(),
        },
        Field {
            setting: Setting::HeaderRow,
            label: t!("import-header-row"),
            read: header_row,
            applies: |layout| !layout.rows.is_empty(),
        },
        Field {
            setting: Setting::HeaderRows,
            label: t!("import-header-rows"),
            read: header_rows,
            applies: |layout| layout.header_row > 0,
        },
        Field {
            setting: Setting::Separator,
            label: t!("import-separator"),
            read: separators,
            applies: is_text,
        },
        Field { setting: Setting::Encoding, label: t!("import-encoding"), read: encodings, applies: is_text },
    ];
    view! { <div class="file-format">{fields.map(|field| drop_down(field, picks, layout))}</div> }.into_any()
}

fn drop_down(
    Field { setting, label, read, applies }: Field,
    picks: RwSignal<Picks>,
    layout: Memo<FileLayout>,
) -> AnyView {
    let options = Memo::new(move |_| read(&layout.read()).1);
    let automatic = move || match read(&layout.read()).0.filter(|_| picks.read().setting(setting).is_empty())
    {
        _ if setting == Setting::Sheet && !layout.read().sheet_candidates.is_empty() => {
            t!("import-choose-sheet").to_owned()
        }
        found => found.unwrap_or_else(|| t!("import-automatic").to_owned()),
    };
    let option = move |(value, text): (String, String)| {
        view! { <option value=value.clone() prop:selected=move || picks.read().setting(setting) == value>{text}</option> }
    };
    let id = browser::element_id();
    view! {
        <div class="field" class:wide={setting == Setting::Sheet} hidden=move || !applies(&layout.read())>
            <label class="label" for=id.clone()>{label}</label>
            <span class="select">
                <select class="input" id=id on:change=move |event| picks.write().set(setting, event_target_value(&event))>
                    <optgroup label=t!("import-found")>
                        <option value="" prop:selected=move || picks.read().setting(setting).is_empty()>{automatic}</option>
                    </optgroup>
                    <optgroup label=t!("import-set-by-you")>{move || options.get().into_iter().map(option).collect_view()}</optgroup>
                </select>
                {Icon::ChevronDown.view()}
            </span>
        </div>
    }
    .into_any()
}

fn sheets(layout: &FileLayout) -> (Option<String>, Options) {
    (layout.sheet.clone(), layout.sheets.iter().map(|name| (name.clone(), name.clone())).collect())
}

fn header_row(layout: &FileLayout) -> (Option<String>, Options) {
    let name =
        |row: usize| if row == 0 { t!("import-no-header").to_owned() } else { t!("import-row-number", row) };
    let rows = [0].into_iter().chain(layout.rows.iter().map(|row| row.row));
    (Some(name(layout.header_row)), rows.map(|row| (row.to_string(), name(row))).collect())
}

fn header_rows(layout: &FileLayout) -> (Option<String>, Options) {
    let name = |count: usize| language::number(count as i64);
    (
        Some(name(layout.header_rows)),
        (1..=IMPORT_HEADER_ROWS).map(|count| (count.to_string(), name(count))).collect(),
    )
}

fn separators(layout: &FileLayout) -> (Option<String>, Options) {
    let known = [
        ("comma", t!("import-comma")),
        ("semicolon", t!("import-semicolon")),
        ("tab", t!("import-tab")),
        ("bar", t!("import-bar")),
        ("none", t!("import-no-separator")),
    ];
    let name = |found: &str| {
        known.iter().find(|(word, _)| *word == found).map_or(found, |(_, name)| name).to_owned()
    };
    (
        layout.separator.as_deref().map(name),
        known.iter().map(|&(word, name)| (word.into(), name.into())).collect(),
    )
}

fn encodings(layout: &FileLayout) -> (Option<String>, Options) {
    let found = layout.encoding.as_deref().map(str::to_ascii_uppercase);
    (found, ENCODINGS.split(' ').map(|label| (label.into(), label.to_ascii_uppercase())).collect())
}
