//! Who is calling: from a bearer token to a user.

use std::ops::Deref;

use axum::{
    extract::{FromRequestParts, OptionalFromRequestParts},
    http::{HeaderMap, header::AUTHORIZATION, request::Parts},
};
use uuid::Uuid;
use waggle_core::{
    ErrorCode, Refusal,
    accounts::{User, UserKind},
    ids::{SessionId, UserId},
};
use waggle_db::Conn;

use super::Credential;
use crate::{App, Error, Result};

/// Anyone who is signed in: a person, a guest or an agent.
#[derive(Debug, Clone)]
pub struct Caller {
    pub user: User,
    pub(super) credential: Credential,
}

/// Whom a token names. It may have been revoked, so nothing is done for a claimant who has not been confirmed.
#[derive(Clone)]
pub struct Claimant {
    pub id: UserId,
    credential: Credential,
    /// Known once the credential has been looked up for this request.
    user: Option<User>,
}

pub fn unauthenticated() -> Refusal {
    ErrorCode::Unauthenticated.because("Sign in first. The token is missing, expired or revoked.")
}

/// Wake this topic when a user may have lost access to something. Their sockets then check again.
pub fn access_topic(user: UserId) -> String {
    format!("access:{user}")
}

impl Claimant {
    pub async fn from_headers(app: &App, headers: &HeaderMap) -> Result<Option<Self>> {
        let header = headers.get(AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let bearer = header.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        Ok(match bearer.and_then(|(_, token)| Credential::read(app, token.trim())) {
            Some((credential, Some(id))) => Some(Self { id, credential, user: None }),
            Some((credential, None)) => {
                let found = |Caller { user, credential }| Self { id: user.id, credential, user: Some(user) };
                app.credentials.submit(app, (), credential).await?.map(found)
            }
            None => None,
        })
    }

    pub fn rate_key(&self) -> Uuid {
        self.credential.rate_key(self.id)
    }

    async fn confirm(&mut self, app: &App) -> Result<Option<Caller>> {
        if self.user.is_none() {
            self.user =
                app.credentials.submit(app, (), self.credential.clone()).await?.map(|caller| caller.user);
        }
        Ok(self.user.clone().map(|user| Caller { user, credential: self.credential.clone() }))
    }

    /// The caller that each of these is, unless their credential no longer holds.
    pub async fn confirm_all(conn: &mut Conn, claimants: &[&Self]) -> Result<Vec<Option<Caller>>> {
        let credentials: Vec<_> = claimants.iter().map(|claimant| claimant.credential.clone()).collect();
        Credential::holders(conn, &credentials).await
    }
}

impl Caller {
    pub async fn from_token(app: &App, token: &str) -> Result<Option<Self>> {
        match Credential::read(app, token) {
            Some((credential, _)) => app.credentials.submit(app, (), credential).await,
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

    pub fn rate_key(&self) -> Uuid {
        self.credential.rate_key(self.id())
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

impl FromRequestParts<App> for Claimant {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &App) -> Result<Self> {
        Ok(parts.extensions.get().cloned().ok_or_else(unauthenticated)?)
    }
}

impl FromRequestParts<App> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Self> {
        let caller = <Self as OptionalFromRequestParts<App>>::from_request_parts(parts, app).await?;
        Ok(caller.ok_or_else(unauthenticated)?)
    }
}

impl OptionalFromRequestParts<App> for Caller {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, app: &App) -> Result<Option<Self>> {
        match parts.extensions.get_mut::<Claimant>() {
            Some(claimant) => claimant.confirm(app).await,
            None => Ok(None),
        }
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
