//! The list by theme: every theme at a glance, or the responses of one.

use std::collections::HashMap;

use leptos::prelude::*;
use waggle_core::analysis::{Theme, ThemeId};
use waggle_core::ids::ResponseId;
use waggle_core::responses::Response;

use super::edits::Edit;
use super::findings::OTHER;
use super::palette;
use super::themes::Explorer;
use crate::conversations::{counted, not_for_guests};
use crate::language;
use crate::logic::meter;
use crate::ui::{Empty, Icon, Menu, MenuItem};

pub fn list(explorer: Explorer) -> AnyView {
    let at_a_glance = Memo::new(move |_| {
        explorer.theme.read().is_empty()
            && !explorer.is_searching()
            && !explorer.findings.themes.read().is_empty()
    });
    (move || if at_a_glance.get() { overview(explorer) } else { matches(explorer) }).into_any()
}

/// What the overview says of a theme, or with no `id` of the responses that fit none.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Summary {
    id: Option<ThemeId>,
    name: String,
    color: Option<u8>,
    size: usize,
    quote: Option<String>,
}

fn overview(explorer: Explorer) -> AnyView {
    let findings = explorer.findings;
    // A conversation that fits on one page shows every response under its theme.
    let listed = Memo::new(move |_| {
        let page = explorer.responses.value().filter(|page| page.next_cursor.is_none())?;
        let themes =
            findings.map.with(|map| map.points.iter().map(|point| (point.id, point.theme)).collect());
        let themes: HashMap<ResponseId, Option<ThemeId>> = themes?;
        Some(
            page.items
                .into_iter()
                .map(|response| (themes.get(&response.id).copied().flatten(), response))
                .collect::<Vec<_>>(),
        )
    });
    let other = findings.part(|analysis| analysis.other);
    let summaries = Memo::new(move |_| {
        let summary = |theme: Theme| {
            let quote = theme.quotes.into_iter().next().map(|quote| quote.text);
            Summary {
                id: Some(theme.id),
                name: theme.name,
                color: Some(theme.color),
                size: theme.size,
                quote,
            }
        };
        let size = listed
            .read()
            .as_ref()
            .map_or(0, |listed| listed.iter().filter(|(id, _)| id.is_none()).count())
            .max(other.get());
        let other = (size > 0).then(|| Summary {
            id: None,
            name: t!("common-other").to_owned(),
            color: None,
            size,
            quote: None,
        });
        findings.themes.get().into_iter().map(summary).chain(other).collect::<Vec<_>>()
    });
    let total = Memo::new(move |_| summaries.read().iter().map(|summary| summary.size).sum());
    let section = move |id: Option<ThemeId>| {
        let summary = Memo::new(move |_| summaries.get().into_iter().find(|summary| summary.id == id));
        let members = move || {
            listed
                .get()
                .into_iter()
                .flatten()
                .filter(|member| member.0 == id)
                .map(|member| member.1)
                .collect()
        };
        view! {
            <li class="theme" class:listed=move || listed.read().is_some()>
                {move || summary.get().map(|summary| summary_button(explorer, summary, total))}
                {responses(explorer, "theme-members", Signal::derive(members))}
            </li>
        }
    };
    let ids = move || summaries.get().into_iter().map(|summary| summary.id);
    view! { <ul class="list theme-list" aria-label=t!("understand-themes")><For each=ids key=|id| *id children=section /></ul> }.into_any()
}

fn summary_button(
    explorer: Explorer,
    Summary { id, name, color, size, quote }: Summary,
    total: Memo<usize>,
) -> AnyView {
    let open = move |_| explorer.theme.set(id.map_or_else(|| OTHER.to_owned(), |id| id.to_string()));
    view! {
        <button class="theme-summary" on:click=open>
            {palette::swatch(color)}
            <strong dir="auto">{name}</strong>
            <span class="hint number">{move || t!("understand-part-of-total", part = size, total = total.get())}</span>
            {quote.map(|quote| view! { <q class="hint truncate" dir="auto">{quote}</q> })}
            <span class="meter"><i style:width=move || meter::width(size, total.get()) style:background=palette::css(color) /></span>
        </button>
    }
    .into_any()
}

fn responses(explorer: Explorer, class: &'static str, items: Signal<Vec<Response>>) -> AnyView {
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
    let subthemes = theme
        .subthemes
        .into_iter()
        .map(|subtheme| chip(subtheme.id, subtheme.name, subtheme.size))
        .collect_view();
    view! {
        <div class="row theme-heading">
            {palette::swatch(Some(theme.color))}
            <h2 class="grow" dir="auto">{theme.name}</h2>
            <span class="hint number">{counted(explorer.context.kind, theme.size as i64)}</span>
            {move || explorer.context.is_facilitator().then(|| edit_menu(explorer))}
        </div>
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
