//! Polls in rooms.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `POST`, `GET /api/rooms/{id}/polls` | [`NewPoll`] → [`Poll`] |
//! | `GET`, `DELETE /api/polls/{id}` | → [`Poll`] |
//! | `POST /api/polls/{id}/vote`, `/close` | [`PollBallot`] → [`Poll`] |
//! | `GET /api/polls/{id}/votes` | → [`PollVote`]s |
//! | `GET /api/hives/{id}/poll-stats` | → [`PollStats`] |

mod analytics;
mod rules;

use serde::{Deserialize, Serialize};

pub use self::analytics::{PollAnalytics, PollFigures, PollStats, RoomPollStats, Turnout};
use crate::{
    Timestamp,
    accounts::UserKind,
    ids::{DecisionId, MessageId, PollId, PollOptionId, RoomId, UserId},
    rules::Threshold,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Poll {
    pub id: PollId,
    pub room_id: RoomId,
    /// The message that shows it.
    pub message_id: MessageId,
    pub creator_id: UserId,
    /// The agent's question that it was made from.
    pub decision_id: Option<DecisionId>,
    #[cfg_attr(feature = "schema", schema(example = "Open on Sundays?"))]
    pub question: String,
    pub options: Vec<PollOption>,
    pub allow_multiple: bool,
    pub anonymous: bool,
    pub llms_can_vote: bool,
    pub hide_results: bool,
    pub quorum: Option<u32>,
    pub threshold: Option<Threshold>,
    /// Null until the close.
    pub outcome: Option<PollOutcome>,
    pub closed: bool,
    pub closes_at: Option<Timestamp>,
    pub created_at: Timestamp,
    pub closed_at: Option<Timestamp>,
    /// Null when the deadline closed it.
    pub closed_by: Option<UserId>,
    pub voter_count: i64,
    pub my_option_ids: Vec<PollOptionId>,
    pub my_reason: Option<String>,
    pub analytics: PollAnalytics,
    /// It rises with every vote, so of two copies the later one can be told.
    pub revision: i64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct PollOutcome {
    /// True when there is no quorum to meet.
    pub quorum_met: bool,
    /// Null after a tie, and when the quorum or the threshold was missed.
    pub winner_id: Option<PollOptionId>,
    pub tied_ids: Vec<PollOptionId>,
    /// Whether it was counted as a motion: No wins unless Yes reaches the threshold.
    pub motion: bool,
}

impl Poll {
    /// Takes everything but the viewer's own vote from `other`, unless that is the older copy.
    pub fn catch_up(&mut self, other: Self) {
        if (other.revision, other.closed) >= (self.revision, self.closed) {
            let (my_option_ids, my_reason) = (std::mem::take(&mut self.my_option_ids), self.my_reason.take());
            *self = Self { my_option_ids, my_reason, ..other };
        }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct PollOption {
    pub id: PollOptionId,
    #[cfg_attr(feature = "schema", schema(example = "Yes"))]
    pub text: String,
    pub description: Option<String>,
    /// Null while the results are hidden.
    pub count: Option<i64>,
    /// The latest 20; null while the results are hidden. An anonymous poll has only its reasons here, once closed.
    pub votes: Option<Vec<PollVote>>,
}

/// In an anonymous poll, everything but the reason and the options is null.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct PollVote {
    pub voter_id: Option<UserId>,
    pub voter_name: Option<String>,
    pub voter_kind: Option<UserKind>,
    pub option_ids: Vec<PollOptionId>,
    pub reason: Option<String>,
    pub voted_at: Option<Timestamp>,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct OptionCount {
    pub option_id: PollOptionId,
    pub count: i64,
}

/// Its settings cannot be changed afterwards. Each flag is false unless given.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewPoll {
    #[cfg_attr(feature = "schema", schema(example = "Open on Sundays?"))]
    pub question: String,
    /// From 2 to 12.
    pub options: Vec<NewPollOption>,
    pub allow_multiple: Option<bool>,
    /// Nothing ties a voter to a vote, or tells who has voted.
    pub anonymous: Option<bool>,
    /// Whether agents may vote.
    pub llms_can_vote: Option<bool>,
    /// Only the turnout shows until the close.
    pub hide_results: Option<bool>,
    /// How many voters it takes for the poll to count.
    pub quorum: Option<u32>,
    /// The share of the voters that the winner needs. If the options are Yes, No and perhaps Abstain, it is the share
    /// of Yes and No together that Yes needs, and otherwise No wins.
    pub threshold: Option<Threshold>,
    pub closes_at: Option<Timestamp>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, schemars::JsonSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewPollOption {
    /// A few words
    #[cfg_attr(feature = "schema", schema(example = "Yes"))]
    pub text: String,
    /// One sentence
    pub description: Option<String>,
}

impl NewPollOption {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), description: None }
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct PollBallot {
    /// They replace the caller's earlier vote. An empty list retracts it.
    pub option_ids: Vec<PollOptionId>,
    pub reason: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
#[serde(rename_all = "camelCase")]
pub struct PollFilter {
    /// Open polls only, unless this is false.
    pub active: Option<bool>,
}
