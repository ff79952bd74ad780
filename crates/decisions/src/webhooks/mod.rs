//! A hive's webhooks. Other features [`publish`] a notice, and each delivery of it is a retried job.

mod delivery;
mod format;
mod removal;
mod routes;
mod store;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use uuid::Uuid;
use waggle_core::{
    Page, Refusal,
    audit::AuditAction,
    ids::{HiveId, WebhookDeliveryId, WebhookId},
    limits, phrase, text,
    webhooks::{NewWebhook, Webhook, WebhookDelivery, WebhookEvent, WebhookFormat, WebhookTest},
};
use waggle_db::{Conn, Tx};
use waggle_language::Language;
use waggle_people::{accounts, hives::Admin};
use waggle_platform::{
    App, Result,
    error::Found,
    http::{IdempotencyKey, Newest, Paging},
    jobs::{Handler, Job},
    reader,
};

pub use self::{
    removal::{PURGE_HIVE, reword, silence},
    routes::routes,
    store::prune,
};

pub fn jobs() -> Vec<Handler> {
    vec![Handler::of::<delivery::Deliver>()]
}

/// Something that happened, in words for people and as data for programs.
#[derive(Serialize, Deserialize)]
pub struct Notice {
    pub event: WebhookEvent,
    pub title: String,
    pub text: String,
    /// The page that it is about.
    pub url: String,
    pub urgent: bool,
    pub data: Value,
    /// That of the admin who set the webhook up.
    #[serde(default)]
    pub language: Language,
}

/// Queues `notice` for each of the hive's webhooks that wants its event, about this agent role.
pub async fn publish(
    tx: &mut Tx,
    hive: HiveId,
    role: &str,
    event: WebhookEvent,
    notice: impl Fn(Language) -> Notice,
) -> Result<()> {
    for webhook in store::webhooks(tx, hive).await? {
        if webhook.events.contains(&event) && webhook.agent_role.is_none_or(|only| only == role) {
            let language = accounts::language_of(tx, webhook.set_up_by).await?;
            queue(tx, Uuid::new_v4().into(), webhook.id, &notice(language)).await?;
        }
    }
    Ok(())
}

async fn queue(tx: &mut Tx, id: WebhookDeliveryId, webhook: WebhookId, notice: &Notice) -> Result<()> {
    store::insert_delivery(tx, id, webhook, notice).await?;
    tx.enqueue(delivery::Deliver(id).job()?);
    Ok(())
}

async fn create(app: &App, admin: &Admin, idempotency: IdempotencyKey, input: NewWebhook) -> Result<Webhook> {
    let (hive, set_up_by) = (admin.hive, Some(admin.caller.id()));
    if admin.caller.reach.expires_at.is_some() {
        return Err(Refusal::forbidden(phrase!("token-cannot-add-webhook")).into());
    }
    let url = app.outside.checked("url", &input.url)?;
    let format = input.format.unwrap_or(WebhookFormat::Json);
    let events = input.events.clone().unwrap_or_else(|| format.usual_events().to_vec());
    text::counted("events", events.len(), WebhookEvent::ALL.len())?;
    let agent_role = text::optional("agentRole", input.agent_role.as_deref(), limits::NAME)?;

    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &input).await?;
    let id = claim.id();
    if claim.is_new {
        admin.confirm(&mut tx).await?;
        text::counted("webhooks", store::webhooks(&mut tx, hive).await?.len() + 1, limits::WEBHOOKS)?;
        let webhook =
            Webhook { id, url, format, events, agent_role, set_up_by, created_at: tx.now(), secret: None };
        store::insert(&mut tx, hive, &webhook).await?;
        record(&mut tx, admin, AuditAction::WebhookCreated, &webhook).await?;
    }
    let webhook = of_hive(&mut tx, hive, id).await?;
    tx.commit().await?;
    Ok(Webhook { secret: Some(delivery::secret(app, id.0)), ..webhook })
}

async fn rotate(app: &App, admin: &Admin, id: WebhookId, idempotency: IdempotencyKey) -> Result<Webhook> {
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &()).await?;
    if claim.is_new {
        store::rotate(&mut tx, admin.hive, id, claim.id(), admin.caller.id()).await?;
    }
    let webhook = of_hive(&mut tx, admin.hive, id).await?;
    if claim.is_new {
        record(&mut tx, admin, AuditAction::WebhookRotated, &webhook).await?;
    }
    tx.commit().await?;
    Ok(Webhook { secret: Some(delivery::secret(app, claim.id())), ..webhook })
}

async fn list(app: &App, hive: HiveId) -> Result<Page<Webhook>> {
    store::webhooks(&mut app.db.read().await?, hive).await.map(Page::whole)
}

async fn of_hive(conn: &mut Conn, hive: HiveId, id: WebhookId) -> Result<Webhook> {
    store::webhooks(conn, hive)
        .await?
        .into_iter()
        .find(|webhook| webhook.id == id)
        .found(phrase!("no-webhook"))
}

/// The rest of its address is often a secret.
async fn record(tx: &mut Tx, admin: &Admin, action: AuditAction, webhook: &Webhook) -> Result<()> {
    let address = webhook.url.parse::<axum::http::Uri>().ok();
    let facts =
        json!({ "host": address.as_ref().and_then(|address| address.host()), "format": webhook.format });
    admin.deed(action).on(webhook.id).with(facts).record(tx, admin.hive).await
}

async fn delete(app: &App, admin: &Admin, id: WebhookId) -> Result<()> {
    let mut tx = app.db.write().await?;
    let webhook = of_hive(&mut tx, admin.hive, id).await?;
    record(&mut tx, admin, AuditAction::WebhookDeleted, &webhook).await?;
    store::delete(&mut tx, id).await?;
    Ok(tx.commit().await?)
}

async fn test(
    app: &App,
    hive: HiveId,
    id: WebhookId,
    idempotency: IdempotencyKey,
) -> Result<WebhookDelivery> {
    let url = app.url(&format!("/hives/{hive}/inbox"));
    let notice = Notice {
        event: WebhookEvent::Test,
        title: reader::say(phrase!("webhook-test-title")),
        text: reader::say(phrase!("webhook-test")),
        language: reader::language(),
        data: json!(WebhookTest { hive_id: hive, url: url.clone() }),
        urgent: false,
        url,
    };
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &()).await?;
    of_hive(&mut tx, hive, id).await?;
    if claim.is_new {
        queue(&mut tx, claim.id(), id, &notice).await?;
    }
    let delivery = store::delivery(&mut tx, claim.id()).await?.found(phrase!("no-delivery"))?;
    tx.commit().await?;
    Ok(worded(delivery))
}

fn worded(delivery: WebhookDelivery) -> WebhookDelivery {
    WebhookDelivery { error: delivery.error.map(reader::say_stored), ..delivery }
}

async fn deliveries(
    app: &App,
    hive: HiveId,
    id: WebhookId,
    paging: Paging<Newest>,
) -> Result<Page<WebhookDelivery>> {
    let conn = &mut app.db.read().await?;
    of_hive(conn, hive, id).await?;
    let deliveries = store::deliveries(conn, id, &paging).await?;
    let page = paging.page(deliveries, |delivery| Newest(delivery.created_at, delivery.id.0));
    Ok(page.map(worded))
}
