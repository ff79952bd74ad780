//! The facilitator's buttons that move a conversation from phase to phase.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::conversations::{Conversation, ConversationChange, Phase, VotingOpens};

use super::ConversationContext;
use crate::api::{self, Done, Task};
use crate::ui::Confirm;
use crate::{browser, route};

/// The button that leads to phase `to`.
pub(super) fn button(context: ConversationContext, to: Phase, class: &'static str) -> AnyView {
    let (task, decide) = (context.task, context.is_decide());
    let voting_already = context.rules.get().voting_opens == VotingOpens::AtOnce;
    let label = match (to, decide) {
        (Phase::ListenOpen, true) => t!("facilitate-take-proposals-again"),
        (Phase::ListenOpen, false) => t!("facilitate-take-responses-again"),
        (Phase::VoteOpen, true) if voting_already => t!("facilitate-end-proposals"),
        (Phase::VoteOpen, true) => t!("facilitate-start-vote"),
        (Phase::VoteOpen, false) => t!("facilitate-take-only-feedback"),
        (Phase::Closed, true) => t!("facilitate-close-vote"),
        (Phase::Closed, false) => t!("facilitate-close-conversation"),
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
    let (title, consequence, action) = match (to, waiting) {
        (Phase::Closed, 0) => (
            t!("facilitate-close-vote-question").to_owned(),
            t!("facilitate-nobody-can-vote-after"),
            t!("facilitate-close-and-count"),
        ),
        (Phase::Closed, _) => (
            t!("facilitate-close-with-waiting", count = waiting),
            t!("facilitate-what-waits-will-never"),
            t!("facilitate-close-and-count"),
        ),
        (_, 0) => return None,
        _ => (
            t!("facilitate-go-on-with-waiting", count = waiting),
            t!("facilitate-what-waits-is-not"),
            t!("facilitate-go-on-without"),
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
