//! The running totals of a vote whose results are live: what one mark adds, and the frame that tells viewers of a change.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{
    ids::ResponseId,
    results::{ResultItem, Results},
    rules::Method,
    votes::cost,
};

/// One proposal's totals, as in a [`ResultItem`]. One that is left out is 0.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "sql", derive(sqlx_macros::FromRow))]
#[serde(rename_all = "camelCase")]
pub struct Sums {
    pub response_id: ResponseId,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub votes: i64,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub voters: i64,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub credits: i64,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub against: i64,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub abstentions: i64,
    #[serde(default, skip_serializing_if = "is_zero")]
    pub paper_votes: i64,
}

fn is_zero(sum: &i64) -> bool {
    *sum == 0
}

impl Sums {
    pub fn zero(response_id: ResponseId) -> Self {
        Self { response_id, votes: 0, voters: 0, credits: 0, against: 0, abstentions: 0, paper_votes: 0 }
    }

    /// Counts so many ballots that have the number `n` on this proposal. Fewer than none takes them out.
    pub fn add(&mut self, method: Method, n: i64, copies: i64, paper: bool) {
        let votes = if matches!(method, Method::Ranked | Method::Motion) { i64::from(n == 1) } else { n };
        self.votes += votes * copies;
        self.paper_votes += i64::from(paper) * votes * copies;
        self.voters += copies;
        match method {
            Method::Quadratic => self.credits = self.credits.saturating_add(cost(n).saturating_mul(copies)),
            Method::Motion if n < 0 => self.against += copies,
            Method::Motion if n == 0 => self.abstentions += copies,
            _ => {}
        }
    }
}

impl ResultItem {
    pub fn sums(&self) -> Sums {
        let &Self { response_id, votes, voters, credits, against, abstentions, paper_votes, .. } = self;
        Sums { response_id, votes, voters, credits, against, abstentions, paper_votes }
    }

    pub fn set_sums(&mut self, sums: Sums) {
        (self.votes, self.voters, self.credits) = (sums.votes, sums.voters, sums.credits);
        (self.against, self.abstentions, self.paper_votes) =
            (sums.against, sums.abstentions, sums.paper_votes);
    }
}

/// Most votes first, and equals keep their order. Motions do not compete, so they all keep theirs.
pub fn rank(method: Method, items: &mut [ResultItem]) {
    if method == Method::Motion {
        return (1..).zip(items).for_each(|(rank, item)| item.rank = rank);
    }
    items.sort_by_key(|item| Reverse(item.votes));
    let mut rank = 1;
    for equals in items.chunk_by_mut(|a, b| a.votes == b.votes) {
        equals.iter_mut().for_each(|item| item.rank = rank);
        rank += equals.len();
    }
}

/// Passing frames of `conversation:ID`.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum TallyEvent {
    /// Where results are live: the totals of each proposal that has changed after the `tallyVersion` in `since`.
    /// With results that are older than that, read them again.
    Tally { since: i64, version: i64, voter_count: i64, paper_count: i64, items: Vec<Sums> },
}

impl Results {
    /// Takes a frame that is newer. False if one was missed, so that they must be read again.
    pub fn take(&mut self, frame: &TallyEvent) -> bool {
        let TallyEvent::Tally { since, version, voter_count, paper_count, items: changed } = frame;
        let (Some(own), Some(items)) = (self.tally_version, &mut self.items) else { return self.closed };
        if (*since..*version).contains(&own) {
            for sums in changed {
                items
                    .iter_mut()
                    .filter(|item| item.response_id == sums.response_id)
                    .for_each(|item| item.set_sums(*sums));
            }
            rank(self.method, items);
            self.quorum_met = Self::hidden(self.rules, *voter_count).quorum_met;
            (self.tally_version, self.voter_count, self.paper_count) =
                (Some(*version), *voter_count, *paper_count);
        }
        own >= *since
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;

    #[test]
    fn a_frame_counts_only_if_it_is_newer_and_leaves_no_gap() {
        let [first, second] =
            [1, 2].map(|id| ResultItem::new(uuid::Uuid::from_u128(id).into(), String::new()));
        let frame = |since, version, votes| {
            let items = vec![Sums { votes, ..second.sums() }];
            TallyEvent::Tally { since, version, voter_count: 1, paper_count: 0, items }
        };
        let items = Some(vec![first, second.clone()]);
        let mut results = Results { items, tally_version: Some(5), ..Results::hidden(Rules::default(), 0) };
        let taken = [frame(3, 5, 1), frame(4, 7, 2), frame(5, 6, 3), frame(8, 9, 4)]
            .map(|frame| results.take(&frame));
        assert_eq!((taken, results.tally_version), ([true, true, true, false], Some(7)));
        let leader = &results.items.unwrap()[0];
        assert_eq!((leader.response_id, leader.votes, leader.rank), (second.response_id, 2, 1));
    }
}
