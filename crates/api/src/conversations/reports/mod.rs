//! Reports and their versions.

use waggle_core::ids::ConversationId;
use waggle_db::{Conn, sql};

use crate::Result;

/// `version` if that report is ready; without one, the latest that is.
pub async fn ready_version(
    conn: &mut Conn,
    conversation: ConversationId,
    version: Option<i64>,
) -> Result<Option<i64>> {
    let sql = "SELECT version FROM reports WHERE conversation_id = $1 AND status = 'ready'
               AND ($2 IS NULL OR version = $2) ORDER BY version DESC LIMIT 1";
    Ok(sql!(sql, conversation, version).value(conn).await?)
}
