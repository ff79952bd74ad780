//! Finds past decisions by their words and their meaning. It is kept current one entry at a time.

use std::{collections::HashMap, hash::Hash};

use waggle_core::text::search_form;

use crate::{
    text::{Languages, Word, words},
    vectors::packed_cosine,
};

/// A query's words beyond these are compared by meaning alone.
const MOST_TERMS: usize = 16;
/// What having all of a query's words adds to the cosine.
const WORDS_WEIGHT: f32 = 0.5;

/// An entry is found when it reaches either bound.
#[derive(Clone, Copy)]
pub struct Bounds {
    /// The cosine of its vector and the query's.
    pub meaning: f32,
    /// The share of the query's words that it has, a rare word counting for more.
    pub words: f32,
}

struct Entry<Id> {
    id: Id,
    /// Each folded word after a space, so that a search for a space and some letters finds a word's beginning.
    words: String,
    vector: Option<Vec<u8>>,
    time: i64,
}

pub struct SearchIndex<Id> {
    entries: Vec<Entry<Id>>,
    places: HashMap<Id, usize>,
}

impl<Id> Default for SearchIndex<Id> {
    fn default() -> Self {
        Self { entries: Vec::new(), places: HashMap::new() }
    }
}

impl<Id: Copy + Hash + Ord> SearchIndex<Id> {
    /// Adds an entry, or replaces it. Without a [packed](crate::vectors::pack) vector it is found by its words.
    pub fn put(&mut self, id: Id, text: &str, vector: Option<Vec<u8>>, time: i64) {
        self.remove(id);
        self.places.insert(id, self.entries.len());
        self.entries.push(Entry { id, words: spaced(&words(text)), vector, time });
    }

    pub fn remove(&mut self, id: Id) {
        if let Some(place) = self.places.remove(&id) {
            self.entries.swap_remove(place);
            self.places.extend(self.entries.get(place).map(|moved| (moved.id, place)));
        }
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    pub fn lacks_vectors(&self) -> bool {
        self.entries.iter().any(|entry| entry.vector.is_none())
    }

    /// The best match first, and of equals the latest. The order in which entries were put makes no difference.
    pub fn search(&self, query: &Terms, vector: Option<&[u8]>, least: Bounds) -> Vec<Id> {
        let mut found = Vec::new();
        for (entry, share) in self.entries.iter().zip(self.shares(&query.0)) {
            let cosine = vector.zip(entry.vector.as_deref()).map_or(0.0, |(a, b)| packed_cosine(a, b));
            if cosine >= least.meaning || share >= least.words {
                found.push((cosine.max(0.0) + WORDS_WEIGHT * share, entry.time, entry.id));
            }
        }
        found.sort_unstable_by(|a, b| b.0.total_cmp(&a.0).then((b.1, b.2).cmp(&(a.1, a.2))));
        found.into_iter().map(|(.., id)| id).collect()
    }

    fn shares(&self, terms: &[Term]) -> Vec<f32> {
        let (mut shares, mut total) = (vec![0.0; self.entries.len()], f32::MIN_POSITIVE);
        for term in terms {
            let has =
                |&place: &usize| term.iter().any(|form| self.entries[place].words.contains(form.as_str()));
            let holders: Vec<_> = (0..self.entries.len()).filter(has).collect();
            let rarity = (1.0 + self.entries.len() as f32 / (holders.len() as f32 + 0.5)).ln();
            holders.into_iter().for_each(|place| shares[place] += rarity);
            total += rarity;
        }
        shares.into_iter().map(|share| share / total).collect()
    }
}

fn spaced(words: &[Word]) -> String {
    search_form(&words.iter().flat_map(|word| [" ", &word.folded]).collect::<String>())
}

/// The forms of which an entry must have one.
type Term = Vec<String>;

/// A query's words, read once for any number of indexes.
pub struct Terms(Vec<Term>);

impl Terms {
    pub fn of(query: &str) -> Self {
        Self(terms(query))
    }
}

/// What to look for: each telling word's stem. Without spaces nothing says where a word ends, so there each character
/// is looked for with the one before it or the one after.
fn terms(query: &str) -> Vec<Term> {
    let (words, language) = (words(query), Languages::of(&[query]).main());
    let touch = |a: &Word, b: &Word| a.is_unspaced() && b.is_unspaced() && a.end() == b.start;
    let mut terms = Vec::new();
    for run in words.chunk_by(touch) {
        for (at, word) in run.iter().enumerate() {
            let forms = match &run[at.saturating_sub(1)..run.len().min(at + 2)] {
                alone @ [_] => vec![stem(&spaced(alone)).to_owned()],
                near => near.windows(2).map(spaced).collect(),
            };
            terms.push((forms, !language.is_stop_word(&word.folded)));
        }
    }
    let any_telling = terms.iter().any(|&(_, is_telling)| is_telling);
    let kept = terms.into_iter().filter(|&(_, is_telling)| is_telling || !any_telling);
    kept.take(MOST_TERMS).map(|(forms, _)| forms).collect()
}

/// Without an English ending, if enough is left to tell the word by.
fn stem(term: &str) -> &str {
    let stems =
        ["ing", "ies", "ed", "es", "'s", "s"].into_iter().filter_map(|ending| term.strip_suffix(ending));
    stems.into_iter().find(|stem| stem.trim_start().len() >= 4).unwrap_or(term)
}

#[cfg(test)]
mod tests {
    use super::*;

    const BOUNDS: Bounds = Bounds { meaning: 0.5, words: 0.6 };

    fn index(texts: &[&str]) -> SearchIndex<usize> {
        let mut index = SearchIndex::default();
        texts.iter().enumerate().for_each(|(id, text)| index.put(id, text, None, id as i64));
        index
    }

    #[test]
    fn words_match_from_their_beginning_in_any_case_and_with_other_endings() {
        let index =
            index(&["Deploy on Friday?", "Which location?", "Adopt a cat", "ΟΔΟΣ closed", "要不要蜂蜜"]);
        let found = |query| index.search(&Terms::of(query), None, BOUNDS);
        assert_eq!(
            [found("when are we DEPLOYING"), found("cat"), found("οδος"), found("蜂蜜")],
            [[0], [2], [3], [4]]
        );
        assert!(
            found("蜜蜂").is_empty() && found("%").is_empty() && found("deploy a cat location").is_empty()
        );
    }

    #[test]
    fn words_are_found_in_a_query_without_spaces() {
        let index = index(&["蜂蜜的價格要不要調高", "會議改到星期五", "ค่าโดยสารรถเมล์แพงเกินไป"]);
        let found = |query| index.search(&Terms::of(query), None, BOUNDS);
        assert_eq!([found("蜂蜜價格"), found("星期五的會議"), found("รถเมล์")], [[0], [1], [2]]);
        assert!(found("蜂蜜會議室預算").is_empty());
    }

    #[test]
    fn meaning_finds_what_shares_no_word_and_words_rank_it_higher() {
        let mut index = SearchIndex::default();
        index.put(1, "Ship it", Some(vec![100, 0]), 0);
        index.put(2, "Lunch", Some(vec![0, 100]), 0);
        index.put(3, "Release it", Some(vec![100, 30]), 0);
        assert_eq!(index.search(&Terms::of("release"), Some(&[100, 0]), BOUNDS), [3, 1]);
    }

    #[test]
    fn a_replaced_or_removed_entry_leaves_no_trace_and_equals_come_latest_first() {
        let mut index = index(&["Bees", "Bees", "Bees", "Bees"]);
        index.remove(0);
        index.put(3, "Wasps", None, 3);
        assert_eq!(index.search(&Terms::of("bees"), None, BOUNDS), [2, 1]);
        assert_eq!(index.search(&Terms::of("wasps"), None, BOUNDS), [3]);
    }
}
