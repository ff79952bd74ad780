//! A decision's lock, and the one way in which a decision changes under it.

use serde::Serialize;
use waggle_core::{
    ErrorCode, Refusal,
    audit::AuditAction,
    decisions::{Answer, Decision, DecisionEvent, GroupMode, ResolutionKind, Step},
    ids::{DecisionId, UserId},
    milestones::Milestone,
};
use waggle_db::Tx;
use waggle_platform::{
    App, Error, Result,
    http::{Claim, IdempotencyKey},
    milestones::Reach,
};

use super::{Access, Party, actions, announce, approvals, guard::Guard, row::DecisionRow, store};

/// Takes the lock, which a group's members share, and reads the decision. Past its deadline it expires first, so
/// that a late answer never depends on how promptly a job ran.
pub async fn lock(app: &App, tx: &mut Tx, id: DecisionId) -> Result<DecisionRow> {
    let key = store::group_of(tx, id).await?.map_or(id.0, |group| group.0);
    tx.lock(&format!("decision:{key}")).await?;
    let mut decision = store::decision(tx, id).await?;
    if decision.state.is_open()
        && decision.expires_at.is_some_and(|deadline| deadline <= tx.now())
        && !decision.is_with_the_group()?
    {
        resolve(app, tx, &mut decision, ResolutionKind::Expired, None, None).await?;
        return store::decision(tx, id).await;
    }
    Ok(decision)
}

/// Stores the decision as it is after `step`, and answers whether its state changed.
pub async fn take(tx: &mut Tx, decision: &mut DecisionRow, step: Step) -> Result<bool> {
    let before = decision.state;
    decision.state = before.after(step)?;
    decision.released_at = decision.state.released.then(|| decision.released_at.unwrap_or(tx.now()));
    store::update(tx, decision).await?;
    Ok(decision.state != before)
}

/// Ends the decision, and releases whatever that makes available.
pub async fn resolve(
    app: &App,
    tx: &mut Tx,
    decision: &mut DecisionRow,
    kind: ResolutionKind,
    by: Option<UserId>,
    answer: Option<Answer>,
) -> Result<()> {
    let action = decision.action()?;
    let answer = answer.map(|answer| actions::bound(answer, action.as_ref())).transpose()?;
    let stored = answer.as_ref().map(serde_json::to_string).transpose()?;
    let mut ended =
        DecisionRow { resolved_by: by, resolved_at: Some(tx.now()), answer: stored, ..decision.clone() };
    take(tx, &mut ended, Step::Resolve(kind)).await?;
    *decision = ended;
    approvals::keep_only(tx, decision.id, |given| answer.as_ref()?.agrees_with(&given).then_some(given))
        .await?;
    record_ending(tx, decision, kind, answer).await?;
    let decision_id = decision.id;
    let event = match kind {
        ResolutionKind::Answered => DecisionEvent::DecisionAnswered { decision_id },
        _ => DecisionEvent::DecisionDismissed { decision_id },
    };
    announce::to_hive(tx, decision, event)?;
    Milestone::DecisionEnded(decision_id).reach(tx)?;

    let together = match decision.group_id.filter(|_| decision.group_mode == Some(GroupMode::AllRequired)) {
        Some(group) => store::in_group(tx, group).await?,
        None => vec![decision.clone()],
    };
    if together.iter().any(|member| member.state.is_open()) {
        return Ok(());
    }
    for mut member in together {
        member.released_at = decision.resolved_at;
        if take(tx, &mut member, Step::Release).await? && member.id != decision_id {
            announce::updated(tx, &member)?;
        }
        announce::wake(app, tx, &member).await?;
        if member.answer.is_some() {
            Milestone::AnswerReleased(member.id).reach(tx)?;
        }
    }
    Ok(())
}

async fn record_ending(
    tx: &mut Tx,
    decision: &DecisionRow,
    kind: ResolutionKind,
    answer: Option<Answer>,
) -> Result<()> {
    let action = match kind {
        ResolutionKind::Answered => AuditAction::QuestionAnswered,
        ResolutionKind::Dismissed => AuditAction::QuestionDismissed,
        ResolutionKind::Withdrawn => AuditAction::QuestionWithdrawn,
        ResolutionKind::Expired => AuditAction::QuestionExpired,
    };
    decision
        .deed(action, decision.resolved_by)
        .with(approvals::facts(&answer.unwrap_or_default()))
        .record(tx, decision.hive_id)
        .await
}

/// A party's command on one decision, from its lock to its commit.
pub struct Command<'a> {
    app: &'a App,
    party: Party,
    pub tx: Tx,
    pub claim: Claim,
    pub decision: DecisionRow,
}

impl<'a> Command<'a> {
    pub async fn begin(
        app: &'a App,
        access: &Access,
        idempotency: IdempotencyKey,
        input: &(impl Serialize + Sync),
    ) -> Result<Self> {
        let mut tx = app.db.write().await?;
        let claim = idempotency.claim(&mut tx, &(access.id, input)).await?;
        let decision = lock(app, &mut tx, access.id).await?;
        Ok(Self { app, party: access.party, tx, claim, decision })
    }

    /// Like [`begin`](Self::begin), for what only a person may do, and under a policy only an approver.
    pub async fn by_approver(
        app: &'a App,
        access: &Access,
        idempotency: IdempotencyKey,
        input: &(impl Serialize + Sync),
        check: fn(&Guard, UserId) -> Result<(), Refusal>,
    ) -> Result<(Self, Guard)> {
        access.party.check_operator()?;
        let mut command = Self::begin(app, access, idempotency, input).await?;
        let guard = Guard::hold(&mut command.tx, &command.decision).await?;
        if command.claim.is_new {
            check(&guard, access.party.user)?;
        }
        Ok((command, guard))
    }

    /// Whoever comes second is told how the decision ended.
    pub async fn resolve(mut self, kind: ResolutionKind, answer: Option<Answer>) -> Result<Decision> {
        if self.claim.is_new {
            match resolve(self.app, &mut self.tx, &mut self.decision, kind, Some(self.party.user), answer)
                .await
            {
                Err(Error::Refused(refusal)) if refusal.code == ErrorCode::AlreadyResolved => {
                    let winner = self.decision.seen_by(self.app, &self.party)?;
                    return Err(refusal.with(serde_json::to_value(winner)?).into());
                }
                outcome => outcome?,
            }
        }
        self.commit().await
    }

    pub async fn commit(mut self) -> Result<Decision> {
        let decision = store::decision(&mut self.tx, self.decision.id).await?;
        self.tx.commit().await?;
        decision.seen_by(self.app, &self.party)
    }
}
