//! A decision's action: its digest, and the record of its one run.

use serde::Serialize;
use serde_json::json;
use sha2::{Digest, Sha256};
use waggle_core::{
    ErrorCode, Refusal,
    audit::AuditAction,
    decisions::{Action, ActionResult, ActionStart, Answer, Arguments, Decision, Execution, NewAction},
    phrase,
};
use waggle_db::sql;
use waggle_platform::{App, Result, http::IdempotencyKey};

use super::{Access, announce, change::Command, row::DecisionRow};

pub fn digest(name: &str, arguments: &Arguments) -> String {
    let mut whole = json!({ "arguments": arguments, "name": name });
    whole.sort_all_objects();
    Sha256::digest(whole.to_string()).iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(super) fn sealed(NewAction { name, arguments, editable }: NewAction) -> Action {
    Action { digest: digest(&name, &arguments), name, arguments, editable: editable.unwrap_or(false) }
}

/// The answer with the digest of what it is about.
pub(super) fn bound(answer: Answer, action: Option<&Action>) -> Result<Answer, Refusal> {
    let arguments = answer.edits(action)?.cloned();
    let action_digest = action.map(|action| {
        arguments.as_ref().map_or(action.digest.clone(), |edited| digest(&action.name, edited))
    });
    if answer.action_digest.is_some() && answer.action_digest != action_digest {
        return Err(Refusal::invalid("actionDigest", phrase!("action-other-digest")));
    }
    Ok(Answer { arguments, action_digest, ..answer })
}

#[derive(Serialize)]
pub enum Report {
    /// Only one caller can.
    Start(ActionStart),
    /// Whether it was started or not.
    Finish(ActionResult),
}

pub async fn report(
    app: &App,
    access: &Access,
    idempotency: IdempotencyKey,
    report: Report,
) -> Result<Decision> {
    let mut command = Command::begin(app, access, idempotency, &report).await?;
    let Command { tx, decision, claim, .. } = &mut command;
    if decision.asked_by != access.party.user {
        access.party.check_assignee(decision)?;
    }
    if claim.is_new {
        let (answer, earlier) = (approval_of(decision)?, decision.execution()?);
        let result = match report {
            Report::Start(start) if Some(&start.action_digest) != answer.action_digest.as_ref() => {
                return Err(ErrorCode::NotApproved.because(phrase!("action-other-approved")).into());
            }
            Report::Start(_) => None,
            Report::Finish(result) => Some(result),
        };
        if earlier.as_ref().is_some_and(|earlier| result.is_none() || earlier.finished_at.is_some()) {
            return Err(ErrorCode::AlreadyRun.because(phrase!("action-already-run")).into());
        }
        let execution = Execution {
            started_at: earlier.map_or(tx.now(), |earlier| earlier.started_at),
            finished_at: result.as_ref().map(|_| tx.now()),
            exit_status: result.map(|result| result.exit_status),
        };
        sql!(
            "UPDATE decisions SET execution = $2 WHERE id = $1",
            decision.id,
            serde_json::to_string(&execution)?
        )
        .run(tx)
        .await?;
        let (action, facts) = match execution.exit_status {
            Some(status) => (
                AuditAction::ActionFinished,
                json!({ "actionDigest": answer.action_digest, "exitStatus": status }),
            ),
            None => (AuditAction::ActionStarted, json!({ "actionDigest": answer.action_digest })),
        };
        decision.deed(action, Some(access.party.user)).with(facts).record(tx, decision.hive_id).await?;
        announce::updated(tx, decision)?;
    }
    command.commit().await
}

fn approval_of(decision: &DecisionRow) -> Result<Answer> {
    let approves = |answer: &Answer| answer.approved == Some(true) && answer.action_digest.is_some();
    let answer = decision.answer()?.filter(|answer| decision.state.released && approves(answer));
    Ok(answer.ok_or_else(|| ErrorCode::NotApproved.because(phrase!("action-not-approved")))?)
}
