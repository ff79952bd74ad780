//! The routes of conversations themselves.

use utoipa_axum::routes;
use waggle_core::{
    Page, PageQuery,
    conversations::{Conversation, ConversationChange, NewConversation},
};

use super::{Access, Facilitator, settings};
use crate::{
    App, Result,
    accounts::Caller,
    hives::Membership,
    http::{Created, Json, Newest, Once, Paging, Routes, created},
};

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(create_conversation))
        .routes(routes!(list_conversations))
        .routes(routes!(get_conversation, update_conversation))
}

/// Start a conversation
#[utoipa::path(post, path = "/api/conversations", responses((status = 201, body = Conversation)))]
async fn create_conversation(
    app: App,
    caller: Caller,
    once: Once,
    Json(input): Json<NewConversation>,
) -> Result<Created<Conversation>> {
    settings::create(&app, caller, once, input).await.map(created)
}

/// List a hive's conversations
#[utoipa::path(get, path = "/api/hives/{id}/conversations", params(PageQuery), responses((status = 200, body = Page<Conversation>)))]
async fn list_conversations(
    app: App,
    member: Membership,
    paging: Paging<Newest>,
) -> Result<Json<Page<Conversation>>> {
    super::list(&app, member.hive, paging).await.map(Json)
}

/// Read a conversation
#[utoipa::path(get, path = "/api/conversations/{id}", responses((status = 200, body = Conversation)))]
async fn get_conversation(app: App, access: Access) -> Result<Json<Conversation>> {
    super::get(&app, &access).await.map(Json)
}

/// Change a conversation's settings or phase
///
/// A closed decide conversation stays closed. An understand conversation may reopen.
#[utoipa::path(patch, path = "/api/conversations/{id}", responses((status = 200, body = Conversation)))]
async fn update_conversation(
    app: App,
    facilitator: Facilitator,
    Json(change): Json<ConversationChange>,
) -> Result<Json<Conversation>> {
    settings::update(&app, &facilitator, change).await.map(Json)
}
