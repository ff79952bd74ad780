//! Trains the heads on the project's own examples. The same data gives the same weights.

use std::collections::BTreeMap;

use rand::{RngExt, seq::SliceRandom};

pub use super::examples::Part;
use super::{
    Scene,
    examples::Composer,
    heads::{self, HEADS, Heads, Row, sigmoid},
};
use crate::embed::{Embedder, ModelError};

const EPOCHS: usize = 20;
const RATE: f32 = 0.15;
const DECAY: f32 = 2e-4;
/// The share of features hidden at each step, so that no head rests on a single word.
const DROPPED: u32 = 5;
/// The policy wants 0.8 of four heads at once, and 0.5 is where a head changes its mind. So these are added to
/// the biases. The held-out part shows what they cost.
const LEANING: Row = [1.0, 0.0, 1.0, 1.0, 0.0, 1.0, 0.0, 0.0];

/// Messages made of the held-out lines alone: a name for the kind, the scene, and whether it should get an offer.
pub fn held_out_scenes() -> Vec<(String, Scene, bool)> {
    Composer::new(Part::HeldOut).scenes()
}

/// Logistic regression by stochastic gradient descent. Also gives the number of examples.
pub fn train(part: Part, embedder: Option<&Embedder>) -> Result<(Heads, usize), ModelError> {
    let examples = Composer::new(part).examples();
    let texts: Vec<&str> = examples.iter().map(|example| example.text.as_str()).collect();
    let mut columns = BTreeMap::new();
    let mut rows = Vec::new();
    for (features, example) in heads::features(&texts, embedder)?.into_iter().zip(&examples) {
        let numbered = features.into_iter().map(|(name, value)| {
            let next = columns.len();
            (*columns.entry(name).or_insert(next), value)
        });
        rows.push((numbered.collect::<Vec<_>>(), example.labels));
    }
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
    Ok((Heads(columns.into_iter().map(|(name, column)| (name, weights[column])).collect()), examples.len()))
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
