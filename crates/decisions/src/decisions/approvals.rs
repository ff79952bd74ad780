//! Approvers' answers: collecting them until enough agree and none differs, and voiding those that lapse.

use serde_json::{Value, json};
use waggle_core::{
    ErrorCode, Refusal,
    approvals::{Approval, Terms, agreeing},
    audit::AuditAction,
    decisions::{Answer, ResolutionKind},
    ids::{DecisionId, HiveId, UserId},
    milestones::Milestone,
    phrase,
};
use waggle_db::{Tx, sql};
use waggle_people::hives;
use waggle_platform::{Result, milestones::Reach};

use super::{announce, guard::Guard, policies, row::DecisionRow, store};

/// Refuses a new decision whose own terms nobody could ever meet.
pub async fn check_terms(tx: &mut Tx, decision: &DecisionRow, terms: &Terms) -> Result<()> {
    if *terms == Terms::default() {
        return Ok(());
    }
    policies::names(tx, decision.hive_id, "approvers", terms.approvers.as_deref().unwrap_or_default())
        .await?;
    let people = hives::head_count(tx, decision.hive_id, false).await? as usize;
    let field = if terms.approvers.is_some() { "approvers" } else { "minApprovals" };
    match Guard::hold(tx, decision).await?.widest.can_be_met(people) {
        true => Ok(()),
        false => Err(Refusal::invalid(field, phrase!("approvers-too-few")).into()),
    }
}

pub async fn check_approver(tx: &mut Tx, id: DecisionId, person: UserId) -> Result<()> {
    let decision = store::decision(tx, id).await?;
    Ok(Guard::hold(tx, &decision).await?.check_approver(person)?)
}

/// What the audit keeps of an answer. Its words stay with the decision.
pub fn facts(answer: &Answer) -> Value {
    let all = [
        ("approved", answer.approved.map(Value::from)),
        ("optionIds", (!answer.option_ids.is_empty()).then(|| json!(answer.option_ids))),
        ("actionDigest", answer.action_digest.as_deref().map(Value::from)),
        ("edited", answer.arguments.as_ref().map(|_| true.into())),
    ];
    all.into_iter().filter_map(|(name, fact)| Some((name, fact?))).collect()
}

/// Takes an approver's answer to an open decision, in place of their last, and says whether it settles the matter.
pub async fn take(
    tx: &mut Tx,
    decision: &DecisionRow,
    guard: Guard,
    person: UserId,
    answer: &Answer,
) -> Result<bool> {
    let name = hives::people_among(tx, decision.hive_id, &[person])
        .await?
        .remove(&person)
        .ok_or_else(hives::not_a_member)?;
    let sql =
        "INSERT INTO approvals (decision_id, user_id, name, answer, created_at) VALUES ($1, $2, $3, $4, $5)
               ON CONFLICT (decision_id, user_id) DO UPDATE SET name = $3, answer = $4, created_at = $5";
    sql!(sql, decision.id, person, &name, serde_json::to_string(answer)?, tx.now()).run(tx).await?;
    if answer.approved == Some(false) {
        return Ok(true);
    }
    let is_repeat = agreeing(&guard.given, answer).contains(&person);
    let mut given: Vec<_> = guard.given.into_iter().filter(|one| one.user_id != person).collect();
    given.push(Approval { user_id: person, name, at: tx.now(), answer: Some(answer.clone()) });
    if !is_repeat {
        decision
            .deed(AuditAction::ApprovalGiven, Some(person))
            .with(facts(answer))
            .record(tx, decision.hive_id)
            .await?;
    }
    let is_enough = guard.gates.shortfall(&given).needed == 0;
    if !is_enough {
        announce::updated(tx, decision)?;
        Milestone::ApproverAnswered(decision.id, person).reach(tx)?;
    }
    Ok(is_enough)
}

/// Of a decision that has ended, it leaves the approvals that gave its answer, with their words or without.
pub async fn keep_only(tx: &mut Tx, id: DecisionId, keep: impl Fn(Answer) -> Option<Answer>) -> Result<()> {
    let all = sql!("SELECT user_id, answer FROM approvals WHERE decision_id = $1", id);
    for (person, stored) in all.all::<(UserId, String)>(tx).await? {
        match keep(serde_json::from_str(&stored)?) {
            Some(kept) => {
                let sql = "UPDATE approvals SET answer = $3 WHERE decision_id = $1 AND user_id = $2";
                sql!(sql, id, person, serde_json::to_string(&kept)?).run(tx).await?;
            }
            None => void(tx, id, person).await?,
        }
    }
    Ok(())
}

async fn void(tx: &mut Tx, id: DecisionId, person: UserId) -> Result<()> {
    sql!("DELETE FROM approvals WHERE decision_id = $1 AND user_id = $2", id, person).run(tx).await?;
    Ok(())
}

/// For a decision that has just been given a further role. An answer reaches that role only if it could have been its own.
pub async fn pass_on(tx: &mut Tx, decision: &DecisionRow, by: UserId) -> Result<()> {
    let guard = Guard::hold(tx, decision).await?;
    guard.check_approver(by)?;
    if decision.state.is_open() {
        return void_lapsed(tx, decision, &guard, Some(by)).await;
    }
    let agreed: Vec<_> = guard
        .given
        .iter()
        .map(|one| one.user_id)
        .chain(decision.resolved_by.filter(|_| guard.given.is_empty()))
        .collect();
    let is_no = decision.answer()?.is_some_and(|answer| answer.approved == Some(false));
    match decision.state.resolution == Some(ResolutionKind::Answered)
        && !is_no
        && guard.gates.needed(&agreed) > 0
    {
        true => Err(ErrorCode::NotAnApprover.because(phrase!("answer-short-of-policy")).into()),
        false => Ok(()),
    }
}

/// After a change of who may answer. It never settles a question: that takes an answer, even where enough now agree.
pub async fn review(tx: &mut Tx, hive: HiveId, by: Option<UserId>) -> Result<()> {
    let open = store::open(tx, hive).await?;
    for (decision, guard) in open.iter().zip(Guard::of_all(tx, hive, &Vec::from_iter(&open)).await?) {
        void_lapsed(tx, decision, &guard, by).await?;
        if by.is_some() || !guard.gates.is_empty() {
            announce::updated(tx, decision)?;
            Milestone::AnswerWanted(decision.id).reach(tx)?;
        }
    }
    Ok(())
}

async fn void_lapsed(tx: &mut Tx, decision: &DecisionRow, guard: &Guard, by: Option<UserId>) -> Result<()> {
    for one in guard.given.iter().filter(|one| !guard.stands_by(one.user_id)) {
        void(tx, decision.id, one.user_id).await?;
        decision.deed(AuditAction::ApprovalVoided, by).to(one.user_id).record(tx, decision.hive_id).await?;
    }
    Ok(())
}
