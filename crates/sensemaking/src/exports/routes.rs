//! The routes of exports.

use axum::response::Response;
use waggle_conversations::{Access, Facilitator};
use waggle_core::imports::CsvQuery;
use waggle_platform::{
    App, Result,
    http::{Query, Routes},
    routes,
};

use crate::reports::files;

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(export_responses))
        .merge(routes!(export_points))
        .merge(routes!(export_codings))
        .merge(routes!(export_participants))
        .merge(files::routes())
}

fn csv(access: &Access, file: &str, query: CsvQuery, mut body: String) -> Response {
    if query.bom == Some(true) {
        body.insert(0, '\u{feff}');
    }
    access.download(file, "text/csv", body)
}

/// Export the visible responses
///
/// The columns are `id, text, tag, theme, subtheme, agree, pass, disagree, question, participant`, the attributes,
/// `themes` and `stance`. `theme` is that of the main point, and `themes` has all, with a bar between them.
#[utoipa::path(get, path = "/api/conversations/{id}/exports/responses.csv", params(CsvQuery), responses((status = 200, body = String, content_type = "text/csv")))]
async fn export_responses(
    app: App,
    facilitator: Facilitator,
    Query(query): Query<CsvQuery>,
) -> Result<Response> {
    Ok(csv(&facilitator, "responses.csv", query, super::coded::responses(&app, &facilitator).await?))
}

/// Export the points
///
/// The columns are `response_id, text, theme, subtheme, stance`. A point with several codes has a row for each.
#[utoipa::path(get, path = "/api/conversations/{id}/exports/points.csv", params(CsvQuery), responses((status = 200, body = String, content_type = "text/csv")))]
async fn export_points(
    app: App,
    facilitator: Facilitator,
    Query(query): Query<CsvQuery>,
) -> Result<Response> {
    Ok(csv(&facilitator, "points.csv", query, super::coded::points(&app, &facilitator).await?))
}

/// Export the codings
///
/// The columns are `response_id, code, source`. `code` is the name, and `source` is `person` or `model`.
#[utoipa::path(get, path = "/api/conversations/{id}/exports/codings.csv", params(CsvQuery), responses((status = 200, body = String, content_type = "text/csv")))]
async fn export_codings(
    app: App,
    facilitator: Facilitator,
    Query(query): Query<CsvQuery>,
) -> Result<Response> {
    Ok(csv(&facilitator, "codings.csv", query, super::coded::codings(&app, &facilitator).await?))
}

/// Export the participants, under pseudonyms
///
/// The columns are `participant, external_id, group, x, y`.
#[utoipa::path(get, path = "/api/conversations/{id}/exports/participants.csv", params(CsvQuery), responses((status = 200, body = String, content_type = "text/csv")))]
async fn export_participants(
    app: App,
    facilitator: Facilitator,
    Query(query): Query<CsvQuery>,
) -> Result<Response> {
    Ok(csv(&facilitator, "participants.csv", query, super::participants(&app, &facilitator).await?))
}
