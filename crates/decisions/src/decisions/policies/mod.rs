//! A hive's approval policies. They are read afresh for each answer, so a change holds for open questions too.

mod routes;

use serde_json::json;
use waggle_core::{
    Refusal,
    approvals::{ApprovalPolicy, PolicyRules},
    audit::AuditAction,
    ids::{HiveId, UserId},
    limits, phrase, text,
};
use waggle_db::{Conn, Tx, sql};
use waggle_people::hives::{self, Admin};
use waggle_platform::{App, Result};

pub use self::routes::routes;
use super::approvals;

/// Answers share it, and whatever changes who may answer takes it alone.
pub(super) fn lock_key(hive: HiveId) -> String {
    format!("approvers:{hive}")
}

pub async fn all(conn: &mut Conn, hive: HiveId) -> Result<Vec<ApprovalPolicy>> {
    let bodies: Vec<String> =
        sql!("SELECT body FROM approval_policies WHERE hive_id = $1", hive).column(conn).await?;
    let mut policies =
        bodies.iter().map(|body| serde_json::from_str(body)).collect::<Result<Vec<ApprovalPolicy>, _>>()?;
    policies.sort_by(|a, b| a.role.cmp(&b.role));
    Ok(policies)
}

async fn save(tx: &mut Tx, hive: HiveId, policy: &ApprovalPolicy) -> Result<()> {
    let sql = "INSERT INTO approval_policies (hive_id, role, body) VALUES ($1, $2, $3)
               ON CONFLICT (hive_id, role) DO UPDATE SET body = $3";
    sql!(sql, hive, &policy.role, serde_json::to_string(policy)?).run(tx).await?;
    Ok(())
}

/// Their names, in order. It refuses anyone who is not a person in the hive.
pub(super) async fn names(
    conn: &mut Conn,
    hive: HiveId,
    field: &str,
    people: &[UserId],
) -> Result<Vec<String>> {
    let mut known = hives::people_among(conn, hive, people).await?;
    let stranger =
        |id: &UserId| Refusal::invalid(field, phrase!("approver-not-a-member", id = id.to_string()));
    Ok(people.iter().map(|id| known.remove(id).ok_or_else(|| stranger(id))).collect::<Result<_, _>>()?)
}

async fn begin(app: &App, admin: &Admin) -> Result<Tx> {
    let mut tx = app.db.write().await?;
    admin.confirm(&mut tx).await?;
    tx.lock(&lock_key(admin.hive)).await?;
    Ok(tx)
}

async fn set(app: &App, admin: &Admin, role: &str, rules: PolicyRules) -> Result<ApprovalPolicy> {
    let (policy, hive, mut tx) = (rules.checked(role)?, admin.hive, begin(app, admin).await?);
    names(&mut tx, hive, "approvers", &policy.approvers).await?;
    names(&mut tx, hive, "standby", &policy.standby).await?;
    let before = all(&mut tx, hive).await?;
    if !before.contains(&policy) {
        let others = before.iter().filter(|other| other.role != policy.role).count();
        limits::check_total(others + 1, limits::APPROVAL_POLICIES, |limit| {
            phrase!("too-many-policies", limit = limit)
        })?;
        save(&mut tx, hive, &policy).await?;
        admin.deed(AuditAction::PolicySet).with(json!(policy)).record(&mut tx, hive).await?;
        approvals::review(&mut tx, hive, Some(admin.caller.id())).await?;
    }
    tx.commit().await?;
    Ok(policy)
}

async fn delete(app: &App, admin: &Admin, role: &str) -> Result<()> {
    let (role, hive, mut tx) =
        (text::required("role", role, limits::NAME)?, admin.hive, begin(app, admin).await?);
    if sql!("DELETE FROM approval_policies WHERE hive_id = $1 AND role = $2", hive, &role)
        .run(&mut tx)
        .await?
        == 0
    {
        return Err(Refusal::not_found(phrase!("no-policy")).into());
    }
    admin.deed(AuditAction::PolicyDeleted).with(json!({ "role": role })).record(&mut tx, hive).await?;
    approvals::review(&mut tx, hive, Some(admin.caller.id())).await?;
    Ok(tx.commit().await?)
}

/// A policy that they were on stays, and asks for as many as before. Coming back does not put them on it again.
pub async fn member_left(tx: &mut Tx, hive: HiveId, person: UserId) -> Result<()> {
    tx.lock(&lock_key(hive)).await?;
    for before in all(tx, hive).await? {
        let mut policy = before.clone();
        policy.approvers.retain(|&other| other != person);
        policy.standby.retain(|&other| other != person);
        if policy != before {
            save(tx, hive, &policy).await?;
        }
    }
    approvals::review(tx, hive, None).await
}
