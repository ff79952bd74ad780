//! Who is calling: from a bearer token to a user.

use std::{ops::Deref, slice, time::Duration};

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
use crate::{App, Error, Result, batches::Batched};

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
pub enum Credential {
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
        Ok(Self::holders(conn, slice::from_ref(&self)).await?.pop().flatten())
    }

    async fn holders(conn: &mut Conn, all: &[Self]) -> Result<Vec<Option<Caller>>> {
        let (mut sessions, mut digests, mut users) = (Vec::new(), Vec::new(), Vec::new());
        for credential in all {
            match credential {
                Self::Session(session) => sessions.push(*session),
                Self::ApiToken { digest } => digests.push(digest.clone()),
                Self::Guest(user) | Self::Hosted(user) => users.push(*user),
            }
        }
        let sessions = store::users_of_sessions(conn, sessions).await?;
        let tokens = store::users_of_tokens(conn, digests).await?;
        let users = store::users(conn, users).await?;
        let holder = |credential: &Self| {
            let user = match credential {
                Self::Session(session) => sessions.get(session),
                Self::ApiToken { digest } => tokens.get(digest),
                Self::Guest(user) | Self::Hosted(user) => users.get(user),
            };
            Some(Caller { user: user?.clone(), credential: credential.clone() })
        };
        Ok(all.iter().map(holder).collect())
    }
}

impl Batched for Credential {
    type Key = ();
    type Outcome = Option<Caller>;

    async fn run(app: &App, (): (), batch: Vec<Self>) -> Result<Vec<Option<Caller>>> {
        Self::holders(&mut app.db.read().await?, &batch).await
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
            Some(credential) => app.credentials.submit(app, (), credential).await,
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
