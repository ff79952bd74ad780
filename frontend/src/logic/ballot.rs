//! A ballot as the voter sees it: what the server has confirmed, and the clicks that are still on their way.

use waggle_core::Refusal;
use waggle_core::votes::{Ballot, VoteStep};

#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Step(VoteStep),
    Reset,
    /// Takes back a reset.
    Restore(Ballot),
}

impl Change {
    pub fn applied_to(&self, ballot: &Ballot) -> Result<Ballot, Refusal> {
        match self {
            Self::Step(step) => ballot.step(*step),
            Self::Reset => Ok(Ballot::default()),
            Self::Restore(earlier) => Ok(earlier.clone()),
        }
    }
}

/// A change that the server is going to refuse is left out.
pub fn shown(confirmed: Ballot, waiting: &[Change]) -> Ballot {
    waiting.iter().fold(confirmed, |ballot, change| change.applied_to(&ballot).unwrap_or(ballot))
}

#[cfg(test)]
mod tests {
    use waggle_core::ids::ResponseId;

    use super::*;

    const PROPOSAL: ResponseId = ResponseId(uuid::Uuid::nil());
    const UP: Change = Change::Step(VoteStep { response_id: PROPOSAL, delta: 1 });

    #[test]
    fn clicks_show_at_once_and_stop_at_the_budget() {
        assert_eq!(shown(Ballot::default(), &[UP; 12]).remaining(), 18);
    }

    #[test]
    fn a_reset_and_its_undoing_apply_in_their_order() {
        let before = Ballot::new([(PROPOSAL, 3)]).unwrap();
        assert_eq!(shown(before.clone(), &[Change::Reset, UP]).on(PROPOSAL), 1);
        assert_eq!(shown(before.clone(), &[Change::Reset, Change::Restore(before), UP]).on(PROPOSAL), 4);
    }
}
