//! Links that admit people without an account.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `POST`, `GET /api/conversations/{id}/guest-links` | [`NewGuestLink`] → [`GuestLink`] |
//! | `POST`, `GET /api/conversations/{id}/ballot-links` | [`NewBallotLinks`] → [`BallotLinks`] |
//! | `POST /api/conversations/{id}/ballot-emails`, `/ballot-reminder` | [`BallotEmails`] → [`BallotMailing`] |
//! | `DELETE /api/conversations/{id}/guest-links/{linkId}` | revokes it → 204 |
//! | `DELETE /api/conversations/{id}/ballot-links/{linkId}` | voids it, and its ballot → 204 |
//! | `GET /api/guest-links/{token}` | → [`LinkPreview`], with no sign-in; it uses nothing up |
//! | `POST /api/guest-links/{token}/join` | [`Join`] → [`Joined`] |

use serde::{Deserialize, Serialize};

use crate::{
    Timestamp,
    accounts::User,
    conversations::ConversationType,
    ids::{ConversationId, GuestLinkId},
    macros::words,
};

words! {
    pub enum LinkKind {
        /// One link for everyone. A browser is the same guest through every shared link of a conversation.
        Shared = "shared",
        /// One person's link. It holds one ballot, which only the device that cast it can read.
        Ballot = "ballot",
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewGuestLink {
    /// Gives everyone who opens the link a wallet. Anyone can then get a second one, by opening it in another browser.
    pub allow_voting: Option<bool>,
    /// Lets its guests read every imported answer. Without it they see only those on the shortlist.
    pub show_imported: Option<bool>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct GuestLink {
    pub id: GuestLinkId,
    pub token: String,
    pub url: String,
    pub allow_voting: bool,
    pub show_imported: bool,
    pub guest_count: i64,
    pub created_at: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewBallotLinks {
    #[cfg_attr(feature = "schema", schema(example = 120))]
    pub count: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct BallotLink {
    pub id: GuestLinkId,
    /// Its serial number in this conversation, printed on the slip.
    pub number: i64,
    /// Null in the list once the link is used or void, so that a facilitator cannot open someone's wallet from there.
    pub token: Option<String>,
    pub url: Option<String>,
    pub used: bool,
    pub void: bool,
    /// It was sent by email. Its `token` is then never shown, and `used` is always false.
    pub emailed: bool,
}

/// Ballot links in the order of their numbers, with totals for the whole conversation.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct BallotLinks {
    pub items: Vec<BallotLink>,
    pub next_cursor: Option<String>,
    /// How many were ever made, the void ones included.
    pub issued: i64,
    /// How many that are not void have been opened.
    pub used: i64,
    pub voided: i64,
    /// How many that are not void were sent by email.
    pub emailed: i64,
    /// Whether this round's one reminder has been sent.
    pub reminded: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct BallotEmails {
    /// Each gets one personal link. An address that has one already gets no second.
    #[cfg_attr(feature = "schema", schema(example = json!(["sam@example.org"])))]
    pub emails: Vec<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct BallotMailing {
    /// How many emails are on their way.
    pub sent: usize,
}

/// Where a link leads.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct LinkPreview {
    pub kind: LinkKind,
    pub conversation_id: ConversationId,
    pub conversation_type: ConversationType,
    pub hive_slug: String,
    pub title: String,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Join {
    #[cfg_attr(feature = "schema", schema(example = "Sam"))]
    pub name: Option<String>,
    /// For a ballot link, sent with a guest's token: the link is that guest's, who keeps their one wallet. Without
    /// it, the link is taken to be someone else's on the same device.
    pub same_person: Option<bool>,
}

/// A guest who joins by this link, or by any shared one, with this token as their bearer stays the same guest.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Joined {
    /// For `Authorization: Bearer`. It works until the link is revoked, so keep it across reloads.
    pub token: String,
    pub user: User,
    #[serde(flatten)]
    pub link: LinkPreview,
}
