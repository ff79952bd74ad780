//! API tokens: shown once, stored hashed, revocable. One that is made with another is no wider, and ends with it.

mod store;

use serde_json::json;
use sha2::{Digest, Sha256};
use waggle_core::{
    ErrorCode, Page,
    accounts::{ApiToken, NewToken, Reach},
    audit::AuditAction,
    ids::{TokenId, UserId},
    limits, phrase, text,
};
use waggle_db::{Conn, Tx};
use waggle_platform::{
    App, Result,
    error::Found,
    http::{Claim, IdempotencyKey, Newest, Paging},
};

pub(super) use self::store::{delete_expired, holders};
use super::{Caller, access_topic};
use crate::{
    audit::Deed,
    hives::invites::{self, Ending},
    oauth,
};

pub(super) const PREFIX: &str = "wgt_";

pub struct Terms<'a> {
    pub maker: &'a Caller,
    /// The maker, or an agent.
    pub holder: UserId,
    pub name: &'a str,
    pub reach: Reach,
}

/// A token has 256 random bits, so a fast hash is enough.
pub(super) fn digest(token: &str) -> Vec<u8> {
    Sha256::digest(token).to_vec()
}

/// Makes a token whose id is the claim's. A repeated claim stores nothing, and gives the same token.
pub async fn issue(
    app: &App,
    tx: &mut Tx,
    idempotency: &IdempotencyKey,
    claim: Claim,
    terms: Terms<'_>,
) -> Result<String> {
    let token = format!("{PREFIX}{}", app.signer.derive("api token", &idempotency.seed(claim)));
    if claim.is_new {
        lock(tx, terms.maker.id()).await?;
        terms.maker.clone().renewed(tx).await?;
        let held = store::count(tx, terms.holder).await? as usize;
        limits::check_total(held + 1, limits::API_TOKENS, |limit| phrase!("too-many-tokens", limit = limit))?;
        store::insert(tx, claim.id(), &digest(&token), &terms).await?;
    } else if store::token(tx, claim.id()).await?.is_some_and(|made| made.parent_id != terms.maker.token) {
        // Otherwise a narrow token could be shown a wide one, by repeating the request that made it.
        return Err(ErrorCode::IdempotencyConflict.because(phrase!("idempotency-other-token")).into());
    }
    Ok(token)
}

pub async fn create(
    app: &App,
    maker: &Caller,
    idempotency: IdempotencyKey,
    input: NewToken,
) -> Result<ApiToken> {
    let name = text::required("name", &input.name, limits::NAME)?;
    let reach = maker.reach.narrowed(&input, app.db.now())?;
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &input).await?;
    let secret =
        issue(app, &mut tx, &idempotency, claim, Terms { maker, holder: maker.id(), name: &name, reach })
            .await?;
    let token = store::token(&mut tx, claim.id()).await?.found(phrase!("no-token"))?;
    if claim.is_new {
        record(&mut tx, Deed::new(AuditAction::TokenCreated, maker.id()), maker.id(), &token).await?;
    }
    tx.commit().await?;
    Ok(ApiToken { token: Some(secret), ..token })
}

pub async fn list(conn: &mut Conn, caller: &Caller, paging: &Paging<Newest>) -> Result<Page<ApiToken>> {
    Ok(paging.page(store::tokens(conn, caller, paging).await?, |token| Newest(token.created_at, token.id.0)))
}

pub async fn revoke(app: &App, caller: &Caller, token: TokenId) -> Result<()> {
    let mut tx = app.db.write().await?;
    lock(&mut tx, caller.id()).await?;
    let ending = store::managed(&mut tx, caller, token).await?.found(phrase!("no-token"))?;
    record(&mut tx, Deed::new(AuditAction::TokenRevoked, caller.id()), caller.id(), &ending).await?;
    end(&mut tx, caller.id(), token).await?;
    Ok(tx.commit().await?)
}

/// Deletes a token. The audit has all that ends with it as the server's act, and its holders' sockets check again.
async fn end(tx: &mut Tx, holder: UserId, token: TokenId) -> Result<()> {
    let mut ending = vec![(holder, token)];
    while let Some((holder, token)) = ending.pop() {
        tx.wake(access_topic(holder));
        invites::end(tx, Ending::MadeWith(token)).await?;
        oauth::end_grants_made_with(tx, token).await?;
        for (holder, made) in store::made_with(tx, token).await? {
            record_ending(tx, holder, &made).await?;
            ending.push((holder, made.id));
        }
    }
    store::delete(tx, token).await
}

async fn record_ending(tx: &mut Tx, holder: UserId, token: &ApiToken) -> Result<()> {
    if token.expires_at.is_some_and(|end| end <= tx.now()) {
        return Ok(());
    }
    record(tx, Deed::new(AuditAction::TokenRevoked, None).to(holder), holder, token).await
}

/// In each hive that the token reaches. Its name is its holder's own business.
async fn record(tx: &mut Tx, deed: Deed, holder: UserId, token: &ApiToken) -> Result<()> {
    let terms = json!({ "readOnly": token.read_only, "expiresAt": token.expires_at, "thisHiveOnly": token.hive_id.is_some() });
    let deed = deed.on(token.id).with(terms);
    for hive in store::hives_reached(tx, holder, token.hive_id).await? {
        deed.record(tx, hive).await?;
    }
    Ok(())
}

/// Ends the tokens of a person who stays in their hives. The audit has it as the server's act.
pub(super) async fn confiscate_all(tx: &mut Tx, person: UserId) -> Result<()> {
    lock(tx, person).await?;
    for token in store::topmost(tx, person).await? {
        record_ending(tx, person, &token).await?;
    }
    revoke_all(tx, person).await
}

/// It leaves the user's own tokens out of the audit, where its caller records the rotation or the departure.
pub async fn revoke_all(tx: &mut Tx, user: UserId) -> Result<()> {
    lock(tx, user).await?;
    for token in store::topmost(tx, user).await? {
        end(tx, user, token.id).await?;
    }
    Ok(())
}

async fn lock(tx: &mut Tx, user: UserId) -> Result<()> {
    Ok(tx.lock(&format!("tokens:{user}")).await?)
}
