//! Research offers, their reports, and what a room is deciding.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `GET /api/rooms/{id}/research-offers`, `GET /api/research-offers/{id}` | [`Offer`] |
//! | `POST /api/rooms/{id}/research` | [`NewResearch`] → [`Offer`] |
//! | `GET /api/rooms/{id}/research-setup` | [`Setup`] |
//! | `PUT /api/research-offers/{id}/brief` | [`BriefEdit`] → [`Offer`] |
//! | `POST /api/research-offers/{id}/draft` | [`DraftChanges`] → [`DraftChanges`] |
//! | `POST /api/research-offers/{id}/start`, `/dismiss`, `/restore`, `/retry`, `/brief/retry` | [`Offer`] |
//! | `POST /api/research-offers/{id}/additions/{additionId}/accept`, `/dismiss` | [`Offer`] |
//! | `GET /api/documents/{id}` | [`Document`] |
//! | `GET /api/messages/{id}/analysis`, `POST …/analysis/{kind}/retry` | [`MessageAnalysis`] |

pub mod admission;
pub mod threads;

use serde::{Deserialize, Serialize};

use self::{admission::Check, threads::Thread};
use crate::{
    Timestamp,
    ids::{HiveId, MessageId, RoomId, UserId},
    macros::{ids, words},
};

ids! { AdditionId, DocumentId, OfferId, RequestId }

/// The most characters that a brief may have when research starts.
pub const BRIEF_LIMIT: usize = 2_048;

words! {
    pub enum OfferStatus {
        Offered = "offered",
        Dismissed = "dismissed",
        Accepted = "accepted",
    }
}

words! {
    /// Where the job that words the brief stands.
    pub enum BriefStatus {
        Writing = "writing",
        Ready = "ready",
        Failed = "failed",
    }
}

words! {
    pub enum RequestStatus {
        Queued = "queued",
        Running = "running",
        Ready = "ready",
        Failed = "failed",
    }
}

words! {
    pub enum AnalysisKind {
        Research = "research",
        Decision = "decision",
    }
}

words! {
    pub enum DiagnosticsStatus {
        Pending = "pending",
        Done = "done",
        Failed = "failed",
    }
}

/// An offer to look something up. Nothing goes to the web until a person starts it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Offer {
    pub id: OfferId,
    pub room_id: RoomId,
    pub status: OfferStatus,
    #[cfg_attr(feature = "schema", schema(example = "What do other co-ops charge their members?"))]
    pub brief: String,
    /// It rises with each change to the brief or its sources.
    pub generation: i64,
    pub human_edited: bool,
    pub brief_status: BriefStatus,
    pub brief_failure: Option<String>,
    pub source_message_ids: Vec<MessageId>,
    /// The card shows under this message.
    pub anchor_message_id: MessageId,
    /// Those that nobody has yet accepted or dismissed.
    pub additions: Vec<Addition>,
    pub follows_offer_id: Option<OfferId>,
    pub started_by: Option<Named>,
    pub request: Option<ResearchRequest>,
    pub created_at: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Named {
    pub id: UserId,
    pub name: String,
}

/// Something said after people took the brief over, which they may add to it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "sql", derive(sqlx_macros::FromRow))]
#[serde(rename_all = "camelCase")]
pub struct Addition {
    pub id: AdditionId,
    pub text: String,
    pub source_message_id: MessageId,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "sql", derive(sqlx_macros::FromRow))]
#[serde(rename_all = "camelCase")]
pub struct ResearchRequest {
    pub id: RequestId,
    pub status: RequestStatus,
    #[cfg_attr(feature = "schema", schema(example = "waiting for web search"))]
    pub activity: Option<String>,
    pub failure: Option<String>,
    pub document_id: Option<DocumentId>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewResearch {
    pub brief: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct BriefEdit {
    pub text: String,
    /// The generation that the edit is based on.
    pub generation: i64,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
#[serde(rename_all = "camelCase")]
pub struct StartQuery {
    /// The generation that was read. If the brief has changed since, nothing starts.
    pub generation: Option<i64>,
}

/// One side of an exchange of edits, as Yjs v1 encodings in base64. The text is the root `brief`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct DraftChanges {
    /// What the other side lacks.
    pub update: Option<String>,
    /// What this side has. Without it, the answer holds the whole state.
    pub state_vector: Option<String>,
}

/// What the operator has set up.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Setup {
    /// Whether the server analyses messages at all.
    pub conversation_plan: bool,
    /// Whether the server can search by itself.
    pub search: bool,
    /// Set when this room is a report's chat.
    pub document_id: Option<DocumentId>,
}

/// A research report.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Document {
    pub id: DocumentId,
    pub title: String,
    /// A fragment in which all text is escaped.
    pub html: String,
    pub brief: String,
    #[serde(flatten)]
    pub report: ResearchReport,
    /// The report's own chat.
    pub room_id: RoomId,
    pub parent_room_id: RoomId,
    pub hive_id: HiveId,
    pub created_at: Timestamp,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ResearchReport {
    pub summary: String,
    pub findings: Vec<CitedFinding>,
    pub caveats: Vec<String>,
    pub sources: Vec<CitedSource>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct CitedFinding {
    pub text: String,
    /// One of the report's sources.
    pub url: String,
    /// The text is the source's own words.
    #[serde(default)]
    pub quoted: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct CitedSource {
    pub url: String,
    pub title: String,
    /// An external agent says that it read this. The server's own search did not return it.
    pub agent_claimed: bool,
}

/// Both are null for a message that was not analysed.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct MessageAnalysis {
    pub research: Option<Diagnostics>,
    pub decision: Option<Diagnostics>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Diagnostics {
    pub status: DiagnosticsStatus,
    /// What the message did, such as `offered` or `withheld`.
    pub outcome: Option<String>,
    /// The first unmet bound, or why the analysis failed.
    pub reason: Option<String>,
    pub judgments: Option<serde_json::Value>,
    pub checks: Vec<Check>,
    pub model: Option<String>,
    /// The scores are a chat model's own guesses.
    pub uncalibrated: bool,
    pub question_set: Option<String>,
    pub policy: Option<String>,
    pub duration_ms: Option<u64>,
}

impl Diagnostics {
    pub fn empty(status: DiagnosticsStatus) -> Self {
        Self {
            status,
            outcome: None,
            reason: None,
            judgments: None,
            checks: vec![],
            model: None,
            uncalibrated: false,
            question_set: None,
            policy: None,
            duration_ms: None,
        }
    }
}

/// On a room's scope.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum ResearchEvent {
    ResearchOfferUpdated {
        offer: Box<Offer>,
    },
    /// The messages that it came from were deleted.
    ResearchOfferRemoved {
        offer_id: OfferId,
    },
    ThreadUpdated {
        thread: Box<Thread>,
    },
}
