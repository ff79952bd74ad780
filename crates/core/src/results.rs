//! The outcome of a vote. `waggle-count` alone works it out, and everything else reads it from these types.
//!
//! | Route | Answer |
//! |---|---|
//! | `GET /api/conversations/{id}/results` | [`Results`] |
//! | `POST /api/conversations/{id}/lot` | settles a declared tie → [`Results`] |
//! | `GET /api/conversations/{id}/ballots` | after the close, [`PublicBallot`]s by receipt; see [`BallotFilter`] |

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::{
    ids::ResponseId,
    money::Money,
    rules::{Allocation, Method, Rules},
    votes::Ballot,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ResultItem {
    pub response_id: ResponseId,
    /// In an imported election, its id in the file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub external_id: Option<String>,
    /// Empty if it was `removed`.
    #[cfg_attr(feature = "schema", schema(example = "Add a crossing light"))]
    pub text: String,
    /// Whether a facilitator blanked the text after the close. Its votes stand.
    pub removed: bool,
    /// Under `ranked` its first choices, and under `motion` the votes for it.
    #[cfg_attr(feature = "schema", schema(example = 96))]
    pub votes: i64,
    /// How many ballots mark it at all.
    #[cfg_attr(feature = "schema", schema(example = 23))]
    pub voters: i64,
    #[cfg_attr(feature = "schema", schema(example = 512))]
    pub credits: i64,
    /// Under `motion`.
    pub against: i64,
    pub abstentions: i64,
    /// How many of its `votes` came on paper.
    pub paper_votes: i64,
    /// From 1. Equal votes share a rank, and the next rank is skipped.
    pub rank: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cost: Option<Money>,
    /// For a proposal that had votes and was not funded.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shortfall: Option<Shortfall>,
}

impl ResultItem {
    /// Before any ballot is counted.
    pub fn new(response_id: ResponseId, text: String) -> Self {
        let (external_id, removed, rank, cost, shortfall) = Default::default();
        let [votes, voters, credits, against, abstentions, paper_votes] = [0; 6];
        Self {
            response_id,
            external_id,
            text,
            removed,
            votes,
            voters,
            credits,
            against,
            abstentions,
            paper_votes,
            rank,
            cost,
            shortfall,
        }
    }
}

/// Why the money did not reach. Amounts are rounded to hundredths.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Shortfall {
    /// Under `greedy`, the funds when its turn came. Under `equal_shares`, its supporters' money at the end.
    pub left: Money,
    /// Under `equal_shares`, the three proposals that took the most of its supporters' money.
    pub went_to: Vec<Payment>,
    /// What they paid for all others.
    pub elsewhere: Money,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Payment {
    pub response_id: ResponseId,
    pub amount: Money,
}

/// One stage of a ranked count. The first counts the first choices, and each later one moves one candidate's ballots.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema), schema(as = CountStage))]
#[serde(rename_all = "camelCase")]
pub struct Stage {
    /// Whose surplus moved.
    pub surplus_of: Option<ResponseId>,
    pub excluded: Option<ResponseId>,
    /// Whether that candidate was level with another at every stage. The lot chose, or the choice changes no winner.
    pub level: bool,
    /// Each candidate's votes afterwards, exact to five decimals.
    pub totals: HashMap<ResponseId, f64>,
    pub elected: Vec<ResponseId>,
    /// The value so far of ballots with no further choice, and of what rounding cut off.
    pub non_transferable: f64,
}

/// What one allocation makes of the funds.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Spending {
    pub allocation: Allocation,
    /// In the order in which they were funded.
    pub winner_ids: Vec<ResponseId>,
    pub spent: Money,
    /// Under `equal_shares`, each voter's share after it was raised.
    pub share: Option<Money>,
    /// How many voters got none of their choices.
    pub got_nothing: i64,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Results {
    pub closed: bool,
    pub method: Method,
    pub rules: Rules,
    /// With the paper ballots.
    pub voter_count: i64,
    pub paper_count: i64,
    /// Most votes first; motions in their own order, and candidates as they fared. Null while results are hidden.
    pub items: Option<Vec<ResultItem>>,
    pub quorum: Option<u32>,
    /// True when there is no quorum to meet.
    pub quorum_met: bool,
    /// What won, was elected, carried or funded. Empty until the close, and when the quorum was missed.
    pub winner_ids: Vec<ResponseId>,
    /// Those whose winning only a lot, or another round, can settle.
    pub tied_ids: Vec<ResponseId>,
    /// Once a lot is drawn: every proposal in the order of the draw. Of two that are level, the earlier goes ahead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lot: Option<Vec<ResponseId>>,
    /// Under `ranked`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub quota: Option<i64>,
    /// Under `ranked`. With a declared tie, they stop where it arose.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stages: Option<Vec<Stage>>,
    /// With funds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spent: Option<Money>,
    /// With funds: the allocation that stands.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub spending: Option<Spending>,
    /// With funds: what the other allocation would have done.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alternative: Option<Spending>,
    /// While results are live: what `tally` frames go on from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tally_version: Option<i64>,
}

impl Results {
    /// The turnout, and nothing more.
    pub fn hidden(rules: Rules, voter_count: i64) -> Self {
        Self {
            closed: false,
            method: rules.method,
            rules,
            voter_count,
            paper_count: 0,
            items: None,
            quorum: rules.quorum,
            quorum_met: rules.quorum.is_none_or(|quorum| voter_count >= i64::from(quorum)),
            winner_ids: Vec::new(),
            tied_ids: Vec::new(),
            lot: None,
            quota: None,
            stages: None,
            spent: None,
            spending: None,
            alternative: None,
            tally_version: None,
        }
    }

    pub fn item(&self, id: ResponseId) -> Option<&ResultItem> {
        self.items.iter().flatten().find(|item| item.response_id == id)
    }

    /// What a threshold is a share of: the votes for and against a motion, or else the voters.
    pub fn threshold_base(&self, item: &ResultItem) -> i64 {
        if self.method == Method::Motion { item.votes + item.against } else { self.voter_count }
    }

    /// Whether the count has decided anything, or could have.
    pub fn stands(&self) -> bool {
        self.closed && self.quorum_met && self.voter_count > 0
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct PublicBallot {
    #[cfg_attr(feature = "schema", schema(example = "7KQ2-MX9D-4TRW-B8HC"))]
    pub receipt: String,
    pub votes: Ballot,
    /// Whether a facilitator entered it from paper.
    pub paper: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
#[serde(rename_all = "camelCase")]
pub struct BallotFilter {
    /// Only the ballot with this receipt.
    pub receipt: Option<String>,
}
