//! Themes and opinion groups, computed in the background.

use std::time::Duration;

use waggle_core::ids::ConversationId;
use waggle_db::{Tx, jobs::NewJob};

use crate::Result;

/// A burst of responses or feedback causes one run.
const SETTLE: Duration = Duration::from_secs(1);

/// Call it in every transaction that changes visible responses or feedback.
pub fn schedule(tx: &mut Tx, conversation: ConversationId) -> Result<()> {
    let key = format!("analysis:{conversation}");
    let job =
        NewJob::new("analysis", &conversation)?.at(tx.now() + SETTLE).unless_waiting(&key).in_order(key);
    tx.enqueue(job);
    Ok(())
}
