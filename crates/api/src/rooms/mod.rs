//! Rooms and their messages. What else shows in a room, such as a poll, hooks in through `features`.

mod access;
mod event;
pub mod leads;
pub mod messages;
mod routes;
mod store;

use serde_json::{Value, json};
use waggle_core::{
    Page,
    ids::{HiveId, RoomId, UserId},
    limits,
    live::Scope,
    rooms::{NewRoom, Room, RoomChange},
    text,
};
use waggle_db::{Conn, Tx};

pub use self::{
    access::{InRoom, OnMessage},
    event::Event,
    routes::routes,
};
use crate::{
    App, Result,
    error::Found,
    hives::Membership,
    http::{Newest, Once, Paging},
    live,
    milestones::Milestone,
};

async fn create(app: &App, member: &Membership, once: Once, input: NewRoom) -> Result<Room> {
    let mut tx = app.db.write().await?;
    let claim = once.claim(&mut tx, &input).await?;
    let (id, creator) = (claim.id(), member.caller.id());
    if claim.is_new {
        let name = text::required("name", &input.name, limits::NAME)?;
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
    store::room(conn, id, None).await?.found("room")
}

async fn seen_by(conn: &mut Conn, id: RoomId, viewer: UserId) -> Result<Room> {
    store::room(conn, id, Some(viewer)).await?.found("room")
}

/// Keeps out every other change to the room or its list of messages, and reads it.
pub async fn lock(tx: &mut Tx, id: RoomId) -> Result<Room> {
    tx.lock(&format!("room:{id}")).await?;
    load(tx, id).await
}

pub async fn list(app: &App, hive: HiveId, viewer: UserId, paging: Paging<Newest>) -> Result<Page<Room>> {
    let conn = &mut app.db.snapshot().await?;
    let rooms = store::rooms(conn, hive, viewer, &paging).await?;
    let page = paging.page(rooms, |room| Newest(room.created_at, room.id.0));
    Ok(page.at(live::seq(conn, Scope::Hive(hive)).await?))
}

async fn change(app: &App, access: &InRoom, change: RoomChange) -> Result<Room> {
    access.member.caller.check_person()?;
    let name = change.name.map(|name| text::required("name", &name, limits::NAME)).transpose()?;
    if name.is_some() && access.room.creator_id != access.user() {
        access.member.check_admin()?;
    }
    let mut tx = app.db.write().await?;
    lock(&mut tx, access.id()).await?;
    store::update(&mut tx, access.id(), &RoomChange { name, ..change }).await?;
    announce_change(&mut tx, &access.room)?;
    let room = seen_by(&mut tx, access.id(), access.user()).await?;
    tx.commit().await?;
    Ok(room)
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
