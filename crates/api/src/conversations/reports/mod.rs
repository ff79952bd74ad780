//! Reports: asking for one, and reading its versions.

mod facts;
mod job;
mod links;
mod routes;
mod store;

use waggle_core::{
    Page,
    ids::{ConversationId, HiveId},
    live::Scope,
    reports::{ProblemReport, Report, ReportPreview, ReportStatus, ReportVersion},
};
use waggle_db::Conn;
use waggle_report::{Document, Texts, html};

pub use self::{job::Write, routes::routes, store::ready_version};
use super::{Access, Event, Facilitator, closing, guests};
use crate::{
    App, Error, Result,
    accounts::Caller,
    error::Found,
    http::{Newest, Once, Paging},
    jobs::Job,
    live,
};

const FAILED: &str = "Something went wrong on the server, and its log has the cause. Ask for a new version.";

/// A finished version, with the texts that may still be shown.
pub struct Finished {
    document: Document,
    texts: Texts,
}

impl Finished {
    /// Without a `version`, the latest that is ready.
    pub async fn load(conn: &mut Conn, conversation: ConversationId, version: Option<i64>) -> Result<Self> {
        let version = ready_version(conn, conversation, version).await?.found("report")?;
        let document = store::document(conn, conversation, version).await?;
        Ok(Self { document, texts: store::texts(conn, conversation, version).await? })
    }

    /// A long report takes too long to render on an async thread.
    pub async fn render<T: Send + 'static>(
        self,
        render: impl FnOnce(&Document, &Texts) -> T + Send + 'static,
    ) -> Result<T> {
        Ok(tokio::task::spawn_blocking(move || render(&self.document, &self.texts)).await?)
    }
}

async fn request(app: &App, access: &Facilitator, once: Once) -> Result<ReportVersion> {
    let mut tx = app.db.write().await?;
    let claim = once.claim(&mut tx, &()).await?;
    if claim.is_new {
        closing::lock(&mut tx, access.id()).await?;
        let (version, last_number) = store::insert(&mut tx, claim.id(), access.id()).await?;
        tx.enqueue(Write { conversation: access.id(), version, last_number }.job()?);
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

/// The version that the caller gets when they ask for `version`. A guest of a vote may read the one version that the
/// vote stands on, though nothing else of that conversation.
async fn admit(app: &App, caller: Caller, id: ConversationId, version: Option<i64>) -> Result<Option<i64>> {
    let user = caller.id();
    let refusal = match Access::open(app, caller, id).await {
        Err(Error::Refused(refusal)) => refusal,
        access => return access.map(|_| version),
    };
    let admission = guests::admission(&mut app.db.read().await?, user).await?;
    let pinned = admission
        .filter(|admission| admission.source_conversation_id == Some(id))
        .and_then(|admission| admission.source_report_version);
    Ok(Some(pinned.filter(|&pinned| version.is_none_or(|asked| asked == pinned)).ok_or(refusal)?))
}

pub async fn get(app: &App, caller: Caller, id: ConversationId, version: i64) -> Result<Report> {
    admit(app, caller, id, Some(version)).await?;
    let ReportVersion { status, created_at, .. } =
        store::version(&mut app.db.read().await?, id, version).await?.found("report")?;
    let html = match status {
        ReportStatus::Ready => Some(preview_of(app, id, Some(version)).await?.html),
        ReportStatus::Running | ReportStatus::Failed => None,
    };
    Ok(Report {
        version,
        status,
        html,
        reason: (status == ReportStatus::Failed).then(|| FAILED.into()),
        created_at,
    })
}

async fn preview(
    app: &App,
    caller: Caller,
    id: ConversationId,
    version: Option<i64>,
) -> Result<ReportPreview> {
    preview_of(app, id, admit(app, caller, id, version).await?).await
}

async fn linked(app: &App, access: &Access) -> Result<ReportPreview> {
    let source = access.conversation.source_conversation_id.found("linked report")?;
    preview_of(app, source, access.conversation.source_report_version).await
}

async fn preview_of(
    app: &App,
    conversation_id: ConversationId,
    version: Option<i64>,
) -> Result<ReportPreview> {
    let report = Finished::load(&mut app.db.read().await?, conversation_id, version).await?;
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
