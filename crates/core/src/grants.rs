//! Grants: an admin's consent that an MCP client acts as one of the hive's agents.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `POST /api/grant-requests` | [`GrantRequest`] → [`GrantPreview`] |
//! | `POST`, `GET /api/hives/{id}/grants` | [`NewGrant`] → [`Consent`]; [`Grant`]s |
//! | `DELETE /api/hives/{id}/grants/{grantId}` | → 204 |

use serde::{Deserialize, Serialize};

use crate::{
    Timestamp,
    agents::NewAgent,
    ids::{GrantId, UserId},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct GrantRequest {
    /// The query string with which the client sent the browser to `/oauth/authorize`.
    pub request: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct GrantPreview {
    /// What the client calls itself. Nobody has checked it.
    pub client_name: String,
    /// The host that published that name, if the client is known by a metadata address.
    pub published_by: Option<String>,
    /// The host, or the app's scheme, that gets the access.
    pub returns_to: String,
    /// Whether that is a program on the person's own device.
    pub local: bool,
    /// Where to send the browser to say no.
    pub refusal_url: String,
}

/// Give one of `agentId` and `agent`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewGrant {
    /// As in a [`GrantRequest`].
    pub request: String,
    pub agent_id: Option<UserId>,
    /// An external agent to make.
    pub agent: Option<NewAgent>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Consent {
    /// Where to send the browser, within five minutes.
    pub url: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "sql", derive(sqlx_macros::FromRow))]
#[serde(rename_all = "camelCase")]
pub struct Grant {
    pub id: GrantId,
    pub agent_id: UserId,
    pub agent_name: String,
    pub client_name: String,
    pub returns_to: String,
    /// It ends when they leave the hive.
    pub granted_by: UserId,
    pub granted_by_name: String,
    pub created_at: Timestamp,
    /// When the client last got a token. It ends 60 days after that.
    pub refreshed_at: Timestamp,
}
