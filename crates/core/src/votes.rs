//! Quadratic voting: n votes on a proposal cost n² credits.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `GET`, `DELETE /api/conversations/{id}/votes` | → [`Wallet`] |
//! | `POST /api/conversations/{id}/votes` | [`VoteStep`] → [`Wallet`] |
//! | `PUT /api/conversations/{id}/votes` | [`WholeBallot`] → [`Wallet`] |

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    ErrorCode, Refusal,
    ids::{ResponseId, UserId},
    phrase,
};

/// Each voter's credits.
pub const BUDGET: i64 = 99;

pub const fn cost(votes: i64) -> i64 {
    votes.saturating_mul(votes)
}

/// What one more vote costs on top of `votes`.
pub const fn next_cost(votes: i64) -> i64 {
    cost(votes + 1) - cost(votes)
}

/// One voter's votes. Built through [`Ballot::new`] and [`Ballot::step`], it holds no zero and is within budget.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "schema", schema(example = json!({"5b0c8f0e-3f5d-4c53-9a7e-0d1c2b3a4f56": 7})))]
pub struct Ballot(BTreeMap<ResponseId, i64>);

impl Ballot {
    pub fn new(votes: impl IntoIterator<Item = (ResponseId, i64)>) -> Result<Self, Refusal> {
        // `collect` would put a sort into the web app.
        let mut ballot = Self::default();
        ballot.0.extend(votes.into_iter().filter(|&(_, votes)| votes != 0));
        if ballot.0.values().any(|&votes| votes < 0) {
            return Err(ErrorCode::NegativeVotes.because(phrase!("vote-negative")));
        }
        match ballot.spent() {
            spent if spent > BUDGET => Err(ErrorCode::BudgetExceeded
                .because(phrase!("votes-too-dear", spent = spent, budget = BUDGET))
                .with(json!({ "cost": spent, "budget": BUDGET }))),
            _ => Ok(ballot),
        }
    }

    /// This ballot with one vote more or less on a proposal.
    pub fn step(&self, step: VoteStep) -> Result<Self, Refusal> {
        step.check()?;
        let held = self.on(step.response_id);
        let (price, remaining) = (next_cost(held), self.remaining());
        if step.delta > 0 && price > remaining {
            return Err(ErrorCode::BudgetExceeded
                .because(phrase!("vote-too-dear", price = price, remaining = remaining))
                .with(json!({ "cost": price, "remaining": remaining })));
        }
        let mut votes = self.0.clone();
        votes.insert(step.response_id, held + step.delta);
        Self::new(votes)
    }

    /// This ballot with as many of these votes put back as its credits can pay for, and how many that is.
    pub fn restoring(&self, proposal: ResponseId, votes: i64) -> (Self, i64) {
        let (mut ballot, paid) = (self.clone(), votes.min(self.remaining().max(0).isqrt()));
        ballot.0.extend((paid > 0).then_some((proposal, paid)));
        (ballot, paid)
    }

    pub fn on(&self, proposal: ResponseId) -> i64 {
        self.0.get(&proposal).copied().unwrap_or(0)
    }

    pub fn iter(&self) -> impl Iterator<Item = (ResponseId, i64)> + '_ {
        self.0.iter().map(|(&proposal, &votes)| (proposal, votes))
    }

    pub fn spent(&self) -> i64 {
        self.0.values().fold(0, |sum, &votes| sum.saturating_add(cost(votes)))
    }

    pub fn remaining(&self) -> i64 {
        BUDGET - self.spent()
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Wallet {
    pub votes: Ballot,
    #[cfg_attr(feature = "schema", schema(example = 99))]
    pub budget: i64,
    #[cfg_attr(feature = "schema", schema(example = 49))]
    pub spent: i64,
    #[cfg_attr(feature = "schema", schema(example = 50))]
    pub remaining: i64,
    /// It rises with each change, so that a client can tell which of two replies is the later.
    pub version: i64,
    /// After the close, what finds this ballot in the public list. Null for someone who cast no vote.
    pub receipt: Option<String>,
    /// What facilitators have done to this ballot. A restoration is listed until the voter's next change.
    pub refunds: Vec<Refund>,
    /// The caller's ballot link holds a ballot from another device. It is not shown here. `PUT` or `DELETE` replaces it.
    pub cast_elsewhere: bool,
    /// The ballot that this device cast was replaced from another.
    pub replaced: bool,
}

/// Votes whose credits came back because their proposal was hidden or deleted.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Refund {
    pub response_id: ResponseId,
    pub votes: i64,
    /// Once the proposal is restored: how many of them the wallet could still pay for, and holds again.
    pub restored: Option<i64>,
}

impl Wallet {
    pub fn new(votes: Ballot, version: i64) -> Self {
        Self {
            budget: BUDGET,
            spent: votes.spent(),
            remaining: votes.remaining(),
            votes,
            version,
            receipt: None,
            refunds: Vec::new(),
            cast_elsewhere: false,
            replaced: false,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct VoteStep {
    pub response_id: ResponseId,
    /// 1 or -1.
    #[cfg_attr(feature = "schema", schema(example = 1))]
    pub delta: i64,
}

impl VoteStep {
    pub fn check(self) -> Result<(), Refusal> {
        match self.delta {
            1 | -1 => Ok(()),
            _ => Err(Refusal::invalid("delta", phrase!("vote-delta"))),
        }
    }
}

/// It replaces all of the caller's votes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct WholeBallot {
    #[cfg_attr(feature = "schema", schema(example = json!({"5b0c8f0e-3f5d-4c53-9a7e-0d1c2b3a4f56": 7})))]
    pub votes: BTreeMap<ResponseId, i64>,
}

/// Sorting by this gives each voter an order of their own, which new proposals do not disturb.
pub fn shuffle_key(voter: UserId, proposal: ResponseId) -> u64 {
    let (voter, proposal) = (voter.0.as_u64_pair(), proposal.0.as_u64_pair());
    [voter.0, voter.1, proposal.0, proposal.1].into_iter().fold(0, |key: u64, part| {
        let mixed = (key ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        mixed ^ (mixed >> 32)
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use uuid::Uuid;

    use super::*;

    fn proposal(n: u128) -> ResponseId {
        Uuid::from_u128(n).into()
    }

    #[test]
    fn seven_seven_and_one_spend_everything_and_a_step_back_frees_thirteen() {
        let ballot = Ballot::new([(proposal(1), 7), (proposal(2), 7), (proposal(3), 1)]).unwrap();
        let step = |n, delta| ballot.step(VoteStep { response_id: proposal(n), delta });
        assert_eq!(step(4, 1).unwrap_err().code, ErrorCode::BudgetExceeded);
        assert_eq!(step(1, -1).unwrap().remaining(), 13);
    }

    #[test]
    fn huge_votes_do_not_wrap_around_the_budget() {
        let refusal = Ballot::new([(proposal(1), 1 << 32), (proposal(2), i64::MAX)]).unwrap_err();
        assert_eq!(refusal.code, ErrorCode::BudgetExceeded);
    }

    #[test]
    fn every_proposal_comes_first_for_about_as_many_voters() {
        let mut firsts = [0; 4];
        for voter in 0..4_000 {
            let key = |&n: &usize| shuffle_key(Uuid::from_u128(voter).into(), proposal(n as u128));
            firsts[(0..4).min_by_key(key).unwrap()] += 1;
        }
        assert!(firsts.iter().all(|count| (850..1_150).contains(count)), "{firsts:?}");
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn a_restoration_gives_back_every_vote_that_can_be_paid_for(others in 0..10i64, had in 1..10i64) {
            let (ballot, paid) = Ballot::new([(proposal(1), others)]).unwrap().restoring(proposal(2), had);
            prop_assert_eq!((ballot.on(proposal(1)), ballot.on(proposal(2))), (others, paid));
            prop_assert!(ballot.spent() <= BUDGET && (paid == had || cost(others) + cost(paid + 1) > BUDGET));
        }

        #[test]
        fn a_step_is_taken_exactly_when_the_result_is_affordable(
            steps in prop::collection::vec((0..4usize, prop::sample::select(vec![1i64, 1, 1, -1])), 0..120),
        ) {
            let (mut ballot, mut model) = (Ballot::default(), [0i64; 4]);
            for (n, delta) in steps {
                let mut wanted = model;
                wanted[n] += delta;
                let affordable = wanted[n] >= 0 && wanted.iter().map(|v| v * v).sum::<i64>() <= 99;
                let taken = ballot.step(VoteStep { response_id: proposal(n as u128), delta });
                prop_assert_eq!(taken.is_ok(), affordable);
                if let Ok(next) = taken {
                    (ballot, model) = (next, wanted);
                }
                prop_assert!((0..4).all(|n| ballot.on(proposal(n as u128)) == model[n]));
            }
        }
    }
}
