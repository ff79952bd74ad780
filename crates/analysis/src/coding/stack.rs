//! Turns signals into a chance, by one logistic regression for all codes, so that rare codes learn from common ones.

use super::signals::SIGNALS;

/// Before any check, a response has just the codes that its points were adopted under, or are nearest to. The small
/// weight on nearness only ranks the rest.
const BEFORE_CHECKS: [f64; SIGNALS] = [-4.0, 5.5, 0.0, 0.0, 0.0, 0.15, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0];
/// How hard each weight is pulled back to that. The first two give way easily, as the others take over their work.
const PULL: [f64; SIGNALS] = [0.2, 0.3, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0, 3.0];
/// With fewer examples of a code than this, nothing is learnt from them all.
const FEWEST: usize = 8;

type Weights = [f64; SIGNALS];

pub(super) struct Stack(Weights);

impl Stack {
    /// Newton's method. A full step overshoots where the checks part the codes cleanly, so it is halved until it gains.
    pub fn fit(examples: Vec<([f32; SIGNALS], bool)>) -> Self {
        let mut stack = Self(BEFORE_CHECKS);
        let rounds = if examples.iter().filter(|(_, has)| *has).count() < FEWEST { 0 } else { 30 };
        let mut loss = stack.loss(&examples);
        for _ in 0..rounds {
            let mut slope: Weights = std::array::from_fn(|at| PULL[at] * (stack.0[at] - BEFORE_CHECKS[at]));
            let mut curve = [[0.0; SIGNALS]; SIGNALS];
            (0..SIGNALS).for_each(|at| curve[at][at] = PULL[at]);
            for (signals, has) in &examples {
                let (chance, signals) = (f64::from(stack.chance(signals)), signals.map(f64::from));
                for (at, signal) in signals.iter().enumerate() {
                    slope[at] += (chance - f64::from(*has)) * signal;
                    curve[at]
                        .iter_mut()
                        .zip(signals)
                        .for_each(|(sum, other)| *sum += chance * (1.0 - chance) * signal * other);
                }
            }
            let step = solve(curve, slope);
            let trial = |halvings| {
                let next = Self(std::array::from_fn(|at| stack.0[at] - step[at] / 2.0_f64.powi(halvings)));
                (next.loss(&examples), next)
            };
            let Some(better) = (0..20).map(trial).find(|next| next.0 < loss - 1e-4) else { break };
            (loss, stack) = better;
        }
        stack
    }

    fn loss(&self, examples: &[([f32; SIGNALS], bool)]) -> f64 {
        let surprise = |(signals, has): &([f32; SIGNALS], bool)| {
            let against = if *has { -self.odds(signals) } else { self.odds(signals) };
            against.max(0.0) + (-against.abs()).exp().ln_1p()
        };
        let pull = (0..SIGNALS).map(|at| PULL[at] * (self.0[at] - BEFORE_CHECKS[at]).powi(2) / 2.0);
        examples.iter().map(surprise).chain(pull).sum()
    }

    fn odds(&self, signals: &[f32; SIGNALS]) -> f64 {
        self.0.iter().zip(signals).map(|(weight, &signal)| weight * f64::from(signal)).sum()
    }

    pub fn chance(&self, signals: &[f32; SIGNALS]) -> f32 {
        1.0 / (1.0 + (-self.odds(signals) as f32).exp())
    }
}

/// Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
fn solve(mut matrix: [Weights; SIGNALS], mut vector: Weights) -> Weights {
    for pivot in 0..SIGNALS {
        let (own, value) = (matrix[pivot], vector[pivot]);
        for row in (0..SIGNALS).filter(|&row| row != pivot) {
            let factor = matrix[row][pivot] / own[pivot];
            matrix[row].iter_mut().zip(own).for_each(|(entry, own)| *entry -= factor * own);
            vector[row] -= factor * value;
        }
    }
    std::array::from_fn(|at| vector[at] / matrix[at][at])
}
