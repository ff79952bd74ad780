//! Accounts, sign-in and API tokens.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `GET /api/server` | → [`ServerInfo`] |
//! | `POST /api/auth/register`, `/login` | [`Registration`], [`Login`] → [`Session`] |
//! | `POST /api/auth/refresh`, `/logout` | the refresh cookie → [`Session`], 204 |
//! | `POST /api/auth/oidc/start`, `/finish` | → [`ProviderVisit`]; [`ProviderReturn`] → [`Session`] |
//! | `POST /api/auth/sign-in-links` | → [`SignInLink`] |
//! | `POST /api/sign-in-links/{token}/redeem` | → [`Session`] |
//! | `POST /api/auth/password-resets` | [`ResetRequest`] → 202 |
//! | `POST /api/password-resets/{token}/redeem` | [`NewPassword`] → [`Session`] |
//! | `GET`, `PATCH /api/me` | [`AccountChange`] → [`User`] |
//! | `GET /api/me/export` | → a JSON file |
//! | `DELETE /api/me` | → 204 |
//! | `POST`, `GET /api/tokens`; `DELETE /api/tokens/{id}` | [`NewToken`] → [`ApiToken`] |

use serde::{Deserialize, Serialize};

use crate::{
    Phrase, Refusal, Timestamp,
    ids::{HiveId, TokenId, UserId},
    limits,
    macros::words,
    phrase, text,
};

words! {
    pub enum UserKind {
        /// Someone with an account.
        Person = "person",
        /// Someone who came in by a link, and reaches only what that link admits to.
        Guest = "guest",
        /// A member that is not human.
        Agent = "agent",
    }
}

words! {
    pub enum Signup {
        Open = "open",
        Invite = "invite",
    }
}

/// What the sign-in page needs to know.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ServerInfo {
    pub version: String,
    pub signup: Signup,
    /// The address that links and QR codes start with.
    #[cfg_attr(feature = "schema", schema(example = "https://waggle.example.org"))]
    pub public_url: String,
    /// Whether that address works only on the server's own computer, so that phones cannot open it.
    pub local_only: bool,
    /// The name of the provider that people can sign in through, if there is one.
    pub single_sign_on: Option<String>,
    /// Whether the server sends email.
    pub mail: bool,
    /// Whether a chat model can translate responses.
    pub machine_translation: bool,
}

/// The caller's own account.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "sql", derive(sqlx_macros::FromRow))]
#[serde(rename_all = "camelCase")]
pub struct User {
    pub id: UserId,
    pub kind: UserKind,
    #[cfg_attr(feature = "schema", schema(example = "Ada Sample"))]
    pub name: String,
    /// Null for a guest.
    #[cfg_attr(feature = "schema", schema(example = "ada@example.org"))]
    pub email: Option<String>,
    /// The language of their email, as a tag such as `de`. At first it is the one that they signed up in.
    pub language: Option<String>,
    pub created_at: Timestamp,
}

/// Someone as others see them.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Author {
    pub id: UserId,
    #[cfg_attr(feature = "schema", schema(example = "Ada Sample"))]
    pub name: String,
    pub kind: UserKind,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Registration {
    #[cfg_attr(feature = "schema", schema(example = "ada@example.org"))]
    pub email: String,
    #[cfg_attr(feature = "schema", schema(example = "a long sample password"))]
    pub password: String,
    #[cfg_attr(feature = "schema", schema(example = "Ada Sample"))]
    pub name: String,
    /// The token of an invitation, which is then accepted too, or of the first-account link.
    pub invite: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Login {
    #[cfg_attr(feature = "schema", schema(example = "ada@example.org"))]
    pub email: String,
    #[cfg_attr(feature = "schema", schema(example = "a long sample password"))]
    pub password: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Session {
    /// A JWT for `Authorization: Bearer`, good for 15 minutes.
    pub token: String,
    pub user: User,
}

/// Where a browser goes to sign in at the provider.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ProviderVisit {
    pub url: String,
}

/// What the browser brings back from the provider.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ProviderReturn {
    pub code: String,
    pub state: String,
    /// For a newcomer, as in a [`Registration`].
    pub invite: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ResetRequest {
    #[cfg_attr(feature = "schema", schema(example = "ada@example.org"))]
    pub email: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewPassword {
    pub password: String,
}

/// A link that signs its maker in once, on any device, within a day.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct SignInLink {
    pub token: String,
    pub url: String,
    pub expires_at: Timestamp,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct AccountChange {
    #[cfg_attr(feature = "schema", schema(example = "Ada Sample"))]
    pub name: Option<String>,
    /// A language tag, such as `de`.
    pub language: Option<String>,
    /// A new password. It needs `currentPassword`, and signs out every other device.
    pub password: Option<String>,
    pub current_password: Option<String>,
}

/// Made with another token, it has that token's limits unless it is given narrower ones, and ends with it.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewToken {
    #[cfg_attr(feature = "schema", schema(example = "Nightly export"))]
    pub name: String,
    pub expires_at: Option<Timestamp>,
    /// The one hive that it reaches.
    pub hive_id: Option<HiveId>,
    /// Whether it may only read.
    pub read_only: Option<bool>,
}

/// How far a credential reaches. The default has no limit.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Reach {
    pub expires_at: Option<Timestamp>,
    pub hive: Option<HiveId>,
    pub read_only: bool,
}

impl Reach {
    pub fn is_limited(self) -> bool {
        self != Self::default()
    }

    pub fn includes(self, hive: HiveId) -> bool {
        self.hive.is_none_or(|only| only == hive)
    }

    /// When something that is made with this credential ends: at `asked`, or else no later than the credential.
    pub fn end(self, asked: Option<Timestamp>, now: Timestamp) -> Result<Option<Timestamp>, Refusal> {
        match (asked, self.expires_at) {
            (Some(asked), _) if asked <= now => Err(Refusal::invalid("expiresAt", phrase!("time-passed"))),
            (Some(asked), Some(own)) if asked > own => {
                Err(wider("expiresAt", phrase!("token-outlasted", time = own.to_string())))
            }
            _ => Ok(asked.or(self.expires_at)),
        }
    }

    /// The reach of a token that is made with this credential.
    pub fn narrowed(self, asked: &NewToken, now: Timestamp) -> Result<Self, Refusal> {
        if asked.hive_id.is_some_and(|hive| !self.includes(hive)) {
            return Err(wider("hiveId", phrase!("token-of-another-hive")));
        }
        Ok(Self {
            expires_at: self.end(asked.expires_at, now)?,
            hive: asked.hive_id.or(self.hive),
            read_only: self.read_only || asked.read_only == Some(true),
        })
    }
}

fn wider(field: &str, sentence: Phrase) -> Refusal {
    Refusal::forbidden(sentence).with(serde_json::json!({ "field": field }))
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "sql", derive(sqlx_macros::FromRow))]
#[serde(rename_all = "camelCase")]
pub struct ApiToken {
    pub id: TokenId,
    pub name: String,
    /// Shown once, when it is made.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "sql", sqlx(skip))]
    pub token: Option<String>,
    pub expires_at: Option<Timestamp>,
    pub hive_id: Option<HiveId>,
    pub read_only: bool,
    /// The token that it was made with, and ends with.
    pub parent_id: Option<TokenId>,
    pub created_at: Timestamp,
}

/// The address without surrounding space, if it has the shape of one.
pub fn check_email(email: &str) -> Result<String, Refusal> {
    let email = text::required("email", email, limits::EMAIL)?;
    let plain = |part: &str| {
        !part.is_empty() && !part.contains(|c: char| c == '@' || c.is_whitespace() || c.is_control())
    };
    match email.split_once('@') {
        Some((local, domain)) if plain(local) && plain(domain) => Ok(email),
        _ => Err(Refusal::invalid("email", phrase!("email-malformed"))),
    }
}

pub fn check_password(password: &str) -> Result<(), Refusal> {
    let (least, most) = (limits::PASSWORD_MIN, limits::PASSWORD_MAX);
    if (least..=most).contains(&password.chars().count()) {
        return Ok(());
    }
    Err(Refusal::invalid("password", phrase!("password-length", least = least, most = most)))
}
