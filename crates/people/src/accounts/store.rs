//! The SQL of users, sessions, and sign-in and reset links.

use std::{collections::HashMap, hash::Hash, time::Duration};

use uuid::Uuid;
use waggle_core::{
    Timestamp,
    accounts::{User, UserKind},
    ids::{GrantId, SessionId, UserId},
    text,
};
use waggle_db::{Bind, Conn, Record, Tx, sql};
use waggle_platform::Result;

type Keyed<Key> = (Key, UserId, UserKind, String, Option<String>, Option<String>, Timestamp);

/// Those who can still sign in, each under the value of `column` that was asked for.
async fn active_users<Key>(
    conn: &mut Conn,
    tables: &str,
    column: &str,
    keys: Vec<Key>,
) -> Result<HashMap<Key, User>>
where
    Key: Bind<'static> + Clone + Eq + Hash + 'static,
    Keyed<Key>: Record,
{
    if keys.is_empty() {
        return Ok(HashMap::new());
    }
    let sql = format!(
        "SELECT {column}, u.id, u.kind, u.name, u.email, u.language, u.created_at FROM {tables} WHERE u.active AND {column} IN "
    );
    let rows: Vec<Keyed<Key>> = sql!(sql).push_list(keys).all(conn).await?;
    let user = |(key, id, kind, name, email, language, created_at)| {
        (key, User { id, kind, name, email, language, created_at })
    };
    Ok(rows.into_iter().map(user).collect())
}

/// A user who can still sign in.
pub async fn user(conn: &mut Conn, id: UserId) -> Result<Option<User>> {
    Ok(users(conn, vec![id]).await?.remove(&id))
}

pub async fn users(conn: &mut Conn, ids: Vec<UserId>) -> Result<HashMap<UserId, User>> {
    active_users(conn, "users u", "u.id", ids).await
}

pub async fn users_of_sessions(
    conn: &mut Conn,
    sessions: Vec<SessionId>,
) -> Result<HashMap<SessionId, User>> {
    let tables = format!("sessions s {}", conn.join_by_key("users", "u", "u.id = s.user_id"));
    active_users(conn, &tables, "s.id", sessions).await
}

pub async fn users_of_grants(conn: &mut Conn, grants: Vec<GrantId>) -> Result<HashMap<GrantId, User>> {
    let tables = format!("grants g {}", conn.join_by_key("users", "u", "u.id = g.agent_id"));
    active_users(conn, &tables, "g.id", grants).await
}

/// Whether anyone has ever made an account.
pub async fn any_person(conn: &mut Conn) -> Result<bool> {
    Ok(sql!("SELECT id FROM users WHERE kind = 'person'").exists(conn).await?)
}

/// The account's id, and its password hash unless it signs in only through a provider.
pub async fn by_email(conn: &mut Conn, email_key: &str) -> Result<Option<(UserId, Option<String>)>> {
    Ok(sql!("SELECT id, password_hash FROM users WHERE email_key = $1", email_key).optional(conn).await?)
}

/// It changes nothing if the account has an email, or another has this one.
pub async fn fill_in_email(tx: &mut Tx, id: UserId, email: &str) -> Result<()> {
    let sql = "UPDATE users SET email = $2, email_key = $3
               WHERE id = $1 AND email IS NULL AND NOT EXISTS (SELECT 1 FROM users WHERE email_key = $3)";
    sql!(sql, id, email, text::fold(email)).run(tx).await?;
    Ok(())
}

/// False if the email is taken.
pub async fn insert(tx: &mut Tx, user: &User, password_hash: Option<&str>) -> Result<bool> {
    let query = sql!(
        "INSERT INTO users (id, kind, name, email, email_key, password_hash, created_at, language)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8) ON CONFLICT (email_key) DO NOTHING",
        user.id,
        user.kind,
        &user.name,
        &user.email,
        user.email.as_deref().map(text::fold),
        password_hash,
        user.created_at,
        &user.language
    );
    Ok(query.run(tx).await? == 1)
}

pub async fn update(tx: &mut Tx, id: UserId, name: Option<&str>, password_hash: Option<&str>) -> Result<()> {
    let sql = "UPDATE users SET name = COALESCE($2, name), password_hash = COALESCE($3, password_hash)
               WHERE id = $1 AND active";
    sql!(sql, id, name, password_hash).run(tx).await?;
    Ok(())
}

pub async fn set_language(tx: &mut Tx, id: UserId, tag: &str) -> Result<()> {
    sql!("UPDATE users SET language = $2 WHERE id = $1 AND active", id, tag).run(tx).await?;
    Ok(())
}

pub async fn set_active(tx: &mut Tx, id: UserId, active: bool) -> Result<()> {
    sql!("UPDATE users SET active = $2 WHERE id = $1 AND active <> $2", id, active).run(tx).await?;
    Ok(())
}

pub async fn erase(tx: &mut Tx, id: UserId, name: &str) -> Result<()> {
    let sql =
        "UPDATE users SET name = $2, language = NULL, email = NULL, email_key = NULL, password_hash = NULL
               WHERE id = $1";
    sql!(sql, id, name).run(tx).await?;
    sql!("DELETE FROM identities WHERE user_id = $1", id).run(tx).await?;
    Ok(())
}

pub async fn forget_password(tx: &mut Tx, id: UserId) -> Result<()> {
    sql!("UPDATE users SET password_hash = NULL WHERE id = $1", id).run(tx).await?;
    Ok(())
}

pub async fn user_of_identity(conn: &mut Conn, issuer: &str, subject: &str) -> Result<Option<UserId>> {
    Ok(sql!("SELECT user_id FROM identities WHERE issuer = $1 AND subject = $2", issuer, subject)
        .value(conn)
        .await?)
}

pub async fn insert_identity(tx: &mut Tx, issuer: &str, subject: &str, user: UserId) -> Result<()> {
    sql!("INSERT INTO identities (issuer, subject, user_id) VALUES ($1, $2, $3)", issuer, subject, user)
        .run(tx)
        .await?;
    Ok(())
}

pub async fn insert_session(tx: &mut Tx, id: SessionId, user: UserId) -> Result<()> {
    let sql = "INSERT INTO sessions (id, user_id, generation, rotated_at) VALUES ($1, $2, 0, $3)";
    sql!(sql, id, user, tx.now()).run(tx).await?;
    Ok(())
}

/// Moves to the next generation, if `generation` is the current one and has not been idle for `idle_life`.
pub async fn rotate_session(tx: &mut Tx, id: SessionId, generation: i64, idle_life: Duration) -> Result<()> {
    let sql = "UPDATE sessions SET generation = generation + 1, rotated_at = $3
               WHERE id = $1 AND generation = $2 AND rotated_at > $4";
    sql!(sql, id, generation, tx.now(), tx.now() - idle_life).run(tx).await?;
    Ok(())
}

/// Its generation, and when that began.
pub async fn session(conn: &mut Conn, id: SessionId) -> Result<Option<(i64, Timestamp)>> {
    Ok(sql!("SELECT generation, rotated_at FROM sessions WHERE id = $1", id).optional(conn).await?)
}

pub async fn delete_session(tx: &mut Tx, id: SessionId) -> Result<Option<UserId>> {
    Ok(sql!("DELETE FROM sessions WHERE id = $1 RETURNING user_id", id).value(tx).await?)
}

pub async fn delete_sessions(tx: &mut Tx, user: UserId, kept: Option<SessionId>) -> Result<()> {
    sql!("DELETE FROM sessions WHERE user_id = $1 AND ($2 IS NULL OR id <> $2)", user, kept).run(tx).await?;
    sql!("DELETE FROM sign_in_links WHERE user_id = $1", user).run(tx).await?;
    sql!("DELETE FROM password_resets WHERE user_id = $1", user).run(tx).await?;
    Ok(())
}

pub async fn delete_expired(tx: &mut Tx, idle_life: Duration) -> Result<()> {
    sql!("DELETE FROM sessions WHERE rotated_at < $1", tx.now() - idle_life).run(tx).await?;
    sql!("DELETE FROM sign_in_links WHERE expires_at < $1", tx.now()).run(tx).await?;
    Ok(())
}

pub async fn insert_link(tx: &mut Tx, id: Uuid, user: UserId, expires_at: Timestamp) -> Result<()> {
    let sql = "INSERT INTO sign_in_links (id, user_id, expires_at) VALUES ($1, $2, $3)";
    sql!(sql, id, user, expires_at).run(tx).await?;
    Ok(())
}

pub async fn take_link(tx: &mut Tx, id: Uuid) -> Result<Option<UserId>> {
    let sql = "DELETE FROM sign_in_links WHERE id = $1 AND expires_at > $2 RETURNING user_id";
    Ok(sql!(sql, id, tx.now()).value(tx).await?)
}

pub async fn insert_reset(tx: &mut Tx, user: UserId) -> Result<Uuid> {
    let (sql, id) =
        ("INSERT INTO password_resets (id, user_id, created_at) VALUES ($1, $2, $3)", Uuid::new_v4());
    sql!(sql, id, user, tx.now()).run(tx).await?;
    Ok(id)
}

pub async fn count_resets(conn: &mut Conn, user: UserId, life: Duration) -> Result<i64> {
    let sql = "SELECT COUNT(*) FROM password_resets WHERE user_id = $1 AND created_at > $2";
    Ok(sql!(sql, user, conn.now() - life).number(conn).await?)
}

pub async fn user_of_reset(conn: &mut Conn, link: Uuid, life: Duration) -> Result<Option<User>> {
    let sql = "SELECT user_id FROM password_resets WHERE id = $1 AND created_at > $2";
    let holder = sql!(sql, link, conn.now() - life).column(conn).await?;
    Ok(users(conn, holder).await?.into_values().next())
}

pub async fn delete_old_resets(tx: &mut Tx, life: Duration) -> Result<()> {
    sql!("DELETE FROM password_resets WHERE created_at < $1", tx.now() - life).run(tx).await?;
    Ok(())
}
