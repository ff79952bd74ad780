//! Taking texts out of a decision: its own, a message's, or those that a deleted vote gave it.

use uuid::Uuid;
use waggle_core::{
    audit::AuditAction,
    decisions::{Answer, Decision, DecisionKind, DecisionOption, ResolutionKind},
    escalation::EscalationStatus,
    ids::{DecisionId, DecisionMessageId, UserId},
    paths, phrase,
    removal::REMOVED,
};
use waggle_db::{Tx, sql};
use waggle_platform::{App, Result, error::Found};

use super::{announce, approvals, change, escalation, rounds, store};
use crate::webhooks;

/// Gives the decision as it was. An open one is dismissed first, since nobody could know what they were approving.
pub async fn blank(app: &App, tx: &mut Tx, id: DecisionId, by: UserId) -> Result<Decision> {
    let mut decision = change::lock(app, tx, id).await?;
    if decision.state.is_open() {
        change::resolve(app, tx, &mut decision, ResolutionKind::Dismissed, Some(by), None).await?;
    }
    let before = decision.clone().view(app)?;
    let option =
        |option: &DecisionOption| DecisionOption { text: REMOVED.into(), description: None, ..*option };
    let options = serde_json::to_string(&before.options.iter().map(option).collect::<Vec<_>>())?;
    // Without its edits, a Yes that has not been used would pass for one to the action as it was asked.
    let kept = |answer: Answer| match answer.arguments.is_some() && before.execution.is_none() {
        true => Answer { text: Some(REMOVED.into()), ..Answer::default() },
        false => wordless(answer),
    };
    let answer = before.answer.clone().map(|answer| serde_json::to_string(&kept(answer))).transpose()?;
    let sql = "UPDATE decisions SET question = $2, context = NULL, action = NULL, options = $3, answer = $4,
                 removed_by = COALESCE(removed_by, $5), removed_at = COALESCE(removed_at, $6) WHERE id = $1";
    sql!(sql, id, REMOVED, options, answer, by, tx.now()).run(tx).await?;
    approvals::keep_only(tx, id, |given| Some(kept(given))).await?;
    decision.deed(AuditAction::QuestionBlanked, Some(by)).record(tx, decision.hive_id).await?;
    webhooks::reword(tx, decision.hive_id, id.0, |notice| {
        notice.text = notice.text.replacen(&before.question, REMOVED, 1);
        notice.data["question"] = REMOVED.into();
    })
    .await?;
    announce::updated(tx, &decision).map(|()| before)
}

/// What was chosen stays, so that an agent that has yet to hear it still can.
fn wordless(answer: Answer) -> Answer {
    Answer { text: answer.text.map(|_| REMOVED.into()), note: None, tally: None, arguments: None, ..answer }
}

pub async fn blank_message(
    app: &App,
    tx: &mut Tx,
    id: DecisionId,
    message: DecisionMessageId,
    by: UserId,
) -> Result<()> {
    let decision = change::lock(app, tx, id).await?;
    let reply = format!("\n\n{}", store::message(tx, id, message).await?.found(phrase!("no-message"))?.body);
    let sql = "UPDATE decision_messages SET body = $2, search_text = '', removed_by = COALESCE(removed_by, $3) WHERE id = $1";
    sql!(sql, message, REMOVED, by).run(tx).await?;
    decision.deed(AuditAction::MessageDeleted, Some(by)).record(tx, decision.hive_id).await?;
    webhooks::reword(tx, decision.hive_id, id.0, |notice| {
        notice.text = notice.text.strip_suffix(&reply).unwrap_or(&notice.text).to_owned();
    })
    .await?;
    announce::updated(tx, &decision)
}

/// A decision that waited for the vote is the operator's again. It gives the decision, if its answer lost its words.
pub async fn vote_removed(app: &App, tx: &mut Tx, vote: Uuid, by: UserId) -> Result<Option<DecisionId>> {
    let Some(mut round) = rounds::round(tx, vote).await? else { return Ok(None) };
    let (id, mut reworded) = (round.decision, None);
    if matches!(round.escalation.status, EscalationStatus::Open | EscalationStatus::Answered) {
        let mut decision = change::lock(app, tx, id).await?;
        round = rounds::round(tx, vote).await?.found(phrase!("no-escalation"))?;
        match round.escalation.status {
            EscalationStatus::Open if decision.state.is_open() => {
                round.escalation.status = EscalationStatus::Removed;
                escalation::give_back(tx, &decision, &round).await?;
            }
            EscalationStatus::Open => round.escalation.status = EscalationStatus::Overtaken,
            // Its proposals were people's own words. Any other vote's options are the decision's.
            EscalationStatus::Answered if decision.kind == DecisionKind::Text => {
                let answer = decision.clone().view(app)?.answer.map(wordless);
                decision.answer = answer.as_ref().map(serde_json::to_string).transpose()?;
                store::update(tx, &decision).await?;
                reworded = Some(id);
            }
            _ => {}
        }
    }
    round.escalation.path = paths::decision(id);
    rounds::update(tx, &round.escalation).await?;
    rounds::mark_removed(tx, vote, by).await?;
    let decision = store::decision(tx, id).await?;
    announce::updated(tx, &decision).map(|()| reworded)
}
