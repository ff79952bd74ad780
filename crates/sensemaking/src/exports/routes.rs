//! The routes of exports.

use axum::{
    http::header,
    response::{IntoResponse, Response},
};
use utoipa_axum::routes;
use waggle_conversations::{Access, Facilitator};
use waggle_core::{
    imports::CsvQuery,
    reports::{ListingQuery, VersionQuery},
};
use waggle_platform::{
    App, Result,
    http::{Query, Routes},
};
use waggle_report::{Document, Texts, html, markdown};

use crate::reports::Finished;

pub fn routes() -> Routes {
    Routes::new()
        .routes(routes!(export_responses))
        .routes(routes!(export_participants))
        .routes(routes!(export_report_html))
        .routes(routes!(export_report_markdown))
}

/// A slug holds only letters, digits and hyphens, so it is safe in a header.
fn download(access: &Access, file: &str, media_type: &str, body: String) -> Response {
    let headers = [
        (header::CONTENT_TYPE, format!("{media_type}; charset=utf-8")),
        (
            header::CONTENT_DISPOSITION,
            format!("attachment; filename=\"{}-{file}\"", access.conversation.slug),
        ),
    ];
    (headers, body).into_response()
}

fn csv(access: &Access, file: &str, query: CsvQuery, mut body: String) -> Response {
    if query.bom == Some(true) {
        body.insert(0, '\u{feff}');
    }
    download(access, file, "text/csv", body)
}

async fn report(
    app: &App,
    access: &Facilitator,
    query: VersionQuery,
    listing: ListingQuery,
    render: fn(&Document, &Texts) -> String,
) -> Result<String> {
    let report =
        Finished::load(app, access.id(), query.version, listing.responses.unwrap_or_default()).await?;
    report.render(render).await
}

/// Export the visible responses
///
/// The columns are `id, text, tag, theme, subtheme, agree, pass, disagree`.
#[utoipa::path(get, path = "/api/conversations/{id}/exports/responses.csv", params(CsvQuery), responses((status = 200, body = String, content_type = "text/csv")))]
async fn export_responses(
    app: App,
    facilitator: Facilitator,
    Query(query): Query<CsvQuery>,
) -> Result<Response> {
    Ok(csv(&facilitator, "responses.csv", query, super::responses(&app, &facilitator).await?))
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

/// Export the report as one HTML file
#[utoipa::path(get, path = "/api/conversations/{id}/exports/report.html", params(VersionQuery, ListingQuery), responses((status = 200, body = String, content_type = "text/html")))]
async fn export_report_html(
    app: App,
    facilitator: Facilitator,
    Query(query): Query<VersionQuery>,
    Query(listing): Query<ListingQuery>,
) -> Result<Response> {
    let page =
        report(&app, &facilitator, query, listing, |document, texts| html::page(document, texts, None))
            .await?;
    Ok(download(&facilitator, "report.html", "text/html", page))
}

/// Export the report as Markdown
#[utoipa::path(get, path = "/api/conversations/{id}/exports/report.md", params(VersionQuery, ListingQuery), responses((status = 200, body = String, content_type = "text/markdown")))]
async fn export_report_markdown(
    app: App,
    facilitator: Facilitator,
    Query(query): Query<VersionQuery>,
    Query(listing): Query<ListingQuery>,
) -> Result<Response> {
    Ok(download(
        &facilitator,
        "report.md",
        "text/markdown",
        report(&app, &facilitator, query, listing, markdown::write).await?,
    ))
}
