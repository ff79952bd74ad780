//! The SQL of registered clients and of grants.

use uuid::Uuid;
use waggle_core::{
    Timestamp,
    grants::Grant,
    ids::{GrantId, HiveId, TokenId, UserId},
};
use waggle_db::{Conn, Tx, sql};
use waggle_platform::Result;

use super::{
    clients::Metadata,
    tokens::{CODE_LIFE, IDLE_LIFE},
};
use crate::accounts::Caller;

/// Anyone can register, so only this many of the latest clients are kept without a consent.
const MOST_WITHOUT_CONSENT: i64 = 2_000;

#[derive(sqlx_macros::FromRow)]
pub struct GrantRow {
    pub id: GrantId,
    pub hive_id: HiveId,
    pub agent_id: UserId,
    pub client_id: String,
    pub client_name: String,
    pub has_secret: bool,
    pub redirect_uri: String,
    pub returns_to: String,
    pub challenge: String,
    pub audience: String,
    pub generation: i64,
    pub refreshed_at: Timestamp,
}

pub async fn insert_client(tx: &mut Tx, id: Uuid, metadata: &Metadata) -> Result<()> {
    let oldest = "DELETE FROM oauth_clients WHERE NOT consented AND created_at <=
                  (SELECT created_at FROM oauth_clients WHERE NOT consented ORDER BY created_at DESC LIMIT 1 OFFSET $1)";
    sql!(oldest, MOST_WITHOUT_CONSENT).run(tx).await?;
    let sql = "INSERT INTO oauth_clients (id, body, consented, created_at) VALUES ($1, $2, FALSE, $3)";
    sql!(sql, id, serde_json::to_string(metadata)?, tx.now()).run(tx).await?;
    Ok(())
}

pub async fn client(conn: &mut Conn, id: Uuid) -> Result<Option<Metadata>> {
    let body: Option<String> = sql!("SELECT body FROM oauth_clients WHERE id = $1", id).value(conn).await?;
    Ok(body.as_deref().map(serde_json::from_str).transpose()?)
}

pub async fn insert(tx: &mut Tx, grant: &GrantRow, admin: &Caller) -> Result<()> {
    let query = sql!(
        "INSERT INTO grants (id, hive_id, agent_id, granted_by, token_id, client_id, client_name, has_secret, redirect_uri,
                             returns_to, challenge, audience, generation, created_at, refreshed_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $14)",
        grant.id, grant.hive_id, grant.agent_id, admin.id(), admin.token, &grant.client_id, &grant.client_name, grant.has_secret,
        &grant.redirect_uri, &grant.returns_to, &grant.challenge, &grant.audience, grant.generation, grant.refreshed_at
    );
    query.run(tx).await?;
    sql!("UPDATE oauth_clients SET consented = TRUE WHERE id = $1", grant.client_id.parse::<Uuid>().ok())
        .run(tx)
        .await?;
    Ok(())
}

pub async fn lock(tx: &mut Tx, id: GrantId) -> Result<Option<GrantRow>> {
    tx.lock(&format!("grant:{id}")).await?;
    Ok(sql!("SELECT * FROM grants WHERE id = $1", id).optional(tx).await?)
}

pub async fn count(conn: &mut Conn, hive: HiveId) -> Result<i64> {
    Ok(sql!("SELECT COUNT(*) FROM grants WHERE hive_id = $1", hive).number(conn).await?)
}

/// Newest first.
pub async fn grants(conn: &mut Conn, hive: HiveId) -> Result<Vec<Grant>> {
    let sql = "
        SELECT g.id, agent_id, agent.name AS agent_name, client_name, returns_to, granted_by, admin.name AS granted_by_name,
               g.created_at, refreshed_at
        FROM grants g JOIN users agent ON agent.id = agent_id JOIN users admin ON admin.id = granted_by
        WHERE hive_id = $1 ORDER BY g.created_at DESC, g.id";
    Ok(sql!(sql, hive).all(conn).await?)
}

pub async fn advance(tx: &mut Tx, id: GrantId) -> Result<()> {
    sql!("UPDATE grants SET generation = generation + 1, refreshed_at = $2 WHERE id = $1", id, tx.now())
        .run(tx)
        .await?;
    Ok(())
}

pub async fn delete(tx: &mut Tx, id: GrantId) -> Result<()> {
    sql!("DELETE FROM grants WHERE id = $1", id).run(tx).await?;
    Ok(())
}

pub async fn take_of(tx: &mut Tx, hive: HiveId, member: UserId) -> Result<Vec<GrantRow>> {
    let sql = "DELETE FROM grants WHERE hive_id = $1 AND $2 IN (granted_by, agent_id) RETURNING *";
    Ok(sql!(sql, hive, member).all(tx).await?)
}

pub async fn take_made_with(tx: &mut Tx, token: TokenId) -> Result<Vec<GrantRow>> {
    Ok(sql!("DELETE FROM grants WHERE token_id = $1 RETURNING *", token).all(tx).await?)
}

/// Of two servers that sweep at once, only one gets each grant.
pub async fn take_idle(tx: &mut Tx) -> Result<Vec<GrantRow>> {
    let sql =
        "DELETE FROM grants WHERE refreshed_at < $1 OR (generation = 0 AND refreshed_at < $2) RETURNING *";
    Ok(sql!(sql, tx.now() - IDLE_LIFE, tx.now() - CODE_LIFE).all(tx).await?)
}
