//! A decision's lamp: who it waits for, in words, a shape and a colour.

use waggle_core::decisions::{DecisionStatus, DiscussionSide};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lamp {
    YourTurn,
    AgentsTurn,
    GroupsTurn,
    /// It waits for approvers other than the reader.
    OthersTurn,
    Settled,
}

impl Lamp {
    pub fn of(status: DecisionStatus, turn: Option<DiscussionSide>) -> Self {
        match (status, turn) {
            (DecisionStatus::Open, Some(DiscussionSide::Daemon)) => Self::AgentsTurn,
            (DecisionStatus::Open, _) => Self::YourTurn,
            _ => Self::Settled,
        }
    }

    /// The badge's class. A blocking decision is red whoever's turn it is.
    pub fn colour(self, blocking: bool) -> &'static str {
        match self {
            Self::YourTurn | Self::AgentsTurn | Self::GroupsTurn | Self::OthersTurn if blocking => "bad",
            Self::YourTurn => "accent",
            Self::AgentsTurn | Self::GroupsTurn | Self::OthersTurn | Self::Settled => "calm",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_blocking_decision_is_red_on_both_turns_and_only_while_it_is_open() {
        let turns = [None, Some(DiscussionSide::Operator), Some(DiscussionSide::Daemon)];
        let colours = |blocking| turns.map(|turn| Lamp::of(DecisionStatus::Open, turn).colour(blocking));
        assert_eq!((colours(true), colours(false)), (["bad"; 3], ["accent", "accent", "calm"]));
        assert_eq!(Lamp::of(DecisionStatus::Answered, None).colour(true), "calm");
    }
}
