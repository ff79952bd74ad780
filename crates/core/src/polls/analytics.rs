//! The figures of one poll, and of a hive's polls together.

use serde::{Deserialize, Serialize};

use super::OptionCount;
use crate::ids::{PollOptionId, RoomId};

/// While the results are hidden, everything after `participationRate` is null.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct PollAnalytics {
    /// The hive's people, and its agents if they may vote, as of the latest vote or the close.
    pub eligible_voters: i64,
    /// Voters over eligible voters, from 0 to 1.
    pub participation_rate: f64,
    /// The share of voters who chose the leading option, from 0 to 1. Null without votes.
    pub consensus_score: Option<f64>,
    /// The options with the most votes. Empty without votes.
    pub leading_option_ids: Option<Vec<PollOptionId>>,
    /// Whether several options lead.
    pub tie: Option<bool>,
    /// Null in an anonymous poll.
    pub people: Option<Turnout>,
    /// Null in an anonymous poll.
    pub agents: Option<Turnout>,
    pub time_to_close_seconds: Option<f64>,
}

/// How one kind of voter voted.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Turnout {
    pub voter_count: i64,
    pub counts: Vec<OptionCount>,
}

impl Turnout {
    /// The options with the most votes. Empty without votes.
    pub fn leaders(&self) -> Vec<PollOptionId> {
        let most = self.most().max(1);
        self.counts.iter().filter(|option| option.count == most).map(|option| option.option_id).collect()
    }

    fn most(&self) -> i64 {
        self.counts.iter().map(|option| option.count).max().unwrap_or(0)
    }
}

impl PollAnalytics {
    /// What may always be told. Someone who voted and then left the hive still counts as eligible.
    pub fn of_turnout(voters: i64, eligible: i64) -> Self {
        let eligible_voters = eligible.max(voters);
        let participation_rate = share(voters, eligible_voters).unwrap_or(0.0);
        Self { eligible_voters, participation_rate, ..Self::default() }
    }

    pub fn of_results(everyone: &Turnout, eligible: i64) -> Self {
        let leaders = everyone.leaders();
        Self {
            consensus_score: share(everyone.most(), everyone.voter_count),
            tie: Some(leaders.len() > 1),
            leading_option_ids: Some(leaders),
            ..Self::of_turnout(everyone.voter_count, eligible)
        }
    }
}

fn share(part: i64, whole: i64) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}

/// Figures over some polls. A rate or a mean over no polls is null.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct PollFigures {
    pub poll_count: i64,
    pub open_count: i64,
    /// The mean of the polls' participation rates.
    pub participation_rate: Option<f64>,
    /// The mean over the closed polls.
    pub time_to_close_seconds: Option<f64>,
    pub agent_created_count: i64,
    pub agent_created_share: Option<f64>,
}

impl PollFigures {
    /// Counts in one more poll.
    pub fn add(&mut self, participation_rate: f64, time_to_close_seconds: Option<f64>, by_agent: bool) {
        let moved = |mean: Option<f64>, value: f64, count: i64| {
            Some(mean.map_or(value, |mean| mean + (value - mean) / count as f64))
        };
        self.poll_count += 1;
        self.participation_rate = moved(self.participation_rate, participation_rate, self.poll_count);
        match time_to_close_seconds {
            Some(seconds) => {
                let closed = self.poll_count - self.open_count;
                self.time_to_close_seconds = moved(self.time_to_close_seconds, seconds, closed);
            }
            None => self.open_count += 1,
        }
        self.agent_created_count += i64::from(by_agent);
        self.agent_created_share = share(self.agent_created_count, self.poll_count);
    }
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct PollStats {
    #[serde(flatten)]
    pub figures: PollFigures,
    /// The rooms that have polls, the one with the most first.
    pub rooms: Vec<RoomPollStats>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct RoomPollStats {
    pub room_id: RoomId,
    pub name: String,
    #[serde(flatten)]
    pub figures: PollFigures,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn analytics(counts: &[i64]) -> PollAnalytics {
        let count = |(number, &count)| OptionCount { option_id: uuid::Uuid::from_u128(number).into(), count };
        let everyone =
            Turnout { voter_count: counts.iter().sum(), counts: (0..).zip(counts).map(count).collect() };
        PollAnalytics::of_results(&everyone, 8)
    }

    #[test]
    fn two_against_two_is_a_tie() {
        let tied = analytics(&[2, 0, 2]);
        assert_eq!((tied.tie, tied.consensus_score, tied.participation_rate), (Some(true), Some(0.5), 0.5));
    }

    #[test]
    fn without_votes_nothing_leads_and_nothing_is_tied() {
        let empty = analytics(&[0, 0]);
        assert_eq!(
            (empty.tie, empty.consensus_score, empty.leading_option_ids),
            (Some(false), None, Some(vec![]))
        );
    }

    #[test]
    fn the_time_to_close_is_a_mean_over_closed_polls_alone() {
        let mut figures = PollFigures::default();
        for (seconds, by_agent) in [(None, true), (Some(10.0), false), (None, false), (Some(30.0), false)] {
            figures.add(0.5, seconds, by_agent);
        }
        assert_eq!((figures.time_to_close_seconds, figures.agent_created_share), (Some(20.0), Some(0.25)));
    }
}
