//! Ballots that came back on paper.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `POST`, `GET /api/conversations/{id}/paper-ballots` | [`NewPaperBatch`] → [`PaperBatch`] |
//! | `POST /api/conversations/{id}/paper-imports` | CSV → [`PaperBatch`] |
//! | `DELETE /api/conversations/{id}/paper-ballots/{batchId}` | → 204 |

use serde::{Deserialize, Serialize};

use crate::{Timestamp, ids::PaperBatchId, votes::WholeBallot};

/// All are entered, or none.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewPaperBatch {
    /// Where they are from, such as a polling place.
    pub label: Option<String>,
    pub ballots: Vec<WholeBallot>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "sql", derive(sqlx_macros::FromRow))]
pub struct PaperBatch {
    pub id: PaperBatchId,
    #[cfg_attr(feature = "schema", schema(example = "Library, Tuesday"))]
    pub label: Option<String>,
    pub ballots: i64,
    pub created_at: Timestamp,
}
