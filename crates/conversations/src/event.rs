//! A conversation's events, as they are stored.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use waggle_core::{
    conversations::{Conversation, ConversationEvent as Wire},
    ids::{ConversationId, ResponseId},
    live::Scope,
    moderation::ModerationEvent,
    responses::Response,
};
use waggle_db::{Conn, Tx};
use waggle_platform::{Result, live};

use crate::{ConversationRow, responses};

#[derive(Serialize, Deserialize)]
pub enum Event {
    Created(ConversationId),
    Updated(ConversationId),
    Deleted(ConversationId),
    ResponseCreated(ResponseId),
    ResponseUpdated(ResponseId),
    ResponseRemoved(ResponseId),
    ResponsesChanged,
    /// People have changed what the analysis shows.
    AnalysisUpdated,
    /// A run has ended, and nothing but its results has changed.
    Analysed,
    ReportUpdated(i64),
    QueueChanged,
}

impl Event {
    pub fn emit(self, tx: &mut Tx, conversation: ConversationId) -> Result<()> {
        let scope = match self {
            Self::QueueChanged => Scope::Moderation(conversation),
            _ => Scope::Conversation(conversation),
        };
        live::emit(tx, scope, &self)
    }

    pub(crate) fn emit_with_hive(self, tx: &mut Tx, conversation: &ConversationRow) -> Result<()> {
        live::emit(tx, Scope::Hive(conversation.hive_id), &self)?;
        self.emit(tx, conversation.id)
    }
}

impl live::Event for Event {
    const FEATURE: &'static str = "conversations";

    async fn fill(self, conn: &mut Conn) -> Result<Option<Value>> {
        let event = match self {
            Self::Created(id) => Some(Wire::ConversationCreated { conversation: current(conn, id).await? }),
            Self::Updated(id) => Some(Wire::ConversationUpdated { conversation: current(conn, id).await? }),
            Self::Deleted(conversation_id) => Some(Wire::ConversationDeleted { conversation_id }),
            Self::ResponseCreated(id) => {
                with_response(conn, id, |response| Wire::ResponseCreated { response }).await?
            }
            Self::ResponseUpdated(id) => {
                with_response(conn, id, |response| Wire::ResponseUpdated { response }).await?
            }
            Self::ResponseRemoved(response_id) => Some(Wire::ResponseRemoved { response_id }),
            Self::ResponsesChanged => Some(Wire::ResponsesChanged),
            Self::AnalysisUpdated | Self::Analysed => Some(Wire::AnalysisUpdated),
            Self::ReportUpdated(version) => Some(Wire::ReportUpdated { version }),
            Self::QueueChanged => return Ok(Some(json!(ModerationEvent::QueueChanged))),
        };
        Ok(event.map(|event| json!(event)))
    }
}

async fn current(conn: &mut Conn, id: ConversationId) -> Result<Box<Conversation>> {
    let stored = crate::load(conn, id).await?;
    Ok(Box::new(crate::view(conn, stored).await?))
}

/// Guests follow the same events as members, so an answer that they may not read travels in none.
async fn with_response(
    conn: &mut Conn,
    id: ResponseId,
    event: fn(Box<Response>) -> Wire,
) -> Result<Option<Wire>> {
    let Some(response) = responses::public(conn, id).await? else { return Ok(None) };
    crate::load(conn, response.conversation_id).await?;
    let is_private = responses::store::is_private(conn, id).await?;
    Ok(Some(if is_private { Wire::ResponsesChanged } else { event(response.into()) }))
}
