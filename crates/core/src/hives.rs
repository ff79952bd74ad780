//! Hives, their members and invitations.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `POST`, `GET /api/hives` | [`HiveName`] → [`Hive`] |
//! | `GET`, `PATCH /api/hives/{id}` | [`HiveName`] → [`Hive`] |
//! | `GET /api/hives/{id}/members` | → [`Member`]s |
//! | `PATCH`, `DELETE /api/hives/{id}/members/{userId}` | [`RoleChange`] → [`Member`]; 204 |
//! | `POST /api/hives/{id}/leave` | → 204 |
//! | `POST`, `GET /api/hives/{id}/invites` | [`NewInvite`] → [`Invite`] |
//! | `DELETE /api/hives/{id}/invites/{inviteId}` | → 204 |
//! | `GET /api/invites/{token}` | → [`InvitePreview`], with no sign-in |
//! | `POST /api/invites/{token}/accept` | → [`Hive`] |

use serde::{Deserialize, Serialize};

use crate::{
    Timestamp,
    accounts::UserKind,
    ids::{HiveId, InviteId, UserId},
    macros::words,
};

words! {
    pub enum Role {
        Admin = "admin",
        Member = "member",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "sql", derive(sqlx_macros::FromRow))]
#[serde(rename_all = "camelCase")]
pub struct Hive {
    pub id: HiveId,
    #[cfg_attr(feature = "schema", schema(example = "riverside-co-op"))]
    pub slug: String,
    #[cfg_attr(feature = "schema", schema(example = "Riverside co-op"))]
    pub name: String,
    /// The caller's role in it.
    pub role: Role,
    pub created_at: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct HiveName {
    #[cfg_attr(feature = "schema", schema(example = "Riverside co-op"))]
    pub name: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "sql", derive(sqlx_macros::FromRow))]
#[serde(rename_all = "camelCase")]
pub struct Member {
    /// The member's user id.
    pub id: UserId,
    pub name: String,
    pub kind: UserKind,
    pub role: Role,
    pub joined_at: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct RoleChange {
    pub role: Role,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewInvite {
    /// Two weeks from now unless given.
    pub expires_at: Option<Timestamp>,
    /// Where to send the link, if the server sends email.
    pub email: Option<String>,
}

/// A link that makes members of any number of people, until it expires, is revoked, or its maker or a user leaves.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Invite {
    pub id: InviteId,
    pub token: String,
    pub url: String,
    /// Where it was sent.
    pub email: Option<String>,
    pub created_at: Timestamp,
    pub expires_at: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct InvitePreview {
    pub hive_name: String,
}

/// Events about membership: the first two on `hive:ID`, the last on `user:ID`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum HiveEvent {
    /// Someone joined, or their role changed.
    MemberUpdated {
        member: Member,
    },
    MemberRemoved {
        user_id: UserId,
    },
    /// The list of this user's hives, or their role in one, changed.
    HivesChanged,
}
