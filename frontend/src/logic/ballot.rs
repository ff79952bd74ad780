//! A ballot as the voter sees it: what the server has confirmed, and the clicks that are still on their way.

use waggle_core::Refusal;
use waggle_core::ids::ResponseId;
use waggle_core::rules::{Method, Rules};
use waggle_core::votes::{Ballot, Costs, VoteStep};

#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Step(VoteStep),
    Reset,
    /// A whole ballot: one that a reset took away, or any under a method without credits.
    Whole(Ballot),
}

impl Change {
    pub fn applied_to(&self, ballot: &Ballot, rules: Rules) -> Result<Ballot, Refusal> {
        match self {
            Self::Step(step) => ballot.step(*step, rules, &Costs::new()),
            Self::Reset => Ok(Ballot::default()),
            Self::Whole(whole) => Ok(whole.clone()),
        }
    }
}

/// A change that the server is going to refuse is left out.
pub fn shown(confirmed: Ballot, waiting: &[Change], rules: Rules) -> Ballot {
    waiting.iter().fold(confirmed, |ballot, change| change.applied_to(&ballot, rules).unwrap_or(ballot))
}

/// The ranking with `candidate` at this `place`, from 0, or at its end.
pub fn moved(ballot: &Ballot, candidate: ResponseId, place: usize) -> Ballot {
    let mut ranking = ballot.ranking();
    ranking.retain(|&other| other != candidate);
    ranking.insert(place.min(ranking.len()), candidate);
    Ballot::ranked(ranking)
}

/// The proposals that have a mark, from the best rank or the most votes down.
pub fn best_first(ballot: &Ballot, method: Method) -> Vec<ResponseId> {
    let standing = |id| if method == Method::Ranked { ballot.on(id) } else { -ballot.on(id) };
    // The library's sort would be a larger download than all of this module.
    let mut sorted = Vec::new();
    for (id, _) in ballot.iter() {
        sorted.insert(sorted.partition_point(|&other| standing(other) <= standing(id)), id);
    }
    sorted
}

#[cfg(test)]
mod tests {
    use super::*;

    const PROPOSAL: ResponseId = ResponseId(uuid::Uuid::nil());
    const UP: Change = Change::Step(VoteStep { response_id: PROPOSAL, delta: 1 });

    #[test]
    fn clicks_show_at_once_and_stop_at_the_budget() {
        assert_eq!(shown(Ballot::default(), &[UP; 12], Rules::default()).spent(), 81);
    }

    #[test]
    fn a_reset_and_its_undoing_apply_in_their_order() {
        let before = Ballot::from_iter([(PROPOSAL, 3)]);
        let after = |changes: &[Change]| shown(before.clone(), changes, Rules::default()).on(PROPOSAL);
        assert_eq!(after(&[Change::Reset, UP]), 1);
        assert_eq!(after(&[Change::Reset, Change::Whole(before.clone()), UP]), 4);
    }

    #[test]
    fn the_best_is_the_lowest_rank_or_the_most_votes() {
        let [a, b, c] = [1, 2, 3].map(|n| ResponseId(uuid::Uuid::from_u128(n)));
        let ballot = Ballot::from_iter([(a, 2), (b, 3), (c, 1)]);
        assert_eq!(best_first(&ballot, Method::Ranked), [c, a, b]);
        assert_eq!(best_first(&ballot, Method::Quadratic), [b, a, c]);
    }

    #[test]
    fn a_move_leaves_no_gap_in_a_ranking() {
        let [a, b, c] = [1, 2, 3].map(|n| ResponseId(uuid::Uuid::from_u128(n)));
        let ballot = moved(&Ballot::ranked(vec![a, b]), c, usize::MAX);
        assert_eq!(moved(&ballot, c, 0).ranking(), [c, a, b]);
        assert_eq!(moved(&ballot, a, 1).ranking(), [b, a, c]);
    }
}
