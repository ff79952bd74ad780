//! The kinds of bearer token: how they are made, read and looked up.

use std::{slice, sync::LazyLock, time::Duration};

use jsonwebtoken::{Algorithm, Header, Validation};
use serde::{Deserialize, Serialize};
use uuid::Uuid;
use waggle_core::{
    accounts::{Reach, User},
    ids::{GrantId, SessionId, UserId},
};
use waggle_db::Conn;
use waggle_platform::{App, Error, Result, batching::Batched};

use super::{Caller, store, tokens};

const JWT_LIFE: Duration = Duration::from_secs(15 * 60);
const GUEST_PREFIX: &str = "wgg_";
const GUEST_PURPOSE: &str = "guest";

/// The library would ask the system's clock for the expiry, not ours.
static VALIDATION: LazyLock<Validation> = LazyLock::new(|| {
    let mut validation = Validation::new(Algorithm::HS256);
    validation.validate_exp = false;
    validation
});

/// Each is looked up on every request, so that revoking it takes effect at once.
#[derive(Debug, Clone)]
pub enum Credential {
    Session(SessionId),
    ApiToken {
        digest: Vec<u8>,
    },
    Guest(UserId),
    /// An access token, which only `/mcp` reads.
    Grant(GrantId),
    /// None at all: the server acts for this user.
    Hosted(UserId),
}

#[derive(Serialize, Deserialize)]
struct Claims {
    sub: UserId,
    sid: SessionId,
    exp: i64,
}

/// A guest has no password to sign in again with, so their token lasts until they are deactivated.
pub fn guest_token(app: &App, guest: UserId) -> String {
    format!("{GUEST_PREFIX}{}", app.signer.sign(GUEST_PURPOSE, guest))
}

pub(super) fn jwt(app: &App, user: UserId, session: SessionId) -> Result<String> {
    let claims = Claims { sub: user, sid: session, exp: (app.db.now() + JWT_LIFE).millis() / 1_000 };
    jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &app.signer.jwt_encoding)
        .map_err(Error::internal)
}

impl Credential {
    /// With its user, where the token has that under a signature.
    pub(super) fn read(app: &App, token: &str) -> Option<(Self, Option<UserId>)> {
        if let Some(signed) = token.strip_prefix(GUEST_PREFIX) {
            return app.signer.verify(GUEST_PURPOSE, signed).map(|guest| (Self::Guest(guest), Some(guest)));
        }
        if token.starts_with(tokens::PREFIX) {
            return Some((Self::ApiToken { digest: tokens::digest(token) }, None));
        }

        let claims: Claims = jsonwebtoken::decode(token, &app.signer.jwt_decoding, &VALIDATION).ok()?.claims;
        (app.db.now().millis() / 1_000 < claims.exp).then_some((Self::Session(claims.sid), Some(claims.sub)))
    }

    /// What its requests are counted under. A session has its own, so that one that was ended cannot use up the next.
    pub(super) fn rate_key(&self, user: UserId) -> Uuid {
        match self {
            Self::Session(session) => session.0,
            Self::ApiToken { .. } | Self::Grant(_) | Self::Guest(_) | Self::Hosted(_) => user.0,
        }
    }

    pub(crate) async fn holder(self, conn: &mut Conn) -> Result<Option<Caller>> {
        Ok(Self::holders(conn, slice::from_ref(&self)).await?.pop().flatten())
    }

    pub(super) async fn holders(conn: &mut Conn, all: &[Self]) -> Result<Vec<Option<Caller>>> {
        let (mut sessions, mut digests, mut grants, mut users) =
            (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for credential in all {
            match credential {
                Self::Session(session) => sessions.push(*session),
                Self::ApiToken { digest } => digests.push(digest.clone()),
                Self::Grant(grant) => grants.push(*grant),
                Self::Guest(user) | Self::Hosted(user) => users.push(*user),
            }
        }
        let sessions = store::users_of_sessions(conn, sessions).await?;
        let tokens = tokens::holders(conn, digests).await?;
        let grants = store::users_of_grants(conn, grants).await?;
        let users = store::users(conn, users).await?;
        let holder = |credential: &Self| {
            let unlimited = |user: &User| (user.clone(), None, Reach::default());
            let (user, token, reach) = match credential {
                Self::Session(session) => unlimited(sessions.get(session)?),
                Self::ApiToken { digest } => tokens.get(digest)?.clone(),
                Self::Grant(grant) => unlimited(grants.get(grant)?),
                Self::Guest(user) | Self::Hosted(user) => unlimited(users.get(user)?),
            };
            Some(Caller { user, credential: credential.clone(), token, reach })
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
