//! The routes of reports and their public links.

use axum::{
    http::{StatusCode, header},
    response::{Html, IntoResponse},
};
use waggle_conversations::{Access, Facilitator};
use waggle_core::{
    Page, PageQuery,
    ids::{ConversationId, ReportLinkId},
    phrase,
    reports::{
        ListingQuery, NewReport, NewReportLink, ProblemReport, Report, ReportLink, ReportPreview,
        ReportVersion, VersionQuery,
    },
};
use waggle_people::{accounts::Caller, hives::Membership};
use waggle_platform::{
    App, Result,
    http::{Created, IdempotencyKey, Json, Newest, NoContent, Paging, Path, Query, Routes, created},
    reader, routes,
};
use waggle_report::html;

use super::links;

pub const STYLESHEET_PATH: &str = "/api/report.css";
const PAGE_POLICY: &str =
    "default-src 'none'; style-src 'self'; img-src data:; base-uri 'none'; form-action 'none'";

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(request_report, list_reports))
        .merge(routes!(get_report))
        .merge(routes!(preview_report))
        .merge(routes!(get_linked_report))
        .merge(routes!(list_problem_reports))
        .merge(routes!(create_report_link, list_report_links))
        .merge(routes!(revoke_report_link))
        .merge(routes!(open_report_link))
        .merge(routes!(get_report_stylesheet))
        .merge(super::publishing_routes::routes())
}

/// Ask for a new version of the report
///
/// It covers the responses up to this request. Read the version until its `status` is `ready` or `failed`.
#[utoipa::path(
    post, path = "/api/conversations/{id}/reports", request_body = Option<NewReport>,
    responses((status = 202, body = ReportVersion))
)]
async fn request_report(
    app: App,
    facilitator: Facilitator,
    idempotency: IdempotencyKey,
    Json(input): Json<NewReport>,
) -> Result<(StatusCode, Json<ReportVersion>)> {
    Ok((StatusCode::ACCEPTED, Json(super::request(&app, &facilitator, idempotency, input).await?)))
}

/// List the versions of the report
#[utoipa::path(get, path = "/api/conversations/{id}/reports", params(PageQuery), responses((status = 200, body = Page<ReportVersion>)))]
async fn list_reports(app: App, access: Access, paging: Paging<i64>) -> Result<Json<Page<ReportVersion>>> {
    super::list(&app, &access, paging).await.map(Json)
}

/// Read one version of the report
///
/// A shared version never changes, except that a response which is hidden, edited or deleted is blanked in it, with
/// what was made from it. A guest gets it with personal details masked.
#[utoipa::path(get, path = "/api/conversations/{id}/reports/{version}", params(ListingQuery), responses((status = 200, body = Report)))]
async fn get_report(
    app: App,
    caller: Caller,
    Path((id, version)): Path<(ConversationId, i64)>,
    Query(listing): Query<ListingQuery>,
) -> Result<Json<Report>> {
    super::get(&app, caller, id, version, listing.responses).await.map(Json)
}

/// Preview a finished report
#[utoipa::path(get, path = "/api/conversations/{id}/report-preview", params(VersionQuery, ListingQuery), responses((status = 200, body = ReportPreview)))]
async fn preview_report(
    app: App,
    caller: Caller,
    Path(id): Path<ConversationId>,
    Query(query): Query<VersionQuery>,
    Query(listing): Query<ListingQuery>,
) -> Result<Json<ReportPreview>> {
    super::preview(&app, caller, id, query.version, listing.responses).await.map(Json)
}

/// Read the report that a decide conversation stands on
#[utoipa::path(get, path = "/api/conversations/{id}/linked-report", responses((status = 200, body = ReportPreview)))]
async fn get_linked_report(app: App, access: Access) -> Result<Json<ReportPreview>> {
    super::linked(&app, &access).await.map(Json)
}

/// List the understand conversations that have a report
#[utoipa::path(get, path = "/api/hives/{id}/problem-reports", params(PageQuery), responses((status = 200, body = Page<ProblemReport>)))]
async fn list_problem_reports(
    app: App,
    member: Membership,
    paging: Paging<Newest>,
) -> Result<Json<Page<ProblemReport>>> {
    super::problem_reports(&app, member.hive, paging).await.map(Json)
}

/// Make a public link to one version
///
/// It shows what `report-preview` does with the same `version` and `responses`. A draft is shared by this.
#[utoipa::path(post, path = "/api/conversations/{id}/report-links", responses((status = 201, body = ReportLink)))]
async fn create_report_link(
    app: App,
    facilitator: Facilitator,
    idempotency: IdempotencyKey,
    Json(input): Json<NewReportLink>,
) -> Result<Created<ReportLink>> {
    links::create(&app, &facilitator, idempotency, input).await.map(created)
}

/// List the public links
#[utoipa::path(get, path = "/api/conversations/{id}/report-links", params(PageQuery), responses((status = 200, body = Page<ReportLink>)))]
async fn list_report_links(
    app: App,
    facilitator: Facilitator,
    paging: Paging<Newest>,
) -> Result<Json<Page<ReportLink>>> {
    links::list(&app, &facilitator, paging).await.map(Json)
}

/// Revoke a public link
#[utoipa::path(delete, path = "/api/conversations/{id}/report-links/{linkId}", responses((status = 204)))]
async fn revoke_report_link(
    app: App,
    facilitator: Facilitator,
    Path((_id, link)): Path<(ConversationId, ReportLinkId)>,
) -> Result<NoContent> {
    links::revoke(&app, &facilitator, link).await.map(|()| NoContent)
}

/// Open a public link
#[utoipa::path(get, path = "/r/{token}", security(()), responses(
    (status = 200, body = String, content_type = "text/html"),
    (status = 404, body = String, content_type = "text/html", description = "A page that says the link no longer works."),
))]
async fn open_report_link(app: App, Path(token): Path<String>) -> Result<impl IntoResponse> {
    let (status, page) = match links::open(&app, &token).await? {
        Some(page) => (StatusCode::OK, page),
        None => {
            let [title, advice] =
                [phrase!("report-link-gone-title"), phrase!("report-link-gone")].map(reader::say);
            (StatusCode::NOT_FOUND, html::notice(reader::language(), &title, &advice, STYLESHEET_PATH))
        }
    };
    Ok((status, [(header::CONTENT_SECURITY_POLICY, PAGE_POLICY)], Html(page)))
}

/// Get the stylesheet for a report's HTML
#[utoipa::path(get, path = "/api/report.css", security(()), responses((status = 200, body = String, content_type = "text/css")))]
async fn get_report_stylesheet() -> impl IntoResponse {
    (
        [(header::CONTENT_TYPE, "text/css; charset=utf-8"), (header::CACHE_CONTROL, "public, max-age=300")],
        html::STYLESHEET,
    )
}
