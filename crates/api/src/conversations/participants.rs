//! A person's one identity within a conversation. Its id is never sent to anyone.

use uuid::Uuid;
use waggle_core::ids::{ConversationId, ParticipantId, UserId};
use waggle_db::{Conn, Tx, sql};

use crate::Result;

pub async fn find(
    conn: &mut Conn,
    conversation: ConversationId,
    user: UserId,
) -> Result<Option<ParticipantId>> {
    let sql = "SELECT id FROM participants WHERE user_id = $1 AND conversation_id = $2";
    Ok(sql!(sql, user, conversation).value(conn).await?)
}

/// The user's participant, made if need be. Their other commands in this conversation wait for this one.
pub async fn lock(tx: &mut Tx, conversation: ConversationId, user: UserId) -> Result<ParticipantId> {
    tx.lock(&format!("participant:{conversation}:{user}")).await?;
    if let Some(id) = find(tx, conversation, user).await? {
        return Ok(id);
    }
    let id = Uuid::new_v4().into();
    let sql = "INSERT INTO participants (id, conversation_id, user_id) VALUES ($1, $2, $3)";
    sql!(sql, id, conversation, user).run(tx).await?;
    Ok(id)
}

/// How many members and guests took part.
pub async fn count(conn: &mut Conn, conversation: ConversationId) -> Result<i64> {
    let sql = "SELECT COUNT(*) FROM participants WHERE conversation_id = $1 AND import_id IS NULL";
    Ok(sql!(sql, conversation).number(conn).await?)
}

pub async fn all_of(conn: &mut Conn, user: UserId) -> Result<Vec<(ConversationId, ParticipantId)>> {
    let sql = "SELECT conversation_id, id FROM participants WHERE user_id = $1 ORDER BY conversation_id";
    Ok(sql!(sql, user).all(conn).await?)
}

/// What they did stays, and belongs to nobody.
pub async fn unlink(tx: &mut Tx, user: UserId) -> Result<()> {
    sql!("UPDATE participants SET user_id = NULL WHERE user_id = $1", user).run(tx).await?;
    Ok(())
}

/// Members, guests and the people of finished imports, each with their id in the imported file.
pub async fn published(
    conn: &mut Conn,
    conversation: ConversationId,
) -> Result<Vec<(ParticipantId, Option<String>)>> {
    let sql = "SELECT p.id, p.external_id FROM participants p LEFT JOIN imports i ON i.id = p.import_id
               WHERE p.conversation_id = $1 AND (p.import_id IS NULL OR i.published)";
    Ok(sql!(sql, conversation).all(conn).await?)
}
