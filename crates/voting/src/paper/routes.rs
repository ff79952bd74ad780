//! The routes of paper ballots.

use serde::Deserialize;
use utoipa::IntoParams;
use waggle_conversations::{Facilitator, Upload};
use waggle_core::{
    Page, PageQuery,
    ids::{ConversationId, PaperBatchId},
    paper::{NewPaperBatch, PaperBatch},
};
use waggle_platform::{
    App, Result,
    http::{Created, IdempotencyKey, Json, Newest, NoContent, Paging, Path, Query, Routes, created},
    routes,
};

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(enter_paper_ballots, list_paper_batches))
        .merge(routes!(import_paper_ballots))
        .merge(routes!(withdraw_paper_batch))
}

/// Enter a batch of paper ballots
///
/// If one breaks the rules, none is entered, and `details.ballot` is its place in the list, from 1.
#[utoipa::path(post, path = "/api/conversations/{id}/paper-ballots", responses((status = 201, body = PaperBatch)))]
async fn enter_paper_ballots(
    app: App,
    facilitator: Facilitator,
    idempotency: IdempotencyKey,
    Json(input): Json<NewPaperBatch>,
) -> Result<Created<PaperBatch>> {
    super::typed(&app, &facilitator, idempotency, input).await.map(created)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct LabelQuery {
    /// Where they are from. Left out, it is the file's name.
    label: Option<String>,
}

/// Enter a batch of paper ballots from a spreadsheet
///
/// It has a row for each paper, and a column for each proposal, headed by its `number`, its id or its text. A cell
/// holds the ballot's number for that proposal, or `x`, `for`, `against` or `abstain`.
#[utoipa::path(post, path = "/api/conversations/{id}/paper-imports", params(LabelQuery),
    request_body(content = String, content_type = "text/csv"), responses((status = 201, body = PaperBatch)))]
async fn import_paper_ballots(
    app: App,
    facilitator: Facilitator,
    idempotency: IdempotencyKey,
    Query(query): Query<LabelQuery>,
    upload: Upload,
) -> Result<Created<PaperBatch>> {
    super::from_file(&app, &facilitator, idempotency, query.label, upload).await.map(created)
}

/// List the batches of paper ballots
#[utoipa::path(get, path = "/api/conversations/{id}/paper-ballots", params(PageQuery), responses((status = 200, body = Page<PaperBatch>)))]
async fn list_paper_batches(
    app: App,
    facilitator: Facilitator,
    paging: Paging<Newest>,
) -> Result<Json<Page<PaperBatch>>> {
    super::list(&app, &facilitator, paging).await.map(Json)
}

/// Withdraw a batch of paper ballots, before the close
#[utoipa::path(delete, path = "/api/conversations/{id}/paper-ballots/{batchId}", responses((status = 204)))]
async fn withdraw_paper_batch(
    app: App,
    facilitator: Facilitator,
    path: Path<(ConversationId, PaperBatchId)>,
) -> Result<NoContent> {
    super::withdraw(&app, &facilitator, path.0.1).await.map(|()| NoContent)
}
