//! Telling people and agents that a decision changed: by event, by wake-up and by webhook.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use waggle_core::{
    decisions::{DecisionEvent, WakeReason},
    ids::DecisionId,
    live::Scope,
    milestones::Milestone,
    webhooks::WebhookEvent,
};
use waggle_db::{Conn, Tx};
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

/// Wakes the decision's role, if it waits for them.
pub async fn wake(app: &App, tx: &mut Tx, decision: &DecisionRow) -> Result<()> {
    let Some(reason) = decision.state.due() else { return Ok(()) };
    live::emit(
        tx,
        Scope::Role(decision.role_id),
        &Event(DecisionEvent::DecisionWake { decision_id: decision.id, reason }),
    )?;
    let what = match reason {
        WakeReason::Answered => "An answer",
        WakeReason::Discuss => "A message",
        WakeReason::Dismissed => "A dismissal",
    };
    let title = format!("{what} waits for {}", decision.role_name);
    publish(app, tx, decision, WebhookEvent::DecisionWake, title, None).await
}

pub async fn asked(app: &App, tx: &mut Tx, decision: &DecisionRow) -> Result<()> {
    to_hive(tx, decision, DecisionEvent::DecisionCreated { decision_id: decision.id })?;
    if decision.blocking {
        Milestone::AgentBlocked(decision.id).reach(tx)?;
    }
    let verb = if decision.blocking { "is blocked, and asks" } else { "asks" };
    publish(app, tx, decision, WebhookEvent::DecisionCreated, format!("{} {verb}", decision.role_name), None)
        .await
}

pub async fn replied(app: &App, tx: &mut Tx, decision: &DecisionRow, reply: &str) -> Result<()> {
    Milestone::AgentReplied(decision.id).reach(tx)?;
    let title = format!("{} replied", decision.role_name);
    publish(app, tx, decision, WebhookEvent::DecisionDiscussed, title, Some(reply)).await
}

/// A notice holds no answer and no person's name. The link leads to those, behind a sign-in.
async fn publish(
    app: &App,
    tx: &mut Tx,
    decision: &DecisionRow,
    event: WebhookEvent,
    title: String,
    reply: Option<&str>,
) -> Result<()> {
    let DecisionRow { question, state, .. } = decision;
    let url = decision.url(app);
    let data = json!({
        "decisionId": decision.id,
        "hiveId": decision.hive_id,
        "question": question,
        "blocking": decision.blocking,
        "assignedTo": decision.role_name,
        "status": state.status,
        "awaitingTurn": state.awaiting_turn,
        "reason": state.due(),
        "url": url,
    });
    let text = reply.map_or_else(|| question.clone(), |reply| format!("{question}\n\n{reply}"));
    let notice = Notice { event, title, text, url, urgent: decision.blocking && state.is_open(), data };
    webhooks::publish(tx, decision.hive_id, &decision.role_name, &notice).await
}
