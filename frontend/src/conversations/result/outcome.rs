//! The ranking of a vote, with breadth (voters) beside intensity (votes).

use leptos::prelude::*;
use waggle_core::results::{ResultItem, Results};
use waggle_core::rules::Method;
use waggle_core::{explain, phrase};

use super::{count, live_results, rounds};
use crate::conversations::ConversationContext;
use crate::conversations::wording::{self, Words};
use crate::logic::outcome::Headline;
use crate::logic::{meter, typed};
use crate::ui::{Empty, Icon, SearchBox};
use crate::{language, route};

/// Proposals shown before "Show all", unless more than these win or tie.
const SHOWN_AT_FIRST: usize = 20;

/// The open conversation's outcome, or why it is not known yet. It keeps itself current.
#[component]
pub fn Outcome() -> impl IntoView {
    let context = ConversationContext::current();
    let results = live_results::load(context);
    let (all, search) = (RwSignal::new(false), RwSignal::new(String::new()));
    results.show(move |results| {
        if results.items.is_some() {
            ranking(context, results, all, search)
        } else {
            hidden(context, &results)
        }
    })
}

/// The headline, and a sentence on the turnout.
fn verdict(results: &Results) -> (String, String) {
    let (count, quorum) = (results.voter_count, results.quorum.unwrap_or_default());
    let turnout = match (results.quorum, results.quorum_met, results.closed) {
        (None, _, true) => t!("result-took-part", count),
        (None, _, false) => t!("result-so-far", count),
        (Some(_), true, true) => t!("result-took-part-quorum-met", count, quorum),
        (Some(_), true, false) => t!("result-so-far-quorum-met", count, quorum),
        (Some(_), false, true) => t!("result-took-part-quorum-missed", count, quorum),
        (Some(_), false, false) => t!("result-so-far-quorum-missed", count, quorum),
    };
    let headline = match Headline::of(results) {
        Headline::Hidden => t!("result-count-is-hidden-until").to_owned(),
        Headline::SoFar => t!("result-count-so-far").to_owned(),
        Headline::NoQuorum => t!("result-quorum-was-not-met").to_owned(),
        Headline::NoVotes => t!("result-no-votes-were-cast").to_owned(),
        Headline::NoWinner => language::say(&phrase!("count-threshold-missed")),
        Headline::Counted => language::say(&explain::headline(results, &Words::of(results))),
        Headline::Closed { winners: 0, tied } => t!("result-all-tied", tied),
        Headline::Closed { winners, tied: 0 } => t!("result-winners", winners),
        Headline::Closed { winners, tied } => t!("result-winners-and-tied", winners, tied),
    };
    (headline, turnout)
}

fn hidden(context: ConversationContext, results: &Results) -> AnyView {
    let (title, turnout) = verdict(results);
    let when = context
        .conversation
        .read()
        .closes_at
        .map(|time| t!("result-it-closes-on-time", time = language::deadline(time)));
    let text = [t!("result-nobody-can-see-it"), &turnout, &when.unwrap_or_default()].join(" ");
    let vote = context.viewer.get().elector.then(
        || view! { <a class="button primary" href=context.href("vote")>{t!("result-go-to-your-ballot")}</a> },
    );
    view! { <div class="card"><Empty icon=Icon::Lock title text>{vote}</Empty></div> }.into_any()
}

fn ranking(
    context: ConversationContext,
    results: Results,
    all: RwSignal<bool>,
    search: RwSignal<String>,
) -> AnyView {
    let (headline, turnout) = verdict(&results);
    let (proposals, by_most_votes) =
        (results.items.as_ref().map_or(0, Vec::len), explain::by_most_votes(results.rules));
    let decided = |item: &ResultItem| {
        results.winner_ids.contains(&item.response_id) || results.tied_ids.contains(&item.response_id)
    };
    let at_first = SHOWN_AT_FIRST.max(
        results
            .items
            .iter()
            .flatten()
            .enumerate()
            .filter(|(_, item)| decided(item))
            .last()
            .map_or(0, |(last, _)| last + 1),
    );
    let summary = wording::paragraph("muted", &explain::summary(&results, &Words::of(&results)));
    let may_act = context.is_facilitator() && results.closed && !route::is_within(&context.href("present"));
    let (onwards, story) = (may_act.then(|| rounds::actions(context, &results)), count::story(&results));
    let key = (by_most_votes && results.method != Method::Approval)
        .then(|| view! { <p class="hint">{t!("result-votes-decide-ranking-and")}</p> });
    let is_cut = move || proposals > at_first && !all.get() && search.read().is_empty();
    let rows = move || {
        let items = results.items.iter().flatten().take(if is_cut() { at_first } else { proposals });
        let items = items.filter(|item| typed::matches(&item.text, &search.read()));
        items
            .map(|item| if by_most_votes { row(item, &results) } else { count::row(item, &results) })
            .collect_view()
    };
    let more = move || view! { <button class="button no-print" on:click=move |_| all.set(true)>{t!("result-show-all-count-proposal", count = proposals)}</button> };
    view! {
        <section class="stack outcome" aria-label=t!("result-outcome")>
            <div class="stack tight"><h2>{headline}</h2><p class="muted">{turnout}</p> {summary}</div>
            {onwards}
            {(proposals > SHOWN_AT_FIRST).then(|| view! { <div class="filters no-print"><SearchBox label=t!("common-search-proposals") value=search /></div> })}
            <ol class="list ranking">{rows}</ol>
            {move || is_cut().then(more)}
            {key}
        </section>
        {story}
    }
    .into_any()
}

pub(super) fn bar(class: &'static str, part: i64, whole: i64, text: String) -> AnyView {
    let width = meter::width((part * 1_000 / whole.max(1)).max(part.min(1)) as usize, 1_000);
    view! { <div class=class><span class="number">{text}</span> <span class="meter"><i style:width=width /></span></div> }.into_any()
}

fn row(item: &ResultItem, results: &Results) -> AnyView {
    let most = results.items.iter().flatten().next().map_or(0, |first| first.votes);
    let (wins, tied) =
        (results.winner_ids.contains(&item.response_id), results.tied_ids.contains(&item.response_id));
    view! {
        <li class:wins=wins>
            <span class="rank number"><span class="visually-hidden">{t!("result-rank")} " "</span>{language::number(item.rank as i64)}</span>
            <p class="written" class:muted=item.removed>
                <bdi class="proposal-text">{proposal_text(item)}</bdi> " "
                {wins.then(|| view! { <span class="badge good">{Icon::Check.view()} {t!("result-wins")}</span> })}
                {tied.then(|| view! { <span class="badge accent">{t!("result-tied")}</span> })}
            </p>
            {bar("intensity", item.votes, most, t!("count-votes", count = item.votes))}
            {bar("breadth", item.voters, results.voter_count, t!("result-of-voters", part = item.voters, count = results.voter_count))}
            {count::reasons(item, results)}
        </li>
    }
    .into_any()
}

pub(in crate::conversations) fn proposal_text(item: &ResultItem) -> String {
    if item.removed { t!("result-facilitator-removed-this-text").to_owned() } else { item.text.clone() }
}
