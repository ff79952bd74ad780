//! What the filled cells of a column are like: numbers, choices or free text. Placeholders do not count.

use std::collections::HashMap;

use crate::cell;

/// A closed question has no more options than this, and no longer ones.
const MOST_OPTIONS: usize = 30;
const WORDS_OF_AN_OPTION: f64 = 8.0;
/// Free text has this many words on average, or else this many sentences that nobody else wrote.
const WORDS_OF_FREE_TEXT: f64 = 3.0;
const OWN_SENTENCES: usize = 3;
const WORDS_OF_A_SENTENCE: usize = 5;

#[derive(Default)]
pub struct Profile {
    pub filled: usize,
    distinct: usize,
    data: usize,
    /// The data that have letters, as ids and addresses do.
    lettered: usize,
    words: usize,
    own_sentences: usize,
}

impl Profile {
    pub fn of(values: impl Iterator<Item = impl AsRef<str>>) -> Self {
        let mut seen: HashMap<String, usize> = HashMap::new();
        for value in values.filter(|value| !value.as_ref().is_empty()) {
            let value = value.as_ref();
            *seen.entry(value[..value.floor_char_boundary(400)].to_owned()).or_default() += 1;
        }
        let mut profile = Self::default();
        for (value, times) in seen.into_iter().filter(|(value, _)| !cell::is_blank(value)) {
            let (is_data, words) = (cell::is_data(&value), cell::words(&value));
            profile.filled += times;
            profile.distinct += 1;
            profile.data += times * usize::from(is_data);
            profile.lettered += times * usize::from(is_data && cell::has_letters(&value));
            profile.words += times * words;
            profile.own_sentences += usize::from(times == 1 && !is_data && words >= WORDS_OF_A_SENTENCE);
        }
        profile
    }

    fn mean_words(&self) -> f64 {
        self.words as f64 / self.filled.max(1) as f64
    }

    /// Most are numbers, dates, ids or addresses.
    pub fn is_data(&self) -> bool {
        self.data > self.filled - self.data
    }

    /// Whether `text` would pass for one of the column's data. A code such as `G01Q05` is no number.
    pub fn could_hold(&self, text: &str) -> bool {
        self.is_data() && cell::is_data(text) && (self.lettered > 0 || !cell::has_letters(text))
    }

    /// A few short values, each given twice on average.
    pub fn is_choice(&self) -> bool {
        let repeated = self.filled > 0 && self.distinct <= MOST_OPTIONS.min(self.filled / 2);
        repeated && self.mean_words() < WORDS_OF_AN_OPTION && self.own_sentences < OWN_SENTENCES
    }

    pub fn has_words(&self) -> bool {
        self.filled > 0 && !self.is_data()
    }

    pub fn is_open(&self) -> bool {
        self.has_words() && !self.is_choice()
    }

    /// Short answers, no two alike.
    pub fn is_varied(&self) -> bool {
        self.is_open() && self.mean_words() >= 2.0 && self.distinct == self.filled
    }

    pub fn is_free_text(&self) -> bool {
        (self.is_open() && self.mean_words() >= WORDS_OF_FREE_TEXT) || self.own_sentences >= OWN_SENTENCES
    }

    pub fn has_sentences(&self) -> bool {
        self.is_free_text() && self.mean_words() >= WORDS_OF_A_SENTENCE as f64
    }
}
