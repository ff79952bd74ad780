//! Who is calling: from a bearer token to a user.

use std::{ops::Deref, time::Duration};

use axum::{
    extract::{FromRequestParts, OptionalFromRequestParts},
    http::{HeaderMap, header::AUTHORIZATION, request::Parts},
};
use jsonwebtoken::{Algorithm, Header, Validation};
use serde::{Deserialize, Serialize};
use waggle_core::{
    ErrorCode, Refusal,
    accounts::{User, UserKind},
    ids::{SessionId, UserId},
};
use waggle_db::Conn;

use super::{store, tokens};
use crate::{App, Error, Result};

const JWT_LIFE: Duration = Duration::from_secs(15 * 60);
const GUEST_PREFIX: &str = "wgg_";
const GUEST_PURPOSE: &str = "guest";

/// Anyone who is signed in: a person, a guest or an agent.
#[derive(Debug, Clone)]
pub struct Caller {
    pub user: User,
    credential: Credential,
}

/// Each is looked up on every request, so that revoking it takes effect at once.
#[derive(Debug, Clone)]
enum Credential {
    Session(SessionId),
    ApiToken {
        digest: Vec<u8>,
    },
    Guest(UserId),
    /// None at all: the server acts for this user.
    Hosted(UserId),
}

#[derive(Serialize, Deserialize)]
struct Claims {
    sub: UserId,
    sid: SessionId,
    exp: i64,
}

pub fn unauthenticated() -> Refusal {
    ErrorCode::Unauthenticated.because("Sign in first. The token is missing, expired or revoked.")
}

/// Wake this topic when a user may have lost access to something. Their sockets then check again.
pub fn access_topic(user: UserId) -> String {
    format!("access:{user}")
}

/// A guest has no password to sign in again with, so their token lasts until they are deactivated.
pub fn guest_token(app: &App, guest: UserId) -> String {
    format!("{GUEST_PREFIX}{}", app.keys.sign(GUEST_PURPOSE, guest))
}

pub(super) fn jwt(app: &App, user: UserId, session: SessionId) -> Result<String> {
    let claims = Claims { sub: user, sid: session, exp: (app.db.now() + JWT_LIFE).millis() / 1_000 };
    jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &app.keys.jwt_encoding)
        .map_err(Error::internal)
}

impl Credential {
    fn read(app: &App, token: &str) -> Option<Self> {
        if let Some(signed) = token.strip_prefix(GUEST_PREFIX) {
            return app.keys.verify(GUEST_PURPOSE, signed).map(Self::Guest);
        }
        if token.starts_with(tokens::PREFIX) {
            return Some(Self::ApiToken { digest: tokens::digest(token) });
        }
        // The library would ask the system's clock, not ours.
        let mut validation = Validation::new(Algorithm::HS256);
        validation.validate_exp = false;
        let claims: Claims = jsonwebtoken::decode(token, &app.keys.jwt_decoding, &validation).ok()?.claims;
        (app.db.now().millis() / 1_000 < claims.exp).then_some(Self::Session(claims.sid))
    }

    async fn holder(self, conn: &mut Conn) -> Result<Option<Caller>> {
        let user = match &self {
            Self::Session(session) => store::user_of_session(conn, *session).await?,
            Self::ApiToken { digest } => store::user_of_token(conn, digest).await?,
            Self::Guest(user) | Self::Hosted(user) => store::user(conn, *user).await?,
        };
        Ok(user.map(|user| Caller { user, credential: self }))
    }
}

impl Caller {
    pub async fn from_headers(app: &App, headers: &HeaderMap) -> Result<Option<Self>> {
        match headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' ')) {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                Self::from_token(app, token.trim()).await
            }
            _ => Ok(None),
        }
    }

    pub async fn from_token(app: &App, token: &str) -> Result<Option<Self>> {
        match Credential::read(app, token) {
            Some(credential) => credential.holder(&mut app.db.read().await?).await,
            None => Ok(None),
        }
    }

    /// A hosted agent, for whom the server acts. `None` once it is revoked.
    pub async fn hosted(conn: &mut Conn, agent: UserId) -> Result<Option<Self>> {
        Credential::Hosted(agent).holder(conn).await
    }

    /// The same caller, if their credential still holds. A socket outlives its JWT, but not its session.
    pub async fn renewed(self, conn: &mut Conn) -> Result<Self> {
        Ok(self.credential.holder(conn).await?.ok_or_else(unauthenticated)?)
    }

    pub fn id(&self) -> UserId {
        self.user.id
    }

    pub(super) fn session(&self) -> Option<SessionId> {
        match self.credential {
            Credential::Session(session) => Some(session),
            Credential::ApiToken { .. } | Credential::Guest(_) | Credential::Hosted(_) => None,
        }
    }

    pub fn check_person(&self) -> Result<(), Refusal> {
        match self.user.kind {
            UserKind::Person => Ok(()),
            UserKind::Guest => Err(Refusal::forbidden("This takes an account, and you are here as a guest.")),
            UserKind::Agent => Err(Refusal::forbidden("Only a person can do this, not an agent.")),
        }
    }
}

impl FromRequestParts<App> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self> {
        Ok(parts.extensions.get().cloned().ok_or_else(unauthenticated)?)
    }
}

impl OptionalFromRequestParts<App> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Option<Self>> {
        Ok(parts.extensions.get().cloned())
    }
}

/// A caller with an account: neither a guest nor an agent.
pub struct Person(pub Caller);

impl Deref for Person {
    type Target = Caller;

    fn deref(&self) -> &Caller {
        &self.0
    }
}

impl FromRequestParts<App> for Person {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let caller = <Caller as FromRequestParts<App>>::from_request_parts(parts, app).await?;
        caller.check_person()?;
        Ok(Self(caller))
    }
}
