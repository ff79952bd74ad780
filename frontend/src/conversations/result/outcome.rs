//! The ranking of a vote, with breadth (voters) beside intensity (votes).

use leptos::prelude::*;
use waggle_core::conversations::ConversationEvent;
use waggle_core::results::{ResultItem, Results};

use crate::api::{self, Load};
use crate::conversations::ConversationContext;
use crate::logic::outcome::verdict;
use crate::logic::words::{count, number, width};
use crate::ui::{Empty, Icon, date_and_time};

/// Proposals shown before "Show all", unless more than these win or tie.
const SHOWN_AT_FIRST: usize = 20;

/// The open conversation's outcome, or why it is not known yet. It keeps itself current.
#[component]
pub fn Outcome() -> impl IntoView {
    let context = ConversationContext::current();
    let apply = |results: Load<Results>, event| match event {
        ConversationEvent::Turnout { voter_count, .. }
            if results.with(|shown| shown.items.is_none()) == Some(true) =>
        {
            results.update(|shown| shown.voter_count = voter_count);
            results.update(|shown| {
                shown.quorum_met = shown.quorum.is_none_or(|quorum| voter_count >= quorum.into())
            });
        }
        ConversationEvent::Counts { .. }
        | ConversationEvent::AnalysisProgress { .. }
        | ConversationEvent::AnalysisUpdated => {}
        _ => results.reload(),
    };
    let results = Load::new(move || Some(api::get(context.api("/results")))).follow(context.scope(), apply);
    // A deadline can pass unannounced, and without a socket no turnout frames arrive.
    let standing = Memo::new(move |_| {
        (
            context.phase.get(),
            (crate::live::connection() != crate::live::Connection::Live)
                .then(|| context.conversation.read().voter_count),
        )
    });
    Effect::new(move |seen: Option<()>| standing.with(|_| _ = seen.map(|()| untrack(|| results.reload()))));
    let all = RwSignal::new(false);
    results.show(
        move |results| {
            if results.items.is_some() { ranking(results, all) } else { hidden(context, &results) }
        },
    )
}

fn hidden(context: ConversationContext, results: &Results) -> AnyView {
    let (title, turnout) = verdict(results);
    let when =
        context.conversation.read().closes_at.map(|time| format!(" It closes on {}.", date_and_time(time)));
    let text =
        format!("Nobody can see it early, not even a facilitator. {turnout}{}", when.unwrap_or_default());
    let vote = context
        .viewer
        .get()
        .elector
        .then(|| view! { <a class="button primary" href=context.href("vote")>"Go to your ballot"</a> });
    view! { <div class="card"><Empty icon=Icon::Lock title text>{vote}</Empty></div> }.into_any()
}

fn ranking(results: Results, all: RwSignal<bool>) -> AnyView {
    let (headline, turnout) = verdict(&results);
    let proposals = results.items.as_ref().map_or(0, Vec::len);
    let at_first = SHOWN_AT_FIRST.max(results.winner_ids.len() + results.tied_ids.len());
    let rows = move || {
        let items = results.items.iter().flatten().take(if all.get() { proposals } else { at_first });
        items.map(|item| row(item, &results)).collect_view()
    };
    let more = move || view! { <button class="button no-print" on:click=move |_| all.set(true)>{format!("Show all {proposals} proposals")}</button> };
    view! {
        <section class="stack outcome" aria-label="Outcome">
            <div class="stack tight"><h2>{headline}</h2><p class="muted">{turnout}</p></div>
            <ol class="list ranking">{rows}</ol>
            {move || (proposals > at_first && !all.get()).then(more)}
            <p class="hint">"Votes decide the ranking, and show how strongly people feel. Voters show how widely the wish is shared."</p>
        </section>
    }
    .into_any()
}

fn row(item: &ResultItem, results: &Results) -> AnyView {
    let most = results.items.iter().flatten().next().map_or(0, |first| first.votes);
    let (wins, tied) =
        (results.winner_ids.contains(&item.response_id), results.tied_ids.contains(&item.response_id));
    let bar = |class: &'static str, part: i64, whole: i64, text: String| {
        view! {
            <div class=class>
                <span class="number">{text}</span>
                <span class="meter"><i style:width=width(part as usize, whole as usize) /></span>
            </div>
        }
    };
    view! {
        <li class:wins=wins>
            <span class="rank number"><span class="visually-hidden">"Rank "</span>{item.rank}</span>
            <p class="written" class:muted=item.removed>
                <bdi class="proposal-text">{proposal_text(item)}</bdi> " "
                {wins.then(|| view! { <span class="badge good">{Icon::Check.view()} "Wins"</span> })}
                {tied.then(|| view! { <span class="badge accent">"Tied"</span> })}
            </p>
            {bar("intensity", item.votes, most, count(item.votes, "vote"))}
            {bar("breadth", item.voters, results.voter_count, format!("{} of {}", number(item.voters), count(results.voter_count, "voter")))}
        </li>
    }
    .into_any()
}

pub(super) fn proposal_text(item: &ResultItem) -> String {
    if item.removed {
        "A facilitator removed this text. Its votes stand.".to_owned()
    } else {
        item.text.clone()
    }
}
