//! The event log: each scope's events, numbered from 1 with no gap.
//!
//! A sequence would lose events, because rows become visible out of order. Each scope has a head row instead. It is
//! raised in the command's own transaction, so the numbers commit in order.

use waggle_core::Timestamp;

use crate::{Conn, Result, Tx, sql};

pub(crate) struct NewEvent {
    pub scope: String,
    pub feature: &'static str,
    pub payload: String,
}

#[derive(Debug, sqlx_macros::FromRow)]
pub struct StoredEvent {
    pub seq: i64,
    /// Which feature can read the payload.
    pub feature: String,
    pub payload: String,
}

pub(crate) async fn insert(tx: &mut Tx, mut events: Vec<NewEvent>) -> Result<()> {
    events.sort_by(|a, b| a.scope.cmp(&b.scope));
    for event in events {
        let seq = sql!(
            "INSERT INTO scopes (scope, head) VALUES ($1, 1)
             ON CONFLICT (scope) DO UPDATE SET head = scopes.head + 1 RETURNING head",
            &event.scope
        )
        .number(tx)
        .await?;
        sql!(
            "INSERT INTO events (scope, seq, feature, payload, created_at) VALUES ($1, $2, $3, $4, $5)",
            event.scope,
            seq,
            event.feature,
            event.payload,
            tx.now()
        )
        .run(tx)
        .await?;
    }
    Ok(())
}

/// The number of the scope's latest event; 0 before the first.
pub async fn head(conn: &mut Conn, scope: &str) -> Result<i64> {
    sql!("SELECT head FROM scopes WHERE scope = $1", scope).number(conn).await
}

/// Up to `limit` events after `seq`, oldest first. Pruned ones leave a gap at the start.
pub async fn after(conn: &mut Conn, scope: &str, seq: i64, limit: i64) -> Result<Vec<StoredEvent>> {
    sql!(
        "SELECT seq, feature, payload FROM events WHERE scope = $1 AND seq > $2 ORDER BY seq LIMIT $3",
        scope,
        seq,
        limit
    )
    .all(conn)
    .await
}

/// Deletes up to `limit` events from before `moment`, and answers how many.
pub async fn prune(tx: &mut Tx, moment: Timestamp, limit: i64) -> Result<u64> {
    sql!(
        "DELETE FROM events WHERE (scope, seq) IN
         (SELECT scope, seq FROM events WHERE created_at < $1 ORDER BY created_at LIMIT $2)",
        moment,
        limit
    )
    .run(tx)
    .await
}
