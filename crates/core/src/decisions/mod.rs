//! Decisions: an agent asks, and a person answers or talks it through first.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `POST`, `GET /api/hives/{id}/decisions` | [`NewDecision`], [`DecisionQuery`] → [`Decision`] |
//! | `POST /api/hives/{id}/decision-groups` | [`NewDecisionGroup`] → [`DecisionGroup`] |
//! | `GET /api/hives/{id}/decisions/health` | → [`DecisionHealth`] |
//! | `GET /api/decisions/{id}` | → [`Decision`] |
//! | `POST`, `GET /api/decisions/{id}/messages` | [`NewDecisionMessage`] → [`DecisionMessage`] |
//! | `POST /api/decisions/{id}/answer`, `/reassign` | [`Answer`], [`Reassignment`] → [`Decision`] |
//! | `POST /api/decisions/{id}/dismiss`, `/withdraw`, `/ack` | → [`Decision`] |
//! | `POST /api/decisions/{id}/start`, `/finish` | [`ActionStart`]; [`ActionResult`] → [`Decision`] |
//! | `POST /api/decisions/{id}/blank` | → [`Decision`] |
//! | `DELETE /api/decisions/{id}/messages/{messageId}` | → 204 |
//! | `GET /api/agent/decisions` | [`RecallQuery`] → [`Recalled`] |

mod action;
mod input;
mod state;

use serde::{Deserialize, Serialize};

pub use self::{
    action::{Action, ActionResult, ActionStart, Arguments, Execution, NewAction},
    input::{Answer, NewDecision, NewDecisionGroup, NewDecisionMessage, NewDecisionOption, Reassignment},
    state::{State, Step},
};
use crate::{
    Phrase, Timestamp,
    accounts::Author,
    approvals::ApprovalState,
    escalation::Escalation,
    ids::{DecisionGroupId, DecisionId, DecisionMessageId, DecisionOptionId, HiveId, UserId},
    macros::words,
    phrase,
    removal::Removal,
};

words! {
    pub enum DecisionKind {
        Confirm = "confirm",
        Choice = "choice",
        MultiChoice = "multi_choice",
        Text = "text",
    }
}

words! {
    pub enum DecisionStatus {
        Open = "open",
        Answered = "answered",
        /// The agent has taken note of how it ended. `resolution` says how.
        Acked = "acked",
        /// It ended with no answer.
        Dismissed = "dismissed",
    }
}

words! {
    /// One side of a discussion.
    pub enum DiscussionSide {
        /// Any person in the hive.
        Operator = "operator",
        /// Whichever agent holds the role that the decision is assigned to.
        Daemon = "daemon",
    }
}

words! {
    pub enum ResolutionKind {
        Answered = "answered",
        Dismissed = "dismissed",
        Withdrawn = "withdrawn",
        Expired = "expired",
    }
}

words! {
    /// Why a decision waits for its role.
    pub enum WakeReason {
        Answered = "answered",
        Discuss = "discuss",
        Dismissed = "dismissed",
    }
}

words! {
    pub enum GroupMode {
        /// Each answer reaches the agent when it is given.
        Independent = "independent",
        /// The answers reach the agent together, when the last question is settled.
        AllRequired = "all_required",
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Decision {
    pub id: DecisionId,
    pub hive_id: HiveId,
    /// Counts the hive's decisions from 1.
    pub number: i64,
    #[cfg_attr(feature = "schema", schema(example = "Deploy now?"))]
    pub question: String,
    pub kind: DecisionKind,
    /// Markdown.
    pub context: Option<String>,
    /// For people: the context as HTML that is safe to show.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub context_html: Option<String>,
    pub options: Vec<DecisionOption>,
    /// What the agent will run if it is approved.
    pub action: Option<Action>,
    /// Set when a policy, or the decision itself, says who must agree.
    pub approval: Option<ApprovalState>,
    /// What the agent has reported of running the action.
    pub execution: Option<Execution>,
    /// Whether the agent's work stands still until it is answered.
    pub blocking: bool,
    pub asked_by: Author,
    /// The role whose agent discusses it and gets its answer.
    #[cfg_attr(feature = "schema", schema(example = "deployer"))]
    pub assigned_to: String,
    /// When an agent in that role last checked in.
    pub assignee_checked_in_at: Option<Timestamp>,
    /// Whether it waits on a role that has not checked in lately.
    pub orphaned: bool,
    pub parent_id: Option<DecisionId>,
    pub group_id: Option<DecisionGroupId>,
    pub group_mode: Option<GroupMode>,
    pub status: DecisionStatus,
    /// Null until a person starts a discussion, and again once it is resolved.
    pub awaiting_turn: Option<DiscussionSide>,
    pub message_count: i64,
    /// Whether the discussion is long enough to suggest deciding, or moving to a room.
    pub soft_cap_reached: bool,
    /// The last time that it was put to the group.
    pub escalation: Option<Escalation>,
    pub resolution: Option<Resolution>,
    /// An agent sees it from `releasedAt` on.
    pub answer: Option<Answer>,
    /// When the outcome became available to the agent.
    pub released_at: Option<Timestamp>,
    pub created_at: Timestamp,
    pub expires_at: Option<Timestamp>,
    /// Set once an admin has blanked its texts.
    pub removal: Option<Removal>,
    /// Where a person opens it.
    pub url: String,
    /// Why an ack changed nothing, and what to do instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hint: Option<String>,
    /// When it is read alone: the last event of the hive that it reflects.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seq: Option<i64>,
}

impl Decision {
    /// Whether the agent can know how it ended: it was withdrawn, or its outcome is released.
    pub fn is_settled(&self) -> bool {
        self.released_at.is_some()
            || self.resolution.as_ref().is_some_and(|ended| ended.kind == ResolutionKind::Withdrawn)
    }

    /// Whether this person of the hive may answer, dismiss, reassign or escalate it.
    pub fn is_up_to(&self, person: UserId) -> bool {
        self.approval
            .as_ref()
            .and_then(|state| state.approvers.as_ref())
            .is_none_or(|all| all.contains(&person))
    }

    /// Whether they can say No or dismiss it, and no more.
    pub fn passes_over(&self, person: UserId) -> bool {
        self.approval.as_ref().is_some_and(|state| state.passed_over.contains(&person))
    }

    /// A vote does not overrule a policy, and its voters are not shown an action.
    pub fn takes_votes_as_advice(&self) -> bool {
        self.approval.is_some() || self.action.is_some()
    }

    /// Whether an answer of theirs would bring it nearer its end.
    pub fn needs(&self, person: UserId) -> bool {
        self.approval.as_ref().is_none_or(|state| match &state.approvers {
            Some(all) if state.needed == 0 => all.contains(&person),
            _ if state.missing.iter().any(|approver| approver.id == person) => true,
            Some(_) => false,
            None => state.given.iter().all(|one| one.user_id != person),
        })
    }

    /// The options that the answer picked.
    pub fn chosen(&self) -> impl Iterator<Item = &DecisionOption> {
        let picked = |id| self.answer.as_ref().is_some_and(|answer| answer.option_ids.contains(id));
        self.options.iter().filter(move |option| picked(&option.id))
    }

    /// The answer in words, without its note.
    pub fn answer_in_words(&self) -> Option<Phrase> {
        let answer = self.answer.as_ref()?;
        Some(match (answer.approved, &answer.text) {
            (Some(true), _) => phrase!("outcome-yes"),
            (Some(false), _) => phrase!("outcome-no"),
            (None, Some(text)) => Phrase::verbatim(text),
            (None, None) => Phrase::verbatim(
                &self.chosen().map(|option| option.text.as_str()).collect::<Vec<_>>().join(", "),
            ),
        })
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct DecisionOption {
    pub id: DecisionOptionId,
    pub text: String,
    pub description: Option<String>,
    pub recommended: bool,
}

/// How a decision ended.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Resolution {
    pub kind: ResolutionKind,
    /// Null when it expired, or the group answered.
    pub by: Option<UserId>,
    pub by_name: Option<String>,
    pub at: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct DecisionGroup {
    pub id: DecisionGroupId,
    pub mode: GroupMode,
    pub decisions: Vec<Decision>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "sql", derive(sqlx_macros::FromRow))]
#[serde(rename_all = "camelCase")]
pub struct DecisionMessage {
    pub id: DecisionMessageId,
    pub decision_id: DecisionId,
    /// Counts the thread's messages from 1.
    pub place: i64,
    pub author_id: UserId,
    pub author_name: String,
    pub author_kind: DiscussionSide,
    #[cfg_attr(feature = "schema", schema(example = "What happens if we wait until Monday?"))]
    pub body: String,
    /// The admin who blanked it.
    pub removed_by_name: Option<String>,
    pub created_at: Timestamp,
}

/// A decision that waits for the caller's role.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Recalled {
    #[serde(flatten)]
    pub decision: Decision,
    pub reason: WakeReason,
    /// The latest 100, oldest first.
    pub messages: Vec<DecisionMessage>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct DecisionHealth {
    /// What waits on a role that has not checked in lately, oldest first: at most 500.
    pub orphaned: Vec<Decision>,
    /// The last event of the hive that this reflects.
    pub seq: i64,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
#[serde(rename_all = "camelCase")]
pub struct DecisionQuery {
    pub status: Option<DecisionStatus>,
    /// Only the follow-ups of this decision.
    pub parent_id: Option<DecisionId>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
#[serde(rename_all = "camelCase")]
pub struct RecallQuery {
    /// How many seconds to wait when nothing is there yet. More than 45 counts as 45.
    pub wait: Option<f64>,
    /// Only this decision.
    pub decision_id: Option<DecisionId>,
}

/// Events carry no text, because an agent may follow its hive and may read only its own role's decisions.
/// `decision_wake` is on the role's scope, and the others are on the hive's.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum DecisionEvent {
    DecisionCreated {
        decision_id: DecisionId,
    },
    DecisionDiscussed {
        decision_id: DecisionId,
        awaiting_turn: Option<DiscussionSide>,
    },
    DecisionAnswered {
        decision_id: DecisionId,
    },
    DecisionDismissed {
        decision_id: DecisionId,
    },
    DecisionAcked {
        decision_id: DecisionId,
    },
    /// Anything else changed, such as its role, its approvals, its execution or a text.
    DecisionUpdated {
        decision_id: DecisionId,
    },
    DecisionWake {
        decision_id: DecisionId,
        reason: WakeReason,
    },
}

impl DecisionEvent {
    pub fn decision_id(&self) -> DecisionId {
        match *self {
            Self::DecisionCreated { decision_id }
            | Self::DecisionDiscussed { decision_id, .. }
            | Self::DecisionAnswered { decision_id }
            | Self::DecisionDismissed { decision_id }
            | Self::DecisionAcked { decision_id }
            | Self::DecisionUpdated { decision_id }
            | Self::DecisionWake { decision_id, .. } => decision_id,
        }
    }
}
