//! How quadratic voting works, and the rules of this vote.

use leptos::prelude::*;
use waggle_core::conversations::{Conversation, Electorate, ResultsVisibility, VotingOpens};
use waggle_core::votes::{BUDGET, cost};

use crate::conversations::ConversationContext;
use crate::language;

pub(super) fn explainer(context: ConversationContext) -> AnyView {
    let square = |votes: i64| {
        view! {
            <li>
                <span class="credit-square" style:width=format!("{}rem", votes as f32 * 0.5) />
                <strong>{t!("count-votes", count = votes)}</strong> <span>{t!("count-credits", count = cost(votes))}</span>
            </li>
        }
    };
    let rules = Memo::new(move |_| rules(&context.conversation.read()));
    let sentence = t!("vote-spread-budget-credits-over", budget = BUDGET);
    view! {
        <aside class="explainer" aria-label=t!("vote-how-this-vote-works")>
            <section class="stack" hidden=move || context.is_closed()>
                <p class="small">{sentence}</p>
                <ul class="credit-squares">{(1..=4).map(square).collect_view()}</ul>
            </section>
            <section class="stack tight">
                <h2>{t!("vote-rules-of-this-vote")}</h2>
                <ul class="rules hint">{move || rules.get().into_iter().map(|rule| view! { <li>{rule}</li> }).collect_view()}</ul>
            </section>
        </aside>
    }
    .into_any()
}

fn rules(conversation: &Conversation) -> Vec<String> {
    let rules = conversation.rules;
    let winners = t!("vote-rule-of-winners", count = rules.winners);
    let electorate = match rules.electorate {
        Electorate::Members => t!("vote-members-vote-and-guests"),
        Electorate::BallotLinks => t!("vote-only-holders-of-personal"),
    };
    let visibility = match conversation.results_visibility {
        ResultsVisibility::AfterClose => t!("vote-nobody-sees-tally-before"),
        ResultsVisibility::Live => t!("vote-tally-is-live-so"),
    };
    [
        Some(winners),
        Some(electorate.to_owned()),
        rules.quorum.map(|count| t!("vote-vote-counts-only-with", count)),
        (rules.voting_opens == VotingOpens::WithVotePhase)
            .then(|| t!("vote-voting-opens-once-proposals").to_owned()),
        conversation.closes_at.map(|time| t!("vote-deadline-is-time", time = language::deadline(time))),
        Some(visibility.to_owned()),
        Some(t!("vote-you-can-change-your").to_owned()),
    ]
    .into_iter()
    .flatten()
    .collect()
}
