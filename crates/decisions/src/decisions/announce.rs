//! Telling people and agents that a decision changed: by event, by wake-up and by webhook.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use waggle_core::{
    Phrase,
    decisions::{DecisionEvent, WakeReason},
    ids::DecisionId,
    live::Scope,
    milestones::Milestone,
    phrase,
    webhooks::{WebhookDecision, WebhookEvent},
};
use waggle_db::{Conn, Tx};
use waggle_language::Language;
use waggle_platform::{App, Result, live, milestones::Reach};

use super::row::DecisionRow;
use crate::webhooks::{self, Notice};

/// It holds ids only, so it is stored as it is sent.
#[derive(Serialize, Deserialize)]
pub(crate) struct Event(DecisionEvent);

impl live::Event for Event {
    const FEATURE: &'static str = "decisions";

    async fn fill(self, _: &mut Conn) -> Result<Option<Value>> {
        Ok(Some(json!(self)))
    }
}

/// Whoever waits for one decision listens here, so that copies of an agent do not wake each other.
pub fn topic(id: DecisionId) -> String {
    format!("decision:{id}")
}

pub fn to_hive(tx: &mut Tx, decision: &DecisionRow, event: DecisionEvent) -> Result<()> {
    tx.wake(topic(decision.id));
    live::emit(tx, Scope::Hive(decision.hive_id), &Event(event))
}

/// For a change that has no event of its own.
pub fn updated(tx: &mut Tx, decision: &DecisionRow) -> Result<()> {
    to_hive(tx, decision, DecisionEvent::DecisionUpdated { decision_id: decision.id })
}

/// Wakes the decision's role, if it waits for them.
pub async fn wake(app: &App, tx: &mut Tx, decision: &DecisionRow) -> Result<()> {
    let Some(reason) = decision.state.due() else { return Ok(()) };
    live::emit(
        tx,
        Scope::Role(decision.role_id),
        &Event(DecisionEvent::DecisionWake { decision_id: decision.id, reason }),
    )?;
    let role = &decision.role_name;
    let title = match reason {
        WakeReason::Answered => phrase!("webhook-answer-waits", role = role),
        WakeReason::Discuss => phrase!("webhook-message-waits", role = role),
        WakeReason::Dismissed => phrase!("webhook-dismissal-waits", role = role),
    };
    publish(app, tx, decision, WebhookEvent::DecisionWake, title, None).await
}

pub async fn asked(app: &App, tx: &mut Tx, decision: &DecisionRow) -> Result<()> {
    to_hive(tx, decision, DecisionEvent::DecisionCreated { decision_id: decision.id })?;
    if decision.blocking || decision.approval.is_some() {
        Milestone::AnswerWanted(decision.id).reach(tx)?;
    }
    let title = match decision.blocking {
        true => phrase!("notice-blocked", actor = decision.role_name),
        false => phrase!("lead-asks", role = decision.role_name),
    };
    publish(app, tx, decision, WebhookEvent::DecisionCreated, title, None).await
}

pub async fn replied(app: &App, tx: &mut Tx, decision: &DecisionRow, reply: &str) -> Result<()> {
    Milestone::AgentReplied(decision.id).reach(tx)?;
    let title = phrase!("lead-replied", role = decision.role_name);
    publish(app, tx, decision, WebhookEvent::DecisionDiscussed, title, Some(reply)).await
}

/// A notice holds no answer and no person's name. The link leads to those, behind a sign-in.
async fn publish(
    app: &App,
    tx: &mut Tx,
    decision: &DecisionRow,
    event: WebhookEvent,
    title: Phrase,
    reply: Option<&str>,
) -> Result<()> {
    let DecisionRow { question, state, .. } = decision;
    let url = decision.url(app);
    let data = json!(WebhookDecision {
        decision_id: decision.id,
        hive_id: decision.hive_id,
        question: question.clone(),
        blocking: decision.blocking,
        assigned_to: decision.role_name.clone(),
        status: state.status,
        awaiting_turn: state.awaiting_turn,
        reason: state.due(),
        url: url.clone(),
    });
    let text = reply.map_or_else(|| question.clone(), |reply| format!("{question}\n\n{reply}"));
    let urgent = decision.blocking && state.is_open();
    let notice = |language: Language| Notice {
        event,
        title: language.say(&title),
        text: text.clone(),
        url: url.clone(),
        urgent,
        data: data.clone(),
        language,
    };
    webhooks::publish(tx, decision.hive_id, &decision.role_name, event, notice).await
}
