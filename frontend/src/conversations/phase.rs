//! The facilitator's buttons that move a conversation from phase to phase.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::conversations::{Conversation, ConversationChange, Phase, VotingOpens};

use super::ConversationContext;
use crate::api::{self, Done, Task};
use crate::logic::words::count;
use crate::ui::Confirm;
use crate::{browser, route};

/// The button that leads to phase `to`.
pub(super) fn button(context: ConversationContext, to: Phase, class: &'static str) -> AnyView {
    let (task, decide) = (context.task, context.is_decide());
    let voting_already = context.rules.get().voting_opens == VotingOpens::AtOnce;
    let label = match (to, decide) {
        (Phase::ListenOpen, true) => "Take proposals again",
        (Phase::ListenOpen, false) => "Take responses again",
        (Phase::VoteOpen, true) if voting_already => "End proposals",
        (Phase::VoteOpen, true) => "Start the vote",
        (Phase::VoteOpen, false) => "Take only feedback",
        (Phase::Closed, true) => "Close the vote",
        (Phase::Closed, false) => "Close the conversation",
    };
    let press = move |_| {
        if to == Phase::ListenOpen || !decide {
            return change(context, task, to);
        }
        task.act(
            api::get(context.api("/moderation")).all_pages(),
            move |waiting: Page<Done>| match question(to, waiting.items.len()) {
                Some(question) => question.then(move || change(context, task, to)),
                None => change(context, task, to),
            },
        );
    };
    view! { <button class=class on:click=press>{label}</button> }.into_any()
}

/// What to ask before a vote starts or closes, with this many proposals `waiting` for approval.
fn question(to: Phase, waiting: usize) -> Option<Confirm> {
    let warning = |step| {
        format!(
            "{} still {} for approval. {step}?",
            count(waiting, "proposal"),
            if waiting == 1 { "waits" } else { "wait" }
        )
    };
    let (title, consequence, action) = match (to, waiting) {
        (Phase::Closed, 0) => (
            "Close the vote?".to_owned(),
            "Nobody can vote after this, and everyone sees the result. A closed vote cannot be opened again.",
            "Close and count",
        ),
        (Phase::Closed, _) => (
            warning("Close the vote"),
            "What waits will never be voted on, since a closed vote cannot be opened again. It is under Moderate.",
            "Close and count",
        ),
        (_, 0) => return None,
        _ => (
            warning("Go on"),
            "What waits is not on the ballot until you approve it under Moderate.",
            "Go on without",
        ),
    };
    Some(Confirm { title, consequence, action })
}

fn change(context: ConversationContext, task: Task, to: Phase) {
    // A deadline that has passed would close it again at once.
    let passed = context.conversation.read().closes_at.is_some_and(|deadline| deadline <= browser::now());
    let closes_at = (passed && to != Phase::Closed).then_some(None);
    let change = ConversationChange { phase: Some(to), closes_at, ..ConversationChange::default() };
    task.act(api::patch(context.api("")).json(&change), move |changed: Conversation| {
        context.set(changed);
        if to == Phase::Closed && context.is_decide() && !route::is_within(&context.href("present")) {
            route::go(&context.href("result"));
        }
    });
}

/// The step that a vote takes next, if there is one.
pub(super) fn next_step(context: ConversationContext) -> Option<AnyView> {
    let next = match context.phase.get() {
        Phase::ListenOpen => Phase::VoteOpen,
        Phase::VoteOpen => Phase::Closed,
        Phase::Closed => return None,
    };
    context.is_decide().then(|| button(context, next, "button small"))
}
