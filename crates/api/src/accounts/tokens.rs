//! API tokens: shown once, stored hashed, revocable.

use sha2::{Digest, Sha256};
use waggle_core::{
    Page, Refusal,
    accounts::{ApiToken, NewToken},
    ids::{TokenId, UserId},
    limits, text,
};
use waggle_db::{Conn, Tx};

use super::{access_topic, store};
use crate::{
    App, Result,
    error::Found,
    http::{Claim, Newest, Once, Paging},
};

pub(super) const PREFIX: &str = "wgt_";

/// A token has 256 random bits, so a fast hash is enough.
pub(super) fn digest(token: &str) -> Vec<u8> {
    Sha256::digest(token).to_vec()
}

/// Gives `user` a token whose id is the claim's. A repeated claim stores nothing, and gives the same token.
pub async fn issue(
    app: &App,
    tx: &mut Tx,
    once: &Once,
    claim: Claim,
    user: UserId,
    name: &str,
) -> Result<String> {
    let token = format!("{PREFIX}{}", app.keys.derive("api token", &once.seed(claim)));
    if claim.is_new {
        store::insert_token(tx, claim.id(), user, name, &digest(&token)).await?;
    }
    Ok(token)
}

pub(super) async fn create(app: &App, user: UserId, once: Once, input: NewToken) -> Result<ApiToken> {
    let name = text::required("name", &input.name, limits::NAME)?;
    let mut tx = app.db.write().await?;
    let claim = once.claim(&mut tx, &input).await?;
    let secret = issue(app, &mut tx, &once, claim, user, &name).await?;
    let token = store::token(&mut tx, claim.id()).await?.found("token")?;
    tx.commit().await?;
    Ok(ApiToken { token: Some(secret), ..token })
}

pub async fn list(conn: &mut Conn, user: UserId, paging: &Paging<Newest>) -> Result<Page<ApiToken>> {
    Ok(paging.page(store::tokens(conn, user, paging).await?, |token| Newest(token.created_at, token.id.0)))
}

pub(super) async fn revoke(app: &App, user: UserId, token: TokenId) -> Result<()> {
    let mut tx = app.db.write().await?;
    if store::delete_tokens(&mut tx, user, Some(token)).await? == 0 {
        return Err(Refusal::not_found("token").into());
    }
    tx.wake(access_topic(user));
    Ok(tx.commit().await?)
}

pub async fn revoke_all(tx: &mut Tx, user: UserId) -> Result<()> {
    tx.wake(access_topic(user));
    store::delete_tokens(tx, user, None).await.map(drop)
}
