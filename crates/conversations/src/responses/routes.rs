//! The routes of responses, likes and feedback.

use waggle_core::{
    Page, PageQuery,
    languages::ResponseTranslations,
    responses::{
        FeedbackResult, NewFeedback, NewResponse, NewResponses, Response, ResponseEdit, ResponseFilter,
    },
};
use waggle_platform::{
    App, Result,
    http::{Created, IdempotencyKey, Json, NoContent, Paging, Query, Routes, created},
    routes,
};

use super::{Moderator, ResponseAccess, reactions};
use crate::{Access, Facilitator, translations};

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(create_response, list_responses))
        .merge(routes!(create_responses))
        .merge(routes!(get_response, edit_response, delete_response))
        .merge(routes!(like_response, unlike_response))
        .merge(routes!(set_translations))
        .merge(routes!(give_feedback))
}

/// Add a response or proposal
#[utoipa::path(post, path = "/api/conversations/{id}/responses", responses((status = 201, body = Response)))]
async fn create_response(
    app: App,
    access: Access,
    idempotency: IdempotencyKey,
    Json(input): Json<NewResponse>,
) -> Result<Created<Response>> {
    super::create(&app, &access, idempotency, input).await.map(created)
}

/// List responses, newest first
#[utoipa::path(
    get, path = "/api/conversations/{id}/responses", params(ResponseFilter, PageQuery),
    responses((status = 200, body = Page<Response>))
)]
async fn list_responses(
    app: App,
    access: Access,
    Query(filter): Query<ResponseFilter>,
    paging: Paging<i64>,
) -> Result<Json<Page<Response>>> {
    super::list(&app, &access, filter, paging).await.map(Json)
}

/// Add many proposals at once
#[utoipa::path(post, path = "/api/conversations/{id}/responses/bulk", responses((status = 201, body = Page<Response>)))]
async fn create_responses(
    app: App,
    facilitator: Facilitator,
    idempotency: IdempotencyKey,
    Json(input): Json<NewResponses>,
) -> Result<Created<Page<Response>>> {
    super::create_many(&app, &facilitator, idempotency, input).await.map(created)
}

/// Read a response
#[utoipa::path(get, path = "/api/responses/{id}", responses((status = 200, body = Response)))]
async fn get_response(app: App, ResponseAccess(access, id): ResponseAccess) -> Result<Json<Response>> {
    super::get(&mut app.db.read().await?, &access, id).await.map(Json)
}

/// Edit your response
///
/// It is possible until the response has feedback, or the conversation its first ballot. Until then a facilitator
/// confirms any proposal's `cost` by sending it alone. Its author's next edit undoes that.
#[utoipa::path(patch, path = "/api/responses/{id}", responses((status = 200, body = Response)))]
async fn edit_response(
    app: App,
    response: ResponseAccess,
    Json(input): Json<ResponseEdit>,
) -> Result<Json<Response>> {
    super::edit(&app, &response.0, response.1, input).await.map(Json)
}

/// Delete a response
///
/// Its author can while they could edit it, and a facilitator until the close. Voters get their credits back.
#[utoipa::path(delete, path = "/api/responses/{id}", responses((status = 204)))]
async fn delete_response(app: App, ResponseAccess(access, id): ResponseAccess) -> Result<NoContent> {
    super::delete(&app, &access, id).await.map(|()| NoContent)
}

/// Like a response
#[utoipa::path(put, path = "/api/responses/{id}/like", responses((status = 200, body = Response)))]
async fn like_response(app: App, ResponseAccess(access, id): ResponseAccess) -> Result<Json<Response>> {
    reactions::like(&app, &access, id, true).await.map(Json)
}

/// Take a like back
#[utoipa::path(delete, path = "/api/responses/{id}/like", responses((status = 200, body = Response)))]
async fn unlike_response(app: App, ResponseAccess(access, id): ResponseAccess) -> Result<Json<Response>> {
    reactions::like(&app, &access, id, false).await.map(Json)
}

/// Agree, pass or disagree
#[utoipa::path(post, path = "/api/conversations/{id}/feedback", responses((status = 200, body = FeedbackResult)))]
async fn give_feedback(
    app: App,
    access: Access,
    idempotency: IdempotencyKey,
    Json(input): Json<NewFeedback>,
) -> Result<Json<FeedbackResult>> {
    reactions::give_feedback(&app, &access, idempotency, input).await.map(Json)
}

/// Give a proposal in more languages
///
/// It replaces all of its translations. From the first ballot on, they are fixed.
#[utoipa::path(put, path = "/api/responses/{id}/translations", responses((status = 200, body = Response)))]
async fn set_translations(
    app: App,
    proposal: Moderator,
    Json(input): Json<ResponseTranslations>,
) -> Result<Json<Response>> {
    translations::of_proposal(&app, &proposal.0, proposal.1, input).await.map(Json)
}
