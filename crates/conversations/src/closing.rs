//! A conversation's lock, and the close that it guards.
//!
//! Feedback and likes share the lock. Everything else takes it alone, so a vote that races the close is
//! either counted or refused.

use serde::{Deserialize, Serialize};
use waggle_core::{
    conversations::{ConversationType, Phase},
    escalation::VoteId,
    ids::ConversationId,
    milestones::Milestone,
};
use waggle_db::{Tx, jobs::Lease};
use waggle_platform::{App, Result, jobs::Job, milestones::Reach};

use crate::{ConversationRow, Event, hooks::ballots, load, store};

const LOCK: &str = "conversation";

fn key(id: ConversationId) -> String {
    format!("{LOCK}:{id}")
}

pub async fn take_lock(tx: &mut Tx, id: ConversationId) -> Result<()> {
    Ok(tx.lock(&key(id)).await?)
}

/// Takes the lock alone, and reads the conversation. If its deadline has passed, this closes it first.
pub async fn lock(tx: &mut Tx, id: ConversationId) -> Result<ConversationRow> {
    take_lock(tx, id).await?;
    read_locked(tx, id).await
}

/// A new transaction that holds the lock alone, for a command that comes often and finds every row by key.
pub async fn begin(app: &App, id: ConversationId) -> Result<Tx> {
    Ok(app.db.write_by_key(LOCK, id.0).await?)
}

/// The rest of [`lock`], after [`begin`].
pub async fn read_locked(tx: &mut Tx, id: ConversationId) -> Result<ConversationRow> {
    let conversation = load(tx, id).await?;
    if conversation.is_overdue(tx.now()) {
        return save(tx, ConversationRow { phase: Phase::Closed, ..conversation }).await;
    }
    Ok(conversation)
}

/// Shares the lock, and reads the conversation with the phase that holds now.
pub async fn lock_shared(tx: &mut Tx, id: ConversationId) -> Result<ConversationRow> {
    tx.lock_shared(&key(id)).await?;
    let conversation = load(tx, id).await?;
    Ok(ConversationRow { phase: conversation.phase.at(conversation.closes_at, tx.now()), ..conversation })
}

/// Stores a change that was made under [`lock`]. If it is the close, the count is frozen with it.
pub(crate) async fn save(tx: &mut Tx, mut conversation: ConversationRow) -> Result<ConversationRow> {
    if conversation.phase == Phase::Closed && conversation.closed_at.is_none() {
        conversation.closed_at = conversation.closes_at.into_iter().chain([tx.now()]).min();
        if conversation.kind == ConversationType::Decide {
            ballots(tx).freeze(tx, &conversation).await?;
            Milestone::VoteClosed(VoteId::Conversation(conversation.id)).reach(tx)?;
        }
    }
    store::update(tx, &conversation).await?;
    Event::Updated(conversation.id).emit_with_hive(tx, &conversation)?;
    Ok(conversation)
}

pub(crate) async fn close_if_overdue(app: &App, id: ConversationId) -> Result<ConversationRow> {
    let mut tx = app.db.write().await?;
    let conversation = lock(&mut tx, id).await?;
    tx.commit().await?;
    Ok(conversation)
}

/// Sees to it that someone notices the deadline, even if nobody is looking.
pub(crate) fn schedule(tx: &mut Tx, conversation: &ConversationRow) -> Result<()> {
    if let Some(deadline) = conversation.closes_at {
        tx.enqueue(Deadline(conversation.id).job()?.at(deadline));
        if conversation.kind == ConversationType::Decide {
            Milestone::DeadlineSet(VoteId::Conversation(conversation.id), deadline).reach(tx)?;
        }
    }
    Ok(())
}

/// It does nothing if the deadline has moved since.
#[derive(Serialize, Deserialize)]
pub(crate) struct Deadline(ConversationId);

impl Job for Deadline {
    const KIND: &'static str = "conversation deadline";

    async fn run(&self, app: &App, _: &Lease) -> Result<()> {
        close_if_overdue(app, self.0).await.map(drop)
    }
}
