//! The routes of hosted agents in rooms.

use waggle_core::{
    Page,
    ids::{RoomId, UserId},
    live::Scope,
    rooms::{Message, RoomAgent, RoomAgentChoice},
};
use waggle_platform::{
    App, Result,
    http::{Created, Json, NoContent, Path, Routes, created},
    live, routes,
};
use waggle_rooms::rooms::{InRoom, OnMessage};

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(add_room_agent, list_room_agents))
        .merge(routes!(remove_room_agent))
        .merge(routes!(retry_turn))
}

/// Add a hosted agent to a room
///
/// A person who mentions one by name adds it too.
#[utoipa::path(post, path = "/api/rooms/{id}/agents", responses((status = 201, body = RoomAgent)))]
async fn add_room_agent(
    app: App,
    access: InRoom,
    Json(choice): Json<RoomAgentChoice>,
) -> Result<Created<RoomAgent>> {
    super::place(&app, &access, choice.agent_id, true).await.map(created)
}

/// List the hive's hosted agents, and whether each is in this room
#[utoipa::path(get, path = "/api/rooms/{id}/agents", responses((status = 200, body = Page<RoomAgent>)))]
async fn list_room_agents(app: App, access: InRoom) -> Result<Json<Page<RoomAgent>>> {
    let conn = &mut app.db.snapshot().await?;
    let agents = Page::whole(super::list(conn, &access.room).await?);
    Ok(Json(agents.at(live::seq(conn, Scope::Room(access.id())).await?)))
}

/// Take a hosted agent out of a room
#[utoipa::path(delete, path = "/api/rooms/{id}/agents/{agentId}", responses((status = 204)))]
async fn remove_room_agent(app: App, access: InRoom, Path(ids): Path<(RoomId, UserId)>) -> Result<NoContent> {
    super::place(&app, &access, ids.1, false).await.map(|_| NoContent)
}

/// Retry the failed turn that a notice tells of
///
/// The turn goes on from where it stopped, and repeats no vote or poll. Unless the message has `canRetry`, this
/// changes nothing.
#[utoipa::path(post, path = "/api/messages/{id}/retry", responses((status = 200, body = Message)))]
async fn retry_turn(app: App, on: OnMessage) -> Result<Json<Message>> {
    super::retry(&app, &on).await.map(Json)
}
