//! The routes of the log.

use axum::{
    body::Body,
    extract::FromRequestParts,
    http::{
        header::{CONTENT_DISPOSITION, CONTENT_TYPE},
        request::Parts,
    },
    response::{IntoResponse, Response},
};
use waggle_core::{
    Page, PageQuery,
    log::{LogEntry, LogQuery, LogRecord, Supersession},
    text,
};
use waggle_people::{accounts::Caller, hives::Membership};
use waggle_platform::{
    App, Error, Result,
    http::{Json, Query, Routes, path_id},
    routes,
};

use super::{markdown, search};
use crate::decisions;

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(list_log))
        .merge(routes!(export_log))
        .merge(routes!(get_log_entry))
        .merge(routes!(export_log_entry))
        .merge(routes!(supersede_log_entry))
        .merge(routes!(list_similar_decisions))
}

/// A member of the entry's hive.
struct OnEntry(Membership, LogEntry);

impl FromRequestParts<App> for OnEntry {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let (caller, id) = (Caller::from_request_parts(parts, app).await?, path_id(parts).await?);
        let conn = &mut app.db.read().await?;
        let entry = super::entry(app, conn, id).await?;
        Ok(Self(Membership::load(conn, caller, entry.hive_id).await?, entry))
    }
}

fn markdown_file(name: &str, body: Body) -> Response {
    let disposition = format!("attachment; filename=\"{name}.md\"");
    ([(CONTENT_TYPE, "text/markdown; charset=utf-8"), (CONTENT_DISPOSITION, &disposition)], body)
        .into_response()
}

/// List or search a hive's log
#[utoipa::path(get, path = "/api/hives/{id}/log", params(LogQuery, PageQuery), responses((status = 200, body = Page<LogEntry>)))]
async fn list_log(
    app: App,
    member: Membership,
    Query(query): Query<LogQuery>,
    Query(page): Query<PageQuery>,
) -> Result<Json<Page<LogEntry>>> {
    super::list(&app, member.hive, query.q.as_deref(), page).await.map(Json)
}

/// Export a hive's log as decision records
#[utoipa::path(get, path = "/api/hives/{id}/log/export", responses((status = 200, body = String, content_type = "text/markdown")))]
async fn export_log(app: App, member: Membership) -> Response {
    markdown_file("decision-log", markdown::whole_log(app, member))
}

/// Read a log entry with its trail
#[utoipa::path(get, path = "/api/log/{id}", responses((status = 200, body = LogRecord)))]
async fn get_log_entry(app: App, OnEntry(member, entry): OnEntry) -> Result<Json<LogRecord>> {
    super::with_trail(&app, &member, entry).await.map(Json)
}

/// Export a log entry as a decision record
#[utoipa::path(get, path = "/api/log/{id}/export", responses((status = 200, body = String, content_type = "text/markdown")))]
async fn export_log_entry(app: App, OnEntry(member, entry): OnEntry) -> Result<Response> {
    let name = text::slug(&entry.question, "decision");
    Ok(markdown_file(&name, markdown::record(&app, &super::with_trail(&app, &member, entry).await?).into()))
}

/// Say which later entry supersedes this one
#[utoipa::path(post, path = "/api/log/{id}/supersede", responses((status = 200, body = LogEntry)))]
async fn supersede_log_entry(
    app: App,
    OnEntry(member, entry): OnEntry,
    Json(input): Json<Supersession>,
) -> Result<Json<LogEntry>> {
    super::supersede(&app, &member, entry.id, input).await.map(Json)
}

/// List past outcomes that resemble a decision
#[utoipa::path(get, path = "/api/decisions/{id}/similar", responses((status = 200, body = Page<LogEntry>)))]
async fn list_similar_decisions(app: App, access: decisions::Access) -> Result<Json<Page<LogEntry>>> {
    Ok(Json(Page::whole(search::precedents(&app, decisions::get(&app, &access).await?).await?)))
}
