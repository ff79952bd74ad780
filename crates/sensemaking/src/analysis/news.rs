//! What a conversation's events say has happened since something was made from it.

use waggle_conversations::Event;
use waggle_core::{
    ids::{ConversationId, ResponseId},
    live::Scope,
};
use waggle_db::Conn;
use waggle_platform::{Result, live};

/// Beyond so many events, it is no quicker to follow them.
const MOST_EVENTS: i64 = 500;

/// The responses that came between two `seq`s, provided that people changed nothing else but their feedback.
pub async fn only_arrivals(
    conn: &mut Conn,
    id: ConversationId,
    between: (i64, i64),
) -> Result<Option<Vec<ResponseId>>> {
    let Some(events) = live::between(conn, Scope::Conversation(id), between, MOST_EVENTS).await? else {
        return Ok(None);
    };
    let mut arrivals = Vec::new();
    for event in events {
        match event {
            Event::ResponseCreated(id) => arrivals.push(id),
            Event::Analysed | Event::ReportUpdated(_) => {}
            _ => return Ok(None),
        }
    }
    Ok(Some(arrivals))
}

/// Whether nothing but responses came between two `seq`s, and no run.
pub async fn await_a_run(conn: &mut Conn, id: ConversationId, between: (i64, i64)) -> Result<bool> {
    let events = live::between(conn, Scope::Conversation(id), between, MOST_EVENTS).await?;
    Ok(events.is_some_and(|events| events.iter().all(|event| matches!(event, Event::ResponseCreated(_)))))
}
