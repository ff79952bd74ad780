//! People repeat the statement before they give their reason, and it is the reasons that tell them apart.

use std::borrow::Cow;

use crate::text::{Language, Word, words};

const BEFORE_REASONS: [&str; 7] = ["because", "as", "since", "due", "weil", "parce", "porque"];

/// The stems of a statement's telling words.
pub struct Restating(Vec<String>);

fn stem(word: &Word) -> Option<String> {
    let tells = !word.is_unspaced() && !Language::ENGLISH.is_stop_word(&word.folded);
    tells.then(|| word.folded.trim_end_matches('s').chars().take(5).collect())
}

impl Restating {
    pub fn new(statement: &str) -> Self {
        Self(words(statement).iter().filter_map(stem).collect())
    }

    fn has(&self, word: &Word) -> bool {
        stem(word).is_some_and(|stem| self.0.contains(&stem))
    }

    /// Whether the text has the statement's words and no others.
    pub(crate) fn is_all_of(&self, text: &str) -> bool {
        words(text).iter().all(|word| self.has(word))
    }

    pub(super) fn is_in(&self, text: &str) -> bool {
        words(text).iter().any(|word| self.has(word))
    }

    /// What the sentence model is given: a sentence without the statement's words, unless it has hardly any others.
    pub fn remove_from<'a>(&self, sentence: &'a str) -> Cow<'a, str> {
        let all = if self.0.is_empty() { Vec::new() } else { words(sentence) };
        let own =
            |words: &[Word]| words.iter().filter(|word| stem(word).is_some() && !self.has(word)).count();
        if own(&all) < 2 || !all.iter().any(|word| self.has(word)) {
            return Cow::Borrowed(sentence);
        }
        let pause = all
            .iter()
            .skip(1)
            .position(|word| !word.joined || BEFORE_REASONS.contains(&word.folded.as_str()));
        let (lead, reason) = all.split_at(pause.map_or(0, |at| at + 1));
        let restates = own(reason) >= 2 && 2 * own(lead) < lead.iter().filter(|word| self.has(word)).count();
        let rest = if restates { &reason[usize::from(reason[0].joined)..] } else { &all[..] };
        let (mut plain, mut copied) = (String::new(), rest[0].start);
        for word in rest.iter().filter(|word| self.has(word)) {
            plain.push_str(sentence[copied..word.start].trim_end());
            copied = word.end();
        }
        Cow::Owned((plain + &sentence[copied..]).trim_start().to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_reason_is_left_without_the_statement() {
        let statement = Restating::new("The High Street should close to cars");
        for (sentence, left) in [
            ("The street should not close because shops need trade", "shops need trade"),
            ("Cars make the air dirty", "make the air dirty"),
            ("Close the High Street!", "Close the High Street!"),
        ] {
            assert_eq!(statement.remove_from(sentence), left);
        }
    }
}
