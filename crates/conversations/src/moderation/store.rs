//! The SQL of the moderation log, and of who waits for approval.

use uuid::Uuid;
use waggle_core::{
    Timestamp,
    accounts::{Author, UserKind},
    ids::{CommentId, ConversationId, ModerationId, ResponseId, UserId},
    moderation::{ModerationAction, ModerationEntry},
};
use waggle_db::{Conn, Tx, sql};
use waggle_platform::{
    Result,
    http::{Newest, Paging},
    reader,
};

use crate::Access;

#[derive(sqlx_macros::FromRow)]
struct Row {
    id: ModerationId,
    response_id: ResponseId,
    comment_id: Option<CommentId>,
    text: Option<String>,
    action: ModerationAction,
    reason: Option<String>,
    user_id: Option<UserId>,
    name: Option<String>,
    created_at: Timestamp,
}

/// What was done to a response, or to that `comment` on it.
pub async fn record(
    tx: &mut Tx,
    by: &Access,
    response: ResponseId,
    comment: Option<CommentId>,
    action: ModerationAction,
    reason: Option<&str>,
) -> Result<()> {
    let sql =
        "INSERT INTO moderation_log (id, conversation_id, response_id, comment_id, action, reason, user_id, created_at)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8)";
    sql!(sql, Uuid::new_v4(), by.id(), response, comment, action, reason, by.caller.id(), tx.now())
        .run(tx)
        .await?;
    Ok(())
}

pub async fn entries(
    conn: &mut Conn,
    conversation: ConversationId,
    paging: &Paging<Newest>,
) -> Result<Vec<ModerationEntry>> {
    let sql = "SELECT m.id, m.response_id, comment_id, COALESCE(r.text, c.text) AS text, action, reason, user_id, name, m.created_at
               FROM moderation_log m LEFT JOIN published_responses r ON r.id = m.response_id AND comment_id IS NULL
               LEFT JOIN comments c ON c.id = comment_id LEFT JOIN users u ON u.id = user_id
               WHERE m.conversation_id = $1";
    let rows: Vec<Row> = paging.newest(sql!(sql, conversation), "m.created_at", "m.id").all(conn).await?;
    let entry = |row: Row| ModerationEntry {
        id: row.id,
        response_id: row.response_id,
        comment_id: row.comment_id,
        text: row.text,
        action: row.action,
        // The reason for a merge is the server's own.
        reason: if row.action == ModerationAction::Merged {
            row.reason.map(reader::say_stored)
        } else {
            row.reason
        },
        by: row.user_id.zip(row.name).map(|(id, name)| Author { id, name, kind: UserKind::Person }),
        created_at: row.created_at,
    };
    Ok(rows.into_iter().map(entry).collect())
}

/// Takes a deleted account off its entries.
pub async fn unsign(tx: &mut Tx, user: UserId) -> Result<()> {
    sql!("UPDATE moderation_log SET user_id = NULL WHERE user_id = $1", user).run(tx).await?;
    Ok(())
}

/// Those of these responses that wait for approval, each with its author.
pub async fn waiting_authors(conn: &mut Conn, ids: &[ResponseId]) -> Result<Vec<(ResponseId, UserId)>> {
    let sql = "SELECT r.id, p.user_id FROM responses r JOIN participants p ON p.id = r.participant_id
               WHERE r.status = 'pending' AND p.user_id IS NOT NULL AND r.id IN ";
    Ok(sql!(sql).push_list(ids).all(conn).await?)
}
