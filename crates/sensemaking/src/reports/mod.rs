//! Reports: asking for one, and reading its versions.

mod facts;
mod finished;
mod job;
mod links;
mod routes;
pub mod search;
mod store;

use waggle_conversations::{Access, Event, Facilitator, closing, guests};
use waggle_core::{
    Page, Phrase, Refusal,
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
    finished::{Finished, Redact, forget_text, redact},
    job::Write,
    routes::routes,
    store::ready_version,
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
    let claim = idempotency.claim(&mut tx, &language).await?;
    if claim.is_new {
        closing::lock(&mut tx, access.id()).await?;
        let (version, last_number) = store::insert(&mut tx, claim.id(), access.id()).await?;
        limits::check_total(version as usize, limits::REPORTS, |limit| {
            phrase!("too-many-reports", limit = limit)
        })?;
        tx.enqueue(Write { conversation: access.id(), version, last_number, language }.job()?);
        Event::ReportUpdated(version).emit(&mut tx, access.id())?;
    }
    let version = store::requested(&mut tx, claim.id()).await?;
    tx.commit().await?;
    Ok(version)
}

async fn list(app: &App, access: &Access, paging: Paging<i64>) -> Result<Page<ReportVersion>> {
    let conn = &mut app.db.snapshot().await?;
    let versions = store::versions(conn, access.id(), &paging).await?;
    Ok(paging
        .page(versions, |version| version.version)
        .at(live::seq(conn, Scope::Conversation(access.id())).await?))
}

/// The version and the listing that the caller gets when they ask for these. A guest of a vote may read the one version
/// that the vote stands on, though nothing else of that conversation.
async fn admit(
    app: &App,
    caller: Caller,
    id: ConversationId,
    version: Option<i64>,
    asked: Option<Listing>,
) -> Result<(Option<i64>, Listing)> {
    let user = caller.id();
    let refusal = match Access::open(app, caller, id).await {
        Err(Error::Refused(refusal)) => refusal,
        access => return Ok((version, listing(access?.is_guest(), asked)?)),
    };
    let pinned = guests::pinned_version(&mut app.db.read().await?, user, id).await?;
    let pinned = pinned.filter(|&pinned| version.is_none_or(|asked| asked == pinned)).ok_or(refusal)?;
    Ok((Some(pinned), listing(true, asked)?))
}

fn listing(is_guest: bool, asked: Option<Listing>) -> Result<Listing, Refusal> {
    match (is_guest, asked) {
        (false, asked) => Ok(asked.unwrap_or(Listing::All)),
        (true, Some(Listing::All)) => Err(Refusal::forbidden(phrase!("report-quoted-only"))),
        (true, _) => Ok(Listing::Quoted),
    }
}

async fn get(
    app: &App,
    caller: Caller,
    id: ConversationId,
    version: i64,
    asked: Option<Listing>,
) -> Result<Report> {
    let (_, listing) = admit(app, caller, id, Some(version), asked).await?;
    let ReportVersion { status, created_at, .. } =
        store::version(&mut app.db.read().await?, id, version).await?.found(phrase!("no-report"))?;
    let html = match status {
        ReportStatus::Ready => Some(preview_of(app, id, Some(version), listing).await?.html),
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
    let (version, listing) = admit(app, caller, id, version, asked).await?;
    preview_of(app, id, version, listing).await
}

async fn linked(app: &App, access: &Access) -> Result<ReportPreview> {
    let source = access.conversation.source_conversation_id.found(phrase!("no-linked-report"))?;
    preview_of(app, source, access.conversation.source_report_version, listing(access.is_guest(), None)?)
        .await
}

async fn preview_of(
    app: &App,
    conversation_id: ConversationId,
    version: Option<i64>,
    listing: Listing,
) -> Result<ReportPreview> {
    let report = Finished::load(app, conversation_id, version, listing).await?;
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
