//! A file's first rows, with each column's role above it.

use leptos::html::Div;
use leptos::prelude::*;
use waggle_core::imports::{Column, ColumnRole, FileLayout, GridRow, RowKind};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::picks::Picks;
use crate::ui::Icon;

#[derive(Clone, Copy)]
struct Grid {
    picks: RwSignal<Picks>,
    layout: Memo<FileLayout>,
}

/// Each part is built again only when its own words change, so that a new role costs neither focus nor scrolling.
pub(super) fn view(picks: RwSignal<Picks>, layout: Memo<FileLayout>) -> AnyView {
    let grid = Grid { picks, layout };
    let headers: Memo<Vec<String>> =
        Memo::new(move |_| layout.read().headers.iter().map(|column| column.header.clone()).collect());
    let rows = Memo::new(move |_| layout.read().rows.clone());
    let roles: Memo<Vec<ColumnRole>> =
        Memo::new(move |_| headers.read().iter().map(|header| grid.role(header)).collect());
    let frame = NodeRef::<Div>::new();
    Effect::new(move || {
        headers.track();
        request_animation_frame(move || _ = show_responses(frame));
    });
    view! {
        <div class="stack tight" hidden=move || rows.read().is_empty()>
            <p class="hint">{t!("import-set-each-role")}</p>
            <div class="table-frame file-grid" node_ref=frame tabindex="0" role="region" aria-label=t!("import-first-rows")>
                <table class="table">
                    <thead>
                        <tr>
                            <th scope="col"><span class="visually-hidden">{t!("import-row")}</span></th>
                            {move || headers.get().into_iter().map(|header| grid.head(header)).collect_view()}
                        </tr>
                    </thead>
                    <tbody>{move || rows.get().into_iter().map(|cells| row(cells, &roles.read())).collect_view()}</tbody>
                </table>
            </div>
        </div>
    }
    .into_any()
}

pub(super) fn candidates(picks: RwSignal<Picks>, layout: Memo<FileLayout>) -> AnyView {
    Grid { picks, layout }.candidates()
}

/// Exports open with ids and dates, so the grid starts out scrolled as far as the first column of responses.
fn show_responses(frame: NodeRef<Div>) -> Option<()> {
    let frame = frame.try_get_untracked()??;
    let head = frame
        .query_selector("th[data-role=column]")
        .ok()?
        .and_then(|head| head.dyn_into::<HtmlElement>().ok());
    frame.set_scroll_left(
        head.map_or(0, |head| head.offset_left() + head.offset_width() - frame.client_width()),
    );
    Some(())
}

fn row(GridRow { row, kind, cells }: GridRow, roles: &[ColumnRole]) -> AnyView {
    let cell = |(text, role): (String, &ColumnRole)| {
        view! { <td data-role=role.as_str()><p class="clamp" dir="auto">{text}</p></td> }
    };
    let cells = match kind {
        RowKind::Title => view! { <td colspan=roles.len() dir="auto">{cells.join(" · ")}</td> }.into_any(),
        _ => cells.into_iter().zip(roles).map(cell).collect_view().into_any(),
    };
    view! { <tr data-kind=kind.as_str()><th scope="row">{row}</th>{cells}</tr> }.into_any()
}

fn name_of(role: ColumnRole) -> &'static str {
    match role {
        ColumnRole::Responses => t!("common-responses"),
        ColumnRole::Attribute => t!("import-attribute"),
        ColumnRole::Person => t!("import-role-person"),
        ColumnRole::RowId => t!("import-role-row-id"),
        ColumnRole::Tag => t!("import-role-tag"),
        ColumnRole::Anonymous => t!("import-role-anonymous"),
        ColumnRole::Moderated => t!("import-role-moderated"),
        ColumnRole::Ignored => t!("import-role-ignored"),
    }
}

impl Grid {
    fn role(self, header: &str) -> ColumnRole {
        self.picks.read().role(header, &self.layout.read())
    }

    fn give(self, header: String, role: ColumnRole) {
        let layout = self.layout.get_untracked();
        self.picks.write().give(header, role, &layout);
    }

    fn head(self, header: String) -> AnyView {
        let (label, stored) = (t!("import-role-of", header), StoredValue::new(header.clone()));
        let held = move || self.role(&stored.read_value());
        let option = move |&role: &ColumnRole| {
            view! { <option value=role.as_str() prop:selected=move || held() == role>{name_of(role)}</option> }
        };
        let change = move |event| {
            if let Ok(role) = event_target_value(&event).parse() {
                self.give(stored.get_value(), role);
            }
        };
        view! {
            <th scope="col" data-role=move || held().as_str()>
                <p class="clamp" dir="auto" title=header.clone()>{header.clone()}</p>
                <span class="select">
                    <select class="input" aria-label=label on:change=change>
                        {ColumnRole::ALL.iter().map(option).collect_view()}
                    </select>
                    {Icon::ChevronDown.view()}
                </span>
            </th>
        }
        .into_any()
    }

    /// In a wide file they may be far apart, so they are also listed together.
    fn candidates(self) -> AnyView {
        let candidates: Memo<Vec<(String, String)>> = Memo::new(move |_| {
            let layout = self.layout.read();
            let listed = |column: &&Column| {
                layout.headers.len() > 1
                    && layout.sheet_candidates.is_empty()
                    && layout.candidates.contains(&column.header)
            };
            layout
                .headers
                .iter()
                .filter(listed)
                .map(|column| (column.header.clone(), column.sample.join(" · ")))
                .collect()
        });
        let tick = move |(header, sample): (String, String)| {
            let (label, stored) =
                (t!("import-read-header-as-responses", header), StoredValue::new(header.clone()));
            let toggle = move |event| {
                let role =
                    if event_target_checked(&event) { ColumnRole::Responses } else { ColumnRole::Ignored };
                self.give(stored.get_value(), role);
            };
            let ticked = move || self.role(&stored.read_value()) == ColumnRole::Responses;
            view! {
                <label class="check">
                    <input type="checkbox" aria-label=label prop:checked=ticked on:change=toggle />
                    <span class="grow"><bdi>{header}</bdi> <span class="hint truncate" dir="auto">{sample}</span></span>
                </label>
            }
        };
        let list = move || {
            let candidates = Some(candidates.get()).filter(|candidates| !candidates.is_empty())?;
            Some(view! {
                <fieldset class="field">
                    <legend class="label">{t!("import-columns-with-responses")}</legend>
                    {candidates.into_iter().map(tick).collect_view()}
                </fieldset>
            })
        };
        list.into_any()
    }
}
