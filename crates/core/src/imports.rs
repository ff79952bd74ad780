//! Responses from files, and the files that a conversation exports.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `POST /api/conversations/{id}/imports?column=&attribute=&dryRun=&…` | a file → [`ImportResult`] |
//! | `POST /api/hives/{id}/import-previews?column=&attribute=&…` | a dry run before the conversation exists |
//! | `GET /api/conversations/{id}/imports` | → [`Import`]s |
//! | `DELETE /api/imports/{id}` | undoes it → 204 |
//! | `POST /api/hives/{id}/polis-imports?again=` | multipart `comments`, `votes` and optionally `title` → [`PolisImport`] |
//! | `GET /api/conversations/{id}/exports/{file}` | a file, such as `responses.csv`, `ballots.csv` or `report.html` |

use serde::{Deserialize, Serialize};

use crate::{
    Timestamp,
    ids::{ConversationId, ImportId},
    macros::words,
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
    /// The same rows, summed up. The rarest reason comes first.
    pub skipped_by_reason: Vec<SkippedRows>,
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

/// The rows that were left out for one reason.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct SkippedRows {
    pub reason: String,
    pub count: usize,
    /// The numbers of the first ten.
    pub rows: Vec<usize>,
}

/// How a file was read. It is also the `details` of `AMBIGUOUS_COLUMN`, and of other refusals of its columns.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct FileLayout {
    /// The sheets of a workbook; empty for other files.
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    /// The sheets that may hold the responses, when that is in doubt.
    pub sheet_candidates: Vec<String>,
    /// Null for a workbook.
    #[cfg_attr(feature = "schema", schema(example = "UTF-8"))]
    pub encoding: Option<String>,
    /// `comma`, `semicolon`, `tab`, `bar`, `none`, or another mark itself. Null for a workbook.
    pub separator: Option<String>,
    /// The header's first row, as a spreadsheet numbers it, or 0 for none.
    pub header_row: usize,
    /// How many rows the header takes.
    pub header_rows: usize,
    /// The headers of the columns that may hold responses, on any of the sheets in doubt.
    pub candidates: Vec<String>,
    pub headers: Vec<Column>,
    /// The file's first rows.
    pub rows: Vec<GridRow>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Column {
    pub header: String,
    /// Its first few values.
    pub sample: Vec<String>,
    pub role: ColumnRole,
}

words! {
    /// What a column is read as. Each is also the option that gives a column this role.
    pub enum ColumnRole {
        Responses = "column",
        Attribute = "attribute",
        /// Rows with the same value are by one person.
        Person = "person",
        /// It is kept as the `external_id`, and joins no rows.
        RowId = "rowId",
        Tag = "tag",
        Anonymous = "anonymous",
        Moderated = "moderated",
        Ignored = "ignore",
    }
}

impl ColumnRole {
    /// Whether several columns can have it.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Responses | Self::Attribute | Self::Ignored)
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct GridRow {
    /// From 1, as a spreadsheet numbers it.
    pub row: usize,
    pub kind: RowKind,
    /// One for each of `headers`, cut short. A title has only its own texts.
    pub cells: Vec<String>,
}

words! {
    pub enum RowKind {
        Title = "title",
        Header = "header",
        Data = "data",
    }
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
pub struct PolisQuery {
    /// Make another conversation of an export that the hive has already.
    pub again: Option<bool>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct CsvQuery {
    /// Start the file with a byte-order mark, without which Excel garbles accents.
    pub bom: Option<bool>,
}
