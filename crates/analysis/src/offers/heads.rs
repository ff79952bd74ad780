//! What is judged of a single text, and the two sets of trained heads that judge it.

use std::{collections::HashMap, fmt::Write, sync::LazyLock};

use super::wording;
use crate::{
    embed::{Adapter, Embedder, Matrix, ModelError},
    vectors::dot,
};

/// What each head says of a text.
#[derive(Clone, Copy)]
pub(super) enum Head {
    Warranted,
    Explicit,
    External,
    Owned,
    /// It only points at its subject: "look into that".
    Pointing,
    /// It names something that a later message could point at.
    Topical,
    /// It reports a fact that was looked up.
    Finding,
    /// It adjusts the scope of something already asked for.
    Amends,
}

pub(super) const HEADS: usize = 8;
pub(super) type Row = [f32; HEADS];

pub(super) static BY_WORDING: LazyLock<WordingHeads> =
    LazyLock::new(|| WordingHeads::parse(include_str!("../../data/offers/wording-heads.tsv")));
static BY_MEANING: LazyLock<Option<MeaningHeads>> =
    LazyLock::new(|| MeaningHeads::read(include_bytes!("../../data/offers/meaning-heads.bin")));

/// One logit for each head.
pub(super) struct Scores(Row);

impl Scores {
    pub fn mean(all: &[Self]) -> Self {
        Self(std::array::from_fn(|head| {
            all.iter().map(|scores| scores.0[head]).sum::<f32>() / all.len() as f32
        }))
    }

    pub fn of(&self, head: Head) -> f64 {
        f64::from(sigmoid(self.0[head as usize]))
    }
}

pub(super) fn sigmoid(logit: f32) -> f32 {
    (1.0 + (-logit).exp()).recip()
}

/// `embedder` must be all-MiniLM-L6-v2. Without it, wording alone is judged.
pub(super) fn score(texts: &[&str], embedder: Option<&Embedder>) -> Result<Vec<Scores>, ModelError> {
    let Some(embedder) = embedder else {
        return Ok(texts.iter().map(|text| BY_WORDING.score(&wording::features(text))).collect());
    };
    BY_MEANING
        .as_ref()
        .ok_or_else(|| ModelError::Failed("its heads are damaged".into()))?
        .score(texts, embedder)
}

/// A weight for each feature of the wording, and each head.
pub struct WordingHeads(pub(super) HashMap<String, Row>);

impl WordingHeads {
    fn parse(table: &str) -> Self {
        let rows = table.lines().filter_map(|line| {
            let (name, weights) = line.split_once('\t')?;
            let weights: Vec<f32> = weights.split('\t').filter_map(|cell| cell.parse().ok()).collect();
            Some((name.to_owned(), Row::try_from(weights).ok()?.map(|hundredths| hundredths / 100.0)))
        });
        Self(rows.collect())
    }

    /// A line for each feature that matters, with its weights in hundredths.
    pub fn table(&self) -> String {
        let mut rows: Vec<_> =
            self.0.iter().map(|(name, row)| (name, row.map(|w| (w * 100.0).round() as i32))).collect();
        rows.retain(|(_, row)| row.iter().any(|weight| weight.abs() >= 15));
        rows.sort();
        rows.into_iter().fold(String::new(), |mut table, (name, row)| {
            let _ = writeln!(table, "{name}\t{}", row.map(|weight| weight.to_string()).join("\t"));
            table
        })
    }

    fn score(&self, features: &[(String, f32)]) -> Scores {
        let mut logits = Row::default();
        for (row, value) in features.iter().filter_map(|(name, value)| Some((self.0.get(name)?, value))) {
            logits.iter_mut().zip(row).for_each(|(logit, weight)| *logit += weight * value);
        }
        Scores(logits)
    }
}

/// Linear heads on the sentence model, which is adapted to them. `training/adapt.py` writes the file.
struct MeaningHeads {
    weights: Matrix,
    biases: Row,
    adapter: Adapter,
}

impl MeaningHeads {
    fn read(mut bytes: &[u8]) -> Option<Self> {
        let (weights, biases) =
            (Matrix::take(&mut bytes)?, Matrix::take(&mut bytes)?.values.try_into().ok()?);
        Some(Self { weights, biases, adapter: Adapter::read(bytes)? })
    }

    fn score(&self, texts: &[&str], embedder: &Embedder) -> Result<Vec<Scores>, ModelError> {
        let scores = |vector: &[f32]| {
            let mut logits = self.biases;
            logits.iter_mut().zip(self.weights.rows()).for_each(|(logit, row)| *logit += dot(row, vector));
            Scores(logits)
        };
        embedder.encode(texts, Some(&self.adapter), scores)
    }
}
