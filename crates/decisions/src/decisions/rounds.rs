//! The SQL of escalations: each time that a decision was put to the group.

use uuid::Uuid;
use waggle_core::{
    Timestamp,
    escalation::Escalation,
    ids::{DecisionId, UserId},
};
use waggle_db::{Conn, Tx, sql};
use waggle_platform::Result;

pub struct Round {
    pub decision: DecisionId,
    pub escalation: Escalation,
    /// The poll's options or the proposals, in the order of the decision's own.
    pub choices: Vec<Uuid>,
    pub by: UserId,
}

pub async fn round(conn: &mut Conn, id: Uuid) -> Result<Option<Round>> {
    let sql = "SELECT decision_id, body, choices, created_by FROM escalations WHERE id = $1";
    let row: Option<(DecisionId, String, String, UserId)> = sql!(sql, id).optional(conn).await?;
    let Some((decision, body, choices, by)) = row else { return Ok(None) };
    Ok(Some(Round {
        decision,
        escalation: serde_json::from_str(&body)?,
        choices: serde_json::from_str(&choices)?,
        by,
    }))
}

/// Oldest first.
pub async fn escalations(conn: &mut Conn, decision: DecisionId) -> Result<Vec<Escalation>> {
    let sql = "SELECT body FROM escalations WHERE decision_id = $1 ORDER BY round";
    let bodies: Vec<String> = sql!(sql, decision).column(conn).await?;
    bodies.iter().map(|body| Ok(serde_json::from_str(body)?)).collect()
}

pub async fn insert(tx: &mut Tx, round: &Round) -> Result<()> {
    let sql = "INSERT INTO escalations (id, decision_id, body, choices, created_by, round)
               VALUES ($1, $2, $3, $4, $5, (SELECT COUNT(*) + 1 FROM escalations WHERE decision_id = $2))";
    let (body, choices) = (serde_json::to_string(&round.escalation)?, serde_json::to_string(&round.choices)?);
    sql!(sql, round.escalation.id, round.decision, body, choices, round.by).run(tx).await?;
    Ok(())
}

pub async fn update(tx: &mut Tx, escalation: &Escalation) -> Result<()> {
    let body = serde_json::to_string(escalation)?;
    sql!("UPDATE escalations SET body = $2 WHERE id = $1", escalation.id, body).run(tx).await?;
    Ok(())
}

pub async fn set_expiry(tx: &mut Tx, decision: DecisionId, deadline: Timestamp) -> Result<()> {
    sql!("UPDATE decisions SET expires_at = $2 WHERE id = $1", decision, deadline).run(tx).await?;
    Ok(())
}

pub async fn mark_removed(tx: &mut Tx, id: Uuid, by: UserId) -> Result<()> {
    sql!("UPDATE escalations SET removed_by = $2 WHERE id = $1", id, by).run(tx).await?;
    Ok(())
}

/// The name of whoever deleted the poll or conversation, if anyone has.
pub async fn remover_of_vote(conn: &mut Conn, id: Uuid) -> Result<Option<String>> {
    let sql = "SELECT name FROM escalations e JOIN users u ON u.id = e.removed_by WHERE e.id = $1";
    Ok(sql!(sql, id).value(conn).await?)
}
