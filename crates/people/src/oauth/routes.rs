//! The routes behind the consent page, and those that list and end grants.

use axum::http::HeaderMap;
use waggle_core::{
    Page,
    grants::{Consent, Grant, GrantPreview, GrantRequest, NewGrant},
    ids::{GrantId, HiveId},
};
use waggle_platform::{
    App, Result,
    http::{Created, IdempotencyKey, Json, NoContent, Path, Routes, created},
    routes,
};

use super::{Site, consent, store};
use crate::{accounts::Person, hives::Admin};

pub fn routes() -> Routes {
    Routes::new()
        .merge(routes!(preview_grant))
        .merge(routes!(create_grant, list_grants))
        .merge(routes!(revoke_grant))
}

/// See who is asking to connect
#[utoipa::path(post, path = "/api/grant-requests", responses((status = 200, body = GrantPreview)))]
async fn preview_grant(
    app: App,
    _: Person,
    headers: HeaderMap,
    Json(input): Json<GrantRequest>,
) -> Result<Json<GrantPreview>> {
    consent::preview(&app, &Site::of(&app, &headers), &input.request).await.map(Json)
}

/// Let an MCP client act as an agent
#[utoipa::path(post, path = "/api/hives/{id}/grants", responses((status = 201, body = Consent)))]
async fn create_grant(
    app: App,
    admin: Admin,
    headers: HeaderMap,
    idempotency: IdempotencyKey,
    Json(input): Json<NewGrant>,
) -> Result<Created<Consent>> {
    consent::give(&app, &Site::of(&app, &headers), &admin, idempotency, input).await.map(created)
}

/// List the MCP clients that are connected
#[utoipa::path(get, path = "/api/hives/{id}/grants", responses((status = 200, body = Page<Grant>)))]
async fn list_grants(app: App, admin: Admin) -> Result<Json<Page<Grant>>> {
    Ok(Json(Page::whole(store::grants(&mut app.db.read().await?, admin.hive).await?)))
}

/// Disconnect an MCP client
///
/// Its tokens stop working at once. The agent stays.
#[utoipa::path(delete, path = "/api/hives/{id}/grants/{grantId}", responses((status = 204)))]
async fn revoke_grant(
    app: App,
    admin: Admin,
    Path((_hive, grant)): Path<(HiveId, GrantId)>,
) -> Result<NoContent> {
    consent::revoke(&app, &admin, grant).await.map(|()| NoContent)
}
