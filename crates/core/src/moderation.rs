//! Approving, hiding and merging responses. Everything here is for facilitators.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `POST /api/responses/{id}/moderation` | [`Moderation`] → [`Response`](crate::responses::Response) |
//! | `POST /api/responses/{id}/merge` | [`Merge`] → the response that stays |
//! | `GET /api/conversations/{id}/moderation` | [`QueueFilter`] → responses |
//! | `POST /api/conversations/{id}/moderation` | [`BulkModeration`] → [`Moderated`] |
//! | `GET /api/conversations/{id}/moderation/log` | → [`ModerationEntry`]s |

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{
    Timestamp,
    accounts::Author,
    ids::{CommentId, ModerationId, ResponseId},
    macros::words,
    responses::ResponseStatus,
};

words! {
    pub enum Verdict {
        Visible = "visible",
        Hidden = "hidden",
        /// Back to the queue, which undoes an approval or a refusal.
        Pending = "pending",
    }
}

impl Verdict {
    /// What this verdict does to a text of that status, if anything.
    pub fn action_on(self, status: ResponseStatus) -> Option<ModerationAction> {
        match (self, status) {
            (Self::Visible, ResponseStatus::Pending) => Some(ModerationAction::Approved),
            (Self::Visible, ResponseStatus::Hidden) => Some(ModerationAction::Restored),
            (Self::Hidden, ResponseStatus::Visible | ResponseStatus::Pending) => Some(ModerationAction::Hid),
            (Self::Pending, ResponseStatus::Visible | ResponseStatus::Hidden) => {
                Some(ModerationAction::Requeued)
            }
            (Self::Visible, ResponseStatus::Visible)
            | (Self::Hidden, ResponseStatus::Hidden)
            | (Self::Pending, ResponseStatus::Pending) => None,
        }
    }
}

impl From<Verdict> for ResponseStatus {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Visible => Self::Visible,
            Verdict::Hidden => Self::Hidden,
            Verdict::Pending => Self::Pending,
        }
    }
}

words! {
    pub enum ModerationAction {
        Approved = "approved",
        Hid = "hid",
        Restored = "restored",
        Requeued = "requeued",
        Merged = "merged",
        Deleted = "deleted",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Moderation {
    pub status: Verdict,
    #[cfg_attr(feature = "schema", schema(example = "Names a private person"))]
    pub reason: Option<String>,
    /// The text that was judged: its `editedAt`, or else its `createdAt`. After an edit the answer is `TEXT_CHANGED`.
    pub version: Option<Timestamp>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct BulkModeration {
    pub response_ids: Vec<ResponseId>,
    pub status: Verdict,
    #[cfg_attr(feature = "schema", schema(example = "Off topic"))]
    pub reason: Option<String>,
    /// By response id, the `version` of each text that was judged.
    pub versions: Option<BTreeMap<ResponseId, Timestamp>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Moderated {
    /// How many responses did not have that status already.
    pub changed: usize,
}

/// Hides a duplicate and gives its likes to another response. It is possible until someone has voted.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Merge {
    pub into: ResponseId,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
#[serde(rename_all = "camelCase")]
pub struct QueueFilter {
    /// `pending` unless given.
    pub status: Option<ResponseStatus>,
    /// Words that must all appear, in any letter case.
    pub q: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ModerationEntry {
    pub id: ModerationId,
    pub response_id: ResponseId,
    /// Set if the entry is about an argument on that response.
    pub comment_id: Option<CommentId>,
    /// The response's or the argument's. Null once that is deleted.
    pub text: Option<String>,
    pub action: ModerationAction,
    pub reason: Option<String>,
    /// Null once that account is deleted.
    pub by: Option<Author>,
    pub created_at: Timestamp,
}

/// Events of `moderation:ID`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum ModerationEvent {
    /// A response began to wait, or one was moderated: read the queue again.
    QueueChanged,
}
