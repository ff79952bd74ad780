//! Reading a hive's audit, with the words that its subjects have now, and exporting it.

use std::collections::HashMap;

use axum::{
    body::Body,
    http::header::{CONTENT_DISPOSITION, CONTENT_TYPE},
    response::{IntoResponse, Response},
};
use futures_util::stream;
use waggle_conversations as conversations;
use waggle_core::{
    Page, PageQuery,
    accounts::Author,
    audit::{AuditAction, AuditEntry, AuditQuery},
    ids::HiveId,
    imports::CsvQuery,
    limits,
};
use waggle_decisions::decisions;
use waggle_files::writer::{CsvWriter, Value};
use waggle_people::{audit, hives::Admin};
use waggle_platform::{
    App, Error, Result,
    error::unless_gone,
    http::{Json, Newest, Paging, Query, Routes},
    reader, routes,
};

const COLUMNS: [&str; 11] = [
    "at",
    "action",
    "actor_id",
    "actor",
    "target_id",
    "target",
    "subject_id",
    "subject",
    "outcome",
    "details",
    "id",
];

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(list_audit))
        .merge(routes!(export_audit_csv))
        .merge(routes!(export_audit_lines))
}

/// List who did what in a hive, newest first
///
/// For admins. It holds no ballot, no anonymous author and no text that was removed.
#[utoipa::path(get, path = "/api/hives/{id}/audit", params(AuditQuery, PageQuery), responses((status = 200, body = Page<AuditEntry>)))]
async fn list_audit(
    app: App,
    admin: Admin,
    Query(only): Query<AuditQuery>,
    paging: Paging<Newest>,
) -> Result<Json<Page<AuditEntry>>> {
    page(&app, admin.hive, &only, &paging).await.map(Json)
}

/// Export the audit as CSV
///
/// The columns are `at, action, actor_id, actor, target_id, target, subject_id, subject, outcome, details, id`.
#[utoipa::path(get, path = "/api/hives/{id}/audit.csv", params(AuditQuery, CsvQuery), responses((status = 200, body = String, content_type = "text/csv")))]
async fn export_audit_csv(
    app: App,
    admin: Admin,
    Query(only): Query<AuditQuery>,
    Query(csv): Query<CsvQuery>,
) -> Result<Response> {
    let mark = if csv.bom == Some(true) { "\u{feff}" } else { "" };
    let body =
        whole(app, admin.hive, only, format!("{mark}{}", CsvWriter::new(&COLUMNS).finish()), csv_rows)?;
    Ok(file("csv", "text/csv; charset=utf-8", body))
}

/// Export the audit as JSON Lines
#[utoipa::path(get, path = "/api/hives/{id}/audit.jsonl", params(AuditQuery), responses((status = 200, body = String, content_type = "application/x-ndjson")))]
async fn export_audit_lines(app: App, admin: Admin, Query(only): Query<AuditQuery>) -> Result<Response> {
    let lines = |entries: &[AuditEntry]| {
        entries.iter().map(|entry| format!("{}\n", serde_json::json!(entry))).collect()
    };
    Ok(file("jsonl", "application/x-ndjson", whole(app, admin.hive, only, String::new(), lines)?))
}

async fn page(
    app: &App,
    hive: HiveId,
    only: &AuditQuery,
    paging: &Paging<Newest>,
) -> Result<Page<AuditEntry>> {
    let conn = &mut app.db.snapshot().await?;
    let mut page =
        paging.page(audit::entries(conn, hive, only, paging).await?, |entry| Newest(entry.at, entry.id));
    let subjects = page.items.iter().filter_map(|entry| Some(entry.subject_id?.into())).collect();
    let (questions, mut titles) = (decisions::among(app, conn, subjects).await?, HashMap::new());
    for entry in &mut page.items {
        let Some(id) = entry.subject_id else { continue };
        if let Some(decision) = questions.get(&id.into()) {
            entry.subject = Some(decision.question.clone());
            entry.outcome = decision
                .answer_in_words()
                .filter(|_| entry.action == AuditAction::QuestionAnswered)
                .map(reader::say);
            continue;
        }
        entry.subject = match titles.get(&id) {
            Some(known) => Option::clone(known),
            None => unless_gone(conversations::load(conn, id.into()).await)?
                .map(|conversation| conversation.title),
        };
        titles.insert(id, entry.subject.clone());
    }
    Ok(page)
}

/// It is written a page at a time, so a long audit takes no more memory than a short.
fn whole(
    app: App,
    hive: HiveId,
    only: AuditQuery,
    head: String,
    write: fn(&[AuditEntry]) -> String,
) -> Result<Body> {
    only.span()?;
    let language = reader::asked();
    Ok(Body::from_stream(stream::try_unfold(Some((head, None)), move |next| {
        let (app, only) = (app.clone(), only.clone());
        reader::speaking(language, async move {
            let Some((head, cursor)) = next else { return Ok::<_, Error>(None) };
            let page =
                page(&app, hive, &only, &Paging::new(PageQuery { limit: Some(limits::PAGE_MAX), cursor })?)
                    .await?;
            Ok(Some((
                head + &write(&page.items),
                page.next_cursor.map(|cursor| (String::new(), Some(cursor))),
            )))
        })
    })))
}

fn csv_rows(entries: &[AuditEntry]) -> String {
    let mut rows = CsvWriter::default();
    for entry in entries {
        let named = |who: &Option<Author>| {
            who.as_ref().map(|who| [who.id.to_string(), who.name.clone()]).unwrap_or_default()
        };
        let ([actor_id, actor], [target_id, target]) = (named(&entry.actor), named(&entry.target));
        let subject_id = entry.subject_id.map(|id| id.to_string()).unwrap_or_default();
        rows.row(&[
            Value::Own(&entry.at),
            Value::Own(&entry.action),
            Value::Own(&actor_id),
            Value::Text(&actor),
            Value::Own(&target_id),
            Value::Text(&target),
            Value::Own(&subject_id),
            Value::Text(entry.subject.as_deref().unwrap_or_default()),
            Value::Text(entry.outcome.as_deref().unwrap_or_default()),
            Value::Text(&entry.details.to_string()),
            Value::Own(&entry.id),
        ]);
    }
    rows.finish()
}

fn file(extension: &str, kind: &str, body: Body) -> Response {
    let disposition = format!("attachment; filename=\"audit.{extension}\"");
    ([(CONTENT_TYPE, kind), (CONTENT_DISPOSITION, &disposition)], body).into_response()
}
