//! Every theme at a glance, with how sure its count is.

use std::collections::HashMap;

use leptos::prelude::*;
use waggle_core::analysis::{Analysis, Theme, ThemeId};
use waggle_core::coding::Estimate;
use waggle_core::ids::ResponseId;

use super::findings::{NO_COMMENT, OTHER};
use super::themes::Explorer;
use super::{list, palette};
use crate::conversations::coding;
use crate::language;
use crate::logic::meter;
use crate::ui::Check;

/// Of each question, so many themes show until someone asks for all.
const UNFOLDED: usize = 12;

/// A row: a theme, or the responses that fit none or say nothing. `key` is its word in the theme filter.
#[derive(Clone, PartialEq)]
struct Summary {
    key: String,
    id: Option<ThemeId>,
    name: String,
    color: Option<u8>,
    size: usize,
    /// `None` where the theme is of one question, and the list of several.
    base: Option<usize>,
    estimate: Option<Estimate>,
    quote: Option<String>,
    /// The question that it is the first theme of.
    opens: Option<String>,
}

pub fn certainty(estimate: Option<Estimate>) -> String {
    estimate.map_or_else(|| t!("understand-unchecked").to_owned(), language::interval)
}

fn summaries(analysis: &Analysis, apart: bool, without_campaigns: bool, unfolded: bool) -> Vec<Summary> {
    let mut rows = Vec::new();
    let questions = analysis.questions.iter().map(Some).filter(|_| apart);
    for question in [None].into_iter().chain(questions) {
        let own =
            analysis.themes.iter().filter(|theme| theme.question.as_ref().filter(|_| apart) == question);
        let summary = |(nth, theme): (usize, &Theme)| Summary {
            key: theme.id.to_string(),
            id: Some(theme.id),
            name: theme.name.clone(),
            color: Some(theme.color),
            size: if without_campaigns { theme.without_campaigns } else { theme.size },
            base: question.is_none().then_some(analysis.response_count),
            estimate: theme.estimate.filter(|_| !without_campaigns || theme.size == theme.without_campaigns),
            quote: theme.quotes.first().map(|quote| quote.text.clone()),
            opens: question.filter(|_| nth == 0).cloned(),
        };
        rows.extend(own.take(if unfolded { usize::MAX } else { UNFOLDED }).enumerate().map(summary));
    }
    rows
}

fn remainder(key: &str, name: &str, size: usize, base: usize) -> Option<Summary> {
    let (key, name, base) = (key.to_owned(), name.to_owned(), Some(base));
    (size > 0).then_some(Summary {
        key,
        id: None,
        name,
        color: None,
        size,
        base,
        estimate: None,
        quote: None,
        opens: None,
    })
}

pub fn overview(explorer: Explorer) -> AnyView {
    let (findings, without_campaigns, unfolded) =
        (explorer.findings, RwSignal::new(false), RwSignal::new(false));
    // A conversation that fits on one page shows every response under its main theme.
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
    let rows = Memo::new(move |_| {
        let rows = findings.analysis.with(|analysis| {
            let (apart, base) = (findings.question.read().is_empty(), analysis.response_count);
            let mut rows = summaries(
                analysis,
                apart,
                without_campaigns.get(),
                unfolded.get() || listed.read().is_some(),
            );
            // A short list has them all under "Other", the newest too.
            let loose =
                listed.read().as_ref().map(|listed| listed.iter().filter(|(id, _)| id.is_none()).count());
            rows.extend(remainder(OTHER, t!("common-other"), loose.unwrap_or(0).max(analysis.other), base));
            rows.extend(
                remainder(NO_COMMENT, t!("understand-no-comment"), analysis.no_comment, base)
                    .filter(|_| loose.is_none_or(|count| count == 0)),
            );
            rows
        });
        rows.unwrap_or_default()
    });
    let widest = Memo::new(move |_| rows.read().iter().map(|row| row.size).max().unwrap_or(1));
    let section = move |key: String| {
        let row = Memo::new(move |_| rows.read().iter().find(|row| row.key == key).cloned());
        let members = move || {
            let id = row.read().as_ref().filter(|row| row.key != NO_COMMENT).map(|row| row.id);
            listed
                .get()
                .into_iter()
                .flatten()
                .filter(|member| Some(member.0) == id)
                .map(|member| member.1)
                .collect()
        };
        view! {
            <li class="theme" class:listed=move || listed.read().is_some()>
                {move || row.get().map(|row| button(explorer, row, widest))}
                {list::responses(explorer, "theme-members", Signal::derive(members))}
            </li>
        }
    };
    let folded = Memo::new(move |_| {
        findings.themes.read().len().saturating_sub(rows.read().iter().filter(|row| row.id.is_some()).count())
    });
    let unfold = move |count: usize| view! { <div><button class="button small" on:click=move |_| unfolded.set(true)>{t!("understand-show-smaller-themes", count)}</button></div> };
    let keys = move || rows.get().into_iter().map(|row| row.key);
    view! {
        {standing(explorer)}
        {campaigns(explorer, without_campaigns)}
        <ul class="list theme-list" aria-label=t!("understand-themes")><For each=keys key=String::clone children=section /></ul>
        {move || Some(folded.get()).filter(|&count| count > 0).map(unfold)}
    }
    .into_any()
}

fn button(
    explorer: Explorer,
    Summary { key, id, name, color, size, base, estimate, quote, opens }: Summary,
    widest: Memo<usize>,
) -> AnyView {
    let some_checked = explorer.findings.themes.read().iter().any(|theme| theme.estimate.is_some());
    let count = base.map_or_else(
        || t!("count-responses", count = size),
        |total| t!("understand-part-of-total", part = size, total),
    );
    view! {
        {opens.map(|question| view! { <h2 class="theme-question" dir="auto">{question}</h2> })}
        <button class="theme-summary" on:click=move |_| explorer.theme.set(key.clone())>
            {palette::swatch(color)}
            <strong dir="auto">{name}</strong>
            <span class="hint number">{count}</span>
            {quote.map(|quote| view! { <q class="hint truncate" dir="auto">{quote}</q> })}
            <span class="meter"><i style:width=move || meter::width(size, widest.get()) style:background=palette::css(color) /></span>
            {(id.is_some() && some_checked).then(|| view! { <span class="hint number interval">{certainty(estimate)}</span> })}
        </button>
    }
    .into_any()
}

/// Whether anyone has checked the counts, and for a facilitator the way to do so.
fn standing(explorer: Explorer) -> AnyView {
    let context = explorer.context;
    let state = explorer.findings.part(|analysis| {
        (
            analysis.themes.iter().any(|theme| theme.estimate.is_some()).then_some(analysis.checks.checked),
            analysis.codebook,
        )
    });
    let sentence = move || {
        state.get().0.map_or_else(
            || t!("understand-counts-are-unchecked").to_owned(),
            |checked| t!("understand-counts-are-checked", checked),
        )
    };
    let link = move || coding::next_step(context, state.get().1);
    view! {
        <div class="row standing">
            <p class="hint grow">{sentence}</p>
            {move || (context.is_facilitator() && !context.is_decide()).then(link)}
        </div>
    }
    .into_any()
}

fn campaigns(explorer: Explorer, without: RwSignal<bool>) -> AnyView {
    let campaigns = explorer.findings.part(|analysis| analysis.campaigns.clone());
    (move || {
        let rows = campaigns.get().into_iter().take(UNFOLDED).map(|campaign| {
            view! { <p><strong>{t!("understand-campaign-of", count = campaign.size)}</strong> " " <q class="hint clamp" dir="auto">{campaign.quote.text}</q></p> }
        });
        (!campaigns.read().is_empty()).then(|| {
            view! { <div class="card stack tight">{rows.collect_view()} <Check label=t!("understand-count-without-campaigns") value=without /></div> }
        })
    })
    .into_any()
}
