//! A RoBERTa model that says whether one text implies another, or contradicts it.

use std::path::Path;

use super::{ModelError, Transformer, layers::Dense, mean};
use crate::vectors::pack;

pub struct Entailment {
    transformer: Transformer,
    hidden: Dense,
    output: Dense,
    /// Which outputs mean entailment, contradiction and neither.
    order: [usize; 3],
}

/// What the model made of a pair of texts.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    /// The logits of entailment, contradiction and neither.
    pub logits: [f32; 3],
    /// The mean of its last layer, [packed](pack). Checks can be learnt from it.
    pub vector: Vec<u8>,
}

impl Reading {
    pub fn to_bytes(&self) -> Vec<u8> {
        self.logits.iter().flat_map(|logit| logit.to_le_bytes()).chain(self.vector.iter().copied()).collect()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (logits, vector) = bytes.split_at_checked(12)?;
        let logits = logits.as_chunks().0;
        Some(Self {
            logits: std::array::from_fn(|at| f32::from_le_bytes(logits[at])),
            vector: vector.to_vec(),
        })
    }
}

impl Entailment {
    pub fn load(folder: &Path) -> Result<Self, ModelError> {
        let (transformer, config, weights) = Transformer::load(folder)?;
        let width = transformer.encoder.width;
        let dense = |name, outputs| Dense::new(&weights, name, width, outputs);
        let output = |label: &str| {
            let found = config.id2label.iter().find(|&(&at, name)| at < 3 && name == label);
            found
                .map(|(&at, _)| at)
                .ok_or_else(|| ModelError::Unsupported(format!("it has no output for {label}")))
        };
        Ok(Self {
            hidden: dense("classifier.dense", width)?,
            output: dense("classifier.out_proj", 3)?,
            order: [output("entailment")?, output("contradiction")?, output("neutral")?],
            transformer,
        })
    }

    /// Whether the first text of each pair implies the second.
    pub fn read(&self, pairs: &[(&str, &str)]) -> Result<Vec<Reading>, ModelError> {
        let width = self.transformer.encoder.width;
        self.transformer.read(&self.transformer.tokenise(pairs)?, None, |tokens| {
            let hidden: Vec<f32> = self.hidden.apply(&tokens[..width]).into_iter().map(f32::tanh).collect();
            let logits = self.output.apply(&hidden);
            Reading { logits: self.order.map(|at| logits[at]), vector: pack(&mean(tokens, width)) }
        })
    }
}
