//! Reports: asking for one, and reading its versions.

mod facts;
pub mod files;
mod finished;
mod job;
mod links;
mod masks;
mod publishing;
mod publishing_routes;
mod routes;
pub mod search;
mod store;

use serde_json::json;
use waggle_conversations::{Access, Event, Facilitator, closing, guests};
use waggle_core::{
    Page, Phrase,
    audit::AuditAction,
    ids::{ConversationId, HiveId},
    limits,
    live::Scope,
    phrase,
    reports::{Listing, NewReport, ProblemReport, Report, ReportPreview, ReportStatus, ReportVersion},
};
use waggle_people::accounts::Caller;
use waggle_platform::{
    App, Error, Result,
    error::Found,
    http::{IdempotencyKey, Newest, Paging},
    jobs::Job,
    live, reader,
};
use waggle_report::{Document, Texts, html};

pub use self::{
    finished::{Finished, Reader, Redact, forget_citation, forget_text, redact},
    job::Write,
    masks::Turns,
    routes::routes,
    store::{Drafts, ready_version},
};

const FAILED: Phrase = phrase!("report-failed");

async fn request(
    app: &App,
    access: &Facilitator,
    idempotency: IdempotencyKey,
    input: NewReport,
) -> Result<ReportVersion> {
    let language = input.language.as_deref().map(reader::named).transpose()?;
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &(language, input.draft)).await?;
    if claim.is_new {
        closing::lock(&mut tx, access.id()).await?;
        let (version, last_number) =
            store::insert(&mut tx, claim.id(), access.id(), input.draft == Some(true)).await?;
        limits::check_total(version as usize, limits::REPORTS, |limit| {
            phrase!("too-many-reports", limit = limit)
        })?;
        if input.draft != Some(true) {
            access.audit(&mut tx, AuditAction::ReportShared, json!({ "version": version })).await?;
        }
        tx.enqueue(Write { conversation: access.id(), version, last_number, language }.job()?);
        Event::ReportUpdated(version).emit(&mut tx, access.id())?;
    }
    let version = store::requested(&mut tx, claim.id()).await?;
    tx.commit().await?;
    Ok(version)
}

async fn list(app: &App, access: &Access, paging: Paging<i64>) -> Result<Page<ReportVersion>> {
    let conn = &mut app.db.snapshot().await?;
    let versions = store::versions(conn, access.id(), Reader::of(access, None)?.drafts, &paging).await?;
    Ok(paging
        .page(versions, |version| version.version)
        .at(live::seq(conn, Scope::Conversation(access.id())).await?))
}

/// The version that the caller gets, and how much of it. A guest of a vote may read the one version
/// that the vote stands on, though nothing else of that conversation.
async fn admit(
    app: &App,
    caller: Caller,
    id: ConversationId,
    version: Option<i64>,
    asked: Option<Listing>,
) -> Result<(Option<i64>, Reader)> {
    let user = caller.id();
    let refusal = match Access::open(app, caller, id).await {
        Err(Error::Refused(refusal)) => refusal,
        access => return Ok((version, Reader::of(&access?, asked)?)),
    };
    let pinned = guests::pinned_version(&mut app.db.read().await?, user, id).await?;
    let pinned = pinned.filter(|&pinned| version.is_none_or(|asked| asked == pinned)).ok_or(refusal)?;
    Ok((Some(pinned), Reader::guest(asked)?))
}

async fn get(
    app: &App,
    caller: Caller,
    id: ConversationId,
    version: i64,
    asked: Option<Listing>,
) -> Result<Report> {
    let (_, reader) = admit(app, caller, id, Some(version), asked).await?;
    let found = store::version(&mut app.db.read().await?, id, version).await?;
    let ReportVersion { status, created_at, .. } =
        found.filter(|found| !found.draft || reader.drafts == Drafts::Seen).found(phrase!("no-report"))?;
    let html = match status {
        ReportStatus::Ready => Some(preview_of(app, id, Some(version), reader).await?.html),
        ReportStatus::Running | ReportStatus::Failed => None,
    };
    Ok(Report {
        version,
        status,
        html,
        reason: (status == ReportStatus::Failed).then(|| reader::say(FAILED)),
        created_at,
    })
}

async fn preview(
    app: &App,
    caller: Caller,
    id: ConversationId,
    version: Option<i64>,
    asked: Option<Listing>,
) -> Result<ReportPreview> {
    let (version, reader) = admit(app, caller, id, version, asked).await?;
    preview_of(app, id, version, Reader { is_outside: reader.is_outside || asked.is_some(), ..reader }).await
}

async fn linked(app: &App, access: &Access) -> Result<ReportPreview> {
    let source = access.conversation.source_conversation_id.found(phrase!("no-linked-report"))?;
    preview_of(app, source, access.conversation.source_report_version, Reader::of(access, None)?).await
}

async fn preview_of(
    app: &App,
    conversation_id: ConversationId,
    version: Option<i64>,
    reader: Reader,
) -> Result<ReportPreview> {
    let report = Finished::load(app, conversation_id, version, reader).await?;
    let preview = move |document: &Document, texts: &Texts| ReportPreview {
        conversation_id,
        version: document.heading.version,
        title: document.heading.title.clone(),
        summary: document.summary(texts),
        html: html::fragment(document, texts),
        created_at: document.heading.created_at,
    };
    report.render(preview).await
}

async fn problem_reports(app: &App, hive: HiveId, paging: Paging<Newest>) -> Result<Page<ProblemReport>> {
    let reports = store::problem_reports(&mut app.db.read().await?, hive, &paging).await?;
    Ok(paging.page(reports, |report| Newest(report.latest_report_created_at, report.conversation_id.0)))
}
