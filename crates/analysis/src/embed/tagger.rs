//! A model that says of each word whether it names a person.

use std::path::Path;

use rayon::prelude::*;
use tokenizers::{Encoding, TruncationParams};

use super::{ModelError, Transformer, layers::Dense};

/// A long text is read in windows of so many tokens, which overlap, so that no name is seen only at an edge.
const WINDOW: usize = 160;
const OVERLAP: usize = 16;

pub struct NameTagger {
    transformer: Transformer,
    output: Dense,
    /// Which outputs mean a person.
    personal: Vec<usize>,
}

impl NameTagger {
    pub fn load(folder: &Path) -> Result<Self, ModelError> {
        let (mut transformer, config, weights) = Transformer::load(folder)?;
        let windows = TruncationParams { max_length: WINDOW, stride: OVERLAP, ..Default::default() };
        transformer
            .tokenizer
            .with_truncation(Some(windows))
            .map_err(|error| ModelError::unreadable(folder, error))?;
        let labels = config.id2label.values().enumerate();
        Ok(Self {
            output: Dense::new(&weights, "classifier", transformer.encoder.width, config.id2label.len())?,
            personal: labels.filter(|(_, label)| label.ends_with("-PER")).map(|(at, _)| at).collect(),
            transformer,
        })
    }

    /// Whether a word, with these capitals, is common enough to be one token.
    pub fn knows(&self, word: &str) -> bool {
        self.transformer.tokenizer.token_to_id(word).is_some()
    }

    /// For each text, the place of each word's first character, in order, with the chance that it names a person.
    pub fn people(&self, texts: &[String]) -> Result<Vec<Vec<(usize, f32)>>, ModelError> {
        let cut = |text: &String| {
            let mut first = self.transformer.tokenizer.encode_char_offsets(text.as_str(), true)?;
            let rest = first.take_overflowing();
            Ok([first].into_iter().chain(rest).collect())
        };
        let windows: tokenizers::Result<Vec<Vec<Encoding>>> = texts.par_iter().map(cut).collect();
        let windows = windows.map_err(|error| ModelError::Failed(error.to_string()))?;
        let tokens: Vec<_> = windows.iter().flatten().map(|window| window.get_ids().to_vec()).collect();
        let width = self.transformer.encoder.width;
        let read =
            |states: &[f32]| states.chunks_exact(width).map(|state| self.chance(state)).collect::<Vec<_>>();
        let mut chances = self.transformer.read(&tokens, None, read)?.into_iter();
        let words = |windows: &Vec<Encoding>| {
            let mut words = Vec::new();
            for (window, chances) in windows.iter().zip(&mut chances) {
                let tokens = window.get_tokens().iter().zip(window.get_offsets()).zip(chances);
                let firsts =
                    tokens.filter(|((token, (start, end)), _)| start < end && !token.starts_with("##"));
                words.extend(firsts.map(|((_, &(start, _)), chance)| (start, chance)));
            }
            words.sort_by_key(|&(start, _)| start);
            words
        };
        Ok(windows.iter().map(words).collect())
    }

    fn chance(&self, state: &[f32]) -> f32 {
        let logits = self.output.apply(state);
        let top = logits.iter().copied().fold(f32::MIN, f32::max);
        let weight = |logit: f32| (logit - top).exp();
        self.personal.iter().map(|&at| weight(logits[at])).sum::<f32>()
            / logits.into_iter().map(weight).sum::<f32>()
    }
}
