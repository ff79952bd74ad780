//! The proposals of a ballot, in the order in which one voter meets them.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `POST /api/conversations/{id}/proposal-search` | [`ProposalSearch`] → a page of [`Response`](crate::responses::Response)s |

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use siphasher::sip::SipHasher13;

use crate::{
    ids::{ResponseId, UserId},
    money::Money,
    rules::Method,
};

/// It is a body, since an address that named a voter's picks would end up in logs.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase", default)]
pub struct ProposalSearch {
    /// Words that must all appear, in any letter case.
    pub q: Option<String>,
    /// The id of a theme or subtheme.
    pub theme: Option<String>,
    pub max_cost: Option<Money>,
    /// Only those without a confirmed cost.
    pub unconfirmed: bool,
    /// These come before the rest, in this order.
    pub first: Vec<ResponseId>,
    /// Leave out the rest.
    pub only_first: bool,
}

/// Each voter has an order of their own, which new proposals do not disturb.
#[derive(Debug, Clone, PartialEq)]
pub struct Order {
    /// Motions have none. They are an agenda, in which one may lean on the last.
    shuffled_for: Option<UserId>,
    first: HashMap<ResponseId, i64>,
}

impl Order {
    pub fn new(method: Method, voter: UserId, first: &[ResponseId]) -> Self {
        Self {
            shuffled_for: (method != Method::Motion).then_some(voter),
            first: first.iter().copied().zip(0..).collect(),
        }
    }

    pub fn is_first(&self, proposal: ResponseId) -> bool {
        self.first.contains_key(&proposal)
    }

    /// It rises along the list, and is the list's cursor. `number` is the proposal's place in the order of arrival.
    pub fn key(&self, proposal: ResponseId, number: i64) -> i64 {
        const THE_REST: i64 = 1 << 62;
        let among_the_rest = self.shuffled_for.map_or(number, |voter| (shuffle(voter, proposal) >> 2) as i64);
        self.first.get(&proposal).copied().unwrap_or(THE_REST | among_the_rest)
    }
}

/// Proposals that were added together have ids that differ in a few bits, so it takes a real hash to part them.
fn shuffle(voter: UserId, proposal: ResponseId) -> u64 {
    SipHasher13::new_with_key(voter.0.as_bytes()).hash(proposal.0.as_bytes())
}

#[cfg(test)]
mod tests {
    use std::{array, collections::HashSet};

    use uuid::Uuid;

    use super::*;

    fn proposal(number: usize) -> ResponseId {
        Uuid::from_u128(number as u128).into()
    }

    fn list<const N: usize>(method: Method, voter: u128, first: &[ResponseId]) -> [usize; N] {
        let order = Order::new(method, Uuid::from_u128(voter).into(), first);
        let mut list = array::from_fn(|number| number);
        list.sort_by_key(|&number| order.key(proposal(number), number as i64));
        list
    }

    #[test]
    fn every_proposal_comes_first_for_about_as_many_voters() {
        let mut firsts = [0; 4];
        for voter in 0..4_000 {
            firsts[list::<4>(Method::Quadratic, voter, &[])[0]] += 1;
        }
        assert!(firsts.iter().all(|count| (850..1_150).contains(count)), "{firsts:?}");
    }

    #[test]
    fn proposals_that_were_added_together_come_in_any_order() {
        let orders: HashSet<[usize; 16]> =
            (0..4_000).map(|voter| list(Method::Quadratic, voter, &[])).collect();
        assert_eq!(orders.len(), 4_000);
        let mut follows_the_first = [0; 16];
        for pair in orders.iter().flat_map(|order| order.windows(2)).filter(|pair| pair[0] == 0) {
            follows_the_first[pair[1]] += 1;
        }
        assert!(
            follows_the_first[1..].iter().all(|count| (190..310).contains(count)),
            "{follows_the_first:?}"
        );
    }

    #[test]
    fn motions_keep_their_order_after_those_that_are_put_first() {
        assert_eq!(list(Method::Motion, 7, &[proposal(3), proposal(1)]), [3, 1, 0, 2]);
    }
}
