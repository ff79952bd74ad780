//! The log: every outcome of a hive, and how each came about.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `GET /api/hives/{id}/log?q=` | → [`LogEntry`]s |
//! | `GET /api/log/{id}` | → [`LogRecord`] |
//! | `POST /api/log/{id}/supersede` | [`Supersession`] → [`LogEntry`] |
//! | `GET /api/log/{id}/export`, `GET /api/hives/{id}/log/export` | → Markdown |
//! | `GET /api/decisions/{id}/similar` | → [`LogEntry`]s |

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{
    Phrase, Timestamp,
    escalation::Tally,
    ids::{HiveId, LogEntryId},
    macros::words,
    phrase,
    removal::Removal,
};

words! {
    pub enum LogKind {
        /// An agent's question, answered by a person or by the group.
        Decision = "decision",
        Poll = "poll",
        /// A room's decision thread that a person confirmed.
        Thread = "thread",
        /// A decide conversation's vote.
        Vote = "vote",
    }
}

impl LogKind {
    pub fn label(self) -> Phrase {
        match self {
            Self::Decision => phrase!("log-kind-decision"),
            Self::Poll => phrase!("log-kind-poll"),
            Self::Thread => phrase!("log-kind-thread"),
            Self::Vote => phrase!("log-kind-vote"),
        }
    }
}

words! {
    pub enum LogSourceKind {
        Conversation = "conversation",
        Decision = "decision",
        Document = "document",
        Poll = "poll",
        Thread = "thread",
    }
}

words! {
    pub enum TrailKind {
        Asked = "asked",
        Heard = "heard",
        Researched = "researched",
        Discussed = "discussed",
        Counted = "counted",
        Decided = "decided",
        Ran = "ran",
        Removed = "removed",
    }
}

impl TrailKind {
    pub fn label(self) -> Phrase {
        match self {
            Self::Asked => phrase!("trail-kind-asked"),
            Self::Heard => phrase!("trail-kind-heard"),
            Self::Researched => phrase!("trail-kind-researched"),
            Self::Discussed => phrase!("trail-kind-discussed"),
            Self::Counted => phrase!("trail-kind-counted"),
            Self::Decided => phrase!("trail-kind-decided"),
            Self::Ran => phrase!("trail-kind-ran"),
            Self::Removed => phrase!("trail-kind-removed"),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct LogEntry {
    pub id: LogEntryId,
    pub hive_id: HiveId,
    pub kind: LogKind,
    #[cfg_attr(feature = "schema", schema(example = "Deploy now?"))]
    pub question: String,
    #[cfg_attr(feature = "schema", schema(example = "Yes"))]
    pub outcome: String,
    pub decided_at: Timestamp,
    /// What was decided first, and then what fed it.
    pub sources: Vec<LogSource>,
    /// The later entry that holds in its place.
    pub superseded_by: Option<LogEntryId>,
    /// Set when only a line is left of it.
    pub removal: Option<Removal>,
    pub url: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct LogSource {
    pub kind: LogSourceKind,
    pub id: Uuid,
}

/// An entry with its trail.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct LogRecord {
    #[serde(flatten)]
    pub entry: LogEntry,
    pub trail: Vec<TrailStep>,
    /// The entry that `supersededBy` names.
    pub successor: Option<LogEntry>,
    pub supersedes: Vec<LogEntry>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct TrailStep {
    pub kind: TrailKind,
    #[cfg_attr(feature = "schema", schema(example = "deployer asked"))]
    pub title: String,
    pub text: Option<String>,
    pub quotes: Vec<TrailQuote>,
    pub tally: Option<Tally>,
    /// Where the whole of it is, in the web app.
    pub path: Option<String>,
}

impl TrailStep {
    pub fn new(kind: TrailKind, title: impl Into<String>, path: Option<String>) -> Self {
        Self { kind, title: title.into(), text: None, quotes: vec![], tally: None, path }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct TrailQuote {
    /// Null where the author is anonymous.
    pub author_name: Option<String>,
    /// What it bears on, such as "For “Yes”".
    pub about: Option<String>,
    pub text: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Supersession {
    /// A later entry of the same hive. Null puts this one back in force.
    pub by_id: Option<LogEntryId>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
#[serde(rename_all = "camelCase")]
pub struct LogQuery {
    /// Words, or a question in any wording. With it, the best match comes first.
    pub q: Option<String>,
}

/// On `hive:ID`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum LogEvent {
    /// An entry appeared, changed or was taken back.
    LogUpdated { entry_id: LogEntryId },
}
