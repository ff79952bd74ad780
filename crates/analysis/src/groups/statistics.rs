//! Polis's formulas over counts of votes: what sets a group apart, and what groups share.

use serde::{Deserialize, Serialize};

use super::{Counts, Feedback};

/// The z-score of 90% confidence, one-sided.
const SIGNIFICANT: f64 = 1.2816;

/// The side that a group takes on a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stance {
    Agree,
    Disagree,
}

impl From<Stance> for Feedback {
    fn from(stance: Stance) -> Self {
        match stance {
            Stance::Agree => Self::Agree,
            Stance::Disagree => Self::Disagree,
        }
    }
}

impl Stance {
    pub(super) fn votes(self, counts: Counts) -> f64 {
        match self {
            Self::Agree => counts.agree as f64,
            Self::Disagree => counts.disagree as f64,
        }
    }

    /// The chance that someone takes this side, drawn towards a half while votes are few.
    pub(super) fn probability(self, counts: Counts) -> f64 {
        (self.votes(counts) + 1.0) / (seen(counts) + 2.0)
    }
}

/// How a group's stance on a statement compares with that of the other groups.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Contrast {
    /// The chance that a member takes the stance.
    pub probability: f64,
    /// That chance over everyone else's.
    pub ratio: f64,
    /// The z-score for "most of the group takes the stance".
    pub majority_z: f64,
    /// The z-score for "the group takes it more often than the rest".
    pub difference_z: f64,
}

impl Contrast {
    pub fn new(stance: Stance, group: Counts, rest: Counts) -> Self {
        let (for_group, of_group) = (stance.votes(group) + 1.0, seen(group) + 1.0);
        let (for_rest, of_rest) = (stance.votes(rest) + 1.0, seen(rest) + 1.0);
        let pooled = (for_group + for_rest) / (of_group + of_rest);
        let error = (pooled * (1.0 - pooled) * (1.0 / of_group + 1.0 / of_rest)).sqrt();
        Self {
            probability: stance.probability(group),
            ratio: stance.probability(group) / stance.probability(rest),
            majority_z: 2.0 * of_group.sqrt() * (for_group / of_group - 0.5),
            difference_z: if pooled < 1.0 {
                (for_group / of_group - for_rest / of_rest) / error
            } else {
                0.0
            },
        }
    }

    pub fn is_significant(&self) -> bool {
        self.majority_z > SIGNIFICANT && self.difference_z > SIGNIFICANT
    }

    /// Higher is more telling.
    pub(super) fn rank(&self) -> f64 {
        let lesser_z = self.majority_z.min(self.difference_z);
        // Two negative scores must not multiply into a good one.
        if lesser_z <= 0.0 {
            lesser_z
        } else {
            self.ratio * self.difference_z * self.probability * self.majority_z
        }
    }
}

pub(super) fn seen(counts: Counts) -> f64 {
    counts.total() as f64
}
