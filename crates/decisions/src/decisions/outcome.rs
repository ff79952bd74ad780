//! How a decision ends, changes hands, and is acknowledged. None of it looks at the thread.

use serde::{Deserialize, Serialize};
use serde_json::json;
use waggle_core::{
    audit::AuditAction,
    decisions::{
        Answer, Decision, DecisionEvent, DecisionKind, DecisionOption, Reassignment, ResolutionKind, State,
        Step,
    },
    ids::DecisionId,
    limits,
    milestones::Milestone,
    text,
};
use waggle_db::jobs::Lease;
use waggle_people::agents;
use waggle_platform::{App, Result, http::IdempotencyKey, jobs::Job, milestones::Reach};

use super::{
    Access, actions, announce, approvals,
    change::{self, Command},
    guard::Guard,
    store,
};

pub(super) async fn answer(
    app: &App,
    access: &Access,
    idempotency: IdempotencyKey,
    input: Answer,
) -> Result<Decision> {
    let check = if input.approved == Some(false) { Guard::check_may_refuse } else { Guard::check_approver };
    let (mut command, guard) = Command::by_approver(app, access, idempotency, &input, check).await?;
    let Command { tx, decision, claim, .. } = &mut command;
    let options: Vec<DecisionOption> = serde_json::from_str(&decision.options)?;
    let mut answer = input.checked(decision.kind, &options)?;
    if claim.is_new && decision.state.is_open() {
        // Words may be an objection, which others must not outvote, or a lone consent, which must not pass.
        if decision.kind == DecisionKind::Confirm && !guard.gates.is_empty() {
            answer = answer.write_in_as_no();
        }
        answer = actions::bound(answer, decision.action()?.as_ref())?;
        if !guard.gates.is_empty()
            && !approvals::take(tx, decision, guard, access.party.user, &answer).await?
        {
            return command.commit().await;
        }
    } else {
        answer = Answer { arguments: None, action_digest: None, ..answer };
    }
    command.resolve(ResolutionKind::Answered, Some(answer)).await
}

pub(super) async fn dismiss(app: &App, access: &Access, idempotency: IdempotencyKey) -> Result<Decision> {
    Command::by_approver(app, access, idempotency, &(), Guard::check_may_refuse)
        .await?
        .0
        .resolve(ResolutionKind::Dismissed, None)
        .await
}

pub async fn withdraw(app: &App, access: &Access, idempotency: IdempotencyKey) -> Result<Decision> {
    let command = Command::begin(app, access, idempotency, &()).await?;
    if command.decision.asked_by != access.party.user {
        access.party.check_assignee(&command.decision)?;
    }
    command.resolve(ResolutionKind::Withdrawn, None).await
}

pub(super) async fn reassign(
    app: &App,
    access: &Access,
    idempotency: IdempotencyKey,
    input: Reassignment,
) -> Result<Decision> {
    let (mut command, _) =
        Command::by_approver(app, access, idempotency, &input, Guard::check_approver).await?;
    let role = text::required("assignedTo", &input.assigned_to, limits::NAME)?;
    let Command { tx, decision, claim, .. } = &mut command;
    if claim.is_new {
        decision.role_id = agents::role_named(tx, decision.hive_id, &role).await?;
        decision.role_name = role;
        change::take(tx, decision, Step::Reassign).await?;
        store::add_role(tx, decision.id, decision.role_id).await?;
        approvals::pass_on(tx, decision, access.party.user).await?;
        let deed = decision.deed(AuditAction::QuestionReassigned, Some(access.party.user));
        deed.with(json!({ "role": decision.role_name })).record(tx, decision.hive_id).await?;
        Milestone::AnswerWanted(decision.id).reach(tx)?;
        announce::updated(tx, decision)?;
        announce::wake(app, tx, decision).await?;
    }
    command.commit().await
}

pub async fn ack(app: &App, access: &Access, idempotency: IdempotencyKey) -> Result<Decision> {
    let mut command = Command::begin(app, access, idempotency, &()).await?;
    let Command { tx, decision, claim, .. } = &mut command;
    access.party.check_assignee(decision)?;
    if claim.is_new && change::take(tx, decision, Step::Ack).await? {
        announce::to_hive(tx, decision, DecisionEvent::DecisionAcked { decision_id: decision.id })?;
    }
    let hint = instead_of_ack(decision.state).map(String::from);
    Ok(Decision { hint, ..command.commit().await? })
}

fn instead_of_ack(state: State) -> Option<&'static str> {
    if state.is_open() {
        Some(
            "This decision is still open, so the ack changed nothing. If a person has written, reply instead.",
        )
    } else if state.is_over() || state.released {
        None
    } else {
        Some("Its group is not settled yet, so the ack changed nothing. Wait for the outcome.")
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Expiry(pub DecisionId);

impl Job for Expiry {
    const KIND: &'static str = "decision expiry";

    async fn run(&self, app: &App, _: &Lease) -> Result<()> {
        let mut tx = app.db.write().await?;
        change::lock(app, &mut tx, self.0).await?;
        Ok(tx.commit().await?)
    }
}
