//! Trains the heads that judge wording alone. The same data gives the same weights.

use std::collections::BTreeMap;

use rand::{RngExt, seq::SliceRandom};

pub use super::examples::{examples, held_out_scenes};
use super::{
    heads::{HEADS, Row, WordingHeads, sigmoid},
    wording::features,
};

const EPOCHS: usize = 20;
/// A feature of fewer examples than this is left out.
const RAREST: usize = 6;
const RATE: f32 = 0.15;
const DECAY: f32 = 2e-4;
/// The share of features hidden at each step, so that no head rests on a single word.
const DROPPED: u32 = 5;
/// The policy wants 0.8 of four heads at once, and 0.5 is where a head changes its mind. So these are added to
/// the biases. The held-out part shows what they cost.
const LEANING: Row = [1.0, 0.0, 1.0, 1.0, 0.0, 1.0, 0.0, 0.0];

/// Logistic regression by stochastic gradient descent.
pub fn train() -> WordingHeads {
    let examples: Vec<_> = examples().into_iter().map(|one| (features(&one.text), one.labels)).collect();
    let mut counts = BTreeMap::<&str, usize>::new();
    for (name, _) in examples.iter().flat_map(|example| &example.0) {
        *counts.entry(name).or_default() += 1;
    }
    let common = counts.into_iter().filter(|&(_, count)| count >= RAREST);
    let columns: BTreeMap<_, _> = common.map(|(name, _)| name).zip(0..).collect();
    let numbered = |(name, value): &(String, f32)| Some((*columns.get(name.as_str())?, *value));
    let mut rows: Vec<_> = examples
        .iter()
        .map(|(all, labels)| (Vec::from_iter(all.iter().filter_map(numbered)), labels))
        .collect();
    let mut weights = vec![Row::default(); columns.len()];
    let mut random = crate::random(11);
    for epoch in 0..EPOCHS {
        rows.shuffle(&mut random);
        for (features, labels) in &rows {
            let seen: Vec<_> =
                features.iter().copied().filter(|_| !random.random_ratio(1, DROPPED)).collect();
            step(&mut weights, &seen, labels, RATE * (1.0 - epoch as f32 / EPOCHS as f32));
        }
    }
    if let Some(&bias) = columns.get("bias") {
        weights[bias].iter_mut().zip(LEANING).for_each(|(weight, leaning)| *weight += leaning);
    }
    WordingHeads(columns.into_iter().map(|(name, column)| (name.to_owned(), weights[column])).collect())
}

fn step(weights: &mut [Row], features: &[(usize, f32)], labels: &[Option<bool>; HEADS], rate: f32) {
    let mut logits = Row::default();
    for &(column, value) in features {
        logits.iter_mut().zip(weights[column]).for_each(|(logit, weight)| *logit += weight * value);
    }
    let errors: Row = std::array::from_fn(|head| {
        labels[head].map_or(0.0, |label| sigmoid(logits[head]) - f32::from(u8::from(label)))
    });
    for &(column, value) in features {
        for (weight, error) in weights[column].iter_mut().zip(errors) {
            *weight -= rate * (error * value + DECAY * *weight);
        }
    }
}
