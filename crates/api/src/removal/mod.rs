//! Deleting hives, rooms, polls and messages, and blanking decisions, across every feature that made something from them.
//!
//! All that a reader could find goes in the request's own transaction. `purge` then gets rid of the hidden rows.

mod hive;
mod messages;
mod routes;
mod votes;

use serde::{Deserialize, Serialize};
use uuid::Uuid;
use waggle_conversations as conversations;
use waggle_core::{
    audit::AuditAction,
    decisions::Decision,
    escalation::VoteId,
    ids::{DecisionMessageId, UserId},
};
use waggle_db::{Conn, jobs::Lease};
use waggle_decisions::{
    citations, decisions,
    log::{self, Origin},
    notices,
};
use waggle_people::{accounts::Caller, audit::Deed, hives::Membership};
use waggle_platform::{
    App, Result,
    error::unless_gone,
    jobs::{Handler, Job},
    purge::{self, Step},
};
use waggle_research as research;
use waggle_rooms::{
    polls,
    rooms::{self, InRoom},
};

pub use self::{routes::routes, votes::vote_removed};
use crate::hosted;

/// The rooms and polls that were deleted with `$1`.
const ROOMS: &[&[Step]] = &[hosted::PURGE, research::removal::PURGE, polls::PURGE, rooms::PURGE];

pub fn jobs() -> Vec<Handler> {
    vec![Handler::of::<Purge>(), Handler::of::<hive::Purge>()]
}

async fn room(app: &App, access: &InRoom) -> Result<()> {
    access.check_keeper()?;
    let (mut tx, by) = (app.db.write().await?, access.user());
    if let Some(parent) = access.room.parent_room_id {
        rooms::lock(&mut tx, parent).await?;
    }
    let room = rooms::lock(&mut tx, access.id()).await?;
    research::removal::remove_reports(app, &mut tx, &room).await?;
    let with_chats = rooms::hide(&mut tx, &room).await?;
    for (poll, closed_at) in polls::hide_in(&mut tx, room.id, &with_chats).await? {
        vote_removed(app, &mut tx, VoteId::Poll(poll), room.hive_id, by, closed_at).await?;
    }
    research::removal::remove_threads(&mut tx, &room, &with_chats, by).await?;
    for id in with_chats {
        notices::remove(&mut tx, room.hive_id, id.0).await?;
    }
    Deed::new(AuditAction::RoomDeleted, by).on(room.id).record(&mut tx, room.hive_id).await?;
    tx.enqueue(Purge(room.id.0).job()?);
    Ok(tx.commit().await?)
}

async fn admin_of(conn: &mut Conn, caller: Caller, access: &decisions::Access) -> Result<UserId> {
    Membership::load(conn, caller, access.party.hive).await?.check_admin()?;
    Ok(access.party.user)
}

/// The votes on it go too, with their later rounds, since they hold copies of its texts.
async fn decision(app: &App, caller: Caller, access: &decisions::Access) -> Result<Decision> {
    let (mut tx, hive) = (app.db.write().await?, access.party.hive);
    let by = admin_of(&mut tx, caller, access).await?;
    let before = decisions::blanking::blank(app, &mut tx, access.id, by).await?;
    for vote in decisions::escalations(&mut tx, access.id).await? {
        match VoteId::from(&vote) {
            VoteId::Poll(id) => _ = unless_gone(votes::remove_poll(app, &mut tx, id, by).await)?,
            VoteId::Conversation(first) => {
                for id in conversations::rounds::all(&mut tx, hive, first).await? {
                    unless_gone(conversations::removal::remove(app, &mut tx, id, by).await)?;
                }
            }
        }
    }
    citations::forget(&mut tx, access.id.0).await?;
    if let Some(resolution) = before.resolution.filter(|_| before.answer.is_some()) {
        log::remove(&mut tx, hive, Origin::Decision(access.id), resolution.at, by).await?;
    }
    notices::remove(&mut tx, hive, access.id.0).await?;
    purge::scrub(&mut tx)?;
    tx.commit().await?;
    decisions::get(app, access).await
}

async fn decision_message(
    app: &App,
    caller: Caller,
    access: &decisions::Access,
    id: DecisionMessageId,
) -> Result<()> {
    let mut tx = app.db.write().await?;
    let by = admin_of(&mut tx, caller, access).await?;
    decisions::blanking::blank_message(app, &mut tx, access.id, id, by).await?;
    purge::scrub(&mut tx)?;
    Ok(tx.commit().await?)
}

/// Of a room or a poll.
#[derive(Serialize, Deserialize)]
struct Purge(Uuid);

impl Job for Purge {
    const KIND: &'static str = "purge room or poll";
    const ATTEMPTS: i64 = purge::ATTEMPTS;
    const AT_ONCE: usize = 1;

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        purge::run(app, lease, self.0, ROOMS).await
    }
}
