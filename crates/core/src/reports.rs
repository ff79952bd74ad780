//! Reports, their versions and their public links.
//!
//! | Route | Answer |
//! |---|---|
//! | `POST`, `GET /api/conversations/{id}/reports` | [`NewReport`] → 202 [`ReportVersion`]; the list |
//! | `GET /api/conversations/{id}/reports/{version}?responses=` | [`Report`] |
//! | `GET /api/conversations/{id}/report-preview?version=&responses=` | [`ReportPreview`] |
//! | `GET /api/conversations/{id}/linked-report` | the [`ReportPreview`] that a decide conversation stands on |
//! | `GET /api/hives/{id}/problem-reports` | [`ProblemReport`]s |
//! | `POST`, `GET /api/conversations/{id}/report-links` | [`NewReportLink`] → [`ReportLink`] |
//! | `DELETE /api/conversations/{id}/report-links/{linkId}` | 204 |
//! | `GET /r/{token}`, `GET /api/report.css` | the report as a page; the stylesheet of a report's HTML |

use serde::{Deserialize, Serialize};

use crate::{
    Timestamp,
    ids::{ConversationId, ReportLinkId},
    macros::words,
};

words! {
    pub enum ReportStatus {
        Running = "running",
        Ready = "ready",
        Failed = "failed",
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewReport {
    /// A language tag, such as `de`. Left out, it is the conversation's.
    pub language: Option<String>,
    /// True keeps it to facilitators, who can edit it, until it is shared. Otherwise it is shared once it is ready.
    pub draft: Option<bool>,
}

words! {
    /// The responses whose texts a report holds.
    #[derive(Default)]
    pub enum Listing {
        /// Those that it quotes.
        #[default]
        Quoted = "quoted",
        /// Also the rest, up to about 1,500 of them, folded under their themes.
        All = "all",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "sql", derive(sqlx_macros::FromRow))]
#[serde(rename_all = "camelCase")]
pub struct ReportVersion {
    #[cfg_attr(feature = "schema", schema(example = 1))]
    pub version: i64,
    pub status: ReportStatus,
    /// Only facilitators see a draft.
    pub draft: bool,
    pub created_at: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub version: i64,
    pub status: ReportStatus,
    /// A sanitised fragment. Null unless the report is ready.
    pub html: Option<String>,
    /// Why it failed.
    pub reason: Option<String>,
    pub created_at: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ReportPreview {
    pub conversation_id: ConversationId,
    pub version: i64,
    pub title: String,
    /// The main findings, as plain text.
    pub summary: String,
    pub html: String,
    pub created_at: Timestamp,
}

/// An understand conversation that has a report, which a decide conversation can stand on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "sql", derive(sqlx_macros::FromRow))]
#[serde(rename_all = "camelCase")]
pub struct ProblemReport {
    pub conversation_id: ConversationId,
    pub conversation_slug: String,
    pub title: String,
    pub latest_report_version: i64,
    pub latest_report_created_at: Timestamp,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewReportLink {
    /// The latest ready version unless given.
    pub version: Option<i64>,
    /// `quoted` unless given.
    pub responses: Option<Listing>,
}

/// Shows one version to anyone who has the link, until it is revoked.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ReportLink {
    pub id: ReportLinkId,
    pub version: i64,
    pub responses: Listing,
    pub token: String,
    pub url: String,
    pub created_at: Timestamp,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct VersionQuery {
    /// The latest ready version unless given.
    pub version: Option<i64>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
pub struct ListingQuery {
    /// Unless given, `all` for a member who reads the report, and `quoted` in a file. A guest gets `quoted`.
    /// A preview that is given it shows the report as it goes out, with personal details masked.
    pub responses: Option<Listing>,
}
