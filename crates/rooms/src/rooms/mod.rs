//! Rooms and their messages. What else shows in a room, such as a poll, comes in through [`hooks`].

mod access;
mod event;
pub mod home_and_search;
pub mod hooks;
pub mod messages;
mod rendering;
mod routes;
mod store;

use serde_json::{Value, json};
use waggle_core::{
    ErrorCode, Page, Refusal,
    ids::{HiveId, RoomId, UserId},
    limits,
    live::Scope,
    milestones::Milestone,
    phrase,
    rooms::{NewRoom, Room, RoomChange},
    text,
};
use waggle_db::{Conn, Tx};
use waggle_people::hives::Membership;
use waggle_platform::{
    App, Result,
    error::Found,
    feature,
    http::{IdempotencyKey, Newest, Paging},
    live,
    milestones::Reach,
    purge::Step,
};

use self::hooks::RoomHooks;
pub use self::{
    access::{InRoom, OnMessage},
    event::Event,
    rendering::render_older,
    routes::routes,
    store::hide_all,
};

/// The rooms that were deleted with `$1`, once nothing else refers to them or their messages.
pub const PURGE: &[Step] = &[
    Step::delete("mentions", OF_REMOVED),
    Step::delete("room_reads", OF_REMOVED),
    Step::delete("messages", OF_REMOVED),
    Step::delete("rooms", "removed_with = $1 AND parent_room_id IS NOT NULL"),
    Step::delete("rooms", "removed_with = $1"),
];
/// The condition of a purge's step, for a table with a `room_id`.
pub const OF_REMOVED: &str = "room_id IN (SELECT id FROM rooms WHERE removed_with = $1)";

async fn create(app: &App, member: &Membership, idempotency: IdempotencyKey, input: NewRoom) -> Result<Room> {
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &input).await?;
    let (id, creator) = (claim.id(), member.caller.id());
    if claim.is_new {
        let name = text::required("name", &input.name, limits::NAME)?;
        tx.lock(&format!("rooms:{}", member.hive)).await?;
        let total = store::count(&mut tx, member.hive).await? as usize + 1;
        limits::check_total(total, limits::ROOMS, |limit| phrase!("too-many-rooms", limit = limit))?;
        add(&mut tx, id, member.hive, None, creator, &NewRoom { name, ..input }).await?;
    }
    let room = seen_by(&mut tx, id, creator).await?;
    tx.commit().await?;
    Ok(room)
}

/// Makes a room from checked input. One with a `parent` is a document's chat, and is not listed.
pub async fn add(
    tx: &mut Tx,
    id: RoomId,
    hive: HiveId,
    parent: Option<RoomId>,
    creator: UserId,
    input: &NewRoom,
) -> Result<()> {
    store::insert(tx, id, hive, parent, creator, input).await?;
    if parent.is_none() {
        live::emit(tx, Scope::Hive(hive), &Event::Created(id))?;
    }
    Ok(())
}

/// The room, with nobody's unread marks.
pub async fn load(conn: &mut Conn, id: RoomId) -> Result<Room> {
    store::room(conn, id, None).await?.found(phrase!("no-room"))
}

async fn seen_by(conn: &mut Conn, id: RoomId, viewer: UserId) -> Result<Room> {
    store::room(conn, id, Some(viewer)).await?.found(phrase!("no-room"))
}

/// Keeps out every other change to the room or its list of messages, and reads it.
pub async fn lock(tx: &mut Tx, id: RoomId) -> Result<Room> {
    tx.lock(&format!("room:{id}")).await?;
    load(tx, id).await
}

pub async fn list(
    app: &App,
    hive: HiveId,
    viewer: UserId,
    archived: bool,
    paging: Paging<Newest>,
) -> Result<Page<Room>> {
    let conn = &mut app.db.snapshot().await?;
    let rooms = store::rooms(conn, hive, viewer, archived, &paging).await?;
    let page = paging.page(rooms, |room| Newest(room.created_at, room.id.0));
    Ok(page.at(live::seq(conn, Scope::Hive(hive)).await?))
}

async fn change(app: &App, access: &InRoom, change: RoomChange) -> Result<Room> {
    access.member.caller.check_person()?;
    let name = change.name.map(|name| text::required("name", &name, limits::NAME)).transpose()?;
    if name.is_some() || change.archived.is_some() {
        access.check_keeper()?;
    }
    let mut tx = app.db.write().await?;
    let before = lock(&mut tx, access.id()).await?;
    if change.archived != Some(false) && (name.is_some() || change.conversation_plan.is_some()) {
        check_active(&before)?;
    }
    store::update(&mut tx, access.id(), &RoomChange { name, ..change }).await?;
    if let Some(archived) = change.archived.filter(|&archived| archived != before.archived) {
        set_archived(&mut tx, &before, archived).await?;
    }
    announce_change(&mut tx, &before)?;
    let room = seen_by(&mut tx, access.id(), access.user()).await?;
    tx.commit().await?;
    Ok(room)
}

async fn set_archived(tx: &mut Tx, room: &Room, archived: bool) -> Result<()> {
    if room.parent_room_id.is_some() {
        let sentence = phrase!("room-is-report-chat");
        return Err(Refusal::invalid("archived", sentence).into());
    }
    for id in store::set_archived(tx, room.id, archived).await? {
        if archived {
            feature::hooks::<dyn RoomHooks>(tx).check_archivable(tx, id).await?;
        }
        if id != room.id {
            live::emit(tx, Scope::Room(id), &Event::Updated(id))?;
        }
    }
    Ok(())
}

pub fn check_active(room: &Room) -> Result<(), Refusal> {
    match room.archived {
        true => Err(ErrorCode::Archived.because(phrase!("room-archived"))),
        false => Ok(()),
    }
}

/// For a room that no person named: a report's chat.
pub async fn rename(tx: &mut Tx, room: &Room, name: String) -> Result<()> {
    store::update(tx, room.id, &RoomChange { name: Some(name), ..RoomChange::default() }).await?;
    announce_change(tx, room)
}

/// Hides a locked room with the chats of its reports, and gives them all.
pub async fn hide(tx: &mut Tx, room: &Room) -> Result<Vec<RoomId>> {
    let hidden = store::hide(tx, room.id).await?;
    for &id in &hidden {
        live::emit(tx, Scope::Room(id), &Event::Deleted(id))?;
    }
    live::emit(tx, Scope::Hive(room.hive_id), &Event::Deleted(room.id))?;
    Ok(hidden)
}

pub fn announce_change(tx: &mut Tx, room: &Room) -> Result<()> {
    live::emit(tx, Scope::Hive(room.hive_id), &Event::Updated(room.id))?;
    live::emit(tx, Scope::Room(room.id), &Event::Updated(room.id))
}

async fn mark_read(app: &App, access: &InRoom, position: i64) -> Result<Room> {
    let mut tx = app.db.write().await?;
    let was_mentioned = seen_by(&mut tx, access.id(), access.user()).await?.mention_count > 0;
    store::mark_read(&mut tx, access.id(), access.user(), position.clamp(0, access.room.last_position))
        .await?;
    let room = seen_by(&mut tx, access.id(), access.user()).await?;
    if was_mentioned && room.mention_count == 0 {
        Milestone::MentionsRead(access.user(), room.id).reach(&mut tx)?;
    }
    tx.commit().await?;
    Ok(room)
}

/// Everything that one person wrote in rooms.
pub async fn export(conn: &mut Conn, user: UserId) -> Result<Vec<Value>> {
    let written = store::written_by(conn, user).await?.into_iter();
    Ok(written
        .map(|m| json!({ "id": m.id, "roomId": m.room_id, "text": m.text, "createdAt": m.created_at }))
        .collect())
}

/// What they wrote stays, under the name of a deleted account.
pub async fn forget(tx: &mut Tx, user: UserId) -> Result<()> {
    store::delete_marks(tx, user).await
}
