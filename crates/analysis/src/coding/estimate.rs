//! A share with its 95% interval, by prediction-powered inference (Angelopoulos et al., 2023).
//!
//! Responses stand in one fixed random order, and the sample is the run of checked ones at its start. So nobody can
//! choose what is measured, and no draw needs to be remembered.

use waggle_core::{coding::Estimate, ids::ResponseId};

use crate::text::scramble;

/// A smaller sample says too little about the model's errors.
const FEWEST: usize = 30;
const Z: f64 = 1.96;
/// Added to the squared errors and to the squared spread, so that a rare code's few hits cannot flatter the model.
const CAUTION: f64 = 3.0;

/// A response's place in the random order.
pub fn turn(id: ResponseId) -> u64 {
    let (high, low) = id.0.as_u64_pair();
    scramble(scramble(scramble(high) ^ low))
}

#[derive(Clone, Copy)]
pub(super) struct Unit {
    /// Its place in the order of arrival.
    pub number: i64,
    /// The model's chance that it has the code, made without its check.
    pub chance: f64,
    pub truth: Truth,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Truth {
    Unknown,
    Checked(bool),
    /// Its check could not judge this, so the sample passes over it.
    Passed,
    /// Known without a check.
    Stated(bool),
}

impl Unit {
    pub fn known(&self) -> Option<bool> {
        match self.truth {
            Truth::Checked(has) | Truth::Stated(has) => Some(has),
            Truth::Unknown | Truth::Passed => None,
        }
    }
}

/// A random sample of the responses that arrived before some number.
pub(super) struct Sample {
    /// Places among the units.
    pub members: Vec<usize>,
    before: i64,
}

impl Sample {
    /// `units` are in the random order. A late arrival would cut the run short, so the run may instead leave out all
    /// from that one on, whichever makes the narrower interval.
    pub fn of(units: &[Unit]) -> Self {
        let (mut best, mut least) = (Self { members: Vec::new(), before: i64::MAX }, f64::MAX);
        let (mut members, mut before, mut late) = (Vec::<usize>::new(), i64::MAX, 0.0);
        for at in 0..=units.len() {
            match units.get(at) {
                Some(unit) if unit.number >= before => {}
                Some(Unit { truth: Truth::Checked(_), .. }) => members.push(at),
                Some(Unit { truth: Truth::Passed | Truth::Stated(_), .. }) => {}
                gap => {
                    let width = late + (1.0 - late) / (members.len() as f64 + 1.0).sqrt();
                    if width < least {
                        (best, least) = (Self { members: members.clone(), before }, width);
                    }
                    before = gap.map_or(before, |unit| unit.number);
                    members.retain(|&member| units[member].number < before);
                    late =
                        units.iter().filter(|unit| unit.number >= before).count() as f64 / units.len() as f64;
                    if late > 0.5 {
                        break;
                    }
                }
            }
        }
        best
    }

    /// `None` while the sample is too small, unless next to nothing is unknown.
    pub fn estimate(&self, units: &[Unit]) -> Option<Estimate> {
        let is_inside = |unit: &&Unit| unit.number < self.before && !matches!(unit.truth, Truth::Stated(_));
        let (inside, outside): (Vec<&Unit>, Vec<&Unit>) = units.iter().partition(is_inside);
        let (mut within, beyond) = (Count::bounds(&inside), Count::bounds(&outside));
        if self.members.len() >= FEWEST && within.low < within.high {
            within = within.narrowed(self.corrected(units, &inside));
        } else if units.is_empty()
            || 10.0 * (within.high - within.low + beyond.high - beyond.low) > units.len() as f64
        {
            return None;
        }
        let share = |a: f64, b: f64| (a + b) / units.len() as f64;
        Some(Estimate {
            share: share(within.best, beyond.best),
            low: share(within.low, beyond.low),
            high: share(within.high, beyond.high),
        })
    }

    /// The model's count, corrected by its mean error on the sample. The interval is Anscombe's, which holds for rare
    /// codes, at the size of a plain sample that would be as exact.
    fn corrected(&self, units: &[Unit], inside: &[&Unit]) -> Count {
        let (total, size) = (inside.len() as f64, self.members.len() as f64);
        let truths = self.members.iter().map(|&at| f64::from(units[at].known() == Some(true)));
        let errors = truths.clone().zip(&self.members).map(|(truth, &at)| truth - units[at].chance);
        let ([_, spread], [error, squared_errors]) = (moments(truths, size), moments(errors, size));
        let share = (inside.iter().map(|unit| unit.chance).sum::<f64>() / total + error).clamp(0.0, 1.0);
        let worth = size * (spread + CAUTION) / (squared_errors + CAUTION) / (1.0 - size / total).max(1e-9);
        let (angle, reach) =
            (((share * worth + 0.375) / (worth + 0.75)).sqrt().asin(), Z / (2.0 * worth.sqrt()));
        let count = |angle: f64| total * angle.clamp(0.0, std::f64::consts::FRAC_PI_2).sin().powi(2);
        Count {
            best: total * share,
            low: count(angle - reach).min(total * share),
            high: count(angle + reach).max(total * share),
        }
    }
}

/// The mean, and the sum of the squared distances from it.
fn moments(values: impl Iterator<Item = f64> + Clone, size: f64) -> [f64; 2] {
    let mean = values.clone().sum::<f64>() / size;
    [mean, values.map(|value| (value - mean).powi(2)).sum()]
}

#[derive(Clone, Copy)]
struct Count {
    best: f64,
    low: f64,
    high: f64,
}

impl Count {
    /// What is certain: the unknown may all have the code, or none.
    fn bounds(units: &[&Unit]) -> Self {
        let sum = |unknown: fn(&Unit) -> f64| {
            units.iter().map(|unit| unit.known().map_or(unknown(unit), f64::from)).sum()
        };
        Self { best: sum(|unit| unit.chance), low: sum(|_| 0.0), high: sum(|_| 1.0) }
    }

    /// An interval that reaches past what is certain is moved inside it, since the sample has erred that way.
    fn narrowed(self, likely: Self) -> Self {
        let shift = (self.low - likely.best).max(0.0) - (likely.best - self.high).max(0.0);
        let [best, low, high] =
            [likely.best, likely.low, likely.high].map(|count| (count + shift).clamp(self.low, self.high));
        Self { best, low, high }
    }
}
