//! Sentence embeddings, and other readings by BERT-family models, computed in this process.
//!
//! The encoder is written out here on rten's kernels, because rten's own runner does not fit. That reads ONNX graphs
//! alone, and the multilingual model is safetensors. It cannot add the offer classifier's low-rank corrections to a
//! loaded model. A quantised graph rounds a whole batch with one scale, so a text's vector would depend on its
//! batch; here each token is rounded by itself, with no padding. And it is 78,000 more lines to compile.

mod adapter;
mod attention;
mod encoder;
mod entailment;
mod layers;
mod tagger;
mod weights;

use std::{
    path::{Path, PathBuf},
    sync::OnceLock,
};

use rayon::prelude::*;
use tokenizers::{EncodeInput, Tokenizer, TruncationParams};

pub(crate) use self::adapter::{Adapter, Matrix};
use self::{
    encoder::{Config, Encoder},
    weights::Weights,
};
pub use self::{
    entailment::{Entailment, Reading},
    tagger::NameTagger,
};
use crate::vectors::{add, normalise, pack};

/// Where a model's weights may be in its folder, in order of preference.
const WEIGHT_FILES: [&str; 5] = [
    "model.safetensors",
    "onnx/model_quantized.onnx",
    "model_quantized.onnx",
    "onnx/model.onnx",
    "model.onnx",
];

/// Sentence models are trained on no more than this; the rest of a text is not read.
const MAX_TOKENS: usize = 256;

/// Enough rows to keep the matrix kernels busy, and few enough to stay in a core's cache.
const BATCH_TOKENS: usize = 192;

/// Why a folder cannot be used as a model.
#[derive(Debug, thiserror::Error)]
pub enum ModelError {
    #[error("cannot read {path}: {reason}")]
    Unreadable { path: PathBuf, reason: String },
    #[error("{0} holds none of {files}", files = WEIGHT_FILES.join(", "))]
    NoWeights(PathBuf),
    #[error("the model is not a BERT model of the expected kind: {0}")]
    Unsupported(String),
    #[error("the model failed: {0}")]
    Failed(String),
}

impl ModelError {
    fn unreadable(path: &Path, reason: impl ToString) -> Self {
        Self::Unreadable { path: path.to_owned(), reason: reason.to_string() }
    }
}

/// What every kind of model has.
struct Transformer {
    tokenizer: Tokenizer,
    encoder: Encoder,
}

impl Transformer {
    /// Loads `config.json`, `tokenizer.json` and the weights from a folder laid out as on the model hub.
    fn load(folder: &Path) -> Result<(Self, Config, Weights), ModelError> {
        let path = folder.join("config.json");
        let config = std::fs::read(&path).map_err(|error| ModelError::unreadable(&path, error))?;
        let config = serde_json::from_slice(&config).map_err(|error| ModelError::unreadable(&path, error))?;
        let path = WEIGHT_FILES.iter().map(|file| folder.join(file)).find(|path| path.is_file());
        let weights = Weights::open(&path.ok_or_else(|| ModelError::NoWeights(folder.to_owned()))?)?;
        let encoder = Encoder::new(&config, &weights)?;

        let path = folder.join("tokenizer.json");
        let mut tokenizer =
            Tokenizer::from_file(&path).map_err(|error| ModelError::unreadable(&path, error))?;
        let cut = TruncationParams { max_length: encoder.max_tokens().min(MAX_TOKENS), ..Default::default() };
        tokenizer
            .with_padding(None)
            .with_truncation(Some(cut))
            .map_err(|error| ModelError::unreadable(&path, error))?;
        Ok((Self { tokenizer, encoder }, config, weights))
    }

    fn tokenise<'a, T: Into<EncodeInput<'a>> + Copy + Sync>(
        &self,
        texts: &[T],
    ) -> Result<Vec<Vec<u32>>, ModelError> {
        let tokenise =
            |text: &T| self.tokenizer.encode_fast(*text, true).map(|found| found.get_ids().to_vec());
        texts
            .par_iter()
            .map(tokenise)
            .collect::<Result<_, _>>()
            .map_err(|error| ModelError::Failed(error.to_string()))
    }

    /// What `read` makes of each text, given a row of numbers for each of its tokens.
    fn read<T: Send>(
        &self,
        tokens: &[Vec<u32>],
        adapter: Option<&Adapter>,
        read: impl Fn(&[f32]) -> T + Sync,
    ) -> Result<Vec<T>, ModelError> {
        let encoded = batches(tokens).into_par_iter().map(|batch| self.encoder.encode(batch, adapter, &read));
        Ok(encoded.collect::<Result<Vec<_>, _>>()?.into_iter().flatten().collect())
    }
}

/// A sentence model with mean pooling.
pub struct Embedder {
    transformer: Transformer,
    /// The vectors of the common subjects that themes can be named for.
    pub(crate) subjects: OnceLock<Vec<Vec<u8>>>,
}

impl Embedder {
    pub fn load(folder: &Path) -> Result<Self, ModelError> {
        Ok(Self { transformer: Transformer::load(folder)?.0, subjects: OnceLock::new() })
    }

    /// Whether the vocabulary is that of a model for English alone. Those have about 30,000 entries,
    /// and multilingual ones over 100,000.
    pub fn is_english_only(&self) -> bool {
        let knows = |word| self.transformer.tokenizer.token_to_id(word).is_some();
        self.transformer.tokenizer.get_vocab_size(false) < 60_000
            && ["because", "government", "neighbourhood"].into_iter().all(knows)
    }

    /// One [packed](pack) vector per text.
    pub fn embed(&self, texts: &[&str]) -> Result<Vec<Vec<u8>>, ModelError> {
        self.encode(texts, None, pack)
    }

    /// What `read` makes of each text's vector.
    pub(crate) fn encode<T>(
        &self,
        texts: &[&str],
        adapter: Option<&Adapter>,
        read: impl Fn(&[f32]) -> T,
    ) -> Result<Vec<T>, ModelError> {
        let width = self.transformer.encoder.width;
        let vectors = self
            .transformer
            .read(&self.transformer.tokenise(texts)?, adapter, |tokens| mean(tokens, width))?;
        Ok(vectors.iter().map(|vector| read(vector)).collect())
    }
}

/// The direction of the tokens' mean.
fn mean(tokens: &[f32], width: usize) -> Vec<f32> {
    let mut vector = vec![0.0; width];
    tokens.chunks_exact(width).for_each(|token| add(&mut vector, token, 1.0));
    normalise(&mut vector);
    vector
}

fn batches(mut texts: &[Vec<u32>]) -> Vec<&[Vec<u32>]> {
    let mut batches = Vec::new();
    while !texts.is_empty() {
        let mut tokens = 0;
        let full = texts.iter().position(|text| {
            tokens += text.len();
            tokens >= BATCH_TOKENS
        });
        let (batch, rest) = texts.split_at(full.map_or(texts.len(), |last| last + 1));
        batches.push(batch);
        texts = rest;
    }
    batches
}
