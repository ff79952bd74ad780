//! What the filled cells of a column are like: numbers, choices or free text.

use std::collections::HashSet;

use crate::cell;

#[derive(Default)]
pub struct Profile {
    filled: usize,
    distinct: usize,
    data: usize,
    words: usize,
}

impl Profile {
    pub fn of(values: impl Iterator<Item = impl AsRef<str>>) -> Self {
        let (mut profile, mut seen) = (Self::default(), HashSet::new());
        for value in values.filter(|value| !value.as_ref().is_empty()) {
            let value = value.as_ref();
            let value = &value[..value.floor_char_boundary(400)];
            profile.filled += 1;
            profile.distinct += usize::from(seen.insert(value.to_owned()));
            profile.data += usize::from(cell::is_data(value));
            profile.words += cell::words(value);
        }
        profile
    }

    pub fn mean_words(&self) -> f64 {
        self.words as f64 / self.filled.max(1) as f64
    }

    pub fn is_data(&self) -> bool {
        self.filled > 0 && self.data * 10 >= self.filled * 8
    }

    /// A few short values, over and over.
    pub fn is_choice(&self) -> bool {
        self.filled > 0 && self.distinct <= 30 && self.distinct * 2 <= self.filled && self.mean_words() < 8.0
    }

    pub fn has_words(&self) -> bool {
        self.filled > 0 && !self.is_data()
    }

    pub fn is_open(&self) -> bool {
        self.has_words() && !self.is_choice()
    }

    /// Numbers, or choices of a word or two.
    pub fn is_terse(&self) -> bool {
        (self.is_choice() || self.is_data()) && self.mean_words() < 3.0
    }

    /// Short answers, no two alike.
    pub fn is_varied(&self) -> bool {
        self.is_open() && self.mean_words() >= 2.0 && self.distinct == self.filled
    }

    pub fn is_free_text(&self) -> bool {
        self.is_open() && self.mean_words() >= 3.0
    }
}
