//! What the count of a vote comes to.

use waggle_core::results::Results;

#[derive(Debug, PartialEq)]
pub enum Headline {
    Hidden,
    SoFar,
    NoQuorum,
    NoVotes,
    Closed { winners: usize, tied: usize },
}

impl Headline {
    pub fn of(results: &Results) -> Self {
        match (results.winner_ids.len(), results.tied_ids.len()) {
            _ if results.items.is_none() => Self::Hidden,
            _ if !results.closed => Self::SoFar,
            _ if !results.quorum_met => Self::NoQuorum,
            (0, 0) => Self::NoVotes,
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
        let item = |(n, &votes)| {
            let response_id = uuid::Uuid::from_u128(n).into();
            ResultItem {
                response_id,
                text: String::new(),
                removed: false,
                votes,
                voters: 1,
                credits: 1,
                rank: 0,
            }
        };
        let items = (0..).zip(votes).map(item).collect();
        Headline::of(&Results::new(true, Rules { winners, quorum, ..Rules::default() }, 3, Some(items)))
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
