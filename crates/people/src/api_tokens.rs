//! The routes of API tokens. They sit above accounts and hives, because a token may be limited to a hive.

use waggle_core::{
    Page, PageQuery,
    accounts::{ApiToken, NewToken},
    ids::TokenId,
};
use waggle_platform::{
    App, Result,
    http::{Created, IdempotencyKey, Json, Newest, NoContent, Paging, Path, Routes, created},
    routes,
};

use crate::{
    accounts::{Caller, tokens},
    hives::Membership,
};

pub fn routes() -> Routes {
    Routes::new().merge(routes!(create_token, list_tokens)).merge(routes!(revoke_token))
}

/// Make an API token
#[utoipa::path(post, path = "/api/tokens", responses((status = 201, body = ApiToken)))]
async fn create_token(
    app: App,
    caller: Caller,
    idempotency: IdempotencyKey,
    Json(input): Json<NewToken>,
) -> Result<Created<ApiToken>> {
    caller.check_person()?;
    if let Some(hive) = input.hive_id {
        Membership::load(&mut app.db.read().await?, caller.clone(), hive).await?;
    }
    tokens::create(&app, &caller, idempotency, input).await.map(created)
}

/// List your API tokens
#[utoipa::path(get, path = "/api/tokens", params(PageQuery), responses((status = 200, body = Page<ApiToken>)))]
async fn list_tokens(app: App, caller: Caller, paging: Paging<Newest>) -> Result<Json<Page<ApiToken>>> {
    caller.check_person()?;
    tokens::list(&mut app.db.read().await?, &caller, &paging).await.map(Json)
}

/// Revoke an API token
///
/// The API tokens, agents' tokens, grants and invitations that were made with it end too.
#[utoipa::path(delete, path = "/api/tokens/{id}", responses((status = 204)))]
async fn revoke_token(app: App, caller: Caller, Path(id): Path<TokenId>) -> Result<NoContent> {
    caller.check_person()?;
    tokens::revoke(&app, &caller, id).await.map(|()| NoContent)
}
