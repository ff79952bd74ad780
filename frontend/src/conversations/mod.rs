//! Conversations: the list, the wizard, and a module for each tab of one.

mod context;
mod feed;
mod frame;
pub mod guests;
mod import;
mod list;
mod listen;
mod moderation;
mod phase;
mod presenter;
mod removal;
mod report_card;
pub mod result;
mod rules;
mod settings;
mod share;
mod tools;
pub mod understand;
mod vote;
mod wizard;

pub use context::ConversationContext;
use leptos::prelude::*;
pub use rules::deadline_field;
use waggle_core::conversations::{Conversation, ConversationType, Phase, VotingOpens};

use waggle_core::responses::{Response, ResponseStatus};

use crate::logic::words::{capitalised, count};
use crate::route;
use crate::ui::{self, Ago};

/// Everything under `/hives/{hive}/conversations`.
pub fn screens() -> AnyView {
    route::switch(3, |part| match part {
        "" => list::page(),
        "new" => wizard::page(),
        "polis" => wizard::polis::page(),
        id => id.parse().map_or_else(|_| ui::not_found(), |id| context::open(id, frame::page)),
    })
}

/// What can be done in a conversation now, in a word or two.
fn phase_badge(conversation: &Conversation) -> AnyView {
    let decide = conversation.kind == ConversationType::Decide;
    let (class, text) = match (conversation.phase, decide, conversation.rules.voting_opens) {
        (Phase::Closed, ..) => ("badge", "Closed"),
        (Phase::VoteOpen, true, _) => ("badge accent", "Voting"),
        (Phase::VoteOpen, false, _) => ("badge accent", "Feedback only"),
        (Phase::ListenOpen, true, VotingOpens::WithVotePhase) => ("badge good", "Taking proposals"),
        (Phase::ListenOpen, ..) => ("badge good", "Open"),
    };
    view! { <span class=class>{text}</span> }.into_any()
}

/// Why a guest may find fewer responses than the counts say.
const NOT_FOR_GUESTS: &str = "Answers that came from a file are counted, and are not shown to guests.";

/// What people write in a conversation of this type.
const fn noun(kind: ConversationType) -> &'static str {
    match kind {
        ConversationType::Understand => "response",
        ConversationType::Decide => "proposal",
    }
}

/// How much was said, and by how many.
fn turnout(conversation: &Conversation) -> String {
    let said = count(conversation.response_count, noun(conversation.kind));
    match conversation.kind {
        ConversationType::Understand => {
            format!("{said} · {}", count(conversation.participant_count, "participant"))
        }
        ConversationType::Decide => format!("{said} · {}", count(conversation.voter_count, "voter")),
    }
}

/// A response's tag, who wrote it and when.
fn byline(response: &Response) -> AnyView {
    let writer = match (&response.author, response.mine) {
        (Some(_), true) => "You",
        (Some(author), false) => &author.name,
        (None, true) => "You, anonymously",
        (None, false) => "Anonymous",
    };
    let pending = response.status == ResponseStatus::Pending;
    view! {
        <p class="hint byline">
            {pending.then(|| view! { <span class="badge accent">"Waiting for approval"</span> })}
            {response.tag.map(|tag| view! { <span class="badge">{capitalised(tag.as_str())}</span> })}
            <bdi>{writer.to_owned()}</bdi> " · " <Ago time=response.created_at /> {response.edited_at.map(|_| " · edited")}
        </p>
    }
    .into_any()
}
