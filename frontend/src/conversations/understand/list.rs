//! The list by theme: every theme at a glance, or else the responses that pass the filters.

use leptos::prelude::*;
use waggle_core::analysis::{Theme, ThemeId};
use waggle_core::responses::Response;

use super::edits::Edit;
use super::overview::{certainty, overview};
use super::palette;
use super::themes::Explorer;
use crate::conversations::{counted, not_for_guests};
use crate::language;
use crate::ui::{Empty, Icon, Menu, MenuItem};

pub fn list(explorer: Explorer) -> AnyView {
    let at_a_glance = Memo::new(move |_| {
        explorer.theme.read().is_empty()
            && !explorer.is_searching()
            && !explorer.findings.themes.read().is_empty()
    });
    (move || if at_a_glance.get() { overview(explorer) } else { matches(explorer) }).into_any()
}

pub fn responses(explorer: Explorer, class: &'static str, items: Signal<Vec<Response>>) -> AnyView {
    let item = move |response| view! { <li>{explorer.response(response)}</li> };
    view! { <ul class=class><For each=move || items.get() key=|response| (response.id, response.edited_at) children=item /></ul> }
        .into_any()
}

fn matches(explorer: Explorer) -> AnyView {
    let theme = Memo::new(move |_| explorer.findings.theme_of(explorer.theme.read().parse().ok()?));
    let nothing = move || {
        let withheld = explorer.context.viewer.get().guest && !explorer.is_searching();
        let text = if withheld { not_for_guests() } else { t!("understand-try-other-words-or") };
        view! {
            <Empty icon=Icon::Search title=t!("common-nothing-matches") text>
                <button class="button" on:click=move |_| explorer.clear()>{t!("common-clear-filters")}</button>
            </Empty>
        }
    };
    let found = move || {
        view! {
            {responses(explorer, "list", Signal::derive(move || explorer.responses.items()))}
            {move || explorer.responses.is_empty().then(nothing)}
            {explorer.responses.more_when_seen()}
        }
        .into_any()
    };
    let back = move || view! { <div><button class="button quiet small" on:click=move |_| explorer.clear()>{Icon::Back.view()} {t!("common-all-themes")}</button></div> };
    view! {
        {move || (!explorer.theme.read().is_empty()).then(back)}
        {move || theme.get().map(|theme| heading(explorer, theme))}
        {explorer.responses.show_once(found)}
    }
    .into_any()
}

/// The open theme's name, and its subthemes to narrow it by.
fn heading(explorer: Explorer, theme: Theme) -> AnyView {
    let whole = theme.id;
    let chip = move |id: ThemeId, name: String, size: usize| {
        let chosen = move || explorer.theme.read().parse() == Ok(id);
        view! {
            <button
                class="chip" aria-pressed=move || chosen().to_string()
                on:click=move |_| explorer.theme.set(if chosen() { whole } else { id }.to_string())
            >
                <span dir="auto">{name}</span> " " <span class="number">{language::number(size as i64)}</span>
            </button>
        }
    };
    let several =
        theme.subthemes.len() > 1 || theme.subthemes.iter().any(|subtheme| subtheme.size < theme.size);
    let subthemes = theme
        .subthemes
        .into_iter()
        .filter(|_| several)
        .map(|subtheme| chip(subtheme.id, subtheme.name, subtheme.size))
        .collect_view();
    view! {
        <div class="row">
            {palette::swatch(Some(theme.color))}
            <h2 class="grow" dir="auto">{theme.name}</h2>
            <span class="hint number">{counted(explorer.context.kind, theme.size as i64)}</span>
            {move || explorer.context.is_facilitator().then(|| edit_menu(explorer))}
        </div>
        {theme.description.map(|description| view! { <p class="muted written" dir="auto">{description}</p> })}
        <p class="hint">{certainty(theme.estimate)}</p>
        <div class="row subthemes" role="group" aria-label=t!("understand-subthemes")>{subthemes}</div>
    }
    .into_any()
}

/// It acts on the open subtheme, or else on the theme.
fn edit_menu(explorer: Explorer) -> AnyView {
    let items = move || {
        let id: ThemeId = explorer.theme.read().parse().ok()?;
        let theme = explorer.findings.theme_of(id)?;
        let subtheme = theme.subthemes.into_iter().find(|subtheme| subtheme.id == id);
        let (name, rename, merge) = match subtheme {
            Some(subtheme) => (
                subtheme.name,
                t!("understand-rename-this-subtheme"),
                t!("understand-merge-into-another-subtheme"),
            ),
            None => {
                (theme.name, t!("understand-rename-this-theme"), t!("understand-merge-into-another-theme"))
            }
        };
        let start = move |edit: Edit| move || explorer.editing.set(Some(edit.clone()));
        Some(view! {
            <MenuItem icon=Icon::Edit label=rename on_select=start(Edit::Rename(id, name.clone())) />
            <MenuItem icon=Icon::Merge label=merge on_select=start(Edit::Merge(id, name)) />
        })
    };
    view! { <Menu label=t!("understand-edit-this-theme")>{items()}</Menu> }.into_any()
}
