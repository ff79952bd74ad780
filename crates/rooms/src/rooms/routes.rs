//! The routes of rooms and messages.

use waggle_core::{
    Page, PageQuery,
    rooms::{Message, MessageQuery, NewMessage, NewRoom, ReadMark, Room, RoomChange, RoomQuery},
};
use waggle_people::hives::Membership;
use waggle_platform::{
    App, Result,
    http::{Created, IdempotencyKey, Json, Newest, Paging, Query, Routes, created},
    routes,
};

use super::{InRoom, OnMessage, messages};

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(create_room, list_rooms))
        .merge(routes!(get_room, update_room))
        .merge(routes!(mark_room_read))
        .merge(routes!(post_room_message, list_room_messages))
        .merge(routes!(get_room_message))
}

/// Make a room
#[utoipa::path(post, path = "/api/hives/{id}/rooms", responses((status = 201, body = Room)))]
async fn create_room(
    app: App,
    member: Membership,
    idempotency: IdempotencyKey,
    Json(input): Json<NewRoom>,
) -> Result<Created<Room>> {
    super::create(&app, &member, idempotency, input).await.map(created)
}

/// List a hive's rooms
#[utoipa::path(get, path = "/api/hives/{id}/rooms", params(RoomQuery, PageQuery), responses((status = 200, body = Page<Room>)))]
async fn list_rooms(
    app: App,
    member: Membership,
    Query(query): Query<RoomQuery>,
    paging: Paging<Newest>,
) -> Result<Json<Page<Room>>> {
    super::list(&app, member.hive, member.caller.id(), query.archived == Some(true), paging).await.map(Json)
}

/// Read a room
#[utoipa::path(get, path = "/api/rooms/{id}", responses((status = 200, body = Room)))]
async fn get_room(app: App, access: InRoom) -> Result<Json<Room>> {
    super::seen_by(&mut app.db.read().await?, access.id(), access.user()).await.map(Json)
}

/// Change or archive a room
///
/// In an archived room, every change but a deletion is 409 `ARCHIVED`.
#[utoipa::path(patch, path = "/api/rooms/{id}", responses((status = 200, body = Room)))]
async fn update_room(app: App, access: InRoom, Json(change): Json<RoomChange>) -> Result<Json<Room>> {
    super::change(&app, &access, change).await.map(Json)
}

/// Mark a room as read up to a message
#[utoipa::path(put, path = "/api/rooms/{id}/read", responses((status = 200, body = Room)))]
async fn mark_room_read(app: App, access: InRoom, Json(mark): Json<ReadMark>) -> Result<Json<Room>> {
    super::mark_read(&app, &access, mark.position).await.map(Json)
}

/// Post a message
#[utoipa::path(post, path = "/api/rooms/{id}/messages", responses((status = 201, body = Message)))]
async fn post_room_message(
    app: App,
    access: InRoom,
    idempotency: IdempotencyKey,
    Json(input): Json<NewMessage>,
) -> Result<Created<Message>> {
    messages::post(&app, &access, idempotency, input).await.map(created)
}

/// List a room's messages, newest first
#[utoipa::path(get, path = "/api/rooms/{id}/messages", params(MessageQuery, PageQuery), responses((status = 200, body = Page<Message>)))]
async fn list_room_messages(
    app: App,
    access: InRoom,
    Query(query): Query<MessageQuery>,
    paging: Paging<i64>,
) -> Result<Json<Page<Message>>> {
    messages::list(&app, &access, query, paging).await.map(Json)
}

/// Read a message
#[utoipa::path(get, path = "/api/messages/{id}", responses((status = 200, body = Message)))]
async fn get_room_message(app: App, on: OnMessage) -> Result<Json<Message>> {
    messages::get(&mut app.db.snapshot().await?, on.id, Some(on.access.user())).await.map(Json)
}
