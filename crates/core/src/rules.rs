//! The rules of a vote: its method, its money, and who votes when.

use serde::{Deserialize, Serialize};

use crate::{
    Refusal,
    conversations::{Electorate, VotingOpens, present},
    limits,
    macros::words,
    money::{Funds, Money},
    phrase,
};

words! {
    #[derive(Default)]
    #[cfg_attr(feature = "schema", schema(as = VotingMethod))]
    pub enum Method {
        /// n votes on a proposal cost n² credits.
        #[default]
        Quadratic = "quadratic",
        /// n is 1 for each proposal that is picked.
        Approval = "approval",
        /// n is the rank, from 1. It is counted by Scottish STV.
        Ranked = "ranked",
        /// n is 1 for, -1 against, or 0 for an abstention.
        Motion = "motion",
        /// Only in an imported election: n is the points that the file gave.
        Points = "points",
    }
}

words! {
    #[derive(Default)]
    pub enum Threshold {
        /// More than half.
        #[default]
        Majority = "majority",
        TwoThirds = "two_thirds",
        ThreeQuarters = "three_quarters",
        Unanimous = "unanimous",
    }
}

impl Threshold {
    /// The fewest of `whole` that reach it. Nothing is reached without a vote.
    pub fn of(self, whole: i64) -> i64 {
        let fewest = match self {
            Self::Majority => whole / 2 + 1,
            Self::TwoThirds => (2 * whole + 2) / 3,
            Self::ThreeQuarters => (3 * whole + 3) / 4,
            Self::Unanimous => whole,
        };
        fewest.max(1)
    }
}

words! {
    #[derive(Default)]
    pub enum Allocation {
        /// Most votes first, skipping what no longer fits.
        Greedy = "greedy",
        /// The Method of Equal Shares, with the shares raised for as long as the outcome fits.
        #[default]
        EqualShares = "equal_shares",
    }
}

/// The rules of a vote. They are fixed once someone has voted.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Rules {
    pub method: Method,
    pub voting_opens: VotingOpens,
    pub electorate: Electorate,
    /// How many proposals win. Funds, and motions, do without it.
    #[cfg_attr(feature = "schema", schema(example = 1))]
    pub winners: u32,
    /// How many voters it takes for the vote to count.
    pub quorum: Option<u32>,
    /// Each voter's, under `quadratic`.
    #[cfg_attr(feature = "schema", schema(example = 99))]
    pub credits: u32,
    /// Under `approval`.
    pub min_choices: Option<u32>,
    pub max_choices: Option<u32>,
    /// Under `motion`, of the votes for and against. Under `approval`, the share of the voters that a winner needs.
    pub threshold: Option<Threshold>,
    /// Under `quadratic` or `approval`: what there is to spend on proposals, each of which has a `cost`.
    pub funds: Option<Funds>,
    /// Under `approval`: a ballot cannot cost more than the funds.
    pub within_funds: bool,
    pub allocation: Allocation,
    /// After `equal_shares`, the greedy outcome stands if more voters get more of their choices from it.
    pub comparison: bool,
    /// With funds: the votes that a proposal needs to be funded at all.
    pub min_votes: Option<u32>,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            method: Method::Quadratic,
            voting_opens: VotingOpens::AtOnce,
            electorate: Electorate::Members,
            winners: 1,
            quorum: None,
            credits: 99,
            min_choices: None,
            max_choices: None,
            threshold: None,
            funds: None,
            within_funds: false,
            allocation: Allocation::EqualShares,
            comparison: false,
            min_votes: None,
        }
    }
}

/// Rules to set. One that is left out stays as it is, or takes its default in a new conversation. Null takes an
/// optional one away. One that the method has no use for is refused.
#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct RulesChange {
    pub method: Option<Method>,
    pub voting_opens: Option<VotingOpens>,
    pub electorate: Option<Electorate>,
    #[cfg_attr(feature = "schema", schema(example = 2))]
    pub winners: Option<u32>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub quorum: Option<Option<u32>>,
    pub credits: Option<u32>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub min_choices: Option<Option<u32>>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub max_choices: Option<Option<u32>>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub threshold: Option<Option<Threshold>>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub funds: Option<Option<Funds>>,
    pub within_funds: Option<bool>,
    pub allocation: Option<Allocation>,
    pub comparison: Option<bool>,
    #[serde(default, deserialize_with = "present", skip_serializing_if = "Option::is_none")]
    pub min_votes: Option<Option<u32>>,
}

impl Rules {
    pub fn changed(self, change: RulesChange) -> Result<Self, Refusal> {
        let method = change.method.unwrap_or(self.method);
        let threshold = self.threshold.filter(|_| method == self.method);
        // What only the old method used goes with it.
        let kept = Self { method, threshold, funds: change.funds.unwrap_or(self.funds), ..self }.in_use();
        let rules = Self {
            method,
            voting_opens: change.voting_opens.unwrap_or(kept.voting_opens),
            electorate: change.electorate.unwrap_or(kept.electorate),
            winners: change.winners.unwrap_or(kept.winners),
            quorum: change.quorum.unwrap_or(kept.quorum),
            credits: change.credits.unwrap_or(kept.credits),
            min_choices: change.min_choices.unwrap_or(kept.min_choices),
            max_choices: change.max_choices.unwrap_or(kept.max_choices),
            threshold: change.threshold.unwrap_or(kept.threshold),
            funds: change.funds.unwrap_or(kept.funds),
            within_funds: change.within_funds.unwrap_or(kept.within_funds),
            allocation: change.allocation.unwrap_or(kept.allocation),
            comparison: change.comparison.unwrap_or(kept.comparison),
            min_votes: change.min_votes.unwrap_or(kept.min_votes),
        };
        if method == Method::Points && self.method != Method::Points {
            return Err(Refusal::invalid("rules.method", phrase!("rules-points-imported")));
        }
        rules.check()?;
        Ok(rules.in_use())
    }

    /// With the default in place of each rule that has no effect.
    pub fn in_use(self) -> Self {
        let (usual, approval) = (Self::default(), self.method == Method::Approval);
        let funds = self.funds.filter(|_| !matches!(self.method, Method::Ranked | Method::Motion));
        Self {
            credits: if self.method == Method::Quadratic { self.credits } else { usual.credits },
            min_choices: self.min_choices.filter(|_| approval),
            max_choices: self.max_choices.filter(|_| approval),
            threshold: match self.method {
                Method::Motion => Some(self.threshold.unwrap_or_default()),
                _ => self.threshold.filter(|_| approval && funds.is_none()),
            },
            funds,
            within_funds: self.within_funds && approval && funds.is_some(),
            allocation: funds.map_or(usual.allocation, |_| self.allocation),
            comparison: self.comparison && funds.is_some() && self.allocation == Allocation::EqualShares,
            min_votes: funds.and(self.min_votes),
            ..self
        }
    }

    pub fn check(self) -> Result<(), Refusal> {
        let used = self.in_use();
        let idle = [
            ("rules.credits", used.credits != self.credits),
            ("rules.minChoices", used.min_choices != self.min_choices),
            ("rules.maxChoices", used.max_choices != self.max_choices),
            ("rules.funds", used.funds != self.funds),
            ("rules.threshold", used.threshold.is_none() && self.threshold.is_some()),
            ("rules.withinFunds", used.within_funds != self.within_funds),
            ("rules.allocation", used.allocation != self.allocation),
            ("rules.comparison", used.comparison != self.comparison),
            ("rules.minVotes", used.min_votes != self.min_votes),
        ];
        if let Some((field, _)) = idle.into_iter().find(|&(_, idle)| idle) {
            return Err(Refusal::invalid(
                field,
                phrase!("rules-idle", field = field, method = self.method.as_str()),
            ));
        }
        let (fewest, most) = (self.min_choices.unwrap_or(1), self.max_choices.unwrap_or(u32::MAX));
        let amount = self.funds.map(|funds| funds.amount.checked("rules.funds")).transpose()?;
        let (field, sentence) = match () {
            () if self.winners == 0 => ("rules.winners", phrase!("rules-no-winner")),
            () if self.quorum == Some(0) => ("rules.quorum", phrase!("rules-no-quorum")),
            () if !(1..=limits::CREDITS).contains(&self.credits) => {
                ("rules.credits", phrase!("rules-credits", limit = limits::CREDITS))
            }
            () if most == 0 => ("rules.maxChoices", phrase!("rules-choices")),
            () if fewest > most => ("rules.minChoices", phrase!("rules-choices")),
            () if amount == Some(Money(0)) => ("rules.funds", phrase!("rules-no-funds")),
            () => return Ok(()),
        };
        Err(Refusal::invalid(field, sentence))
    }

    /// A quadratic vote without funds. It alone takes new proposals after the first ballot.
    pub fn is_plain(self) -> bool {
        self.method == Method::Quadratic && self.funds.is_none()
    }

    /// Nobody is asked for more choices than there are `proposals`.
    pub fn among(self, proposals: i64) -> Self {
        Self { min_choices: self.min_choices.map(|fewest| fewest.min(proposals as u32)), ..self }
    }

    pub fn most_proposals(self) -> usize {
        if self.method == Method::Ranked { limits::CANDIDATES } else { limits::PROPOSALS }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(rules: Rules, change: &str) -> Result<Rules, Refusal> {
        rules.changed(serde_json::from_str(change).unwrap())
    }

    #[test]
    fn five_to_four_is_a_majority_and_six_to_three_is_two_thirds() {
        assert_eq!(Threshold::ALL.iter().map(|threshold| threshold.of(9)).collect::<Vec<_>>(), [5, 6, 7, 9]);
        assert_eq!(Threshold::ALL.iter().map(|threshold| threshold.of(8)).collect::<Vec<_>>(), [5, 6, 6, 8]);
        assert_eq!(Threshold::Unanimous.of(0), 1);
    }

    #[test]
    fn a_rule_that_would_do_nothing_is_refused_and_one_left_from_another_method_goes() {
        for change in [
            r#"{"threshold":"two_thirds"}"#,
            r#"{"method":"ranked","maxChoices":2}"#,
            r#"{"withinFunds":true}"#,
        ] {
            assert_eq!(after(Rules::default(), change).unwrap_err().phrase.key(), "rules-idle");
        }
        let budget = r#"{"method":"approval","funds":{"amount":5,"currency":"eur"},"withinFunds":true,"maxChoices":2}"#;
        let motion = after(after(Rules::default(), budget).unwrap(), r#"{"method":"motion"}"#).unwrap();
        assert_eq!(
            motion,
            Rules { method: Method::Motion, threshold: Some(Threshold::Majority), ..Rules::default() }
        );
        assert_eq!(after(motion, &serde_json::to_string(&motion).unwrap()), Ok(motion));
        assert_eq!(after(motion, r#"{"method":"approval"}"#).unwrap().threshold, None);
    }
}
