//! The routes by which a draft is edited, reviewed and shared.

use waggle_conversations::Facilitator;
use waggle_core::{
    ids::ConversationId,
    publishing::{MaskChange, OutgoingText, OutgoingTexts, ReportEdit, ReportOutline},
    reports::{ListingQuery, ReportVersion},
};
use waggle_platform::{
    App, Result,
    http::{IdempotencyKey, Json, Path, Query, Routes},
    routes,
};

use super::publishing;

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(get_report_outline))
        .merge(routes!(edit_report))
        .merge(routes!(get_report_texts))
        .merge(routes!(set_report_masks))
        .merge(routes!(share_report))
}

/// Read what can be edited in a version
#[utoipa::path(get, path = "/api/conversations/{id}/reports/{version}/outline", responses((status = 200, body = ReportOutline)))]
async fn get_report_outline(
    app: App,
    facilitator: Facilitator,
    Path((_id, version)): Path<(ConversationId, i64)>,
) -> Result<Json<ReportOutline>> {
    publishing::outline(&app, &facilitator, version).await.map(Json)
}

/// Edit a draft
///
/// The change shows in every draft, and in versions that are made later. A version that is shared gives `REPORT_SHARED`.
#[utoipa::path(post, path = "/api/conversations/{id}/reports/{version}/edits", responses((status = 200, body = ReportOutline)))]
async fn edit_report(
    app: App,
    facilitator: Facilitator,
    idempotency: IdempotencyKey,
    Path((_id, version)): Path<(ConversationId, i64)>,
    Json(edit): Json<ReportEdit>,
) -> Result<Json<ReportOutline>> {
    publishing::edit(&app, &facilitator, idempotency, version, edit).await.map(Json)
}

/// Read each text that a version sends out, with its masks
///
/// `responses` is `quoted` unless given. Texts that have not gone out before are read first, which can take a while.
#[utoipa::path(get, path = "/api/conversations/{id}/reports/{version}/texts", params(ListingQuery), responses((status = 200, body = OutgoingTexts)))]
async fn get_report_texts(
    app: App,
    facilitator: Facilitator,
    Path((_id, version)): Path<(ConversationId, i64)>,
    Query(listing): Query<ListingQuery>,
) -> Result<Json<OutgoingTexts>> {
    publishing::texts(&app, &facilitator, version, listing.responses).await.map(Json)
}

/// Set the masks of one text
///
/// They hold at once wherever that text goes out, in links that were made before too. The answer is the text as
/// `GET …/texts` gives it for the same `responses`.
#[utoipa::path(put, path = "/api/conversations/{id}/reports/{version}/masks", params(ListingQuery), responses((status = 200, body = OutgoingText)))]
async fn set_report_masks(
    app: App,
    facilitator: Facilitator,
    Path((_id, version)): Path<(ConversationId, i64)>,
    Query(listing): Query<ListingQuery>,
    Json(change): Json<MaskChange>,
) -> Result<Json<OutgoingText>> {
    publishing::set_masks(&app, &facilitator, version, listing.responses, change).await.map(Json)
}

/// Share a draft with the conversation's members and guests
#[utoipa::path(post, path = "/api/conversations/{id}/reports/{version}/share", responses((status = 200, body = ReportVersion)))]
async fn share_report(
    app: App,
    facilitator: Facilitator,
    Path((_id, version)): Path<(ConversationId, i64)>,
) -> Result<Json<ReportVersion>> {
    publishing::share(&app, &facilitator, version).await.map(Json)
}
