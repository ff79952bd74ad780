//! Small logistic heads over a text's wording and, where there is one, its sentence embedding.

use std::{collections::HashMap, fmt::Write, sync::LazyLock};

use super::wording;
use crate::{
    embed::{Embedder, ModelError},
    vectors::Vectors,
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

/// An embedding has length one, and would be drowned by the wording without this.
const MEANING: f32 = 4.0;

static WORDING: LazyLock<Heads> =
    LazyLock::new(|| Heads::parse(include_str!("../../data/offers/heads-wording.tsv")));
static WITH_MEANING: LazyLock<Heads> =
    LazyLock::new(|| Heads::parse(include_str!("../../data/offers/heads-meaning.tsv")));

/// A weight for each feature and head.
pub struct Heads(pub(super) HashMap<String, Row>);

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

impl Heads {
    /// The heads that ship with the program. Those `with_meaning` fit all-MiniLM-L6-v2 alone.
    pub fn built_in(with_meaning: bool) -> &'static Self {
        if with_meaning { &WITH_MEANING } else { &WORDING }
    }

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

    pub(super) fn score(&self, features: &[(String, f32)]) -> Scores {
        let mut logits = Row::default();
        for (row, value) in features.iter().filter_map(|(name, value)| Some((self.0.get(name)?, value))) {
            logits.iter_mut().zip(row).for_each(|(logit, weight)| *logit += weight * value);
        }
        Scores(logits)
    }
}

/// The features of each text.
pub(super) fn features(
    texts: &[&str],
    embedder: Option<&Embedder>,
) -> Result<Vec<Vec<(String, f32)>>, ModelError> {
    let mut all: Vec<_> = texts.iter().map(|text| wording::features(text)).collect();
    let packed = embedder.map(|embedder| embedder.embed(texts)).transpose()?;
    if let Some(vectors) = packed.as_deref().and_then(Vectors::unpack) {
        for (features, vector) in all.iter_mut().zip(vectors.rows()) {
            features
                .extend(vector.iter().enumerate().map(|(at, value)| (format!("e:{at}"), value * MEANING)));
        }
    }
    Ok(all)
}
