//! The words of a text, the lists that they are looked up in, and the capitals that a hasty writer left out.

use std::{
    collections::{HashMap, HashSet},
    ops::Range,
    sync::LazyLock,
};

use super::plain::Plain;
use crate::text::Language;

/// Under each `# heading`, entries in small letters with no accents. An underscore stands for a space.
static LISTS: LazyLock<HashMap<&str, HashSet<&str>>> = LazyLock::new(|| {
    let sections = include_str!("../../data/personal/words.txt").split("\n# ").skip(1);
    let list = |section: &'static str| {
        let (heading, entries) = section.split_once('\n')?;
        Some((heading.split(':').next()?, entries.split_whitespace().collect()))
    };
    sections.filter_map(list).collect()
});

pub fn is_in(list: &str, word: &str) -> bool {
    LISTS[list].contains(word)
}

pub fn is_stop_word(word: &str) -> bool {
    Language::ENGLISH.is_stop_word(word) || is_in("small", word)
}

pub struct Word<'a> {
    /// Without an `'s` at its end.
    pub at: Range<usize>,
    pub folded: String,
    pub has_capital: bool,
    pub is_shouted: bool,
    /// What stands between it and the word before.
    pub gap: &'a str,
}

impl Word<'_> {
    pub fn is(&self, list: &str) -> bool {
        is_in(list, &self.folded)
    }

    pub fn is_capitalised(&self) -> bool {
        self.has_capital && !self.is_shouted
    }

    pub fn is_initial(&self) -> bool {
        self.at.len() == 1
    }

    pub fn opens_sentence(&self) -> bool {
        self.at.start == self.gap.len() || self.gap.contains(['.', '!', '?', '\n', ':', '"', '~', '*'])
    }
}

/// Runs of letters, with the hyphens and apostrophes inside them.
pub fn words(plain: &Plain) -> Vec<Word<'_>> {
    let (text, bytes) = (&plain.text, plain.text.as_bytes());
    let is_letter = |at: usize| bytes.get(at).is_some_and(u8::is_ascii_alphabetic);
    let (mut all, mut at, mut done) = (Vec::new(), 0, 0);
    while let Some(start) = (at..bytes.len()).find(|&at| is_letter(at)) {
        at = start;
        while is_letter(at) || (is_letter(at + 1) && b"'-".contains(&bytes[at])) {
            at += 1;
        }
        let folded = text[start..at].to_ascii_lowercase();
        let folded = folded.strip_suffix("'s").unwrap_or(&folded).to_owned();
        let end = start + folded.len();
        all.push(Word {
            at: start..end,
            has_capital: bytes[start..end].iter().any(u8::is_ascii_uppercase),
            is_shouted: folded.len() > 1 && !bytes[start..end].iter().any(u8::is_ascii_lowercase),
            gap: &text[done..start],
            folded,
        });
        done = end;
    }
    all
}

/// Whether a word, or the word that it is a form of, is an ordinary one to a model that `knows` these spellings.
pub fn is_ordinary(word: &str, knows: &dyn Fn(&str) -> bool) -> bool {
    const ENDINGS: [&str; 10] = ["s", "es", "ed", "ing", "ly", "ers", "ness", "ful", "ment", "n't"];
    let is_form = |part: &str| {
        let mut stems =
            ENDINGS.iter().filter_map(|ending| part.strip_suffix(ending)).filter(|stem| stem.len() > 2);
        knows(part) || stems.any(|stem| knows(stem) || knows(&format!("{stem}e")))
    };
    is_stop_word(word) || is_in("ordinary", word) || (!is_in("given", word) && word.split('-').all(is_form))
}

/// The runs of words with capitals that hold an unusual one, and do not stand where a place would.
pub fn strange_names(plain: &Plain, knows: &dyn Fn(&str) -> bool) -> Vec<Range<usize>> {
    let words = words(plain);
    let is_proper = |word: &Word<'_>| word.is_capitalised() && !is_stop_word(&word.folded);
    let (mut all, mut is_placed) = (Vec::new(), false);
    for run in words.chunk_by(|a, b| is_proper(a) && is_proper(b) && b.gap == " ") {
        let (first, last) = (&run[0], &run[run.len() - 1]);
        let is_strange = is_proper(first) && run.iter().any(|word| !is_ordinary(&word.folded, knows));
        // Any word opens a sentence with a capital, a misspelt one too.
        let is_telling = run.len() > 1 || !first.opens_sentence();
        if is_strange && is_telling && !is_placed && !last.is("places") && run.len() < 5 && !plain.is_german {
            all.push(first.at.start..last.at.end);
        }
        is_placed = last.is("articles") || last.is("placings");
    }
    all
}

/// The text with capitals as a newspaper would set them, since the model goes by those. Each character keeps its place.
pub fn recased(text: &str, plain: &Plain, knows: &dyn Fn(&str) -> bool) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    let lower = |letter: &mut char| *letter = letter.to_lowercase().next().unwrap_or(*letter);
    let mut follows_given_name = false;
    for word in words(plain) {
        let is_surname = follows_given_name && word.gap == " " && word.is("surnames");
        follows_given_name = word.is("given");
        let letters = &mut letters[word.at.clone()];
        if word.is_capitalised() {
            continue;
        }
        letters.iter_mut().for_each(lower);
        let mut titled = word.folded.clone();
        titled[..1].make_ascii_uppercase();
        let is_proper = match plain.is_english {
            true if knows(&word.folded) || is_stop_word(&word.folded) => word.folded == "i",
            true => knows(&titled) || !is_ordinary(&word.folded, knows),
            false => word.is_shouted,
        };
        if is_proper || is_surname || follows_given_name {
            letters[0] = letters[0].to_uppercase().next().unwrap_or(letters[0]);
        }
    }
    letters.into_iter().collect()
}
