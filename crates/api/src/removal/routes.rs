//! The routes that delete, edit and blank.

use waggle_core::{
    Page,
    decisions::Decision,
    ids::{DecisionId, DecisionMessageId, HiveId, UserId},
    overview::Lead,
    rooms::{Message, MessageEdit},
};
use waggle_decisions::decisions::Access;
use waggle_people::{accounts::Caller, hives::Admin};
use waggle_platform::{
    App, Result,
    http::{Json, NoContent, Path, Routes},
    routes,
};
use waggle_rooms::{
    polls::OnPoll,
    rooms::{InRoom, OnMessage},
};

use super::{hive, messages, votes};

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(delete_hive))
        .merge(routes!(list_kept_ballots))
        .merge(routes!(delete_room))
        .merge(routes!(delete_poll))
        .merge(routes!(edit_room_message, delete_room_message))
        .merge(routes!(blank_decision))
        .merge(routes!(blank_decision_message))
}

/// Delete a hive, with everything in it
///
/// For an admin. Its people keep their accounts, and its agents end.
#[utoipa::path(delete, path = "/api/hives/{id}", responses((status = 204)))]
async fn delete_hive(app: App, admin: Admin) -> Result<NoContent> {
    hive::delete(&app, &admin).await.map(|()| NoContent)
}

/// List the open votes in which a member's ballot would stay if they were removed
///
/// Taking it out of these would show what it held. The list is the same whether or not they have voted.
#[utoipa::path(get, path = "/api/hives/{id}/members/{userId}/kept-ballots", responses((status = 200, body = Page<Lead>)))]
async fn list_kept_ballots(
    app: App,
    admin: Admin,
    Path(ids): Path<(HiveId, UserId)>,
) -> Result<Json<Page<Lead>>> {
    hive::kept_ballots(&app, admin.hive, ids.1).await.map(Json)
}

/// Delete a room, with its messages, polls and research
///
/// For its creator or an admin. Deleting a report's chat deletes the report.
#[utoipa::path(delete, path = "/api/rooms/{id}", responses((status = 204)))]
async fn delete_room(app: App, access: InRoom) -> Result<NoContent> {
    super::room(&app, &access).await.map(|()| NoContent)
}

/// Delete a poll
///
/// For its creator or an admin. A closed one leaves a line in the log.
#[utoipa::path(delete, path = "/api/polls/{id}", responses((status = 204)))]
async fn delete_poll(app: App, on: OnPoll) -> Result<NoContent> {
    votes::poll(&app, &on).await.map(|()| NoContent)
}

/// Edit your message
///
/// The words that it loses also leave the notices, briefs and threads that were made from it.
#[utoipa::path(patch, path = "/api/messages/{id}", responses((status = 200, body = Message)))]
async fn edit_room_message(app: App, on: OnMessage, Json(edit): Json<MessageEdit>) -> Result<Json<Message>> {
    messages::edit(&app, &on, edit).await.map(Json)
}

/// Delete a message
///
/// For its author or an admin. It keeps its place, with `deleted` set. A poll goes with its message.
#[utoipa::path(delete, path = "/api/messages/{id}", responses((status = 204)))]
async fn delete_room_message(app: App, on: OnMessage) -> Result<NoContent> {
    messages::delete(&app, &on).await.map(|()| NoContent)
}

/// Blank a decision's question, context, options and answer
///
/// For an admin. An open decision is dismissed, and the votes on it are deleted.
#[utoipa::path(post, path = "/api/decisions/{id}/blank", responses((status = 200, body = Decision)))]
async fn blank_decision(app: App, caller: Caller, access: Access) -> Result<Json<Decision>> {
    super::decision(&app, caller, &access).await.map(Json)
}

/// Blank a message in a decision's discussion
///
/// For an admin.
#[utoipa::path(delete, path = "/api/decisions/{id}/messages/{messageId}", responses((status = 204)))]
async fn blank_decision_message(
    app: App,
    caller: Caller,
    access: Access,
    Path(ids): Path<(DecisionId, DecisionMessageId)>,
) -> Result<NoContent> {
    super::decision_message(&app, caller, &access, ids.1).await.map(|()| NoContent)
}
