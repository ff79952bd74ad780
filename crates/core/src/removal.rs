//! What stands where something was removed, and taking a message's words back out of what was made from them.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::{Timestamp, ids::UserId, text::fold};

/// Stands for a whole text.
pub const REMOVED: &str = "(removed)";
/// Stands for some of its words.
const GAP: &str = "[…]";
/// In characters. A longer correction is not carried into what was made from the text.
const CORRECTION: usize = 60;

/// Who removed something that was on record.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Removal {
    pub by: UserId,
    pub by_name: String,
    pub at: Timestamp,
}

impl Removal {
    /// From a row's columns, which are all null or none.
    pub fn of(by: Option<UserId>, by_name: Option<String>, at: Option<Timestamp>) -> Option<Self> {
        Some(Self { by: by?, by_name: by_name?, at: at? })
    }
}

/// What a text lost when it was edited or deleted.
///
/// A brief or a thread's option is cut from a message and then reworded by models and people, so it cannot be made
/// again. It is compared with the message word by word instead.
pub struct Erasure {
    /// Folded, as is `new`, which is empty for a deletion.
    old: String,
    new: String,
    /// When the edit changed one short run of words: those, folded, and what they became.
    correction: Option<(String, String)>,
}

impl Erasure {
    pub fn new(old: &str, new: &str) -> Self {
        Self { old: fold(old), new: fold(new), correction: correction(old, new) }
    }

    pub fn is_deletion(&self) -> bool {
        self.new.is_empty()
    }

    /// False for an edit that only added to the text, or changed its case or punctuation.
    pub fn loses_words(&self) -> bool {
        self.is_deletion() || words(&self.old).any(|word| !self.new.contains(&self.old[word]))
    }

    /// Whether a line of `text` was cut from the old text as it stood.
    pub fn is_quoted_in(&self, text: &str) -> bool {
        let is_quote = |line: &str| {
            let mut parts = line.split(GAP).map(|part| part.trim().trim_end_matches('…'));
            words(line).next().is_some() && parts.all(|part| self.old.contains(part))
        };
        fold(text).lines().any(is_quote)
    }

    /// `made` without what it took from the old text and the new one lacks. With nothing left, it is [`REMOVED`].
    pub fn clean(&self, made: &str) -> String {
        let mut kept = Vec::new();
        for line in made.split('\n') {
            let cleaned = self.clean_line(line);
            if cleaned == line || words(&cleaned).next().is_some() {
                kept.push(cleaned);
            }
        }
        let kept = kept.join("\n");
        if kept != made && kept.trim().is_empty() { REMOVED.into() } else { kept }
    }

    /// A line that is mostly the old text's loses every lost word. Any other loses only what looks like a key or a
    /// number, since it shares its common words by chance.
    fn clean_line(&self, line: &str) -> String {
        let (taken, own): (Vec<_>, Vec<_>) =
            words(line).partition(|word| self.old.contains(&fold(&line[word.clone()])));
        let bytes = |words: &[Range<usize>]| words.iter().map(Range::len).sum::<usize>();
        let is_copy = bytes(&taken) > bytes(&own);
        let mut lost = Vec::<Range<usize>>::new();
        for span in taken {
            let word = &line[span.clone()];
            if self.new.contains(&fold(word)) || !(is_copy || is_telling(word)) {
                continue;
            }
            match lost.last_mut().filter(|run| words(&line[run.end..span.start]).next().is_none()) {
                Some(run) => run.end = span.end,
                None => lost.push(span),
            }
        }
        let mut cleaned = line.to_owned();
        for run in lost.into_iter().rev() {
            let corrected = self.correction.as_ref().filter(|(was, _)| *was == fold(&line[run.clone()]));
            cleaned.replace_range(run, corrected.map_or(GAP, |(_, now)| now));
        }
        cleaned
    }
}

fn is_telling(word: &str) -> bool {
    word.len() >= 16 || (word.len() >= 3 && word.contains(|letter: char| letter.is_ascii_digit()))
}

/// The runs of letters and digits.
fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let runs = text.split(|letter: char| !letter.is_alphanumeric()).filter(|run| !run.is_empty());
    runs.map(move |run| {
        let start = run.as_ptr().addr() - text.as_ptr().addr();
        start..start + run.len()
    })
}

fn correction(old: &str, new: &str) -> Option<(String, String)> {
    let (was, now): (Vec<_>, Vec<_>) = (words(old).collect(), words(new).collect());
    let same = |(was, now): &(&Range<usize>, &Range<usize>)| old[(*was).clone()] == new[(*now).clone()];
    let head = was.iter().zip(&now).take_while(same).count();
    let tail = was[head..].iter().rev().zip(now[head..].iter().rev()).take_while(same).count();
    let middle = |words: &[Range<usize>]| {
        let changed = &words[head..words.len() - tail];
        Some(changed.first()?.start..changed.last()?.end)
    };
    let (was, now) = (&old[middle(&was)?], &new[middle(&now)?]);
    (now.chars().count() <= CORRECTION).then(|| (fold(was), now.to_owned()))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_deletion_takes_the_lines_that_were_copied_and_leaves_peoples_own() {
        let erasure = Erasure::new("Look into what Cllr Mole took. My key is sk-4417x.", "");
        assert_eq!(erasure.clean("Look into what Cllr Mole took"), REMOVED);
        assert_eq!(
            erasure.clean("what Cllr Mole took\nCompare what others charge"),
            "Compare what others charge"
        );
        assert_eq!(erasure.clean("Find published prices (4417x)"), "Find published prices ([…])");
    }

    #[test]
    fn an_edit_takes_only_the_words_that_it_lost() {
        let erasure = Erasure::new(
            "Meet in Ghent or Lille? Ring 555 0142",
            "Meet in Ghent or Lille? Ring me, or write",
        );
        assert_eq!(erasure.clean("Lille"), "Lille");
        assert_eq!(Erasure::new("Ring 555 0142 now", "Ring now").clean("Ring 555 0142"), "Ring […]");
    }

    #[test]
    fn a_corrected_word_is_corrected_in_what_was_made_from_it() {
        assert_eq!(
            Erasure::new("Meet in Ghnet or Lille?", "Meet in Ghent or Lille?").clean("Ghnet"),
            "Ghent"
        );
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn no_part_of_a_text_keeps_a_word_that_the_text_lost(
            old in "([a-eÉ蜂1]{1,5}[ ,\n]){1,12}", new in "([a-e]{1,5} ){0,6}", from in 0..30usize, length in 1..40usize
        ) {
            let part: String = old.chars().skip(from).take(length).collect();
            let cleaned = fold(&Erasure::new(&old, &new).clean(&part));
            prop_assert!(cleaned == REMOVED || words(&cleaned).all(|word| new.contains(&cleaned[word])), "{cleaned}");
        }
    }
}
