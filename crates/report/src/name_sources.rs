//! Traces a theme's name to the responses that hold its words, so that it does not outlive them.

use crate::line::Span;

use std::collections::BTreeSet;

use waggle_core::{ids::ResponseId, text::fold};

/// Words that fewer responses hold are those people's own.
const COMMON: usize = 3;
/// How many of those that hold a common word are remembered.
const SAMPLED: usize = 12;

/// Texts as their bare words.
pub struct Wording(Vec<(ResponseId, String)>);

#[derive(Default)]
pub struct Trace {
    pub sources: BTreeSet<ResponseId>,
    held_by: BTreeSet<Vec<ResponseId>>,
    /// Whether one of its words is in none of the texts.
    pub has_other_words: bool,
}

impl Wording {
    pub fn of<'a>(texts: impl IntoIterator<Item = (ResponseId, &'a str)>) -> Self {
        Self(texts.into_iter().map(|(id, text)| (id, bare(text))).collect())
    }

    /// A name that no text holds whole, such as a heading of several phrases, is traced word by word.
    pub fn trace(&self, name: &str) -> Trace {
        // A name that was taken already has its id added.
        let number = |rest: &str| rest.strip_suffix(')').is_some_and(|id| id.parse::<u32>().is_ok());
        let words =
            bare(name.rsplit_once(" (").filter(|(_, rest)| number(rest)).map_or(name, |(name, _)| name));
        let parts = match self.holders(&words) {
            whole if whole.is_empty() => words.split(' ').map(|word| self.holders(word)).collect(),
            whole => vec![whole],
        };
        let mut trace = Trace::default();
        for holders in parts {
            trace.has_other_words |= holders.is_empty();
            if holders.len() < COMMON {
                trace.sources.extend(holders);
            } else {
                trace
                    .held_by
                    .insert(holders.iter().copied().step_by(holders.len().div_ceil(SAMPLED)).collect());
            }
        }
        trace
    }

    fn holders(&self, words: &str) -> Vec<ResponseId> {
        self.0.iter().filter(|(_, text)| text.contains(words)).map(|&(id, _)| id).collect()
    }
}

impl Trace {
    pub fn name(self, text: &str) -> Span {
        Span::Name {
            text: text.into(),
            sources: Vec::from_iter(self.sources),
            held_by: Vec::from_iter(self.held_by),
        }
    }
}

/// Only the words, folded, with one space between them.
fn bare(text: &str) -> String {
    fold(text)
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}
