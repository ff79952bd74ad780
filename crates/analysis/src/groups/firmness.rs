//! Whether the votes hold groups at all.
//!
//! k-means splits anything, and a silhouette scores random voters as well as real ones. So the
//! votes are dealt out again within each statement, which keeps every count and who saw what, and
//! breaks only the link between a person's votes. Real camps give a first eigenvalue that no such
//! shuffle reaches.

use rand::RngExt;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::matrix::Matrix;
use super::{Feedback, Firmness, MIN_PEOPLE_FOR_FIGURES, eigen, seeded};

/// Votes to shuffle in all. The more votes there are, the less shuffles differ and the fewer it takes.
const SHUFFLE_BUDGET: usize = 2_000_000;
const MIN_SHUFFLES: usize = 4;
const MAX_SHUFFLES: usize = 100;
/// A shuffle's eigenvalue is wanted to about a percent.
const TOLERANCE: f64 = 0.02;

/// Standard deviations above the shuffles' mean at which chance is ruled out. Their distribution
/// has a long upper tail, so this is nearer one in a hundred than a normal table says.
const MIN_DEVIATIONS: f64 = 3.0;
/// Among very many votes a slight pattern is certain, and still no camp.
const MIN_RATIO: f64 = 1.1;
const FIRM_DEVIATIONS: f64 = 8.0;
const FIRM_RATIO: f64 = 1.5;

/// The votes' first eigenvalue beside those of their shuffles.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    pub firmness: Firmness,
    /// The eigenvalue over the shuffles' mean: about 1 for chance, 0 when people do not differ.
    pub ratio: f64,
}

impl Evidence {
    pub(super) fn weigh(matrix: &Matrix, eigenvalue: f64, people: usize) -> Self {
        if eigenvalue == 0.0 || people < MIN_PEOPLE_FOR_FIGURES {
            return Self { firmness: Firmness::None, ratio: 0.0 };
        }
        let shuffles = (SHUFFLE_BUDGET / matrix.cells().len()).clamp(MIN_SHUFFLES, MAX_SHUFFLES);
        let by_chance: Vec<f64> = (0..shuffles).into_par_iter().map(|nth| shuffled(matrix, nth)).collect();
        let mean = by_chance.iter().sum::<f64>() / shuffles as f64;
        let squares: f64 = by_chance.iter().map(|value| (value - mean).powi(2)).sum();
        let deviation = (squares / (shuffles - 1) as f64).sqrt();

        let ratio = eigenvalue / mean;
        let clears =
            |least_ratio, deviations| ratio >= least_ratio && eigenvalue - mean > deviations * deviation;
        let firmness = if clears(FIRM_RATIO, FIRM_DEVIATIONS) {
            Firmness::Firm
        } else if clears(MIN_RATIO, MIN_DEVIATIONS) {
            Firmness::Tentative
        } else {
            Firmness::None
        };
        Self { firmness, ratio }
    }

    pub(super) fn without_groups(self) -> Self {
        Self { firmness: Firmness::None, ..self }
    }
}

/// The first eigenvalue of the `nth` shuffle. Each cell draws, without replacement, from its column's votes.
fn shuffled(matrix: &Matrix, nth: usize) -> f64 {
    let mut random = seeded(nth);
    let mut urns = matrix.totals.clone();
    let dealt = matrix.cells().iter().map(|cell| {
        let urn = &mut urns[cell.column as usize];
        let drawn = random.random_range(0..urn.total());
        let (left, feedback) = if drawn < urn.agree {
            (&mut urn.agree, Feedback::Agree)
        } else if drawn < urn.agree + urn.disagree {
            (&mut urn.disagree, Feedback::Disagree)
        } else {
            (&mut urn.pass, Feedback::Pass)
        };
        *left -= 1;
        feedback
    });
    eigen::leading(&matrix.centred(dealt), &[], TOLERANCE).value
}
