//! Putting a decision to the group, and what a count means for it.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `POST /api/decisions/{id}/escalate` | [`NewEscalation`] → [`Escalation`] |
//! | `POST /api/documents/{id}/cite` | [`NewCitation`] → 204 |

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{
    Phrase, Timestamp,
    ids::{ConversationId, DecisionId, DecisionOptionId, PollId, RoomId},
    macros::words,
    phrase,
    rules::{Method, Threshold},
};

/// A room's poll or a conversation's vote, for the features that treat the two alike.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum VoteId {
    Poll(PollId),
    Conversation(ConversationId),
}

impl VoteId {
    pub fn id(self) -> Uuid {
        match self {
            Self::Poll(id) => id.0,
            Self::Conversation(id) => id.0,
        }
    }
}

impl From<&Escalation> for VoteId {
    fn from(escalation: &Escalation) -> Self {
        escalation.poll_id.map_or(Self::Conversation(escalation.id.into()), Self::Poll)
    }
}

words! {
    pub enum EscalationTarget {
        Poll = "poll",
        /// A quadratic vote, unless there is a threshold.
        Conversation = "conversation",
    }
}

words! {
    /// After `tied`, `no_votes`, `no_quorum`, `no_winner`, `advisory` and `removed`, the decision is the operator's again.
    pub enum EscalationStatus {
        Open = "open",
        /// The winner became the answer.
        Answered = "answered",
        Tied = "tied",
        NoVotes = "no_votes",
        NoQuorum = "no_quorum",
        /// Nothing reached the threshold, or fitted the funds.
        NoWinner = "no_winner",
        /// It has a winner, but only the decision's approvers can answer.
        Advisory = "advisory",
        /// The decision ended in another way first.
        Overtaken = "overtaken",
        /// The vote was deleted before it was counted.
        Removed = "removed",
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewEscalation {
    pub to: EscalationTarget,
    /// For a poll: a room of the decision's hive.
    pub room_id: Option<RoomId>,
    /// Without it, the vote runs until someone closes it.
    pub closes_at: Option<Timestamp>,
    /// For a poll: it is anonymous, and its results are hidden until the close. A quadratic vote always is.
    pub secret: Option<bool>,
    /// How many voters it takes for the vote to count.
    pub quorum: Option<u32>,
    /// The share that the winner needs, with one vote for each person. A `confirm` decision whose Yes misses it is
    /// answered with No.
    pub threshold: Option<Threshold>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Escalation {
    /// The poll's id, or the conversation's.
    pub id: Uuid,
    pub to: EscalationTarget,
    pub poll_id: Option<PollId>,
    pub conversation_id: Option<ConversationId>,
    pub status: EscalationStatus,
    /// Where people vote, in the web app. Once the vote is deleted, the decision itself.
    pub path: String,
    pub created_at: Timestamp,
}

/// Where a research report is added as context. Give one of the two.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct NewCitation {
    pub decision_id: Option<DecisionId>,
    pub conversation_id: Option<ConversationId>,
}

/// The count of people's votes in a closed poll or vote.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub voter_count: i64,
    /// True when there is no quorum to meet.
    pub quorum_met: bool,
    /// Null for a poll.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub method: Option<Method>,
    /// Whether a lot settled a tie.
    #[serde(default)]
    pub by_lot: bool,
    /// Those that won or are tied, and then the others, up to 20 in all.
    pub items: Vec<TallyItem>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct TallyItem {
    /// The poll's option, or the proposal.
    pub id: Uuid,
    /// In an answer: the decision's option that it stands for.
    pub option_id: Option<DecisionOptionId>,
    #[cfg_attr(feature = "schema", schema(example = "Yes"))]
    pub text: String,
    pub votes: i64,
    /// On a motion.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub against: Option<i64>,
    #[serde(default)]
    pub wins: bool,
    #[serde(default)]
    pub tied: bool,
}

impl Tally {
    pub fn winners(&self) -> impl Iterator<Item = &TallyItem> {
        self.items.iter().filter(|item| item.wins)
    }

    /// Why the count decided nothing, if it did not. A motion that is not carried is decided.
    pub fn undecided(&self) -> Option<EscalationStatus> {
        match () {
            () if self.voter_count == 0 => Some(EscalationStatus::NoVotes),
            () if !self.quorum_met => Some(EscalationStatus::NoQuorum),
            () if self.winners().next().is_some() || self.method == Some(Method::Motion) => None,
            () if self.items.iter().any(|item| item.tied) => Some(EscalationStatus::Tied),
            () => Some(EscalationStatus::NoWinner),
        }
    }

    /// The outcome in words.
    pub fn outcome(&self) -> Phrase {
        let names = |among: fn(&TallyItem) -> bool| -> Vec<Phrase> {
            self.items
                .iter()
                .filter(|item| among(item))
                .map(|item| phrase!("quoted", text = item.name()))
                .collect()
        };
        let (winners, tied, lost) =
            (names(|item| item.wins), names(|item| item.tied), names(|item| !item.wins));
        let is_motion = self.method == Some(Method::Motion);
        match (self.undecided(), self.winners().next()) {
            (Some(EscalationStatus::NoVotes), _) => phrase!("outcome-no-votes"),
            (Some(EscalationStatus::NoQuorum), _) => phrase!("outcome-no-quorum"),
            (Some(EscalationStatus::Tied), _) => phrase!("outcome-tie", options = tied),
            (Some(_), _) => phrase!("outcome-no-winner"),
            (None, None) => phrase!("outcome-not-carried", lost = lost),
            _ if is_motion && lost.is_empty() => phrase!("outcome-carried", winners = winners),
            _ if is_motion => phrase!("outcome-some-carried", winners = winners, lost = lost),
            _ if !tied.is_empty() => phrase!("outcome-winners-and-tie", winners = winners, tied = tied),
            (None, Some(winner)) if winners.len() == 1 => winner.name(),
            _ => phrase!("outcome-winners", winners = winners),
        }
    }
}

impl TallyItem {
    /// A proposal that a facilitator blanked has this text.
    pub const BLANKED: &str = "(removed by a facilitator)";

    pub fn name(&self) -> Phrase {
        if self.text == Self::BLANKED { phrase!("outcome-blanked") } else { Phrase::verbatim(&self.text) }
    }
}
