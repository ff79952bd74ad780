//! Texts as weighted sets of terms: the stems of their words, or pairs of Chinese characters.

use std::collections::{HashMap, HashSet};

use rayon::prelude::*;

use super::{Language, Languages, words};
use crate::vectors::{Vectors, normalise};

/// Cutting words to this length joins most of their forms, in any language.
const STEM: usize = 5;

/// The width of the vectors that stand in for a model's. They only propose neighbours.
const HASHED_WIDTH: usize = 512;

/// A text's terms in rising order, weighted by rarity, with a length of one.
#[derive(Clone, Debug, Default)]
pub(crate) struct Terms(Vec<(u32, f32)>);

/// In how many texts each term occurs.
pub(crate) struct Vocabulary {
    languages: Languages,
    counts: HashMap<u32, u32>,
    /// The stems that are looked for inside compounds.
    parts: HashSet<u32>,
    texts: usize,
}

impl Vocabulary {
    /// `each` has the language of each text.
    pub fn of(texts: &[&str], each: &[Language], languages: Languages) -> (Self, Vec<Terms>) {
        let read = |parts: &HashSet<u32>| {
            texts
                .par_iter()
                .zip(each)
                .map(|(text, &language)| terms(text, language, parts))
                .collect::<Vec<_>>()
        };
        let mut parts = HashSet::new();
        if each.iter().any(|language| language.compounds()) {
            parts = read(&HashSet::new()).into_iter().flatten().collect();
        }
        let found = read(&parts);
        let mut counts = HashMap::new();
        found.iter().flatten().for_each(|&term| *counts.entry(term).or_default() += 1);
        let vocabulary = Self { languages, counts, parts, texts: texts.len() };
        let weighted = found.par_iter().map(|terms| vocabulary.weigh(terms)).collect();
        (vocabulary, weighted)
    }

    pub fn read(&self, text: &str) -> Terms {
        self.weigh(&terms(text, self.languages.of_text(text), &self.parts))
    }

    /// From 0 to 1, how far `texts` use every word of a phrase more than others do. A quarter of them is plenty.
    pub fn bears_out(&self, phrase: &str, texts: &[&Terms]) -> f32 {
        let Terms(terms) = self.read(phrase);
        let support = |(term, _): &(u32, f32)| {
            let users =
                texts.iter().filter(|text| text.0.binary_search_by_key(term, |own| own.0).is_ok()).count();
            let others = (self.count(*term) as f32 - users as f32)
                / (self.texts + 10).saturating_sub(texts.len()) as f32;
            (4.0 * (users as f32 / texts.len() as f32 - others)).clamp(0.03, 1.0)
        };
        terms.iter().map(support).product::<f32>().powf(1.0 / terms.len().max(1) as f32)
    }

    fn weigh(&self, terms: &[u32]) -> Terms {
        let rarity = |term| 1.0 + ((self.texts + 1) as f32 / (self.count(term) + 1) as f32).ln();
        Terms::scaled(terms.iter().map(|&term| (term, rarity(term))).collect())
    }

    fn count(&self, term: u32) -> u32 {
        self.counts.get(&term).copied().unwrap_or(0)
    }

    /// Folds each text's shared terms into a short vector, so that texts with common terms are close.
    pub fn hashed(&self, texts: &[Terms]) -> Vectors {
        let mut vectors = Vectors::zeros(texts.len(), HASHED_WIDTH);
        for (vector, Terms(terms)) in vectors.rows_mut().zip(texts) {
            for &(term, weight) in terms.iter().filter(|&&(term, _)| self.count(term) > 1) {
                // Three slots per term, so that two terms that meet in one are still told apart.
                for bits in [term, term >> 10, term >> 20] {
                    vector[(bits >> 1) as usize % HASHED_WIDTH] +=
                        if bits & 1 == 0 { weight } else { -weight };
                }
            }
            normalise(vector);
        }
        vectors
    }
}

impl Terms {
    fn scaled(mut terms: Vec<(u32, f32)>) -> Self {
        let length = terms.iter().map(|(_, weight)| weight * weight).sum::<f32>().sqrt();
        terms.iter_mut().for_each(|(_, weight)| *weight /= length);
        Self(terms)
    }

    pub fn cosine(&self, other: &Self) -> f32 {
        let weight =
            |term| other.0.binary_search_by_key(term, |&(term, _)| term).map_or(0.0, |at| other.0[at].1);
        self.0.iter().map(|(term, own)| own * weight(term)).sum()
    }
}

fn terms(text: &str, language: Language, parts: &HashSet<u32>) -> Vec<u32> {
    let mut terms = Vec::new();
    let mut before: Option<char> = None;
    for word in words(text) {
        let last = before.take().filter(|_| word.joined);
        if language.is_stop_word(&word.folded) {
            continue;
        }
        if word.is_unspaced() {
            terms.extend(last.map(|last| hash(word.text.chars().chain([last])) as u32));
            before = word.text.chars().next();
        }
        let singular = word.folded.strip_suffix('s').filter(|stem| stem.len() > 2 && !stem.ends_with('s'));
        terms.push(hash(singular.unwrap_or(&word.folded).chars().take(STEM)) as u32);
        if language.compounds() {
            let letters: Vec<char> = word.folded.chars().collect();
            let inner = letters.windows(STEM).skip(3).map(|stem| hash(stem.iter().copied()) as u32);
            terms.extend(inner.filter(|stem| parts.contains(stem)));
        }
    }
    terms.sort_unstable();
    terms.dedup();
    terms
}

/// The same for texts that differ in case and spacing alone. It is stored, so it must never change.
pub(crate) fn fingerprint(text: &str) -> u64 {
    hash(text.chars().filter(|letter| !letter.is_whitespace()).flat_map(char::to_lowercase))
}

/// FNV-1a over characters, with the high bits mixed into the low ones.
pub(crate) fn hash(letters: impl Iterator<Item = char>) -> u64 {
    scramble(letters.fold(0xcbf2_9ce4_8422_2325, |hash: u64, letter| {
        (hash ^ u64::from(letter)).wrapping_mul(0x100_0000_01b3)
    }))
}

pub(crate) fn scramble(hash: u64) -> u64 {
    let hash = (hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    hash ^ hash >> 29
}
