//! The routes of conversations themselves.

use waggle_core::{
    Page, PageQuery,
    conversations::{Conversation, ConversationChange, ConversationFilter, NewConversation},
};
use waggle_people::{accounts::Caller, hives::Membership};
use waggle_platform::{
    App, Result,
    http::{Created, IdempotencyKey, Json, Newest, NoContent, Paging, Query, Routes, created},
    routes,
};

use crate::{Access, Facilitator, removal, settings};

pub fn routes() -> Routes {
    Routes::new().merge(routes!(create_conversation)).merge(routes!(list_conversations)).merge(routes!(
        get_conversation,
        update_conversation,
        delete_conversation
    ))
}

/// Start a conversation
#[utoipa::path(post, path = "/api/conversations", responses((status = 201, body = Conversation)))]
async fn create_conversation(
    app: App,
    caller: Caller,
    idempotency: IdempotencyKey,
    Json(input): Json<NewConversation>,
) -> Result<Created<Conversation>> {
    settings::create(&app, caller, idempotency, input).await.map(created)
}

/// List a hive's conversations
#[utoipa::path(get, path = "/api/hives/{id}/conversations", params(ConversationFilter, PageQuery), responses((status = 200, body = Page<Conversation>)))]
async fn list_conversations(
    app: App,
    member: Membership,
    Query(filter): Query<ConversationFilter>,
    paging: Paging<Newest>,
) -> Result<Json<Page<Conversation>>> {
    crate::list(&app, member.hive, filter.archived.unwrap_or(false), paging).await.map(Json)
}

/// Read a conversation
#[utoipa::path(get, path = "/api/conversations/{id}", responses((status = 200, body = Conversation)))]
async fn get_conversation(app: App, access: Access) -> Result<Json<Conversation>> {
    crate::get(&app, &access).await.map(Json)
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

/// Delete a conversation
///
/// Its responses, ballots, reports and links go with it. A closed vote leaves a line in the log that says who removed it.
#[utoipa::path(delete, path = "/api/conversations/{id}", responses((status = 204)))]
async fn delete_conversation(app: App, facilitator: Facilitator) -> Result<NoContent> {
    removal::delete(&app, &facilitator).await.map(|()| NoContent)
}
