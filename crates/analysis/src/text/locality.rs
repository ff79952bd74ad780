//! The town or organisation that a conversation takes place in. Many texts name it, whatever they are about.

use std::{borrow::Cow, collections::BTreeMap};

use super::{Language, Word, words};

const SAMPLE: usize = 2_000;

/// The words of its name, folded. Empty when no name stands out.
pub(crate) struct Locality {
    name: Vec<String>,
    initials: Option<String>,
}

impl Locality {
    /// A proper name that is in a good share of the texts, and far ahead of every other.
    pub fn of(texts: &[&str], language: Language) -> Self {
        let sample: Vec<_> =
            texts.iter().step_by(texts.len().div_ceil(SAMPLE).max(1)).map(|text| words(text)).collect();
        let is_proper = |word: &Word| {
            word.text.starts_with(char::is_uppercase)
                && !language.is_stop_word(&word.folded)
                && !language.capitalises_nouns()
        };
        let mut counts = BTreeMap::<Vec<String>, usize>::new();
        for words in &sample {
            let runs = words.chunk_by(|a, b| is_proper(a) && is_proper(b) && b.joined);
            // A capital that opens a sentence proves nothing.
            for run in runs.filter(|run| is_proper(&run[0]) && (run[0].joined || run.len() > 1)) {
                *counts.entry(run.iter().map(|word| bare(word).to_owned()).collect()).or_default() += 1;
            }
        }
        let (name, count) = counts
            .iter()
            .max_by_key(|&(_, count)| count)
            .map_or((&[][..], 0), |(name, &count)| (name, count));
        let initials =
            (name.len() > 1).then(|| name.iter().filter_map(|word| word.chars().next()).collect::<String>());
        let others = counts.iter().filter(|(other, _)| *other != name && Some(other.concat()) != initials);
        let runner_up = others.map(|(_, &count)| count).max().unwrap_or(0);
        if count >= 20 && count * 15 >= sample.len() && count >= 2 * runner_up {
            Self { name: name.to_vec(), initials }
        } else {
            Self { name: Vec::new(), initials: None }
        }
    }

    /// The text with a comma wherever it named the locality, in full or by its initials.
    pub fn remove_from<'a>(&self, text: &'a str) -> Cow<'a, str> {
        let words = if self.name.is_empty() { Vec::new() } else { words(text) };
        let (mut plain, mut copied) = (String::new(), 0);
        for (at, word) in words.iter().enumerate() {
            let in_full =
                words.get(at..at + self.name.len()).filter(|run| run.iter().map(bare).eq(&self.name));
            let last = in_full
                .and_then(<[_]>::last)
                .or((self.initials.as_deref() == Some(bare(word))).then_some(word));
            if let Some(last) = last.filter(|_| word.start >= copied) {
                plain.extend([&text[copied..word.start], ","]);
                copied = last.end();
            }
        }
        if copied == 0 { Cow::Borrowed(text) } else { Cow::Owned(plain + &text[copied..]) }
    }
}

fn bare<'a>(word: &'a Word) -> &'a str {
    word.folded.trim_end_matches("'s")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn locality(texts: [&str; 2]) -> Locality {
        Locality::of(&texts.repeat(20), Language::ENGLISH)
    }

    #[test]
    fn the_name_that_stands_out_is_removed_in_every_form() {
        let locality = locality(["Alder Creek needs a pool", "More buses"]);
        assert_eq!(locality.remove_from("In AC, alder creek's roads"), "In ,, , roads");
    }

    #[test]
    fn two_common_names_are_subjects_and_not_a_setting() {
        let locality = locality(["The app for Android crashes", "The app for Windows is slow"]);
        assert_eq!(locality.remove_from("Android and Windows"), "Android and Windows");
    }
}
