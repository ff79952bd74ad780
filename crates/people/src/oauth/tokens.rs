//! A grant's code, refresh tokens and access tokens. Each is the grant's id under a signature.

use std::time::Duration;

use axum::http::HeaderMap;
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use waggle_core::ids::GrantId;
use waggle_platform::{App, Result};

use super::{
    Fields, SCOPE, Site, clients, consent,
    endpoints::Fault,
    store::{self, GrantRow},
};
use crate::accounts::{Caller, Credential, authorization};

pub const CODE_LIFE: Duration = Duration::from_secs(5 * 60);
/// A grant that is not refreshed for this long ends.
pub const IDLE_LIFE: Duration = Duration::from_secs(60 * 24 * 3_600);
const ACCESS_LIFE: Duration = Duration::from_secs(15 * 60);
const ACCESS: &str = "wga_";
const REFRESH: &str = "wgr_";
const CODE: &str = "oauth code";

pub fn code(app: &App, grant: GrantId) -> String {
    app.signer.sign(CODE, grant)
}

/// `number` is an access token's end, or a refresh token's generation. A token is worthless to any other audience.
fn token(app: &App, kind: &str, audience: &str, number: i64, grant: GrantId) -> String {
    format!("{kind}{number}.{}", app.signer.sign(&format!("{kind} {number} {audience}"), grant))
}

fn read(app: &App, kind: &str, audience: &str, token: &str) -> Option<(GrantId, i64)> {
    let (number, signed) = token.strip_prefix(kind)?.split_once('.')?;
    Some((app.signer.verify(&format!("{kind} {number} {audience}"), signed)?, number.parse().ok()?))
}

/// The agent whose access token is in these headers. Only `/mcp` asks.
pub async fn holder(app: &App, headers: &HeaderMap) -> Result<Option<Caller>> {
    let resource = Site::of(app, headers).resource();
    match authorization(headers, "bearer").and_then(|token| read(app, ACCESS, &resource, token)) {
        Some((grant, end)) if app.db.now().millis() < end => {
            Credential::Grant(grant).holder(&mut app.db.read().await?).await
        }
        _ => Ok(None),
    }
}

/// Who a request to the token endpoint says that it is from.
pub struct Asker {
    pub client_id: String,
    pub secret: Option<String>,
}

impl Asker {
    fn check(&self, app: &App, grant: &GrantRow) -> Result<(), Fault> {
        if self.client_id != grant.client_id {
            return Err(Fault::grant("It was issued to another client."));
        }
        match !grant.has_secret
            || self.secret.as_ref().is_some_and(|secret| clients::is_secret(app, &self.client_id, secret))
        {
            true => Ok(()),
            false => Err(Fault::Refused("invalid_client", "The client's secret is missing or wrong.")),
        }
    }
}

/// Spends a code or a refresh token. One that is spent twice has been copied, so that ends the grant.
pub async fn exchange(app: &App, site: &Site, asker: &Asker, fields: &Fields) -> Result<Value, Fault> {
    let given = |name| fields.get(name).unwrap_or_default();
    let (named, life) = match given("grant_type") {
        "authorization_code" => (app.signer.verify(CODE, given("code")).map(|id| (id, 0)), CODE_LIFE),
        "refresh_token" => (read(app, REFRESH, "", given("refresh_token")), IDLE_LIFE),
        _ => {
            return Err(Fault::Refused(
                "unsupported_grant_type",
                "Send authorization_code or refresh_token, as a form.",
            ));
        }
    };
    if !fields.all("resource").all(|resource| site.is_resource(resource)) {
        return Err(Fault::Refused("invalid_target", "The only resource is this server's /mcp."));
    }
    let ended = || Fault::grant("It is unknown, has expired or was revoked.");
    let (id, generation) = named.ok_or_else(ended)?;
    let mut tx = app.db.write().await?;
    let grant = store::lock(&mut tx, id).await?.ok_or_else(ended)?;
    asker.check(app, &grant)?;
    let is_proven = BASE64_URL_SAFE_NO_PAD.encode(Sha256::digest(given("code_verifier"))) == grant.challenge
        && fields.all("redirect_uri").all(|address| address == grant.redirect_uri);
    if generation == 0 && !is_proven {
        return Err(Fault::grant("The code_verifier or the redirect_uri is not that of the request."));
    }
    if generation != grant.generation {
        consent::end(&mut tx, &grant, None).await?;
        tx.commit().await?;
        return Err(Fault::grant("It was used before, so the grant is revoked."));
    }
    let now = tx.now();
    if now.since(grant.refreshed_at) > life {
        return Err(ended());
    }
    store::advance(&mut tx, id).await?;
    tx.commit().await?;
    Ok(json!({
        "access_token": token(app, ACCESS, &grant.audience, (now + ACCESS_LIFE).millis(), id),
        "token_type": "Bearer",
        "expires_in": ACCESS_LIFE.as_secs(),
        "refresh_token": token(app, REFRESH, "", generation + 1, id),
        "scope": SCOPE,
    }))
}

/// Ends the grant behind either kind of token. A token that names none is no error (RFC 7009).
pub async fn revoke(app: &App, site: &Site, asker: &Asker, token: &str) -> Result<(), Fault> {
    let Some((id, _)) = read(app, REFRESH, "", token).or_else(|| read(app, ACCESS, &site.resource(), token))
    else {
        return Ok(());
    };
    let mut tx = app.db.write().await?;
    if let Some(grant) = store::lock(&mut tx, id).await? {
        asker.check(app, &grant)?;
        consent::end(&mut tx, &grant, Some(grant.agent_id)).await?;
    }
    Ok(tx.commit().await?)
}
