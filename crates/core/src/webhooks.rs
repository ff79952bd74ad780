//! Webhooks: a hive's events, signed and sent to another service or a phone.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `POST`, `GET /api/hives/{id}/webhooks` | [`NewWebhook`] → [`Webhook`] |
//! | `DELETE /api/hives/{id}/webhooks/{webhookId}` | → 204 |
//! | `POST /api/hives/{id}/webhooks/{webhookId}/rotate` | → [`Webhook`], with a new secret |
//! | `POST /api/hives/{id}/webhooks/{webhookId}/test` | → [`WebhookDelivery`] |
//! | `GET /api/hives/{id}/webhooks/{webhookId}/deliveries` | → [`WebhookDelivery`] |

use serde::{Deserialize, Serialize};

use crate::{
    Timestamp,
    decisions::{DecisionStatus, DiscussionSide, WakeReason},
    ids::{DecisionId, HiveId, UserId, WebhookDeliveryId, WebhookId},
    macros::words,
};

words! {
    pub enum WebhookFormat {
        /// `{type, timestamp, data}`, for programs.
        Json = "json",
        /// `{text}`, which Slack's incoming webhooks take, and Mattermost's too.
        Slack = "slack",
        /// Plain text with ntfy's headers.
        Ntfy = "ntfy",
    }
}

words! {
    pub enum WebhookEvent {
        /// An agent asked.
        DecisionCreated = "decision_created",
        /// An agent replied, and it is a person's turn.
        DecisionDiscussed = "decision_discussed",
        /// Something waits for a role: a message, an answer or a dismissal.
        DecisionWake = "decision_wake",
        /// An admin asked for a test. No webhook has to list it.
        Test = "test",
    }
}

/// The `data` of an event about a decision. It holds no answer and no person's name.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct WebhookDecision {
    pub decision_id: DecisionId,
    pub hive_id: HiveId,
    pub question: String,
    pub blocking: bool,
    /// The role's name.
    pub assigned_to: String,
    pub status: DecisionStatus,
    pub awaiting_turn: Option<DiscussionSide>,
    /// Why it waits for its role, if it does.
    pub reason: Option<WakeReason>,
    /// The decision's page.
    pub url: String,
}

/// The `data` of a test.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct WebhookTest {
    pub hive_id: HiveId,
    /// The hive's inbox.
    pub url: String,
}

impl WebhookFormat {
    /// People hear of what needs them, and programs of everything.
    pub fn usual_events(self) -> &'static [WebhookEvent] {
        use WebhookEvent::*;
        match self {
            Self::Json => &[DecisionCreated, DecisionDiscussed, DecisionWake],
            Self::Slack | Self::Ntfy => &[DecisionCreated, DecisionDiscussed],
        }
    }
}

words! {
    pub enum DeliveryStatus {
        /// It has yet to be tried, or will be tried again.
        Pending = "pending",
        Delivered = "delivered",
        Failed = "failed",
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewWebhook {
    #[cfg_attr(feature = "schema", schema(example = "https://ntfy.example.org/our-decisions"))]
    pub url: String,
    /// `json` unless given.
    pub format: Option<WebhookFormat>,
    /// Unless given: all for `json`, and those that need a person for the other formats.
    pub events: Option<Vec<WebhookEvent>>,
    /// Only decisions that are assigned to this role.
    pub agent_role: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Webhook {
    pub id: WebhookId,
    pub url: String,
    pub format: WebhookFormat,
    pub events: Vec<WebhookEvent>,
    pub agent_role: Option<String>,
    /// Who made it, or last rotated its secret. Null if that was not recorded.
    pub set_up_by: Option<UserId>,
    pub created_at: Timestamp,
    /// The Standard Webhooks secret. It is shown once, when it is made or rotated.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub secret: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "sql", derive(sqlx_macros::FromRow))]
#[serde(rename_all = "camelCase")]
pub struct WebhookDelivery {
    /// It is sent as `webhook-id`, the same on every attempt.
    pub id: WebhookDeliveryId,
    pub event: WebhookEvent,
    pub status: DeliveryStatus,
    pub attempts: i64,
    /// The HTTP status of the last attempt, if it got one.
    pub response_status: Option<i64>,
    /// Why the last attempt failed.
    pub error: Option<String>,
    pub created_at: Timestamp,
    pub attempted_at: Option<Timestamp>,
}
