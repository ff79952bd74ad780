//! Putting a decision to the group, and what a count means for it.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `POST /api/decisions/{id}/escalate` | [`NewEscalation`] → [`Escalation`] |
//! | `POST /api/documents/{id}/cite` | [`NewCitation`] → 204 |

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::{
    Phrase, Timestamp,
    ids::{ConversationId, DecisionId, DecisionOptionId, PollId, RoomId},
    limits,
    macros::words,
    phrase,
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
        /// A quadratic vote.
        Conversation = "conversation",
    }
}

words! {
    /// After `tied`, `no_votes`, `no_quorum` and `removed`, the decision is the operator's again.
    pub enum EscalationStatus {
        Open = "open",
        /// The winner became the answer.
        Answered = "answered",
        Tied = "tied",
        NoVotes = "no_votes",
        NoQuorum = "no_quorum",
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

/// The count of people's votes in a closed poll or quadratic vote.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Tally {
    pub voter_count: i64,
    /// True when there is no quorum to meet.
    pub quorum_met: bool,
    /// Most votes first; the first 20.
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
}

impl Tally {
    /// Equals keep their order.
    pub fn new(voter_count: i64, quorum_met: bool, mut items: Vec<TallyItem>) -> Self {
        items.sort_by_key(|item| Reverse(item.votes));
        items.truncate(limits::DECISION_OPTIONS);
        Self { voter_count, quorum_met, items }
    }

    /// Those with the most votes. Empty without votes.
    pub fn leaders(&self) -> &[TallyItem] {
        let most = self.items.first().map_or(0, |item| item.votes).max(1);
        &self.items[..self.items.partition_point(|item| item.votes >= most)]
    }

    /// The one winner, or why there is none.
    pub fn winner(&self) -> Result<&TallyItem, EscalationStatus> {
        match self.leaders() {
            [] => Err(EscalationStatus::NoVotes),
            _ if !self.quorum_met => Err(EscalationStatus::NoQuorum),
            [winner] => Ok(winner),
            _ => Err(EscalationStatus::Tied),
        }
    }

    /// The outcome in words.
    pub fn outcome(&self) -> Phrase {
        match self.winner() {
            Ok(winner) => winner.name(),
            Err(EscalationStatus::NoVotes) => phrase!("outcome-no-votes"),
            Err(EscalationStatus::NoQuorum) => phrase!("outcome-no-quorum"),
            Err(_) => {
                phrase!("outcome-tie", options = quoted(self.leaders()))
            }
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

/// Each name in quotation marks.
pub fn quoted(items: &[TallyItem]) -> Vec<Phrase> {
    items.iter().map(|item| phrase!("quoted", text = item.name())).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn an_option_wins_exactly_when_it_has_votes_more_than_any_other_and_the_quorum(
            votes in prop::collection::vec(0..4i64, 0..30), quorum_met: bool
        ) {
            let item = |(id, &votes)| TallyItem { id: Uuid::from_u128(id), option_id: None, text: String::new(), votes };
            let tally = Tally::new(3, quorum_met, (0..).zip(&votes).map(item).collect());
            let alone = |own: &i64| *own > 0 && votes.iter().filter(|&other| other >= own).count() == 1;
            let expected = votes.iter().position(alone).filter(|_| quorum_met);
            prop_assert_eq!(tally.winner().ok().map(|winner| winner.id.as_u128() as usize), expected);
        }
    }
}
