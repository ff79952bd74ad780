//! Notices: what needs a person, in the app, by email and by push.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `GET /api/notices` | → [`Notice`]s |
//! | `POST /api/notices/read` | [`NoticesRead`] → 204 |
//! | `GET`, `PUT /api/me/notice-settings` | [`NoticeSettings`] |
//! | `GET /api/me/push` | → [`PushSettings`] |
//! | `POST /api/me/push/subscriptions` | [`NewPushSubscription`] → [`PushSubscription`] |
//! | `DELETE /api/me/push/subscriptions/{id}` | → 204 |
//! | `POST /api/unsubscribe/{token}` | → 204, with no sign-in |

use std::{collections::BTreeSet, time::Duration};

use serde::{Deserialize, Serialize};

use crate::{
    Phrase, Timestamp,
    ids::{HiveId, NoticeId, PushSubscriptionId},
    macros::words,
    phrase,
};

words! {
    pub enum NoticeKind {
        /// An agent cannot go on without an answer.
        BlockingQuestion = "blocking_question",
        /// You are an approver of a question that does not block. It follows the settings of `blocking_question`.
        ApprovalWanted = "approval_wanted",
        /// An agent replied in your discussion, or your vote gave no answer.
        YourTurn = "your_turn",
        Mention = "mention",
        VoteClosing = "vote_closing",
        /// A proposal that you voted for was hidden or deleted.
        VotesRefunded = "votes_refunded",
        VotesRestored = "votes_restored",
    }
}

impl NoticeKind {
    /// These show in the app whatever the settings, and are never mailed: a mail server would learn how someone voted.
    pub const fn is_about_a_ballot(self) -> bool {
        matches!(self, Self::VotesRefunded | Self::VotesRestored)
    }

    /// The kind whose settings say how a person gets this one.
    pub const fn chosen_as(self) -> Self {
        match self {
            Self::ApprovalWanted => Self::BlockingQuestion,
            own => own,
        }
    }

    pub const fn is_pushed(self) -> bool {
        matches!(self.chosen_as(), Self::BlockingQuestion | Self::YourTurn)
    }

    /// What happened, where `actor` did it.
    pub fn title(self, actor: Option<&str>) -> Phrase {
        match (self, actor) {
            (Self::BlockingQuestion, Some(actor)) => phrase!("notice-blocked", actor = actor),
            (Self::BlockingQuestion, None) => phrase!("notice-blocked-unnamed"),
            (Self::ApprovalWanted, actor) => {
                phrase!("notice-approval-wanted", actor = actor.unwrap_or_default())
            }
            (Self::YourTurn, Some(actor)) => phrase!("notice-replied", actor = actor),
            (Self::YourTurn, None) => phrase!("notice-no-winner"),
            (Self::Mention, Some(actor)) => phrase!("notice-mention", actor = actor),
            (Self::Mention, None) => phrase!("notice-mention-unnamed"),
            (Self::VoteClosing, _) => phrase!("notice-vote-closing"),
            (Self::VotesRefunded, _) => {
                phrase!("notice-votes-refunded")
            }
            (Self::VotesRestored, _) => {
                phrase!("notice-votes-restored")
            }
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Notice {
    pub id: NoticeId,
    pub hive_id: HiveId,
    pub kind: NoticeKind,
    #[cfg_attr(feature = "schema", schema(example = "deployer is blocked, and asks"))]
    pub title: String,
    #[cfg_attr(feature = "schema", schema(example = "Deploy now?"))]
    pub text: String,
    /// Where it leads in the web app.
    pub path: String,
    /// False once it is opened, or its subject no longer needs the person.
    pub unread: bool,
    pub created_at: Timestamp,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NoticesRead {
    /// All of them unless given.
    pub ids: Option<Vec<NoticeId>>,
}

/// The kinds that a person wants, each way. At first they are all.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NoticeSettings {
    pub in_app: BTreeSet<NoticeKind>,
    pub email: BTreeSet<NoticeKind>,
}

impl Default for NoticeSettings {
    fn default() -> Self {
        let all: BTreeSet<_> = NoticeKind::ALL
            .iter()
            .copied()
            .filter(|kind| !kind.is_about_a_ballot() && kind.chosen_as() == *kind)
            .collect();
        Self { in_app: all.clone(), email: all }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct PushSettings {
    /// The server's VAPID key, for `pushManager.subscribe`.
    pub application_server_key: String,
    pub subscriptions: Vec<PushSubscription>,
}

/// What a browser's `PushSubscription.toJSON()` gives. It ends with the sign-in or the token that sent it.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewPushSubscription {
    pub endpoint: String,
    /// It is ignored: the push service says when a subscription has ended.
    pub expiration_time: Option<f64>,
    pub keys: PushKeys,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct PushKeys {
    pub p256dh: String,
    pub auth: String,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct PushSubscription {
    pub id: PushSubscriptionId,
    pub endpoint: String,
    pub created_at: Timestamp,
}

/// On `user:ID`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum NoticeEvent {
    NoticesChanged,
}

/// When to remind people of a vote whose deadline is set at `now`: a quarter of its time before, a day at most.
pub fn reminder_time(now: Timestamp, deadline: Timestamp) -> Timestamp {
    deadline - (deadline.since(now) / 4).min(Duration::from_secs(24 * 3_600))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reminder_comes_a_quarter_before_the_deadline_and_a_day_at_most() {
        let hour = |hours: i64| Timestamp::from_millis(hours * 3_600_000);
        assert_eq!(reminder_time(hour(2), hour(10)), hour(8));
        assert_eq!(reminder_time(hour(0), hour(240)), hour(216));
    }
}
