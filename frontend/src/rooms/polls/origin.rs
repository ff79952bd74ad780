//! On a poll that was made from an agent's question: whose it is, its context, and whether the poll still decides it.

use leptos::prelude::*;
use waggle_core::decisions::{Decision, DecisionEvent, ResolutionKind};
use waggle_core::escalation::EscalationStatus;
use waggle_core::ids::{DecisionId, PollId};
use waggle_core::paths;

use crate::api::Load;
use crate::hives::HiveContext;
use crate::ui::{self, Notice, Tone};

pub(super) fn view(poll: PollId, id: DecisionId) -> AnyView {
    let decision = Load::<Decision>::get(format!("/api/decisions/{id}"));
    decision.follow(HiveContext::current().scope(), move |decision, event: DecisionEvent| {
        if event.decision_id() == id {
            decision.reload();
        }
    });
    decision.show(move |decision| {
        let (tone, effect) = effect(&decision, poll);
        view! {
            <Notice tone>
                <p><a href=paths::decision(id)>{t!("polls-question-from-name", name = decision.asked_by.name)}</a> ". " {effect}</p>
                {decision.context.map(|context| view! { <p class="written poll-context" dir="auto" tabindex="0">{ui::linked(&context)}</p> })}
            </Notice>
        }
        .into_any()
    })
}

fn effect(decision: &Decision, poll: PollId) -> (Tone, &'static str) {
    let status =
        decision.escalation.as_ref().filter(|latest| latest.poll_id == Some(poll)).map(|own| own.status);
    match (status, decision.resolution.as_ref().map(|ended| ended.kind)) {
        (Some(EscalationStatus::Open), _) if decision.takes_votes_as_advice() => {
            (Tone::Plain, t!("approval-vote-advises"))
        }
        (Some(EscalationStatus::Advisory), _) => (Tone::Plain, t!("approval-vote-advised")),
        (Some(EscalationStatus::Open), _) => (Tone::Plain, t!("polls-winner-becomes-answer")),
        (Some(EscalationStatus::Answered), _) => (Tone::Good, t!("polls-winner-became-answer")),
        (Some(EscalationStatus::Overtaken), Some(ResolutionKind::Answered)) => {
            (Tone::Warning, t!("polls-it-was-answered-first"))
        }
        (Some(EscalationStatus::Overtaken), Some(ResolutionKind::Withdrawn)) => {
            (Tone::Warning, t!("polls-it-was-withdrawn-so"))
        }
        (Some(EscalationStatus::Overtaken), _) => (Tone::Warning, t!("polls-it-was-dismissed-so")),
        _ => (Tone::Plain, t!("polls-there-was-no-winner")),
    }
}
