//! A report as a file, with its personal details masked, and the analysis as a workbook, with none masked.

use axum::response::Response;
use tokio::task::spawn_blocking;
use waggle_conversations::Facilitator;
use waggle_core::reports::{ListingQuery, VersionQuery};
use waggle_platform::{
    App, Error, Result,
    http::{Query, Routes},
    routes,
};
use waggle_report::{Document, Texts, docx, html, markdown, workbook};

use super::{Finished, Reader, facts};

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(export_report_html))
        .merge(routes!(export_report_markdown))
        .merge(routes!(export_report_word))
        .merge(routes!(export_workbook))
}

async fn report<T: Send + 'static>(
    app: &App,
    access: &Facilitator,
    query: VersionQuery,
    listing: ListingQuery,
    render: fn(&Document, &Texts) -> T,
) -> Result<T> {
    Finished::load(app, access.id(), query.version, Reader::stranger(listing.responses))
        .await?
        .render(render)
        .await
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
    Ok(facilitator.download("report.html", "text/html", page))
}

/// Export the report as Markdown
#[utoipa::path(get, path = "/api/conversations/{id}/exports/report.md", params(VersionQuery, ListingQuery), responses((status = 200, body = String, content_type = "text/markdown")))]
async fn export_report_markdown(
    app: App,
    facilitator: Facilitator,
    Query(query): Query<VersionQuery>,
    Query(listing): Query<ListingQuery>,
) -> Result<Response> {
    let text = report(&app, &facilitator, query, listing, markdown::write).await?;
    Ok(facilitator.download("report.md", "text/markdown", text))
}

/// Export the report as a Word file
#[utoipa::path(get, path = "/api/conversations/{id}/exports/report.docx", params(VersionQuery, ListingQuery), responses(
    (status = 200, content_type = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"),
))]
async fn export_report_word(
    app: App,
    facilitator: Facilitator,
    Query(query): Query<VersionQuery>,
    Query(listing): Query<ListingQuery>,
) -> Result<Response> {
    let file = report(&app, &facilitator, query, listing, docx::write).await?.map_err(Error::internal)?;
    Ok(facilitator.download("report.docx", docx::MEDIA_TYPE, file))
}

/// Export the analysis as an Excel workbook
///
/// Its sheets hold the responses with their codes, the codebook with its counts, and the breakdowns. Nothing is masked.
#[utoipa::path(get, path = "/api/conversations/{id}/exports/analysis.xlsx", responses(
    (status = 200, content_type = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
))]
async fn export_workbook(app: App, facilitator: Facilitator) -> Result<Response> {
    let facts = facts::workbook(&app, facilitator.id()).await?;
    // The library's errors may quote a cell, so they stay out of the log.
    let file = spawn_blocking(move || workbook::write(&facts))
        .await?
        .map_err(|_| Error::internal("a workbook was not written"))?;
    Ok(facilitator.download("analysis.xlsx", workbook::MEDIA_TYPE, file))
}
