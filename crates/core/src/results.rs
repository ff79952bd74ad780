//! The outcome of a vote: ranks, winners, ties and the quorum.
//!
//! | Route | Answer |
//! |---|---|
//! | `GET /api/conversations/{id}/results` | [`Results`] |
//! | `GET /api/conversations/{id}/ballots` | after the close, [`PublicBallot`]s by receipt; see [`BallotFilter`] |

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{conversations::Rules, ids::ResponseId, votes::Ballot};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "sql", derive(sqlx_macros::FromRow))]
#[serde(rename_all = "camelCase")]
pub struct ResultItem {
    pub response_id: ResponseId,
    /// Empty if it was `removed`.
    #[cfg_attr(feature = "schema", schema(example = "Add a crossing light"))]
    pub text: String,
    /// Whether a facilitator blanked the text after the close. Its votes stand.
    pub removed: bool,
    #[cfg_attr(feature = "schema", schema(example = 96))]
    pub votes: i64,
    #[cfg_attr(feature = "schema", schema(example = 23))]
    pub voters: i64,
    #[cfg_attr(feature = "schema", schema(example = 512))]
    pub credits: i64,
    /// From 1. Equal votes share a rank, and the next rank is skipped.
    #[cfg_attr(feature = "sql", sqlx(skip))]
    pub rank: usize,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Results {
    pub closed: bool,
    pub voter_count: i64,
    /// Most votes first. Null while results are hidden.
    pub items: Option<Vec<ResultItem>>,
    pub quorum: Option<u32>,
    /// True when there is no quorum to meet.
    pub quorum_met: bool,
    /// Empty until the close, and when the quorum was missed.
    pub winner_ids: Vec<ResponseId>,
    /// Proposals with equal votes that share the last winning places, and are too many for them.
    pub tied_ids: Vec<ResponseId>,
}

impl Results {
    /// Ranks `items`, keeping their order among equals, and applies the rules.
    pub fn new(closed: bool, rules: Rules, voter_count: i64, items: Option<Vec<ResultItem>>) -> Self {
        let items = items.map(ranked);
        let quorum_met = rules.quorum.is_none_or(|quorum| voter_count >= i64::from(quorum));
        let (mut winner_ids, mut tied_ids) = (Vec::new(), Vec::new());
        let contenders = items.as_deref().filter(|_| closed && quorum_met).unwrap_or_default();
        for equals in contenders.chunk_by(|a, b| a.rank == b.rank) {
            let places_left = (rules.winners as usize).saturating_sub(winner_ids.len() + tied_ids.len());
            if places_left == 0 || equals[0].votes == 0 {
                break;
            }
            let side = if equals.len() <= places_left { &mut winner_ids } else { &mut tied_ids };
            side.extend(equals.iter().map(|item| item.response_id));
        }
        Self { closed, voter_count, items, quorum: rules.quorum, quorum_met, winner_ids, tied_ids }
    }
}

fn ranked(mut items: Vec<ResultItem>) -> Vec<ResultItem> {
    items.sort_by_key(|item| Reverse(item.votes));
    let mut rank = 1;
    for equals in items.chunk_by_mut(|a, b| a.votes == b.votes) {
        equals.iter_mut().for_each(|item| item.rank = rank);
        rank += equals.len();
    }
    items
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct PublicBallot {
    #[cfg_attr(feature = "schema", schema(example = "7KQ2-MX9D-4TRW-B8HC"))]
    pub receipt: String,
    pub votes: Ballot,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
#[serde(rename_all = "camelCase")]
pub struct BallotFilter {
    /// Only the ballot with this receipt.
    pub receipt: Option<String>,
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn results(votes: &[i64], winners: u32, quorum: Option<u32>) -> Results {
        let item = |(n, &votes)| ResultItem {
            response_id: uuid::Uuid::from_u128(n).into(),
            text: String::new(),
            removed: false,
            votes,
            voters: 1,
            credits: votes,
            rank: 0,
        };
        let rules = Rules { winners, quorum, ..Rules::default() };
        Results::new(true, rules, 3, Some((0..).zip(votes).map(item).collect()))
    }

    #[test]
    fn a_tie_at_the_cut_is_declared_and_not_broken() {
        let results = results(&[4, 9, 4, 1], 2, None);
        assert_eq!(results.items.unwrap().iter().map(|item| item.rank).collect::<Vec<_>>(), [1, 2, 2, 4]);
        assert_eq!((results.winner_ids.len(), results.tied_ids.len()), (1, 2));
    }

    #[test]
    fn nothing_wins_without_the_quorum_or_without_a_vote() {
        assert!(results(&[9], 1, Some(4)).winner_ids.is_empty());
        assert_eq!(results(&[9, 0], 2, Some(3)).winner_ids.len(), 1);
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn a_proposal_wins_exactly_when_it_and_all_as_good_fit_the_places(
            votes in prop::collection::vec(0..6i64, 0..10),
            winners in 1..5usize,
        ) {
            let results = results(&votes, winners as u32, None);
            for item in results.items.iter().flatten() {
                let better = votes.iter().filter(|&&other| other > item.votes).count();
                let as_good = votes.iter().filter(|&&other| other >= item.votes).count();
                prop_assert_eq!(item.rank, better + 1);
                prop_assert_eq!(results.winner_ids.contains(&item.response_id), item.votes > 0 && as_good <= winners);
                let tied = item.votes > 0 && better < winners && as_good > winners;
                prop_assert_eq!(results.tied_ids.contains(&item.response_id), tied);
            }
        }
    }
}
