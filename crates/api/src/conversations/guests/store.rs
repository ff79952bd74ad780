//! The SQL of guest links and guests.

use uuid::Uuid;
use waggle_core::{
    Timestamp,
    guests::LinkKind,
    ids::{ConversationId, GuestLinkId, UserId},
};
use waggle_db::{Conn, MOST_VALUES, Tx, sql};

use super::Admission;
use crate::{Result, http::Paging};

const COUNTED_LINKS: &str = "SELECT id, conversation_id, kind, number, allow_voting, revoked, created_at,
    (SELECT COUNT(*) FROM guests WHERE link_id = guest_links.id) AS guest_count FROM guest_links WHERE ";

#[derive(sqlx::FromRow)]
pub struct Link {
    pub id: GuestLinkId,
    pub conversation_id: ConversationId,
    pub kind: LinkKind,
    pub number: i64,
    pub allow_voting: bool,
    pub revoked: bool,
    pub created_at: Timestamp,
    #[sqlx(default)]
    pub guest_count: i64,
}

/// Without its `guest_count`, which would make each join slower than the last.
pub async fn link(conn: &mut Conn, id: GuestLinkId) -> Result<Option<Link>> {
    let sql = "SELECT id, conversation_id, kind, number, allow_voting, revoked, created_at FROM guest_links WHERE id = $1";
    Ok(sql!(sql, id).optional(conn).await?)
}

pub async fn batch(conn: &mut Conn, batch: Uuid) -> Result<Vec<Link>> {
    Ok(sql!(COUNTED_LINKS, batch).push("batch_id = $1 ORDER BY number").all(conn).await?)
}

pub async fn shared_links(
    conn: &mut Conn,
    conversation: ConversationId,
    paging: &Paging<i64>,
) -> Result<Vec<Link>> {
    let query =
        sql!(COUNTED_LINKS, conversation).push("conversation_id = $1 AND kind = 'shared' AND NOT revoked");
    Ok(paging.falling(query, "number").all(conn).await?)
}

pub async fn ballot_links(
    conn: &mut Conn,
    conversation: ConversationId,
    paging: &Paging<i64>,
) -> Result<Vec<Link>> {
    let query = sql!(COUNTED_LINKS, conversation).push("conversation_id = $1 AND kind = 'ballot'");
    Ok(paging.rising(query, "number").all(conn).await?)
}

/// How many were issued, are in use, and are void.
pub async fn ballot_totals(conn: &mut Conn, conversation: ConversationId) -> Result<(i64, i64, i64)> {
    let sql = "SELECT COUNT(*), COUNT(user_id) FILTER (WHERE NOT revoked), COUNT(*) FILTER (WHERE revoked)
               FROM guest_links LEFT JOIN guests ON link_id = id WHERE conversation_id = $1 AND kind = 'ballot'";
    Ok(sql!(sql, conversation).one(conn).await?)
}

/// Call it under the conversation's exclusive lock, which keeps the numbers apart.
pub async fn insert_links(
    tx: &mut Tx,
    conversation: ConversationId,
    batch: Uuid,
    kind: LinkKind,
    allow_voting: bool,
    count: usize,
) -> Result<()> {
    let last = "SELECT COALESCE(MAX(number), 0) FROM guest_links WHERE conversation_id = $1 AND kind = $2";
    let numbers: Vec<i64> = (sql!(last, conversation, kind).number(tx).await? + 1..).take(count).collect();
    let (insert, now) = (
        "INSERT INTO guest_links (id, conversation_id, kind, number, batch_id, allow_voting, created_at) VALUES ",
        tx.now(),
    );
    for chunk in numbers.chunks(MOST_VALUES / 7) {
        let rows = chunk.iter().fold(sql!(insert), |query, number| {
            let query = query.bind(Uuid::new_v4()).bind(conversation).bind(kind).bind(number);
            query.bind(batch).bind(allow_voting).bind(now).end_row()
        });
        rows.run(tx).await?;
    }
    Ok(())
}

pub async fn revoke(tx: &mut Tx, id: GuestLinkId) -> Result<()> {
    sql!("UPDATE guest_links SET revoked = TRUE WHERE id = $1", id).run(tx).await?;
    Ok(())
}

pub async fn insert_guest(tx: &mut Tx, user: UserId, link: GuestLinkId) -> Result<()> {
    sql!("INSERT INTO guests (user_id, link_id) VALUES ($1, $2)", user, link).run(tx).await?;
    Ok(())
}

pub async fn guests_of(conn: &mut Conn, link: GuestLinkId) -> Result<Vec<UserId>> {
    Ok(sql!("SELECT user_id FROM guests WHERE link_id = $1", link).column(conn).await?)
}

/// Of those of these users who are guests, and whose link still works.
pub async fn admissions(conn: &mut Conn, users: &[UserId]) -> Result<Vec<Admission>> {
    let sql = "SELECT user_id, link_id, l.kind, allow_voting, conversation_id, source_conversation_id, source_report_version
               FROM guests JOIN guest_links l ON l.id = link_id JOIN conversations c ON c.id = conversation_id
               WHERE NOT revoked AND user_id IN ";
    Ok(sql!(sql).push_list(users).all(conn).await?)
}

pub async fn admission(conn: &mut Conn, user: UserId) -> Result<Option<Admission>> {
    Ok(admissions(conn, &[user]).await?.pop())
}

/// Cuts the tie between a deleted guest and their link.
pub async fn forget(tx: &mut Tx, user: UserId) -> Result<()> {
    sql!("DELETE FROM guests WHERE user_id = $1", user).run(tx).await?;
    Ok(())
}
