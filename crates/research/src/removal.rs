//! What becomes of offers, reports and threads when a message is taken back or a room is deleted.

use waggle_core::{
    ids::{RoomId, UserId},
    removal::{Erasure, REMOVED},
    research::threads::{Thread, ThreadState},
    rooms::{Message, Room},
};
use waggle_db::Tx;
use waggle_platform::{App, Result, feature, purge::Step};
use waggle_rooms::rooms::OF_REMOVED;

use crate::{analysis, documents, hooks::ResearchHooks, offers, requests, threads};

/// What the rooms that were deleted with `$1` hold.
pub const PURGE: &[Step] = &[
    Step::delete(
        "message_analyses",
        "message_id IN (SELECT m.id FROM rooms r JOIN messages m ON m.room_id = r.id WHERE removed_with = $1)",
    ),
    Step::delete("decision_threads", OF_REMOVED),
    Step::delete(
        "citations",
        "document_id IN (SELECT d.id FROM rooms r JOIN documents d ON d.room_id = r.id WHERE removed_with = $1)",
    ),
    Step::delete("documents", OF_REMOVED),
    Step::delete("research_requests", OF_OFFERS),
    Step::delete("research_sources", OF_OFFERS),
    Step::delete("research_drafts", OF_OFFERS),
    Step::unlink("research_offers", "follows_offer_id", OF_REMOVED),
    Step::delete("research_offers", OF_REMOVED),
];
const OF_OFFERS: &str = "offer_id IN (SELECT o.id FROM rooms r JOIN research_offers o ON o.room_id = r.id WHERE removed_with = $1)";

/// Under the room's lock, once the message has changed.
pub async fn erase(
    app: &App,
    tx: &mut Tx,
    room: &Room,
    old: &Message,
    erasure: &Erasure,
    by: UserId,
) -> Result<()> {
    offers::erase(app, tx, old, erasure).await?;
    for stored in threads::shaped_by(tx, old.id).await? {
        erase_in_thread(app, tx, room, stored, (old, erasure), by).await?;
    }
    if erasure.is_deletion() {
        analysis::forget(tx, old.id).await?;
    }
    Ok(())
}

async fn erase_in_thread(
    app: &App,
    tx: &mut Tx,
    room: &Room,
    before: threads::SavedThread,
    (old, erasure): (&Message, &Erasure),
    by: UserId,
) -> Result<()> {
    let mut thread = before.thread.clone();
    let options = thread.options.iter().map(|option| option.text.clone());
    let wordings: Vec<_> = options.chain([thread.question.clone()]).collect();
    let mut vouched = Vec::new();
    for wording in wordings.into_iter().filter(|wording| erasure.clean(wording) != *wording) {
        if threads::another_says(tx, thread.id, old.id, &wording).await? {
            vouched.push(wording);
        }
    }
    thread.erase(old.id, erasure, &vouched);
    if thread == before.thread {
        return Ok(());
    }
    let (id, is_decided, is_void) = (thread.id, is_decided(&thread), is_void(&thread));
    threads::save(tx, room.id, &threads::SavedThread { thread, last_option: None, ..before }).await?;
    let hooks = app.hooks::<dyn ResearchHooks>();
    match is_decided && is_void {
        true => hooks.thread_removed(tx, room.hive_id, id, by).await,
        false => hooks.thread_reworded(app, tx, room.hive_id, id).await,
    }
}

fn is_decided(thread: &Thread) -> bool {
    thread.state == ThreadState::Decided
}

/// Its question or its outcome is gone.
fn is_void(thread: &Thread) -> bool {
    thread.question == REMOVED || thread.chosen().is_some_and(|option| option.text == REMOVED)
}

/// Call it before `room` is hidden. A report goes with its chat.
pub async fn remove_reports(app: &App, tx: &mut Tx, room: &Room) -> Result<()> {
    for offer in documents::remove(app, tx, room.id).await? {
        if room.parent_room_id.is_some() {
            requests::lose_report(tx, offer).await?;
        }
    }
    requests::close_all(tx, room.id).await
}

/// Each thread on record leaves its line in the log.
pub async fn remove_threads(tx: &mut Tx, room: &Room, with_chats: &[RoomId], by: UserId) -> Result<()> {
    let hooks = feature::hooks::<dyn ResearchHooks>(tx);
    for &id in with_chats {
        for stored in threads::all_in(tx, id).await? {
            if is_decided(&stored.thread) {
                hooks.thread_removed(tx, room.hive_id, stored.thread.id, by).await?;
            }
        }
    }
    Ok(())
}
