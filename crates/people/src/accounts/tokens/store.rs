//! The SQL of API tokens.

use std::collections::HashMap;

use waggle_core::{
    accounts::{ApiToken, Reach, User},
    ids::{HiveId, TokenId, UserId},
};
use waggle_db::{Conn, Query, Tx, sql};
use waggle_platform::{
    Result,
    http::{Newest, Paging},
};

use super::Terms;
use crate::accounts::Caller;

const TOKENS: &str =
    "SELECT id, name, expires_at, hive_id, read_only, parent_id, created_at FROM api_tokens WHERE ";

/// By digest, for the tokens that still work.
pub async fn holders(
    conn: &mut Conn,
    digests: Vec<Vec<u8>>,
) -> Result<HashMap<Vec<u8>, (User, Option<TokenId>, Reach)>> {
    if digests.is_empty() {
        return Ok(HashMap::new());
    }
    let users = conn.join_by_key("users", "u", "u.id = t.user_id");
    let sql = format!(
        "SELECT t.digest, t.id AS token_id, t.expires_at, t.hive_id, t.read_only, u.id, u.kind, u.name, u.email, u.language, u.created_at
         FROM api_tokens t {users} WHERE u.active AND (t.expires_at IS NULL OR t.expires_at > $1) AND t.digest IN "
    );
    let rows = sql!(sql, conn.now()).push_list(digests).all(conn).await?;
    let holder =
        |(digest, token, expires_at, hive, read_only, id, kind, name, email, language, created_at)| {
            (
                digest,
                (
                    User { id, kind, name, email, language, created_at },
                    token,
                    Reach { expires_at, hive, read_only },
                ),
            )
        };
    Ok(rows.into_iter().map(holder).collect())
}

pub async fn insert(tx: &mut Tx, id: TokenId, digest: &[u8], terms: &Terms<'_>) -> Result<()> {
    let sql = "INSERT INTO api_tokens (id, user_id, name, digest, parent_id, expires_at, hive_id, read_only, created_at)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)";
    let &Terms { maker, holder, name, reach: Reach { expires_at, hive, read_only } } = terms;
    sql!(sql, id, holder, name, digest, maker.token, expires_at, hive, read_only, tx.now()).run(tx).await?;
    Ok(())
}

pub async fn token(conn: &mut Conn, id: TokenId) -> Result<Option<ApiToken>> {
    Ok(sql!(TOKENS, id).push("id = $1").optional(conn).await?)
}

/// Ends a query, whose `WHERE` is open, with the caller's tokens. A limited token has only itself and those it made.
fn managed_by<'v>(query: Query<'v>, caller: &Caller) -> Query<'v> {
    let query = query.push("user_id = ").push_bind(caller.id());
    match caller.limited_token() {
        Some(own) => query.push(" AND ").push_bind(own).push(" IN (id, parent_id)"),
        None => query,
    }
}

/// `None` too if it is not the caller's to revoke.
pub async fn managed(conn: &mut Conn, caller: &Caller, id: TokenId) -> Result<Option<ApiToken>> {
    Ok(managed_by(sql!(TOKENS, id).push("id = $1 AND "), caller).optional(conn).await?)
}

pub async fn tokens(conn: &mut Conn, caller: &Caller, paging: &Paging<Newest>) -> Result<Vec<ApiToken>> {
    let query = managed_by(sql!(TOKENS), caller).push(" AND (expires_at IS NULL OR expires_at > ");
    Ok(paging.newest(query.push_bind(conn.now()).push(")"), "created_at", "id").all(conn).await?)
}

/// The user's tokens, less those that were made with another of theirs.
pub async fn topmost(conn: &mut Conn, user: UserId) -> Result<Vec<ApiToken>> {
    let held = "user_id = $1 AND (parent_id IN (SELECT id FROM api_tokens WHERE user_id = $1)) IS NOT TRUE";
    Ok(sql!(TOKENS, user).push(held).push(" ORDER BY created_at, id").all(conn).await?)
}

pub async fn count(conn: &mut Conn, user: UserId) -> Result<i64> {
    let sql =
        "SELECT COUNT(*) FROM api_tokens WHERE user_id = $1 AND (expires_at IS NULL OR expires_at > $2)";
    Ok(sql!(sql, user, conn.now()).number(conn).await?)
}

pub async fn hives_reached(conn: &mut Conn, user: UserId, only: Option<HiveId>) -> Result<Vec<HiveId>> {
    let sql = "SELECT hive_id FROM members WHERE user_id = $1 AND ($2 IS NULL OR hive_id = $2)";
    Ok(sql!(sql, user, only).column(conn).await?)
}

/// Each with its holder.
pub async fn made_with(conn: &mut Conn, token: TokenId) -> Result<Vec<(UserId, ApiToken)>> {
    #[derive(sqlx_macros::FromRow)]
    struct Row {
        user_id: UserId,
        #[sqlx(flatten)]
        token: ApiToken,
    }
    let sql = "SELECT * FROM api_tokens WHERE parent_id = $1 ORDER BY created_at, id";
    let rows: Vec<Row> = sql!(sql, token).all(conn).await?;
    Ok(rows.into_iter().map(|row| (row.user_id, row.token)).collect())
}

pub async fn delete(tx: &mut Tx, id: TokenId) -> Result<()> {
    sql!("DELETE FROM api_tokens WHERE id = $1", id).run(tx).await?;
    Ok(())
}

pub async fn delete_expired(tx: &mut Tx) -> Result<()> {
    sql!("DELETE FROM api_tokens WHERE expires_at < $1", tx.now()).run(tx).await?;
    Ok(())
}
