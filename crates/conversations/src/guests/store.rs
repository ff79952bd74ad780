//! The SQL of guest links and guests.

use uuid::Uuid;
use waggle_core::{
    Timestamp,
    guests::{LinkKind, NewGuestLink},
    ids::{ConversationId, GuestLinkId, HiveId, UserId},
};
use waggle_db::{Conn, MOST_VALUES, Tx, sql};
use waggle_platform::{Result, http::Paging};

use crate::Facilitator;

const COUNTED_LINKS: &str = "SELECT id, conversation_id, kind, number, allow_voting, show_imported, opened, revoked, created_at, email,
    (SELECT COUNT(*) FROM guest_passes WHERE link_id = guest_links.id) AS guest_count FROM guest_links WHERE ";

#[derive(sqlx_macros::FromRow)]
pub struct Link {
    pub id: GuestLinkId,
    pub conversation_id: ConversationId,
    pub kind: LinkKind,
    pub number: i64,
    pub allow_voting: bool,
    pub show_imported: bool,
    pub opened: bool,
    pub revoked: bool,
    pub created_at: Timestamp,
    pub email: Option<String>,
    #[sqlx(default)]
    pub guest_count: i64,
}

/// Without its `guest_count`, which would make each join slower than the last.
pub async fn link(conn: &mut Conn, id: GuestLinkId) -> Result<Option<Link>> {
    let sql =
        "SELECT id, conversation_id, kind, number, allow_voting, show_imported, opened, revoked, created_at, email
               FROM guest_links WHERE id = $1";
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
    let sql =
        "SELECT COUNT(*), COUNT(*) FILTER (WHERE opened AND NOT revoked), COUNT(*) FILTER (WHERE revoked)
               FROM guest_links WHERE conversation_id = $1 AND kind = 'ballot'";
    Ok(sql!(sql, conversation).one(conn).await?)
}

/// Call it under the conversation's exclusive lock, which keeps the numbers apart.
pub async fn insert_links(
    tx: &mut Tx,
    maker: &Facilitator,
    batch: Uuid,
    kind: LinkKind,
    grants: &NewGuestLink,
    count: usize,
) -> Result<()> {
    let conversation = maker.id();
    let last = "SELECT COALESCE(MAX(number), 0) FROM guest_links WHERE conversation_id = $1 AND kind = $2";
    let numbers: Vec<i64> = (sql!(last, conversation, kind).number(tx).await? + 1..).take(count).collect();
    let (insert, now) = (
        "INSERT INTO guest_links (id, conversation_id, kind, number, batch_id, allow_voting, show_imported, made_by, created_at) VALUES ",
        tx.now(),
    );
    for chunk in numbers.chunks(MOST_VALUES / 9) {
        let rows = chunk.iter().fold(sql!(insert), |query, number| {
            let query = query.bind(Uuid::new_v4()).bind(conversation).bind(kind).bind(number);
            let query = query.bind(batch).bind(grants.allow_voting == Some(true));
            query.bind(grants.show_imported == Some(true)).bind(maker.caller.id()).bind(now).end_row()
        });
        rows.run(tx).await?;
    }
    Ok(())
}

pub async fn revoke(tx: &mut Tx, id: GuestLinkId) -> Result<()> {
    sql!("UPDATE guest_links SET revoked = TRUE WHERE id = $1", id).run(tx).await?;
    Ok(())
}

/// Answers the links that it changed.
pub async fn stop_showing_imported(tx: &mut Tx, hive: HiveId, maker: UserId) -> Result<Vec<GuestLinkId>> {
    let sql = "UPDATE guest_links SET show_imported = FALSE WHERE show_imported AND made_by = $2
               AND conversation_id IN (SELECT id FROM conversations WHERE hive_id = $1) RETURNING id";
    Ok(sql!(sql, hive, maker).column(tx).await?)
}

pub async fn insert_pass(tx: &mut Tx, user: UserId, link: GuestLinkId) -> Result<()> {
    sql!("UPDATE guest_links SET opened = TRUE WHERE id = $1 AND NOT opened", link).run(tx).await?;
    sql!("INSERT INTO guest_passes (user_id, link_id) VALUES ($1, $2) ON CONFLICT DO NOTHING", user, link)
        .run(tx)
        .await?;
    Ok(())
}

pub async fn guests_of(conn: &mut Conn, link: GuestLinkId) -> Result<Vec<UserId>> {
    Ok(sql!("SELECT user_id FROM guest_passes WHERE link_id = $1", link).column(conn).await?)
}

/// A link that a guest has come by.
#[derive(sqlx_macros::FromRow)]
pub struct Pass {
    pub user_id: UserId,
    pub link_id: GuestLinkId,
    pub kind: LinkKind,
    pub allow_voting: bool,
    pub show_imported: bool,
    pub revoked: bool,
    /// It admits to every round of its conversation.
    pub series: ConversationId,
    /// The report that their conversation stands on, which they may read.
    pub source_conversation_id: Option<ConversationId>,
    pub source_report_version: Option<i64>,
}

/// The revoked ones too.
pub async fn passes(conn: &mut Conn, users: &[UserId]) -> Result<Vec<Pass>> {
    let links = conn.join_by_key("guest_links", "l", "l.id = link_id");
    let conversations = conn.join_by_key("conversations", "c", "c.id = l.conversation_id");
    let sql = format!(
        "SELECT user_id, link_id, l.kind, allow_voting, show_imported, revoked, COALESCE(series_id, c.id) AS series,
           source_conversation_id, source_report_version
         FROM guest_passes {links} {conversations} WHERE NOT c.hidden AND user_id IN "
    );
    Ok(sql!(sql).push_list(users).all(conn).await?)
}

/// The guests of a ballot link who have liked or judged something in this conversation. `None` is a deleted one.
pub async fn voices(
    conn: &mut Conn,
    link: GuestLinkId,
    conversation: ConversationId,
) -> Result<Vec<Option<UserId>>> {
    let sql = "SELECT user_id FROM participants p WHERE ballot_link_id = $1 AND conversation_id = $2
               AND (EXISTS (SELECT 1 FROM feedback WHERE participant_id = p.id)
                    OR EXISTS (SELECT 1 FROM likes WHERE participant_id = p.id))";
    Ok(sql!(sql, link, conversation).column(conn).await?)
}

/// Deletes some of the passes to a conversation, and answers whose they were.
pub async fn take_passes(tx: &mut Tx, conversation: ConversationId, most: i64) -> Result<Vec<UserId>> {
    let sql = "DELETE FROM guest_passes WHERE (user_id, link_id) IN
                 (SELECT user_id, link_id FROM guest_links JOIN guest_passes ON link_id = id WHERE conversation_id = $1 LIMIT $2)
               RETURNING user_id";
    Ok(sql!(sql, conversation, most).column(tx).await?)
}

/// Cuts the ties between a deleted guest and their links.
pub async fn forget(tx: &mut Tx, user: UserId) -> Result<()> {
    sql!("DELETE FROM guest_passes WHERE user_id = $1", user).run(tx).await?;
    Ok(())
}
