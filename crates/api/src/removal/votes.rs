//! Deleting a poll, and what follows from the deletion of any vote.

use waggle_core::{
    Refusal, Timestamp,
    audit::AuditAction,
    escalation::VoteId,
    ids::{HiveId, PollId, UserId},
    phrase,
};
use waggle_db::Tx;
use waggle_decisions::{
    citations, decisions,
    log::{self, Origin},
    notices,
};
use waggle_people::audit::Deed;
use waggle_platform::{App, Result, jobs::Job};
use waggle_rooms::{
    polls::{self, OnPoll},
    rooms,
};

use super::Purge;

/// Tells the decision that it was made from, the log, the notices and the citations that it was deleted.
/// `closed_at` is set for a vote whose outcome is on record.
pub async fn vote_removed(
    app: &App,
    tx: &mut Tx,
    vote: VoteId,
    hive: HiveId,
    by: UserId,
    closed_at: Option<Timestamp>,
) -> Result<()> {
    citations::forget(tx, vote.id()).await?;
    if let Some(reworded) = decisions::blanking::vote_removed(app, tx, vote.id(), by).await? {
        log::rewrite(app, tx, hive, Origin::Decision(reworded)).await?;
    }
    if let Some(at) = closed_at {
        log::remove(tx, hive, Origin::Vote(vote), at, by).await?;
    }
    notices::remove(tx, hive, vote.id()).await
}

pub(super) async fn poll(app: &App, on: &OnPoll) -> Result<()> {
    let (mut tx, by) = (app.db.write().await?, on.member.caller.id());
    if polls::get(&mut tx, on.id, None).await?.creator_id != by && on.member.check_admin().is_err() {
        return Err(Refusal::forbidden(phrase!("poll-not-yours-to-delete")).into());
    }
    remove_poll(app, &mut tx, on.id, by).await?;
    Ok(tx.commit().await?)
}

/// Its message becomes a tombstone.
pub(super) async fn remove_poll(app: &App, tx: &mut Tx, id: PollId, by: UserId) -> Result<()> {
    let poll = polls::get(tx, id, None).await?;
    let room = rooms::lock(tx, poll.room_id).await?;
    let message = rooms::messages::get(tx, poll.message_id, None).await?;
    let closed_at = polls::hide(tx, id).await?;
    vote_removed(app, tx, VoteId::Poll(id), room.hive_id, by, closed_at).await?;
    super::messages::replace(app, tx, &room, &message, None, by).await?;
    Deed::new(AuditAction::PollDeleted, by).on(id).record(tx, room.hive_id).await?;
    tx.enqueue(Purge(id.0).job()?);
    Ok(())
}
