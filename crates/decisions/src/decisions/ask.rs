//! Asking: one decision, or a group of them made together.

use serde_json::json;
use uuid::Uuid;
use waggle_core::{
    Refusal,
    approvals::Terms,
    audit::AuditAction,
    decisions::{Decision, DecisionGroup, DecisionOption, NewDecision, NewDecisionGroup, NewDecisionOption},
    ids::{DecisionGroupId, DecisionId},
    limits, phrase, text,
};
use waggle_db::Tx;
use waggle_people::agents;
use waggle_platform::{App, Result, http::IdempotencyKey, jobs::Job};

use super::{Party, announce, approvals, outcome::Expiry, row, store};

pub async fn one(
    app: &App,
    asker: &Party,
    idempotency: IdempotencyKey,
    input: NewDecision,
) -> Result<Decision> {
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &input).await?;
    if claim.is_new {
        add(app, &mut tx, asker, claim.id(), None, &input).await?;
    }
    let decision = store::decision(&mut tx, claim.id()).await?;
    tx.commit().await?;
    decision.seen_by(app, asker)
}

pub async fn group(
    app: &App,
    asker: &Party,
    idempotency: IdempotencyKey,
    input: NewDecisionGroup,
) -> Result<DecisionGroup> {
    text::counted("decisions", input.decisions.len(), limits::DECISION_GROUP)?;
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &input).await?;
    let id = claim.id();
    if claim.is_new {
        store::insert_group(&mut tx, id, input.mode).await?;
        for member in &input.decisions {
            add(app, &mut tx, asker, Uuid::new_v4().into(), Some(id), member).await?;
        }
    }
    let members = store::in_group(&mut tx, id).await?;
    tx.commit().await?;
    Ok(DecisionGroup { id, mode: input.mode, decisions: row::all_seen_by(members, app, asker)? })
}

async fn add(
    app: &App,
    tx: &mut Tx,
    asker: &Party,
    id: DecisionId,
    group: Option<DecisionGroupId>,
    input: &NewDecision,
) -> Result<()> {
    let new = input.checked(tx.now())?;
    if let Some(parent) = new.parent_id
        && !store::optional(tx, parent).await?.is_some_and(|parent| asker.may_read(&parent))
    {
        return Err(Refusal::invalid("parentId", phrase!("decision-no-parent")).into());
    }
    let role = match &new.assigned_to {
        Some(name) => agents::role_named(tx, asker.hive, name).await?,
        None => asker.role.ok_or_else(|| Refusal::invalid("assignedTo", phrase!("decision-needs-role")))?,
    };
    let options = new.options.iter().flatten().cloned().map(with_id).collect();
    let terms = &Terms::checked(new.approvers.as_deref(), new.min_approvals)?;
    store::insert(tx, asker, &new, store::Placement { id, role, group, options, terms }).await?;
    if let Some(deadline) = new.expires_at {
        tx.enqueue(Expiry(id).job()?.at(deadline));
    }
    let decision = store::decision(tx, id).await?;
    approvals::check_terms(tx, &decision, terms).await?;
    let mut facts = json!({ "role": decision.role_name });
    if let Some(action) = decision.action()? {
        facts["actionDigest"] = action.digest.into();
    }
    decision.deed(AuditAction::QuestionAsked, Some(asker.user)).with(facts).record(tx, asker.hive).await?;
    announce::asked(app, tx, &decision).await
}

fn with_id(NewDecisionOption { text, description, recommended }: NewDecisionOption) -> DecisionOption {
    DecisionOption { id: Uuid::new_v4().into(), text, description, recommended: recommended.unwrap_or(false) }
}
