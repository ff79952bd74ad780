//! How the ballot is filled in, and the rules of this vote.

use leptos::prelude::*;
use waggle_core::conversations::{Conversation, Electorate, ResultsVisibility, VotingOpens};
use waggle_core::explain;
use waggle_core::rules::Method;
use waggle_core::votes::cost;

use crate::conversations::ConversationContext;
use crate::conversations::wording::{self, Words};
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
    let how = move || match context.rules.get() {
        rules if rules.method == Method::Quadratic => view! {
            <p class="small">{t!("vote-spread-budget-credits-over", budget = rules.credits)}</p>
            <ul class="credit-squares">{(1..=4).map(square).collect_view()}</ul>
        }
        .into_any(),
        rules => wording::paragraph("small", &explain::ballot(rules)),
    };
    view! {
        <aside class="explainer" aria-label=t!("vote-how-this-vote-works")>
            <section class="stack" hidden=move || context.is_closed()>{how}</section>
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
    let winners = explain::by_most_votes(rules).then(|| t!("vote-rule-of-winners", count = rules.winners));
    let counting =
        explain::counting(rules, &Words::under(rules)).iter().map(language::say).collect::<Vec<_>>();
    if conversation.imported {
        return [counting, vec![language::say(&waggle_core::phrase!("count-imported"))]].concat();
    }
    let electorate = match rules.electorate {
        Electorate::Members => t!("vote-members-vote-and-guests"),
        Electorate::BallotLinks => t!("vote-only-holders-of-personal"),
    };
    let visibility = match conversation.results_visibility {
        ResultsVisibility::AfterClose => t!("vote-nobody-sees-tally-before"),
        ResultsVisibility::Live => t!("vote-tally-is-live-so"),
    };
    let others = [
        winners,
        Some(electorate.to_owned()),
        rules.quorum.map(|count| t!("vote-vote-counts-only-with", count)),
        (rules.voting_opens == VotingOpens::WithVotePhase)
            .then(|| t!("vote-voting-opens-once-proposals").to_owned()),
        conversation.closes_at.map(|time| t!("vote-deadline-is-time", time = language::deadline(time))),
        Some(visibility.to_owned()),
        Some(t!("vote-you-can-change-your").to_owned()),
        (rules.method == Method::Ranked).then(|| t!("vote-ranking-may-identify").to_owned()),
    ];
    counting.into_iter().chain(others.into_iter().flatten()).collect()
}
