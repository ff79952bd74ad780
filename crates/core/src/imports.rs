//! Responses from files, and the files that a conversation exports.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `POST /api/conversations/{id}/imports?sheet=&column=&attribute=&dryRun=&again=` | a file → [`ImportResult`] |
//! | `POST /api/hives/{id}/import-previews?sheet=&column=&attribute=` | a dry run before the conversation exists |
//! | `GET /api/conversations/{id}/imports` | → [`Import`]s |
//! | `DELETE /api/imports/{id}` | undoes it → 204 |
//! | `POST /api/hives/{id}/polis-imports` | multipart `comments`, `votes` and optionally `title` → [`PolisImport`] |
//! | `GET /api/conversations/{id}/exports/{file}` | `responses.csv`, `participants.csv`, `ballots.csv`, `report.html`, `report.md` |

use serde::{Deserialize, Serialize};

use crate::{
    Timestamp,
    ids::{ConversationId, ImportId},
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ImportResult {
    /// Null for a dry run.
    pub id: Option<ImportId>,
    /// How many responses came in, or would, the hidden ones included.
    #[cfg_attr(feature = "schema", schema(example = 896))]
    pub imported: usize,
    /// How many of them came in hidden.
    pub hidden: usize,
    /// How many people wrote them.
    pub people: usize,
    /// When the file was imported before, its responses stay as they are and gain these attributes.
    pub attributes_added: Vec<String>,
    /// The headers of the columns that were read as responses.
    pub columns: Vec<String>,
    pub skipped: Vec<SkippedRow>,
    /// The first few texts.
    pub sample: Vec<String>,
    /// What was decided on the way: a guessed encoding, sheets that were not read, tags that are not known.
    pub notes: Vec<String>,
    pub layout: FileLayout,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct SkippedRow {
    /// From 1, as a spreadsheet numbers it.
    pub row: usize,
    #[cfg_attr(feature = "schema", schema(example = "The response is blank."))]
    pub reason: String,
}

/// What a picker needs. It is also the `details` of `AMBIGUOUS_COLUMN`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct FileLayout {
    /// The sheets of a workbook; empty for other files.
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    /// The headers of the columns that look like free text.
    pub candidates: Vec<String>,
    pub headers: Vec<Column>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Column {
    pub header: String,
    /// Its first few values.
    pub sample: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "sql", derive(sqlx_macros::FromRow))]
#[serde(rename_all = "camelCase")]
pub struct Import {
    pub id: ImportId,
    pub file_name: Option<String>,
    pub imported: i64,
    pub created_at: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct PolisImport {
    pub id: ImportId,
    pub conversation_id: ConversationId,
    pub responses: usize,
    pub participants: usize,
    /// The latest per person and statement.
    pub votes: usize,
    pub skipped: Vec<SkippedRow>,
    pub notes: Vec<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct CsvQuery {
    /// Start the file with a byte-order mark, without which Excel garbles accents.
    pub bom: Option<bool>,
}
