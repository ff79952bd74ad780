//! Public links, each to one version of a report.

use serde_json::json;
use waggle_conversations::{self as conversations, Facilitator};
use waggle_core::{
    Page, Refusal,
    audit::AuditAction,
    ids::ReportLinkId,
    phrase,
    reports::{NewReportLink, ReportLink},
};
use waggle_platform::{
    App, Result,
    error::Found,
    http::{IdempotencyKey, Newest, Paging},
};
use waggle_report::html;

use super::{
    Finished, Reader, publishing,
    routes::STYLESHEET_PATH,
    store::{self, Link},
};

const PURPOSE: &str = "report link";

fn view(app: &App, link: Link) -> ReportLink {
    let token = app.signer.sign(PURPOSE, link.id);
    ReportLink {
        id: link.id,
        version: link.version,
        responses: link.responses,
        url: app.url(&format!("/r/{token}")),
        token,
        created_at: link.created_at,
    }
}

pub async fn create(
    app: &App,
    access: &Facilitator,
    idempotency: IdempotencyKey,
    input: NewReportLink,
) -> Result<ReportLink> {
    let version = publishing::prepare(app, access.id(), input.version, input.responses).await?;
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &input).await?;
    if claim.is_new {
        publishing::end_draft(&mut tx, access, version).await?;
        access
            .audit(
                &mut tx,
                AuditAction::ReportLinkCreated,
                json!({ "version": version, "linkId": claim.id::<ReportLinkId>() }),
            )
            .await?;
        store::insert_link(&mut tx, claim.id(), access.id(), version, input.responses.unwrap_or_default())
            .await?;
    }
    let link = store::link(&mut tx, claim.id()).await?.found(phrase!("no-link"))?;
    tx.commit().await?;
    Ok(view(app, link))
}

pub async fn list(app: &App, access: &Facilitator, paging: Paging<Newest>) -> Result<Page<ReportLink>> {
    let links = store::links(&mut app.db.read().await?, access.id(), &paging).await?;
    Ok(paging.page(links.into_iter().map(|link| view(app, link)).collect(), |link| {
        Newest(link.created_at, link.id.0)
    }))
}

pub async fn revoke(app: &App, access: &Facilitator, id: ReportLinkId) -> Result<()> {
    let mut tx = app.db.write().await?;
    if !store::delete_link(&mut tx, access.id(), id).await? {
        return Err(Refusal::not_found(phrase!("no-link")).into());
    }
    access.audit(&mut tx, AuditAction::ReportLinkRevoked, json!({ "linkId": id })).await?;
    Ok(tx.commit().await?)
}

/// The report as a page. `None` for a link that was revoked, or never made.
pub async fn open(app: &App, token: &str) -> Result<Option<String>> {
    let Some(id) = app.signer.verify(PURPOSE, token) else { return Ok(None) };
    let mut conn = app.db.read().await?;
    let Some(link) = store::link(&mut conn, id).await? else { return Ok(None) };
    if conversations::store::is_hidden(&mut conn, link.conversation_id).await? {
        return Ok(None);
    }
    drop(conn);
    let report =
        Finished::load(app, link.conversation_id, Some(link.version), Reader::stranger(Some(link.responses)))
            .await?;
    report.render(|document, texts| Some(html::page(document, texts, Some(STYLESHEET_PATH)))).await
}
