//! The routes of webhooks. All are for admins, because a webhook's address is often a secret.

use waggle_core::{
    Page, PageQuery,
    ids::{HiveId, WebhookId},
    webhooks::{NewWebhook, Webhook, WebhookDelivery},
};
use waggle_people::hives::Admin;
use waggle_platform::{
    App, Result,
    http::{Created, IdempotencyKey, Json, Newest, NoContent, Paging, Path, Routes, created},
    routes,
};

type WebhookPath = Path<(HiveId, WebhookId)>;

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(create_webhook, list_webhooks))
        .merge(routes!(delete_webhook))
        .merge(routes!(rotate_webhook_secret))
        .merge(routes!(test_webhook))
        .merge(routes!(list_webhook_deliveries))
}

/// Add a webhook
///
/// Deliveries are signed as Standard Webhooks says. The secret is shown once.
#[utoipa::path(post, path = "/api/hives/{id}/webhooks", responses((status = 201, body = Webhook)))]
async fn create_webhook(
    app: App,
    admin: Admin,
    idempotency: IdempotencyKey,
    Json(input): Json<NewWebhook>,
) -> Result<Created<Webhook>> {
    super::create(&app, &admin, idempotency, input).await.map(created)
}

/// List a hive's webhooks
#[utoipa::path(get, path = "/api/hives/{id}/webhooks", responses((status = 200, body = Page<Webhook>)))]
async fn list_webhooks(app: App, admin: Admin) -> Result<Json<Page<Webhook>>> {
    super::list(&app, admin.hive).await.map(Json)
}

/// Delete a webhook, with its deliveries
#[utoipa::path(delete, path = "/api/hives/{id}/webhooks/{webhookId}", responses((status = 204)))]
async fn delete_webhook(app: App, admin: Admin, Path((_hive, webhook)): WebhookPath) -> Result<NoContent> {
    super::delete(&app, &admin, webhook).await.map(|()| NoContent)
}

/// Give a webhook a new secret
///
/// Deliveries are signed with it from now on, retries too. They still go to the same address.
#[utoipa::path(post, path = "/api/hives/{id}/webhooks/{webhookId}/rotate", responses((status = 200, body = Webhook)))]
async fn rotate_webhook_secret(
    app: App,
    admin: Admin,
    idempotency: IdempotencyKey,
    Path((_hive, webhook)): WebhookPath,
) -> Result<Json<Webhook>> {
    super::rotate(&app, &admin, webhook, idempotency).await.map(Json)
}

/// Send a test through a webhook
#[utoipa::path(post, path = "/api/hives/{id}/webhooks/{webhookId}/test", responses((status = 201, body = WebhookDelivery)))]
async fn test_webhook(
    app: App,
    _: Admin,
    idempotency: IdempotencyKey,
    Path((hive, webhook)): WebhookPath,
) -> Result<Created<WebhookDelivery>> {
    super::test(&app, hive, webhook, idempotency).await.map(created)
}

/// List a webhook's deliveries of the last 7 days
#[utoipa::path(get, path = "/api/hives/{id}/webhooks/{webhookId}/deliveries", params(PageQuery), responses((status = 200, body = Page<WebhookDelivery>)))]
async fn list_webhook_deliveries(
    app: App,
    _: Admin,
    Path((hive, webhook)): WebhookPath,
    paging: Paging<Newest>,
) -> Result<Json<Page<WebhookDelivery>>> {
    super::deliveries(&app, hive, webhook, paging).await.map(Json)
}
