//! Conversations: the list, the wizard, and a module for each tab of one.

mod context;
mod frame;
pub mod guests;
mod list;
pub mod result;
pub mod understand;

pub use context::ConversationContext;
use leptos::prelude::*;
use waggle_core::conversations::{Conversation, ConversationType, Phase, VotingOpens};

use crate::{route, ui};

/// Everything under `/hives/{hive}/conversations`.
pub fn screens() -> AnyView {
    route::switch(3, |part| match part {
        "" => list::page(),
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

/// What people write in a conversation of this type.
const fn noun(kind: ConversationType) -> &'static str {
    match kind {
        ConversationType::Understand => "response",
        ConversationType::Decide => "proposal",
    }
}

/// How much was said, and by how many.
fn turnout(conversation: &Conversation) -> String {
    use crate::logic::words::count;
    let people = match conversation.kind {
        ConversationType::Understand => count(conversation.participant_count, "participant"),
        ConversationType::Decide => count(conversation.voter_count, "voter"),
    };
    format!("{} · {people}", count(conversation.response_count, noun(conversation.kind)))
}
