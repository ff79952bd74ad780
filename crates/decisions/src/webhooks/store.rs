//! The SQL of webhooks and their deliveries.

use std::time::Duration;

use uuid::Uuid;
use waggle_core::{
    Timestamp,
    ids::{HiveId, UserId, WebhookDeliveryId, WebhookId},
    webhooks::{DeliveryStatus, Webhook, WebhookDelivery, WebhookFormat},
};
use waggle_db::{Conn, Tx, sql};
use waggle_platform::{
    Result,
    http::{Newest, Paging},
};

use super::Notice;

const DELIVERIES_KEPT: Duration = Duration::from_secs(7 * 24 * 3_600);
const DELIVERIES: &str =
    "SELECT id, event, status, attempts, response_status, error, created_at, attempted_at
                          FROM webhook_deliveries WHERE ";

/// What it takes to send a delivery.
#[derive(sqlx_macros::FromRow)]
pub struct Outgoing {
    pub secret_id: Uuid,
    pub url: String,
    pub format: WebhookFormat,
    pub notice: String,
    pub created_at: Timestamp,
}

/// All of a hive's, newest first.
pub async fn webhooks(conn: &mut Conn, hive: HiveId) -> Result<Vec<Webhook>> {
    let sql =
        "SELECT id, url, format, events, agent_role, set_up_by, created_at FROM webhooks WHERE hive_id = $1
               ORDER BY created_at DESC, id DESC";
    let rows: Vec<(_, _, _, String, _, _, _)> = sql!(sql, hive).all(conn).await?;
    rows.into_iter()
        .map(|(id, url, format, events, agent_role, set_up_by, created_at)| {
            let events = serde_json::from_str(&events)?;
            Ok(Webhook { id, url, format, events, agent_role, set_up_by, created_at, secret: None })
        })
        .collect()
}

pub async fn insert(tx: &mut Tx, hive: HiveId, webhook: &Webhook) -> Result<()> {
    let sql = "INSERT INTO webhooks (id, hive_id, url, format, events, agent_role, set_up_by, created_at)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
    let Webhook { id, url, format, events, agent_role, set_up_by, created_at, .. } = webhook;
    sql!(sql, id, hive, url, format, serde_json::to_string(events)?, agent_role, set_up_by, created_at)
        .run(tx)
        .await?;
    Ok(())
}

pub async fn rotate(tx: &mut Tx, hive: HiveId, id: WebhookId, secret_id: Uuid, admin: UserId) -> Result<()> {
    let sql = "UPDATE webhooks SET secret_id = $3, set_up_by = $4 WHERE hive_id = $1 AND id = $2";
    sql!(sql, hive, id, secret_id, admin).run(tx).await?;
    Ok(())
}

pub async fn delete(tx: &mut Tx, id: WebhookId) -> Result<()> {
    sql!("DELETE FROM webhooks WHERE id = $1", id).run(tx).await?;
    Ok(())
}

pub async fn insert_delivery(
    tx: &mut Tx,
    id: WebhookDeliveryId,
    webhook: WebhookId,
    notice: &Notice,
) -> Result<()> {
    let sql = "INSERT INTO webhook_deliveries (id, webhook_id, event, notice, created_at) VALUES ($1, $2, $3, $4, $5)";
    sql!(sql, id, webhook, notice.event, serde_json::to_string(notice)?, tx.now()).run(tx).await?;
    Ok(())
}

pub async fn delivery(conn: &mut Conn, id: WebhookDeliveryId) -> Result<Option<WebhookDelivery>> {
    Ok(sql!(DELIVERIES).push("id = ").push_bind(id).optional(conn).await?)
}

pub async fn deliveries(
    conn: &mut Conn,
    webhook: WebhookId,
    paging: &Paging<Newest>,
) -> Result<Vec<WebhookDelivery>> {
    let query = sql!(DELIVERIES).push("webhook_id = ").push_bind(webhook);
    Ok(paging.newest(query, "created_at", "id").all(conn).await?)
}

/// `None` once its webhook is deleted.
pub async fn outgoing(conn: &mut Conn, id: WebhookDeliveryId) -> Result<Option<Outgoing>> {
    let sql = "SELECT COALESCE(secret_id, webhook_id) AS secret_id, url, format, notice, d.created_at
               FROM webhook_deliveries d JOIN webhooks w ON w.id = webhook_id WHERE d.id = $1";
    Ok(sql!(sql, id).optional(conn).await?)
}

pub async fn record_attempt(
    tx: &mut Tx,
    id: WebhookDeliveryId,
    status: DeliveryStatus,
    response_status: Option<u16>,
    error: Option<String>,
) -> Result<()> {
    let sql = "UPDATE webhook_deliveries
               SET status = $2, response_status = $3, error = $4, attempted_at = $5, attempts = attempts + 1
               WHERE id = $1";
    sql!(sql, id, status, response_status.map(i64::from), error, tx.now()).run(tx).await?;
    Ok(())
}

pub async fn give_up(tx: &mut Tx, id: WebhookDeliveryId) -> Result<()> {
    sql!("UPDATE webhook_deliveries SET status = 'failed' WHERE id = $1", id).run(tx).await?;
    Ok(())
}

/// Deletes up to `limit` old deliveries that are done with, and answers how many.
pub async fn prune(tx: &mut Tx, limit: i64) -> Result<u64> {
    let sql = "DELETE FROM webhook_deliveries WHERE id IN
               (SELECT id FROM webhook_deliveries WHERE created_at < $1 AND status <> 'pending' LIMIT $2)";
    Ok(sql!(sql, tx.now() - DELIVERIES_KEPT, limit).run(tx).await?)
}
