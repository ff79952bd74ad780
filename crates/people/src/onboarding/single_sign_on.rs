//! Signing in through the operator's OpenID Connect provider.
//!
//! Nothing is stored between the two halves. The browser keeps a random seed in a cookie, and the state, the nonce and
//! the PKCE verifier are all derived from it, so any server can finish what another began.

use std::time::Duration;

use axum::{
    http::{HeaderMap, header::SET_COOKIE},
    response::IntoResponse,
};
use uuid::Uuid;
use waggle_core::{
    ErrorCode, Refusal,
    accounts::{ProviderReturn, ProviderVisit, Session},
    phrase,
};
use waggle_platform::{
    App, Result,
    http::{Json, Routes, cookies},
    routes,
};
use waggle_providers::oidc::{self, Attempt, Provider};

use crate::{
    accounts::{
        identities,
        sessions::{self, SignedIn},
    },
    hives::invites,
};

const COOKIE: &str = "waggle_sign_on";
const LIFE: Duration = Duration::from_secs(15 * 60);

#[derive(Debug, Clone)]
pub struct SingleSignOn {
    /// What the sign-in page calls it.
    pub name: String,
    pub provider: Provider,
}

pub fn routes() -> Routes {
    Routes::new().merge(routes!(start_single_sign_on)).merge(routes!(finish_single_sign_on))
}

/// Begin a single sign-on
///
/// Send the browser to the `url`. It comes back to `/sign-on` with `code` and `state`.
#[utoipa::path(post, path = "/api/auth/oidc/start", security(()), responses((status = 200, body = ProviderVisit)))]
async fn start_single_sign_on(app: App) -> Result<impl IntoResponse> {
    let seed = Uuid::new_v4().to_string();
    let url = provider(&app)?.sign_in_url(&attempt(&app, &seed)).await.map_err(failed)?;
    Ok(([(SET_COOKIE, cookies::set(&app, COOKIE, &seed, LIFE))], Json(ProviderVisit { url })))
}

/// Finish a single sign-on
#[utoipa::path(post, path = "/api/auth/oidc/finish", security(()), responses((status = 200, body = Session)))]
async fn finish_single_sign_on(
    app: App,
    headers: HeaderMap,
    Json(input): Json<ProviderReturn>,
) -> Result<SignedIn> {
    finish(&app, cookies::get(&headers, COOKIE), input).await
}

async fn finish(app: &App, seed: Option<&str>, input: ProviderReturn) -> Result<SignedIn> {
    let provider = provider(app)?;
    let foreign = || ErrorCode::Unauthenticated.because(phrase!("sign-on-too-slow"));
    let attempt = seed.map(|seed| attempt(app, seed)).filter(|attempt| attempt.state == input.state);
    let identity = provider.identity(&attempt.ok_or_else(foreign)?, &input.code).await.map_err(failed)?;
    if identity.lacks_verdict() {
        tracing::warn!(
            "an email was not kept, as the provider sent no email_verified. In Entra, add the claim xms_edov"
        );
    }

    let mut tx = app.db.write().await?;
    let user = match identities::holder(&mut tx, &provider.issuer, &identity).await? {
        Some(user) => user,
        None => {
            let invite = super::admit(app, &mut tx, input.invite.as_deref()).await?;
            let user = identities::register(&mut tx, &provider.issuer, &identity).await?;
            if let Some(invite) = invite {
                invites::admit(&mut tx, invite, user.id).await?;
            }
            user
        }
    };
    let signed_in = sessions::start(app, &mut tx, user).await?;
    tx.commit().await?;
    Ok(signed_in)
}

fn provider(app: &App) -> Result<&Provider, Refusal> {
    let configured = app.state::<Option<SingleSignOn>>().as_ref().map(|sign_on| &sign_on.provider);
    configured.ok_or_else(|| ErrorCode::NotFound.because(phrase!("sign-on-not-set-up")))
}

fn attempt(app: &App, seed: &str) -> Attempt {
    let [state, nonce, verifier] = ["oidc state", "oidc nonce", "oidc verifier"]
        .map(|purpose| app.signer.derive(purpose, seed.as_bytes()));
    Attempt { redirect_uri: app.url("/sign-on"), state, nonce, verifier }
}

fn failed(error: oidc::Error) -> Refusal {
    tracing::warn!(%error, "a single sign-on failed");
    let code = if matches!(error, oidc::Error::Unreachable(_)) {
        ErrorCode::Unavailable
    } else {
        ErrorCode::Unauthenticated
    };
    code.because(phrase!("sign-on-failed", error = error.to_string()))
}
