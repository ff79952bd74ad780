//! What the count of a vote comes to.

use waggle_core::explain;
use waggle_core::results::Results;

#[derive(Debug, PartialEq)]
pub enum Headline {
    Hidden,
    SoFar,
    NoQuorum,
    NoVotes,
    /// Nothing reached the threshold.
    NoWinner,
    /// Places by ranks, motions or funds.
    Counted,
    Closed {
        winners: usize,
        tied: usize,
    },
}

impl Headline {
    pub fn of(results: &Results) -> Self {
        match (results.winner_ids.len(), results.tied_ids.len()) {
            _ if results.items.is_none() => Self::Hidden,
            _ if !results.closed => Self::SoFar,
            _ if !results.quorum_met => Self::NoQuorum,
            _ if results.voter_count == 0 => Self::NoVotes,
            _ if !explain::by_most_votes(results.rules) => Self::Counted,
            (0, 0) => Self::NoWinner,
            (winners, tied) => Self::Closed { winners, tied },
        }
    }
}

#[cfg(test)]
mod tests {
    use waggle_core::conversations::Rules;
    use waggle_core::results::ResultItem;

    use super::*;

    fn closed(votes: &[i64], winners: u32, quorum: Option<u32>) -> Headline {
        let item = |(n, &votes)| ResultItem {
            votes,
            ..ResultItem::new(uuid::Uuid::from_u128(n).into(), String::new())
        };
        let rules = Rules { winners, quorum, ..Rules::default() };
        Headline::of(&waggle_count::from_totals(rules, 3, (0..).zip(votes).map(item).collect()))
    }

    #[test]
    fn a_tie_is_never_called_a_win() {
        assert_eq!(closed(&[5, 5, 1], 1, None), Headline::Closed { winners: 0, tied: 2 });
        assert_eq!(closed(&[9, 5, 5], 2, None), Headline::Closed { winners: 1, tied: 2 });
        assert_eq!(closed(&[5, 5, 1], 2, None), Headline::Closed { winners: 2, tied: 0 });
    }

    #[test]
    fn a_missed_quorum_decides_nothing() {
        assert_eq!(closed(&[9], 1, Some(4)), Headline::NoQuorum);
    }
}
