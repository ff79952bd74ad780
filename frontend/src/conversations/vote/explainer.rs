//! How quadratic voting works, and the rules of this vote.

use leptos::prelude::*;
use waggle_core::conversations::{Conversation, Electorate, ResultsVisibility, VotingOpens};
use waggle_core::votes::{BUDGET, cost};

use crate::conversations::ConversationContext;
use crate::logic::words::count;
use crate::ui;

pub(super) fn explainer(context: ConversationContext) -> AnyView {
    let square = |votes: i64| {
        view! {
            <li>
                <span class="credit-square" style:width=format!("{}rem", votes as f32 * 0.5) />
                <strong>{count(votes, "vote")}</strong> <span>{count(cost(votes), "credit")}</span>
            </li>
        }
    };
    let rules = Memo::new(move |_| rules(&context.conversation.read()));
    let sentence =
        format!("Spread {BUDGET} credits over the proposals: each further vote on the same one costs more.");
    view! {
        <aside class="explainer" aria-label="How this vote works">
            <section class="stack" hidden=move || context.is_closed()>
                <p class="small">{sentence}</p>
                <ul class="credit-squares">{(1..=4).map(square).collect_view()}</ul>
            </section>
            <section class="stack tight">
                <h2>"Rules of this vote"</h2>
                <ul class="rules hint">{move || rules.get().into_iter().map(|rule| view! { <li>{rule}</li> }).collect_view()}</ul>
            </section>
        </aside>
    }
    .into_any()
}

fn rules(conversation: &Conversation) -> Vec<String> {
    let rules = conversation.rules;
    let winners = match rules.winners {
        1 => "The proposal with the most votes wins. A tie is declared, not broken.".to_owned(),
        places => format!(
            "The {places} proposals with the most votes win. A tie for the last place is declared, not broken."
        ),
    };
    let electorate = match rules.electorate {
        Electorate::Members => "Members vote, and guests whose link lets them.",
        Electorate::BallotLinks => "Only holders of a personal ballot link vote.",
    };
    let visibility = match conversation.results_visibility {
        ResultsVisibility::AfterClose => "Nobody sees a tally before the close.",
        ResultsVisibility::Live => "The tally is live, so the moment when it moves can give a vote away.",
    };
    [
        Some(winners),
        Some(electorate.to_owned()),
        rules.quorum.map(|quorum| format!("The vote counts only with at least {}.", count(quorum, "voter"))),
        (rules.voting_opens == VotingOpens::WithVotePhase)
            .then(|| "Voting opens once the proposals are in.".to_owned()),
        conversation.closes_at.map(|time| format!("The deadline is {}.", ui::date_and_time(time))),
        Some(visibility.to_owned()),
        Some(
            "You can change your votes until the close. Then all ballots are published, without names."
                .to_owned(),
        ),
    ]
    .into_iter()
    .flatten()
    .collect()
}
