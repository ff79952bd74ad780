//! Finds the language that a conversation's responses are in.

use waggle_analysis::text::main_language;
use waggle_conversations::translations;
use waggle_core::ids::ConversationId;
use waggle_platform::{App, Result};

use super::store;

/// How many of the latest responses are read.
const SAMPLE: i64 = 1_000;

/// Responses that are too few or too short to tell change nothing.
pub async fn find(app: &App, id: ConversationId) -> Result<()> {
    let responses = store::texts(&mut app.db.read().await?, id, SAMPLE).await?;
    let read = move || main_language(&Vec::from_iter(responses.iter().map(|(_, text, _)| text.as_str())));
    match super::off_thread(read).await? {
        Some(tag) => translations::set_found(app, id, tag).await,
        None => Ok(()),
    }
}
