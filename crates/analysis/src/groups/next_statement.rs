//! Which statement to ask a person about next.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::statistics::seen;
use super::{Counts, Point, Stance};

/// How far from the middle of the map a single Agree on a statement would put someone, given the
/// statement's mean vote, its weight in the two components, and the number of statements.
pub fn extremity(mean: f64, loading: Point, statements: usize) -> f64 {
    (1.0 - mean).abs() * loading[0].hypot(loading[1]) * (statements as f64).sqrt()
}

/// How much a vote on a statement is worth asking for. It favours statements that are new, that
/// people agree with, that they do not pass on, and that tell groups apart.
///
/// Pass live counts, and the [`extremity`](super::StatementFigures::extremity) of the last result:
/// zero for a statement that is not in it. The priority is always above zero.
pub fn priority(counts: Counts, extremity: f64) -> f64 {
    let answered = 1.0 - (counts.pass as f64 + 1.0) / (seen(counts) + 2.0);
    let novelty = 1.0 + 8.0 * (-seen(counts) / 5.0).exp2();
    (answered * Stance::Agree.probability(counts) * (1.0 + extremity) * novelty).powi(2)
}

/// Draws one of the statements that a person has not seen, in proportion to its priority.
pub fn draw<'a, S>(unseen: &'a [(S, f64)], random: &mut impl Rng) -> Option<&'a S> {
    unseen.choose_weighted(random, |&(_, priority)| priority).ok().map(|(statement, _)| statement)
}
