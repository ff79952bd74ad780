//! The audit: who did what in a hive, and when.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `GET /api/hives/{id}/audit` | [`AuditQuery`] → [`AuditEntry`]s |
//! | `GET /api/hives/{id}/audit.csv`, `/audit.jsonl` | [`AuditQuery`] → a file |

use std::time::Duration;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{Refusal, Timestamp, accounts::Author, ids::UserId, macros::words, phrase};

words! {
    pub enum AuditAction {
        HiveCreated = "hive_created",
        HiveRenamed = "hive_renamed",
        MemberJoined = "member_joined",
        MemberLeft = "member_left",
        MemberRemoved = "member_removed",
        RoleChanged = "role_changed",
        InviteCreated = "invite_created",
        InviteRevoked = "invite_revoked",
        TokenCreated = "token_created",
        TokenRevoked = "token_revoked",
        AgentCreated = "agent_created",
        AgentTokenRotated = "agent_token_rotated",
        AgentRevoked = "agent_revoked",
        GrantCreated = "grant_created",
        GrantRevoked = "grant_revoked",
        WebhookCreated = "webhook_created",
        WebhookRotated = "webhook_rotated",
        WebhookDeleted = "webhook_deleted",
        PolicySet = "policy_set",
        PolicyDeleted = "policy_deleted",
        QuestionAsked = "question_asked",
        QuestionReassigned = "question_reassigned",
        QuestionEscalated = "question_escalated",
        ApprovalGiven = "approval_given",
        ApprovalVoided = "approval_voided",
        QuestionAnswered = "question_answered",
        QuestionDismissed = "question_dismissed",
        QuestionWithdrawn = "question_withdrawn",
        QuestionExpired = "question_expired",
        ActionStarted = "action_started",
        ActionFinished = "action_finished",
        QuestionBlanked = "question_blanked",
        OutcomeSuperseded = "outcome_superseded",
        GuestLinkCreated = "guest_link_created",
        GuestLinkRevoked = "guest_link_revoked",
        BallotLinksCreated = "ballot_links_created",
        BallotLinkRevoked = "ballot_link_revoked",
        ReportShared = "report_shared",
        ReportLinkCreated = "report_link_created",
        ReportLinkRevoked = "report_link_revoked",
        ConversationDeleted = "conversation_deleted",
        ResponseDeleted = "response_deleted",
        CommentDeleted = "comment_deleted",
        ImportDeleted = "import_deleted",
        PaperBallotsDeleted = "paper_ballots_deleted",
        RoomDeleted = "room_deleted",
        PollDeleted = "poll_deleted",
        MessageDeleted = "message_deleted",
    }
}

impl AuditAction {
    /// Whether a person who does this acts as an approver.
    pub const fn is_an_approvers(self) -> bool {
        use AuditAction::*;
        matches!(
            self,
            ApprovalGiven | QuestionAnswered | QuestionDismissed | QuestionReassigned | QuestionEscalated
        )
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct AuditEntry {
    pub id: Uuid,
    pub at: Timestamp,
    pub action: AuditAction,
    /// Null when a deadline, a vote or the server did it. An approver or an admin keeps the name that they had then.
    pub actor: Option<Author>,
    /// The member or agent that it was done to, or that asked the question.
    pub target: Option<Author>,
    /// The decision, conversation, room, poll, message, token, invitation, grant or webhook.
    pub subject_id: Option<Uuid>,
    /// The question or the conversation's title, unless that has been removed.
    pub subject: Option<String>,
    /// A question's answer, in words.
    pub outcome: Option<String>,
    /// Facts such as `role`, `approved`, `actionDigest` and `exitStatus`.
    #[cfg_attr(feature = "schema", schema(value_type = Object))]
    pub details: serde_json::Value,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
#[serde(rename_all = "camelCase")]
pub struct AuditQuery {
    /// Only what this person did, or what was done to them.
    pub person_id: Option<UserId>,
    /// Only what concerns this agent or its questions.
    pub agent_id: Option<UserId>,
    /// The first instant, or the first day in UTC, such as `2026-03-14`.
    pub from: Option<String>,
    /// The last instant, or the last day.
    pub to: Option<String>,
}

impl AuditQuery {
    /// Its first and its last instant.
    pub fn span(&self) -> Result<(Timestamp, Timestamp), Refusal> {
        let read = |field: &str, given: &Option<String>, of_a_day: Duration, open: i64| {
            let Some(given) = given else { return Ok(Timestamp::from_millis(open)) };
            let day = || format!("{given}T00:00:00Z").parse().map(|start: Timestamp| start + of_a_day);
            given
                .parse()
                .or_else(|_| day())
                .map_err(|_| Refusal::invalid(field, phrase!("audit-time", field = field)))
        };
        let whole_day = Duration::from_millis(24 * 3_600_000 - 1);
        Ok((read("from", &self.from, Duration::ZERO, 0)?, read("to", &self.to, whole_day, i64::MAX)?))
    }
}
