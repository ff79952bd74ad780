//! The routes of moderation. All are for facilitators.

use waggle_core::{
    Page, PageQuery,
    moderation::{BulkModeration, Merge, Moderated, Moderation, ModerationEntry, QueueFilter},
    responses::Response,
};
use waggle_platform::{
    App, Result,
    http::{IdempotencyKey, Json, Newest, Paging, Query, Routes},
    routes,
};

use crate::{Facilitator, responses::Moderator};

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(moderate_response))
        .merge(routes!(merge_response))
        .merge(routes!(list_moderation_queue, moderate_responses))
        .merge(routes!(list_moderation_log))
}

/// Approve, hide or restore a response
///
/// Hiding a proposal gives its voters their credits back. Restoring a response brings back its feedback, and each vote
/// that its wallet can still pay for.
#[utoipa::path(post, path = "/api/responses/{id}/moderation", responses((status = 200, body = Response)))]
async fn moderate_response(
    app: App,
    moderator: Moderator,
    idempotency: IdempotencyKey,
    Json(input): Json<Moderation>,
) -> Result<Json<Response>> {
    super::moderate_one(&app, &moderator.0, idempotency, moderator.1, input).await.map(Json)
}

/// Merge a duplicate into another response
#[utoipa::path(post, path = "/api/responses/{id}/merge", responses((status = 200, body = Response)))]
async fn merge_response(
    app: App,
    moderator: Moderator,
    idempotency: IdempotencyKey,
    Json(input): Json<Merge>,
) -> Result<Json<Response>> {
    super::merge(&app, &moderator.0, idempotency, moderator.1, input).await.map(Json)
}

/// List responses by status
#[utoipa::path(
    get, path = "/api/conversations/{id}/moderation", params(QueueFilter, PageQuery),
    responses((status = 200, body = Page<Response>))
)]
async fn list_moderation_queue(
    app: App,
    facilitator: Facilitator,
    Query(filter): Query<QueueFilter>,
    paging: Paging<i64>,
) -> Result<Json<Page<Response>>> {
    super::queue(&app, &facilitator, filter, paging).await.map(Json)
}

/// Approve, hide or restore many responses
#[utoipa::path(post, path = "/api/conversations/{id}/moderation", responses((status = 200, body = Moderated)))]
async fn moderate_responses(
    app: App,
    facilitator: Facilitator,
    idempotency: IdempotencyKey,
    Json(input): Json<BulkModeration>,
) -> Result<Json<Moderated>> {
    super::moderate(&app, &facilitator, idempotency, input).await.map(Json)
}

/// List who moderated what, and why
#[utoipa::path(
    get, path = "/api/conversations/{id}/moderation/log", params(PageQuery),
    responses((status = 200, body = Page<ModerationEntry>))
)]
async fn list_moderation_log(
    app: App,
    facilitator: Facilitator,
    paging: Paging<Newest>,
) -> Result<Json<Page<ModerationEntry>>> {
    super::log(&app, &facilitator, paging).await.map(Json)
}
