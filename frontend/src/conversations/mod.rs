//! Conversations: the list, the wizard, and a module for each tab of one.

mod coding;
mod context;
mod costs;
mod feed;
mod frame;
pub mod guests;
mod import;
mod list;
mod listen;
mod method;
mod moderation;
mod paper;
mod phase;
mod presenter;
mod proposal;
mod removal;
mod report_card;
mod response_text;
pub mod result;
mod rules;
mod settings;
mod share;
mod tools;
mod translations;
pub mod understand;
mod vote;
mod wizard;
mod wording;

pub use context::ConversationContext;
use leptos::prelude::*;
pub use rules::{HurdleFields, deadline_field};
use waggle_core::conversations::{Conversation, ConversationType, Phase, VotingOpens};

use waggle_core::responses::{Response, ResponseStatus, Tag};

use crate::route;
use crate::ui::{self, Ago};

/// Everything under `/hives/{hive}/conversations`.
pub fn screens() -> AnyView {
    route::switch(3, |part| match part {
        "" => list::page(),
        "new" => wizard::page(),
        "polis" => wizard::polis::page(),
        "election" => wizard::election::page(),
        id => id.parse().map_or_else(|_| ui::not_found(), |id| context::open(id, frame::page)),
    })
}

/// What can be done in a conversation now, in a word or two.
fn phase_badge(conversation: &Conversation) -> AnyView {
    let decide = conversation.kind == ConversationType::Decide;
    let (class, text) = match (conversation.phase, decide, conversation.rules.voting_opens) {
        (Phase::Closed, ..) => ("badge", t!("common-closed")),
        (Phase::VoteOpen, true, _) => ("badge accent", t!("conversation-voting")),
        (Phase::VoteOpen, false, _) => ("badge accent", t!("conversation-feedback-only")),
        (Phase::ListenOpen, true, VotingOpens::WithVotePhase) => {
            ("badge good", t!("conversation-taking-proposals"))
        }
        (Phase::ListenOpen, ..) => ("badge good", t!("conversation-open")),
    };
    view! { <span class=class>{text}</span> }.into_any()
}

/// Why a guest may find fewer responses than the counts say.
fn not_for_guests() -> &'static str {
    t!("conversation-answers-that-came-from")
}

fn tag_name(tag: Tag) -> String {
    t!("conversation-tag-name", tag = tag.as_str())
}

/// "3 responses", or "3 proposals".
fn counted(kind: ConversationType, number: i64) -> String {
    match kind {
        ConversationType::Understand => t!("count-responses", count = number),
        ConversationType::Decide => t!("count-proposals", count = number),
    }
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
    let people = match conversation.kind {
        ConversationType::Understand => t!("count-participants", count = conversation.participant_count),
        ConversationType::Decide => t!("count-voters", count = conversation.voter_count),
    };
    [counted(conversation.kind, conversation.response_count), people].join(t!("app-between-facts"))
}

/// A response's tag, who wrote it and when.
fn byline(response: &Response) -> AnyView {
    let writer = match (&response.author, response.mine) {
        (Some(_), true) => t!("common-you"),
        (Some(author), false) => &author.name,
        (None, true) => t!("conversation-you-anonymously"),
        (None, false) => t!("common-anonymous"),
    };
    let pending = response.status == ResponseStatus::Pending;
    view! {
        <p class="hint byline">
            {pending.then(|| view! { <span class="badge accent">{t!("conversation-waiting-for-approval")}</span> })}
            {response.tag.map(|tag| view! { <span class="badge">{tag_name(tag)}</span> })}
            <bdi>{writer.to_owned()}</bdi> {t!("app-between-facts")} <Ago time=response.created_at /> {response.edited_at.map(|_| (t!("app-between-facts"), t!("conversation-edited")))}
            {response.question.clone().map(|question| view! { {t!("app-between-facts")} <bdi>{question}</bdi> })}
        </p>
    }
    .into_any()
}
