//! A conversation's lock, and the close that it guards.
//!
//! Ballots, feedback and likes share the lock. Everything else takes it alone, so a vote that races the close is
//! either counted or refused.

use serde::{Deserialize, Serialize};
use waggle_core::{
    conversations::{ConversationType, Phase},
    ids::ConversationId,
};
use waggle_db::{Tx, jobs::Lease};

use super::{Event, Stored, load, store, votes};
use crate::{App, Result, forum::Forum, jobs::Job, milestones::Milestone};

fn key(id: ConversationId) -> String {
    format!("conversation:{id}")
}

pub(super) async fn take_lock(tx: &mut Tx, id: ConversationId) -> Result<()> {
    Ok(tx.lock(&key(id)).await?)
}

/// Takes the lock alone, and reads the conversation. If its deadline has passed, this closes it first.
pub async fn lock(tx: &mut Tx, id: ConversationId) -> Result<Stored> {
    take_lock(tx, id).await?;
    let conversation = load(tx, id).await?;
    if conversation.is_overdue(tx.now()) {
        return save(tx, Stored { phase: Phase::Closed, ..conversation }).await;
    }
    Ok(conversation)
}

/// Shares the lock, and reads the conversation with the phase that holds now.
pub async fn lock_shared(tx: &mut Tx, id: ConversationId) -> Result<Stored> {
    tx.lock_shared(&key(id)).await?;
    let conversation = load(tx, id).await?;
    Ok(Stored { phase: conversation.phase.at(conversation.closes_at, tx.now()), ..conversation })
}

/// Stores a change that was made under [`lock`]. If it is the close, the count is frozen with it.
pub(super) async fn save(tx: &mut Tx, mut conversation: Stored) -> Result<Stored> {
    if conversation.phase == Phase::Closed && conversation.closed_at.is_none() {
        conversation.closed_at = conversation.closes_at.into_iter().chain([tx.now()]).min();
        if conversation.kind == ConversationType::Decide {
            votes::results::freeze(tx, &conversation).await?;
            Milestone::VoteClosed(Forum::Conversation(conversation.id)).reach(tx)?;
        }
    }
    store::update(tx, &conversation).await?;
    Event::Updated(conversation.id).emit_with_hive(tx, &conversation)?;
    Ok(conversation)
}

pub(super) async fn close_if_overdue(app: &App, id: ConversationId) -> Result<Stored> {
    let mut tx = app.db.write().await?;
    let conversation = lock(&mut tx, id).await?;
    tx.commit().await?;
    Ok(conversation)
}

/// Sees to it that someone notices the deadline, even if nobody is looking.
pub(super) fn schedule(tx: &mut Tx, conversation: &Stored) -> Result<()> {
    if let Some(deadline) = conversation.closes_at {
        tx.enqueue(Deadline(conversation.id).job()?.at(deadline));
        if conversation.kind == ConversationType::Decide {
            Milestone::DeadlineSet(Forum::Conversation(conversation.id), deadline).reach(tx)?;
        }
    }
    Ok(())
}

/// It does nothing if the deadline has moved since.
#[derive(Serialize, Deserialize)]
pub(super) struct Deadline(ConversationId);

impl Job for Deadline {
    const KIND: &'static str = "conversation deadline";

    async fn run(&self, app: &App, _: &Lease) -> Result<()> {
        close_if_overdue(app, self.0).await.map(drop)
    }
}
