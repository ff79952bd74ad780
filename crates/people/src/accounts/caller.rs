//! Who is calling: from a bearer token to a user.

use std::ops::Deref;

use axum::{
    extract::{FromRequestParts, OptionalFromRequestParts},
    http::{HeaderMap, Method, header::AUTHORIZATION, request::Parts},
};
use uuid::Uuid;
use waggle_core::{
    ErrorCode, Refusal,
    accounts::{Reach, User, UserKind},
    ids::{HiveId, SessionId, TokenId, UserId},
    phrase,
};
use waggle_db::Conn;
use waggle_platform::{App, Error, Result, batching::Batches, error::unauthenticated};

use super::Credential;

/// Anyone who is signed in: a person, a guest or an agent.
#[derive(Debug, Clone)]
pub struct Caller {
    pub user: User,
    pub(super) credential: Credential,
    /// The API token that they call with, if it is one.
    pub token: Option<TokenId>,
    pub reach: Reach,
}

/// Whom a token names. It may have been revoked, so nothing is done for a claimant who has not been confirmed.
#[derive(Clone)]
pub struct Claimant {
    pub id: UserId,
    credential: Credential,
    /// Known once the credential has been looked up for this request.
    caller: Option<Caller>,
}

/// Lists of links and addresses that let their holder write, which a read-only token must not learn.
const WAYS_IN: [&str; 4] = ["/invites", "/guest-links", "/ballot-links", "/webhooks"];

/// Wake this topic when a user may have lost access to something. Their sockets then check again.
pub fn access_topic(user: UserId) -> String {
    format!("access:{user}")
}

/// What the `Authorization` header gives under this scheme.
pub(crate) fn authorization<'h>(headers: &'h HeaderMap, scheme: &str) -> Option<&'h str> {
    let (given, rest) = headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    given.eq_ignore_ascii_case(scheme).then(|| rest.trim())
}

impl Claimant {
    pub async fn from_headers(app: &App, headers: &HeaderMap) -> Result<Option<Self>> {
        Ok(match authorization(headers, "bearer").and_then(|token| Credential::read(app, token)) {
            Some((credential, Some(id))) => Some(Self { id, credential, caller: None }),
            Some((credential, None)) => {
                let found = |caller: Caller| Self {
                    id: caller.id(),
                    credential: caller.credential.clone(),
                    caller: Some(caller),
                };
                app.state::<Batches<Credential>>().submit(app, (), credential).await?.map(found)
            }
            None => None,
        })
    }

    pub fn rate_key(&self) -> Uuid {
        self.credential.rate_key(self.id)
    }

    /// Holds a read-only token to reading. Only API tokens can be one, and those are looked up before any route.
    pub fn check_request(&self, method: &Method, route: &str) -> Result<(), Refusal> {
        let only_reads = method.is_safe() && !WAYS_IN.iter().any(|list| route.ends_with(list));
        self.caller.iter().filter(|_| !only_reads).try_for_each(Caller::check_writes)
    }

    async fn confirm(&mut self, app: &App) -> Result<Option<Caller>> {
        if self.caller.is_none() {
            self.caller = app.state::<Batches<Credential>>().submit(app, (), self.credential.clone()).await?;
        }
        Ok(self.caller.clone())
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
            Some((credential, _)) => app.state::<Batches<Credential>>().submit(app, (), credential).await,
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

    /// Like [`renewed`](Self::renewed), for each in order.
    pub(crate) async fn all_renewed(
        conn: &mut Conn,
        callers: impl Iterator<Item = Self>,
    ) -> Result<Vec<Option<Self>>> {
        Credential::holders(conn, &Vec::from_iter(callers.map(|caller| caller.credential))).await
    }

    pub fn id(&self) -> UserId {
        self.user.id
    }

    pub fn rate_key(&self) -> Uuid {
        self.credential.rate_key(self.id())
    }

    pub fn session(&self) -> Option<SessionId> {
        match self.credential {
            Credential::Session(session) => Some(session),
            _ => None,
        }
    }

    /// A limited token sees only the tokens and invitations that it made, since others would lead past its limits.
    pub fn limited_token(&self) -> Option<TokenId> {
        self.token.filter(|_| self.reach.is_limited())
    }

    pub fn check_writes(&self) -> Result<(), Refusal> {
        match self.reach.read_only {
            true => Err(Refusal::forbidden(phrase!("token-read-only"))),
            false => Ok(()),
        }
    }

    /// Whoever finds a caller to be a member of a hive asks this too.
    pub fn check_reaches(&self, hive: HiveId) -> Result<(), Refusal> {
        match self.reach.includes(hive) {
            true => Ok(()),
            false => Err(ErrorCode::NotHiveMember.because(phrase!("token-other-hive"))),
        }
    }

    /// For what belongs to no one hive.
    pub fn check_whole_account(&self) -> Result<(), Refusal> {
        match self.reach.hive {
            Some(_) => Err(Refusal::forbidden(phrase!("token-one-hive"))),
            None => Ok(()),
        }
    }

    pub fn check_person(&self) -> Result<(), Refusal> {
        match self.user.kind {
            UserKind::Person => Ok(()),
            UserKind::Guest => Err(Refusal::forbidden(phrase!("needs-account"))),
            UserKind::Agent => Err(Refusal::forbidden(phrase!("needs-person"))),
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

/// A caller with an account, neither a guest nor an agent, whose token is not limited to one hive.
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
        caller.check_whole_account()?;
        Ok(Self(caller))
    }
}
