//! The routes of arguments.

use waggle_core::{
    Page, PageQuery,
    comments::{Comment, CommentVerdict, NewComment},
    ids::CommentId,
};
use waggle_people::accounts::Caller;
use waggle_platform::{
    App, Result,
    http::{Created, IdempotencyKey, Json, Newest, NoContent, Paging, Path, Routes, created},
    routes,
};

use crate::{Facilitator, responses::ResponseAccess};

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(create_comment, list_comments))
        .merge(routes!(list_waiting_comments))
        .merge(routes!(moderate_comment))
        .merge(routes!(delete_comment))
}

/// Argue for or against a proposal
#[utoipa::path(post, path = "/api/responses/{id}/comments", responses((status = 201, body = Comment)))]
async fn create_comment(
    app: App,
    proposal: ResponseAccess,
    idempotency: IdempotencyKey,
    Json(input): Json<NewComment>,
) -> Result<Created<Comment>> {
    super::create(&app, &proposal.0, proposal.1, idempotency, input).await.map(created)
}

/// List the arguments on a proposal, newest first
#[utoipa::path(get, path = "/api/responses/{id}/comments", params(PageQuery), responses((status = 200, body = Page<Comment>)))]
async fn list_comments(
    app: App,
    proposal: ResponseAccess,
    paging: Paging<Newest>,
) -> Result<Json<Page<Comment>>> {
    super::list(&app, &proposal.0, proposal.1, paging).await.map(Json)
}

/// List the arguments that wait for approval
#[utoipa::path(get, path = "/api/conversations/{id}/waiting-comments", params(PageQuery), responses((status = 200, body = Page<Comment>)))]
async fn list_waiting_comments(
    app: App,
    facilitator: Facilitator,
    paging: Paging<Newest>,
) -> Result<Json<Page<Comment>>> {
    super::waiting(&app, &facilitator, paging).await.map(Json)
}

/// Approve, hide or restore an argument
#[utoipa::path(post, path = "/api/comments/{id}/moderation", responses((status = 200, body = Comment)))]
async fn moderate_comment(
    app: App,
    caller: Caller,
    Path(id): Path<CommentId>,
    Json(verdict): Json<CommentVerdict>,
) -> Result<Json<Comment>> {
    super::moderate(&app, caller, id, verdict).await.map(Json)
}

/// Delete an argument
///
/// Its author can until the close, and a facilitator at any time.
#[utoipa::path(delete, path = "/api/comments/{id}", responses((status = 204)))]
async fn delete_comment(app: App, caller: Caller, Path(id): Path<CommentId>) -> Result<NoContent> {
    super::delete(&app, caller, id).await.map(|()| NoContent)
}
