//! How a ranked count, a motion or a budget went, and why each proposal fared as it did.

use leptos::prelude::*;
use waggle_core::explain::{self, Wording};
use waggle_core::ids::ResponseId;
use waggle_core::phrase;
use waggle_core::results::{ResultItem, Results, Spending, Stage};
use waggle_core::rules::Method;

use super::outcome::{bar, proposal_text};
use crate::conversations::wording::{self, Words};
use crate::language;
use crate::ui::Icon;

/// Up to this many totals in all, every stage starts unfolded.
const UNFOLDED: usize = 120;

pub(super) fn row(item: &ResultItem, results: &Results) -> AnyView {
    let (id, words, items) =
        (item.response_id, Words::of(results), results.items.as_deref().unwrap_or_default());
    let (wins, most) =
        (results.winner_ids.contains(&id), items.iter().map(|item| item.votes).max().unwrap_or(0));
    let class = if wins {
        "badge good"
    } else if results.tied_ids.contains(&id) {
        "badge accent"
    } else {
        "badge"
    };
    let verdict = results.stands().then(|| view! { <span class=class>{wins.then(|| Icon::Check.view())} {words.say(&explain::verdict(results, id))}</span> });
    let labelled = |label, count| t!("result-labelled", label = words.say(&label), count);
    let (cast, funds) = (item.votes + item.against, results.rules.funds.map_or(0, |funds| funds.amount.0));
    let bars = match results.method {
        Method::Motion => vec![
            bar("intensity", item.votes, cast, labelled(phrase!("count-for"), item.votes)),
            bar("breadth", item.against, cast, labelled(phrase!("count-against"), item.against)),
        ],
        Method::Ranked => {
            vec![bar("intensity", item.votes, most, labelled(phrase!("count-first-choices"), item.votes))]
        }
        _ => {
            let cost = item.cost.unwrap_or_default();
            let price =
                bar("breadth", cost.0.min(funds), funds, t!("proposal-costs", amount = words.money(cost)));
            vec![bar("intensity", item.votes, most, t!("count-votes", count = item.votes)), price]
        }
    };
    view! {
        <li class:wins=wins>
            <span class="rank number"><span class="visually-hidden">{t!("result-rank")} " "</span>{language::number(item.rank as i64)}</span>
            <p class="written" class:muted=item.removed><bdi class="proposal-text">{proposal_text(item)}</bdi> " " {verdict}</p>
            {bars}
            {reasons(item, results)}
        </li>
    }
    .into_any()
}

pub(super) fn reasons(item: &ResultItem, results: &Results) -> AnyView {
    let mut lines = explain::reasons(results, item, &Words::of(results));
    lines.extend((item.paper_votes > 0).then(|| phrase!("count-paper-votes", count = item.paper_votes)));
    wording::paragraph("hint reasons", &lines)
}

pub(super) fn story(results: &Results) -> Option<AnyView> {
    let content = match (&results.stages, results.spending.as_ref().zip(results.alternative.as_ref())) {
        (Some(all), _) => stages(results, all.len()),
        (_, Some((stands, other))) => money(results, stands, other),
        _ => return None,
    };
    let (title, words) = (language::say(&phrase!("count-how-it-went")), Words::of(results));
    let rules = wording::paragraph("muted", &explain::counting(results.rules, &words));
    Some(view! { <section class="stack" aria-label=title.clone()><div class="stack tight"><h2>{title.clone()}</h2> {rules}</div> {content}</section> }.into_any())
}

fn stages(results: &Results, count: usize) -> AnyView {
    let (is_small, kept) =
        (count * results.items.as_ref().map_or(0, Vec::len) <= UNFOLDED, StoredValue::new(results.clone()));
    let stage = |(place, stage): (usize, &Stage)| {
        let told = wording::sentences(&explain::stage(results, stage, &Words::of(results)));
        let seen = RwSignal::new(is_small);
        view! {
            <li>
                <details open=is_small on:toggle=move |_| seen.set(true)>
                    <summary><strong>{language::say(&phrase!("count-stage", stage = place + 1))}</strong> " " {told}</summary>
                    {move || seen.get().then(|| kept.with_value(|results| totals(results, place)))}
                </details>
            </li>
        }
    };
    view! { <ol class="list">{results.stages.iter().flatten().enumerate().map(stage).collect_view()}</ol> }
        .into_any()
}

/// Each candidate's votes after a stage, with what the stage moved, against a line at the quota.
fn totals(results: &Results, place: usize) -> AnyView {
    let stages = results.stages.as_deref().unwrap_or_default();
    let (now, before) = (&stages[place], &stages[place.saturating_sub(1)]);
    let held = |stage: &Stage, id: ResponseId| stage.totals.get(&id).copied().unwrap_or(0.0);
    let quota = results.quota.unwrap_or(1) as f64;
    let scale =
        stages.iter().flat_map(|stage| stage.totals.values()).fold(quota, |most, &total| most.max(total));
    let share = |votes: f64| format!("{}%", (votes * 100.0 / scale) as i64);
    let line = |name: String, votes: f64, had: f64, wins: bool| {
        let moved = (votes != had).then(|| {
            [if votes > had { "+" } else { "−" }, &language::fraction((votes - had).abs())].concat()
        });
        view! {
            <li class:wins=wins>
                <bdi class="truncate">{name}</bdi>
                <span class="number"><span class="hint" dir="ltr">{moved}</span> " " {language::fraction(votes)}</span>
                <span class="meter"><i style:width=share(votes) /><b style:inset-inline-start=share(quota) /></span>
            </li>
        }
    };
    let candidate = |item: &ResultItem| {
        let (id, wins) = (
            item.response_id,
            stages[..=place].iter().any(|stage| stage.elected.contains(&item.response_id)),
        );
        (place == 0 || held(now, id) + held(before, id) > 0.0)
            .then(|| line(proposal_text(item), held(now, id), held(before, id), wins))
    };
    let lost = language::say(&phrase!("count-non-transferable"));
    let lost = (now.non_transferable > 0.0)
        .then(|| line(lost, now.non_transferable, before.non_transferable, false));
    view! { <ul class="stage-totals">{results.items.iter().flatten().filter_map(candidate).collect_view()} {lost}</ul> }.into_any()
}

/// The funds proposal by proposal, and then beside what the other allocation would have done.
fn money(results: &Results, stands: &Spending, other: &Spending) -> AnyView {
    let (words, mut left) =
        (Words::of(results), results.rules.funds.map(|funds| funds.amount).unwrap_or_default());
    let row = |&id: &ResponseId| {
        let item = results.item(id)?;
        left.0 -= item.cost?.0;
        Some(
            view! { <tr><td><bdi>{proposal_text(item)}</bdi></td><td class="number">{words.money(item.cost?)}</td><td class="number">{words.money(left)}</td></tr> },
        )
    };
    let rows = stands.winner_ids.iter().filter_map(row).collect_view();
    let card = |spending: &Spending, than: &Spending, is_used: bool| {
        let only: Vec<_> = spending
            .winner_ids
            .iter()
            .filter(|id| !than.winner_ids.contains(id))
            .map(|&id| words.name(id))
            .collect();
        view! {
            <div class="card stack tight">
                <h3>{words.say(&explain::allocation(spending.allocation))} " " {is_used.then(|| view! { <span class="badge good">{t!("result-rule-used")}</span> })}</h3>
                <p>{words.say(&explain::spending(results, spending, &words))}</p>
                {(!only.is_empty()).then(|| view! { <p class="hint">{t!("result-only-this-way", names = language::list(&only))}</p> })}
            </div>
        }
    };
    let headers = [
        t!("result-in-order-funded").to_owned(),
        words.say(&phrase!("count-cost")),
        words.say(&phrase!("count-left")),
    ];
    view! {
        <table class="table money-table" hidden=stands.winner_ids.is_empty()>
            <thead><tr>{headers.map(|header| view! { <th scope="col">{header}</th> })}</tr></thead>
            <tbody>{rows}</tbody>
        </table>
        <p class="muted">{words.say(&phrase!("count-compared"))}</p>
        <div class="choices">{card(stands, other, true)} {card(other, stands, false)}</div>
    }
    .into_any()
}
