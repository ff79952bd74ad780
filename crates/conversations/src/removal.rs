//! Deleting a conversation: it is hidden at once, and a job purges it.

use serde::{Deserialize, Serialize};
use waggle_core::{
    audit::AuditAction,
    conversations::ConversationType,
    ids::{ConversationId, HiveId, UserId},
};
use waggle_db::{Tx, jobs::Lease};
use waggle_people::audit::Deed;
use waggle_platform::{
    App, Result,
    jobs::Job,
    purge::{self, Step},
};

use crate::{
    Event, Facilitator, closing, guests,
    hooks::{findings, record},
    rounds, store,
};

const OWN: &str = "conversation_id = $1";

/// A response takes its likes, attributes, points and checks with it, and an import its own lists.
const STEPS: &[Step] = &[
    Step::delete("report_links", OWN),
    Step::delete("report_edits", OWN),
    Step::delete("text_masks", OWN),
    Step::delete("report_texts", OWN),
    Step::delete("reports", OWN),
    Step::delete("outcomes", OWN),
    Step::delete("counted_proposals", OWN),
    Step::delete("entered_ballots", OWN),
    Step::delete("ballot_batches", OWN),
    Step::delete("comments", OWN),
    Step::delete("wallets", OWN),
    Step::delete("tally_sums", OWN),
    Step::delete("tallies", OWN),
    Step::delete("moderation_log", OWN),
    Step::delete("feedback", "response_id IN (SELECT id FROM responses WHERE conversation_id = $1)"),
    Step::delete("responses", OWN),
    Step::delete("participants", OWN),
    Step::delete("imports", OWN),
    Step::delete("guest_links", OWN),
    Step::delete("draws", OWN),
    Step::delete("codes", OWN),
    Step::delete("code_edits", OWN),
    Step::delete("question_settings", OWN),
    Step::delete("analysis_parts", OWN),
    Step::delete("analyses", OWN),
    Step::delete("conversations", "id = $1"),
];

pub(crate) async fn delete(app: &App, access: &Facilitator) -> Result<()> {
    let mut tx = app.db.write().await?;
    remove(app, &mut tx, access.id(), access.caller.id()).await?;
    Ok(tx.commit().await?)
}

pub async fn remove(app: &App, tx: &mut Tx, id: ConversationId, by: UserId) -> Result<()> {
    let conversation = closing::lock(tx, id).await?;
    let on_record = conversation.closed_at.filter(|_| conversation.kind == ConversationType::Decide);
    record(tx).conversation_deleted(app, tx, id, conversation.hive_id, by, on_record).await?;
    Deed::new(AuditAction::ConversationDeleted, by).on(id).record(tx, conversation.hive_id).await?;
    Event::Deleted(id).emit_with_hive(tx, &conversation)?;
    rounds::take_out(tx, &conversation).await?;
    for vote in store::detach_from(tx, id).await? {
        Event::Updated(vote).emit(tx, vote)?;
        findings(tx).source_deleted(tx, vote)?;
    }
    hide(tx, conversation.hive_id, id).await
}

/// For a hive that is deleted. A job that is queued [in their order](purge_order) finds them all gone.
pub async fn hide_all(tx: &mut Tx, hive: HiveId) -> Result<()> {
    for id in store::ids_in(tx, hive).await? {
        closing::take_lock(tx, id).await?;
        store::detach_from(tx, id).await?;
        Event::Deleted(id).emit(tx, id)?;
        hide(tx, hive, id).await?;
    }
    Ok(())
}

pub fn purge_order(hive: HiveId) -> String {
    format!("purge:{hive}")
}

async fn hide(tx: &mut Tx, hive: HiveId, id: ConversationId) -> Result<()> {
    tx.enqueue(Purge(id).job()?.in_order(purge_order(hive)));
    store::set_hidden(tx, id, true).await
}

/// It does nothing unless the conversation is hidden.
#[derive(Serialize, Deserialize)]
pub(crate) struct Purge(pub ConversationId);

impl Job for Purge {
    const KIND: &'static str = "purge conversation";
    const ATTEMPTS: i64 = purge::ATTEMPTS;
    const AT_ONCE: usize = 1;

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        if !store::is_hidden(&mut app.db.read().await?, self.0).await? {
            return Ok(());
        }
        guests::dismiss_all(app, self.0).await?;
        purge::run(app, lease, self.0, &[STEPS]).await
    }
}
