//! One voter's ballot, and what makes it valid under each method.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `GET`, `DELETE /api/conversations/{id}/votes` | → [`Wallet`] |
//! | `POST /api/conversations/{id}/votes` | [`VoteStep`] → [`Wallet`] |
//! | `PUT /api/conversations/{id}/votes` | [`WholeBallot`] → [`Wallet`] |

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{
    ErrorCode, Phrase, Refusal,
    ids::ResponseId,
    money::Money,
    phrase,
    rules::{Method, Rules},
};

/// What proposals cost. Only a ballot that must stay within the funds needs it.
pub type Costs = HashMap<ResponseId, Money>;

/// In credits, under `quadratic`.
pub const fn cost(votes: i64) -> i64 {
    votes.saturating_mul(votes)
}

/// What one more vote costs on top of `votes`.
pub const fn next_cost(votes: i64) -> i64 {
    cost(votes + 1) - cost(votes)
}

/// One voter's number for each proposal: votes, a 1, a rank, or 1, -1 or 0 on a motion.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[cfg_attr(feature = "schema", schema(example = json!({"5b0c8f0e-3f5d-4c53-9a7e-0d1c2b3a4f56": 7})))]
pub struct Ballot(BTreeMap<ResponseId, i64>);

impl FromIterator<(ResponseId, i64)> for Ballot {
    fn from_iter<I: IntoIterator<Item = (ResponseId, i64)>>(marks: I) -> Self {
        // A map's own `collect` would put a sort into the web app.
        let mut ballot = Self::default();
        ballot.0.extend(marks);
        ballot
    }
}

fn broken(rule: &str, sentence: Phrase) -> Refusal {
    ErrorCode::InvalidBallot.because(sentence).with(json!({ "rule": rule }))
}

impl Ballot {
    /// The ballot as it is stored, if the rules allow it. An empty one is always allowed, and is no vote.
    pub fn checked(mut self, rules: Rules, costs: &Costs) -> Result<Self, Refusal> {
        if rules.method == Method::Quadratic {
            self.0.retain(|_, votes| *votes != 0);
        }
        self.check_marks(rules, costs)?;
        match rules.min_choices {
            Some(count) if (1..count as usize).contains(&self.len()) => {
                Err(broken("minChoices", phrase!("ballot-too-few", count = count)))
            }
            _ => Ok(self),
        }
    }

    /// All but `minChoices`, which a ballot may come to miss when one of its proposals is hidden.
    pub fn check_marks(&self, rules: Rules, costs: &Costs) -> Result<(), Refusal> {
        let all = |allowed: std::ops::RangeInclusive<i64>| self.0.values().all(|n| allowed.contains(n));
        let (budget, most) = (i64::from(rules.credits), rules.max_choices.unwrap_or(u32::MAX));
        let funds = rules.funds.filter(|_| rules.within_funds);
        Err(match rules.method {
            Method::Quadratic | Method::Points if !all(0..=i64::MAX) => {
                ErrorCode::NegativeVotes.because(phrase!("vote-negative"))
            }
            Method::Quadratic if self.spent() > budget => ErrorCode::BudgetExceeded
                .because(phrase!("votes-too-dear", spent = self.spent(), budget = budget))
                .with(json!({ "cost": self.spent(), "budget": budget })),
            Method::Approval if !all(1..=1) => broken("approval", phrase!("ballot-not-approval")),
            Method::Approval if self.len() > most as usize => {
                broken("maxChoices", phrase!("ballot-too-many", count = most))
            }
            Method::Approval if funds.is_some_and(|funds| self.price(costs) > funds.amount) => {
                broken("withinFunds", phrase!("ballot-over-funds"))
            }
            Method::Ranked if self.ranking().len() < self.len() => {
                broken("ranked", phrase!("ballot-not-ranked"))
            }
            Method::Motion if !all(-1..=1) => broken("motion", phrase!("ballot-not-motion")),
            _ => return Ok(()),
        })
    }

    /// This ballot with one vote more or less on a proposal.
    pub fn step(&self, step: VoteStep, rules: Rules, costs: &Costs) -> Result<Self, Refusal> {
        step.check()?;
        if matches!(rules.method, Method::Ranked | Method::Motion) {
            return Err(broken(rules.method.as_str(), phrase!("ballot-only-whole")));
        }
        let held = self.on(step.response_id);
        let (price, remaining) = (next_cost(held), self.remaining(rules));
        if rules.method == Method::Quadratic && step.delta > 0 && price > remaining {
            return Err(ErrorCode::BudgetExceeded
                .because(phrase!("vote-too-dear", price = price, remaining = remaining))
                .with(json!({ "cost": price, "remaining": remaining })));
        }
        self.with(step.response_id, Some(held + step.delta).filter(|&votes| votes != 0)).checked(rules, costs)
    }

    /// With one mark set or taken away, unchecked.
    pub fn with(&self, proposal: ResponseId, mark: Option<i64>) -> Self {
        self.iter().filter(|&(other, _)| other != proposal).chain(mark.map(|mark| (proposal, mark))).collect()
    }

    /// Without the proposals that have left the ballot. Later ranks move up.
    pub fn only(&self, method: Method, stands: &dyn Fn(ResponseId) -> bool) -> Self {
        let gone: Vec<i64> = self.iter().filter(|&(id, _)| !stands(id)).map(|(_, rank)| rank).collect();
        let above = |rank: i64| gone.iter().filter(|other| (1..rank).contains(*other)).count() as i64;
        let kept = self.iter().filter(|&(id, _)| stands(id));
        kept.map(|(id, n)| (id, if method == Method::Ranked { n - above(n) } else { n })).collect()
    }

    /// The proposals from rank 1 on, up to the first gap.
    pub fn ranking(&self) -> Vec<ResponseId> {
        let mut places = vec![None; self.len()];
        for (id, rank) in self.iter().filter(|&(_, rank)| (1..=self.len() as i64).contains(&rank)) {
            places[rank as usize - 1] = Some(id);
        }
        places.into_iter().map_while(|id| id).collect()
    }

    pub fn ranked(ranking: Vec<ResponseId>) -> Self {
        ranking.into_iter().zip(1..).collect()
    }

    pub fn get(&self, proposal: ResponseId) -> Option<i64> {
        self.0.get(&proposal).copied()
    }

    pub fn on(&self, proposal: ResponseId) -> i64 {
        self.get(proposal).unwrap_or(0)
    }

    pub fn iter(&self) -> impl Iterator<Item = (ResponseId, i64)> + '_ {
        self.0.iter().map(|(&proposal, &votes)| (proposal, votes))
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// In credits, under `quadratic`.
    pub fn spent(&self) -> i64 {
        self.0.values().fold(0, |sum, &votes| sum.saturating_add(cost(votes)))
    }

    pub fn remaining(&self, rules: Rules) -> i64 {
        i64::from(rules.credits) - self.spent()
    }

    /// What its proposals cost together.
    pub fn price(&self, costs: &Costs) -> Money {
        self.0.keys().filter_map(|id| costs.get(id).copied()).sum()
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Wallet {
    pub votes: Ballot,
    /// Whether it holds a ballot that counts.
    pub cast: bool,
    /// In credits. Under any method but `quadratic`, this and the next two are 0.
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
    /// The number that the ballot had on it.
    pub votes: i64,
    /// Once the proposal is restored: how many votes the wallet could still pay for, and holds again. Under another
    /// method than `quadratic`, 1 if the mark is back and 0 if the rules left no room for it.
    pub restored: Option<i64>,
}

impl Wallet {
    pub fn new(votes: Ballot, version: i64, rules: Rules) -> Self {
        let (budget, spent) =
            if rules.method == Method::Quadratic { (rules.credits.into(), votes.spent()) } else { (0, 0) };
        Self {
            cast: !votes.is_empty(),
            budget,
            spent,
            remaining: budget - spent,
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
    pub votes: Ballot,
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use uuid::Uuid;

    use super::*;

    fn proposal(n: u128) -> ResponseId {
        Uuid::from_u128(n).into()
    }

    fn under(rules: Rules, marks: &[i64]) -> Result<Ballot, Refusal> {
        let costs = (1..9).map(|n| (proposal(n), Money(40))).collect();
        (1..).map(proposal).zip(marks.iter().copied()).collect::<Ballot>().checked(rules, &costs)
    }

    #[test]
    fn seven_seven_and_one_spend_everything_and_a_step_back_frees_thirteen() {
        let (rules, costs) = (Rules::default(), Costs::new());
        let ballot = under(rules, &[7, 7, 1]).unwrap();
        let step = |n, delta| ballot.step(VoteStep { response_id: proposal(n), delta }, rules, &costs);
        assert_eq!(step(4, 1).unwrap_err().code, ErrorCode::BudgetExceeded);
        assert_eq!(step(1, -1).unwrap().remaining(rules), 13);
    }

    #[test]
    fn huge_votes_do_not_wrap_around_the_budget() {
        assert_eq!(
            under(Rules::default(), &[1 << 32, i64::MAX]).unwrap_err().code,
            ErrorCode::BudgetExceeded
        );
    }

    #[test]
    fn a_broken_rule_is_named() {
        let by = |method| Rules { method, ..Rules::default() };
        let funds = serde_json::from_str(r#"{"amount":1,"currency":"EUR"}"#).ok();
        let two = Rules { min_choices: Some(2), max_choices: Some(2), ..by(Method::Approval) };
        let basket = Rules { funds, within_funds: true, ..by(Method::Approval) };
        let cases: [(Rules, &[i64], &[i64], &str); 7] = [
            (two, &[], &[1], "minChoices"),
            (two, &[1, 1], &[1, 1, 1], "maxChoices"),
            (two, &[1, 1], &[1, 2], "approval"),
            (basket, &[1, 1], &[1, 1, 1], "withinFunds"),
            (by(Method::Ranked), &[2, 1], &[1, 1], "ranked"),
            (by(Method::Ranked), &[1], &[1, 3, i64::MIN], "ranked"),
            (by(Method::Motion), &[0, 1, -1], &[2], "motion"),
        ];
        for (rules, sound, broken, rule) in cases {
            assert_eq!(under(rules, sound).unwrap().len(), sound.len());
            assert_eq!(under(rules, broken).unwrap_err().details.unwrap()["rule"], rule);
        }
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn a_step_is_taken_exactly_when_the_result_is_affordable(
            steps in prop::collection::vec((0..4usize, prop::sample::select(vec![1i64, 1, 1, -1])), 0..120),
        ) {
            let (mut ballot, mut model) = (Ballot::default(), [0i64; 4]);
            for (n, delta) in steps {
                let mut wanted = model;
                wanted[n] += delta;
                let affordable = wanted[n] >= 0 && wanted.iter().map(|v| v * v).sum::<i64>() <= 99;
                let taken = ballot.step(VoteStep { response_id: proposal(n as u128), delta }, Rules::default(), &Costs::new());
                prop_assert_eq!(taken.is_ok(), affordable);
                if let Ok(next) = taken {
                    (ballot, model) = (next, wanted);
                }
                prop_assert!((0..4).all(|n| ballot.on(proposal(n as u128)) == model[n]));
            }
        }
    }
}
