//! Finds the responses that say what someone is about to say.

use crate::{
    text::{Languages, Terms, Vocabulary},
    vectors::packed_cosine,
};

/// The least similarity that is worth showing, by meaning and by shared words.
const BY_MEANING: f32 = 0.45;
const BY_WORDS: f32 = 0.3;

pub struct Index {
    vocabulary: Vocabulary,
    terms: Vec<Terms>,
    vectors: Vec<Option<Vec<u8>>>,
}

impl Index {
    /// A text that has no [packed](crate::vectors::pack) vector yet is compared by its words.
    pub fn new(texts: &[&str], vectors: Vec<Option<Vec<u8>>>) -> Self {
        let languages = Languages::of(texts);
        let (vocabulary, terms) = Vocabulary::of(texts, &languages.of_each(texts), languages);
        Self { vocabulary, terms, vectors }
    }

    pub fn has_vectors(&self) -> bool {
        self.vectors.iter().any(Option::is_some)
    }

    /// The positions of up to `count` texts, the most similar first.
    pub fn search(&self, draft: &str, vector: Option<&[u8]>, count: usize) -> Vec<usize> {
        let words = self.vocabulary.read(draft);
        let similarity = |(terms, stored): (&Terms, &Option<Vec<u8>>)| match vector.zip(stored.as_deref()) {
            Some((draft, stored)) => {
                Some(packed_cosine(draft, stored)).filter(|&cosine| cosine >= BY_MEANING)
            }
            None => Some(words.cosine(terms)).filter(|&cosine| cosine >= BY_WORDS),
        };
        let scored = self.terms.iter().zip(&self.vectors).map(similarity).enumerate();
        let mut found: Vec<_> = scored.filter_map(|(at, similarity)| Some((at, similarity?))).collect();
        found.sort_by(|a, b| b.1.total_cmp(&a.1));
        found.into_iter().take(count).map(|(at, _)| at).collect()
    }
}
