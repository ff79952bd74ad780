//! Arguments for and against a proposal.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `POST`, `GET /api/responses/{id}/comments` | [`NewComment`] → [`Comment`] |
//! | `GET /api/conversations/{id}/waiting-comments` | → [`Comment`]s |
//! | `POST /api/comments/{id}/moderation` | [`CommentVerdict`] → [`Comment`] |
//! | `DELETE /api/comments/{id}` | → 204 |

use serde::{Deserialize, Serialize};

use crate::{
    Timestamp,
    accounts::Author,
    ids::{CommentId, ResponseId},
    macros::words,
    moderation::Verdict,
    responses::ResponseStatus,
};

words! {
    pub enum Side {
        For = "for",
        Against = "against",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Comment {
    pub id: CommentId,
    pub response_id: ResponseId,
    #[cfg_attr(feature = "schema", schema(example = "Two hundred children cross here every day."))]
    pub text: String,
    pub side: Option<Side>,
    pub anonymous: bool,
    /// Null for everyone when it is anonymous, or its author's account was deleted.
    pub author: Option<Author>,
    pub status: ResponseStatus,
    pub created_at: Timestamp,
    /// Whether the caller wrote it.
    pub mine: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewComment {
    #[cfg_attr(feature = "schema", schema(example = "Two hundred children cross here every day."))]
    pub text: String,
    pub side: Option<Side>,
    pub anonymous: Option<bool>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct CommentVerdict {
    pub status: Verdict,
}
