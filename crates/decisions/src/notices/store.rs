//! The SQL of notices and of each person's settings.

use std::{collections::HashSet, time::Duration};

use uuid::Uuid;
use waggle_core::{
    Timestamp,
    ids::{HiveId, NoticeId, UserId},
    notices::{Notice, NoticeKind, NoticeSettings},
};
use waggle_db::{Conn, Tx, sql};
use waggle_platform::{
    Result,
    http::{Newest, Paging},
    reader,
};

use super::News;

const NOTICES: &str =
    "SELECT n.id, hive_id, n.kind, actor.name AS actor_name, text, path, unread, n.created_at
                       FROM notices n LEFT JOIN users actor ON actor.id = actor_id WHERE ";

#[derive(sqlx_macros::FromRow)]
struct Row {
    id: NoticeId,
    hive_id: HiveId,
    kind: NoticeKind,
    actor_name: Option<String>,
    text: String,
    path: String,
    unread: bool,
    created_at: Timestamp,
}

impl From<Row> for Notice {
    fn from(Row { id, hive_id, kind, actor_name, text, path, unread, created_at }: Row) -> Self {
        Self {
            id,
            hive_id,
            kind,
            title: reader::say(kind.title(actor_name.as_deref())),
            text,
            path,
            unread,
            created_at,
        }
    }
}

pub async fn notice(conn: &mut Conn, id: NoticeId) -> Result<Option<Notice>> {
    Ok(sql!(NOTICES, id).push("n.id = $1").optional::<Row>(conn).await?.map(Notice::from))
}

/// A page of what shows in the app; without `paging`, everything.
pub async fn notices(
    conn: &mut Conn,
    person: UserId,
    hives: Vec<HiveId>,
    paging: Option<&Paging<Newest>>,
) -> Result<Vec<Notice>> {
    let query = sql!(NOTICES, person).push("user_id = $1 AND hive_id IN ").push_list(hives);
    let query = match paging {
        Some(paging) => paging.newest(query.push(" AND in_app"), "n.created_at", "n.id"),
        None => query.push(" ORDER BY n.created_at"),
    };
    Ok(query.all::<Row>(conn).await?.into_iter().map(Notice::from).collect())
}

pub async fn told_of(conn: &mut Conn, subject: Uuid, kind: NoticeKind) -> Result<HashSet<UserId>> {
    let told = sql!("SELECT user_id FROM notices WHERE subject_id = $1 AND kind = $2", subject, kind);
    Ok(told.column(conn).await?.into_iter().collect())
}

pub async fn count_lately(conn: &mut Conn, person: UserId, span: Duration) -> Result<i64> {
    let sql = "SELECT COUNT(*) FROM notices WHERE user_id = $1 AND created_at > $2";
    Ok(sql!(sql, person, conn.now() - span).number(conn).await?)
}

pub async fn insert(tx: &mut Tx, person: UserId, news: &News, in_app: bool) -> Result<NoticeId> {
    let id = Uuid::new_v4().into();
    let sql = "INSERT INTO notices (id, user_id, hive_id, kind, subject_id, actor_id, text, path, in_app, created_at, unread)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, TRUE)";
    let News { hive, kind, subject, actor, text, path } = news;
    sql!(sql, id, person, hive, kind, subject, actor, text, path, in_app, tx.now()).run(tx).await?;
    Ok(id)
}

pub async fn mark_read(tx: &mut Tx, person: UserId, only: Option<Vec<NoticeId>>) -> Result<u64> {
    let query = sql!("UPDATE notices SET unread = FALSE WHERE user_id = $1 AND unread AND in_app", person);
    Ok(only.into_iter().fold(query, |query, ids| query.push(" AND id IN ").push_list(ids)).run(tx).await?)
}

/// Marks the notices of a subject as read, for one person or for all, and answers whose they were.
pub async fn settle(tx: &mut Tx, subject: Uuid, only: Option<UserId>) -> Result<Vec<UserId>> {
    let sql =
        "UPDATE notices SET unread = FALSE WHERE subject_id = $1 AND unread AND ($2 IS NULL OR user_id = $2)
               RETURNING user_id";
    Ok(sql!(sql, subject, only).column(tx).await?)
}

pub async fn settings(conn: &mut Conn, person: UserId) -> Result<NoticeSettings> {
    let stored =
        sql!("SELECT settings FROM notice_settings WHERE user_id = $1", person).value::<String>(conn).await?;
    Ok(stored.as_deref().map(serde_json::from_str).transpose()?.unwrap_or_default())
}

pub async fn save_settings(tx: &mut Tx, person: UserId, settings: &NoticeSettings) -> Result<()> {
    let sql = "INSERT INTO notice_settings (user_id, settings) VALUES ($1, $2)
               ON CONFLICT (user_id) DO UPDATE SET settings = $2";
    sql!(sql, person, serde_json::to_string(settings)?).run(tx).await?;
    Ok(())
}

pub async fn delete_older(tx: &mut Tx, age: Duration, limit: i64) -> Result<u64> {
    let sql = "DELETE FROM notices WHERE id IN (SELECT id FROM notices WHERE created_at < $1 LIMIT $2)";
    Ok(sql!(sql, tx.now() - age, limit).run(tx).await?)
}

/// Deletes a person's notices, settings and subscriptions.
pub async fn forget(tx: &mut Tx, person: UserId) -> Result<()> {
    sql!("DELETE FROM notices WHERE user_id = $1", person).run(tx).await?;
    sql!("DELETE FROM notice_settings WHERE user_id = $1", person).run(tx).await?;
    sql!("DELETE FROM push_subscriptions WHERE user_id = $1", person).run(tx).await?;
    Ok(())
}
