//! Cuts a response into the sentences that could each be a point. Those that continue one another are joined again
//! when themes are found, since that takes their meaning.

mod empty;

use std::ops::Range;

use waggle_core::{coding::Stance, ids::ResponseId};

use crate::{
    stance::{self, Verdict},
    text::{Language, Word, is_unspaced, words},
    vectors::{Vectors, add, pack},
};

/// In bytes. A shorter answer stays whole.
const SHORT: usize = 80;
/// A longer sentence is a list, or was typed without full stops, and is cut at a comma or a space.
const OVERLONG: usize = 400;
/// A sentence of fewer words, or with none that carries meaning, goes with its neighbour.
const FEWEST_WORDS: usize = 3;
/// With a capital, one of these opens a sentence even if the full stop before it is missing.
const OPENERS: &str = "What Why How Where When Who Which Can Could Would Is Are Do Does Did Will Please My We It They \
    There This Also If I'm I've I'd What's";

const ABBREVIATIONS: &str =
    "mr mrs ms dr st rd no vs eg ie prof cllr approx incl inkl bzw bspw evtl ggf ca nr sr sra mme";

/// A response, made ready for analysis.
#[derive(Clone, Debug)]
pub struct Response {
    pub id: ResponseId,
    pub text: String,
    pub question: Option<String>,
    /// Never empty.
    pub sentences: Vec<Range<usize>>,
    /// It says no more than "nothing" or "see above".
    pub no_comment: bool,
    /// One [packed](pack) vector per sentence, all of one length. Empty without a sentence model.
    pub vectors: Vec<Vec<u8>>,
    /// `None` without a statement.
    pub stance: Option<Stance>,
    /// From -1, against, to 1. It is a guess where the stance is unclear.
    pub lean: f32,
    /// Whether the stance is from a check or a closed question.
    pub stated: bool,
}

impl Response {
    pub fn new(id: ResponseId, text: String, question: Option<String>) -> Self {
        let no_comment = empty::says_nothing(&text);
        let sentences = if no_comment { whole(&text) } else { split(&text) };
        Self {
            id,
            text,
            question,
            sentences,
            no_comment,
            vectors: Vec::new(),
            stance: None,
            lean: 0.0,
            stated: false,
        }
    }

    /// What a check or a closed question says comes before the model's verdict.
    pub fn take_side(&mut self, known: Option<Stance>, model: Verdict) {
        (self.stance, self.stated) = (Some(known.unwrap_or(model.stance)), known.is_some());
        self.lean = known.map_or(model.lean, stance::lean);
    }

    /// For or against, if it is surely so.
    pub(crate) fn side(&self) -> Option<Stance> {
        self.stance.filter(|stance| matches!(stance, Stance::For | Stance::Against))
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.sentences.iter().map(|span| &self.text[span.clone()])
    }

    /// The packed vector of all of it.
    pub fn vector(&self) -> Option<Vec<u8>> {
        self.vector_of(0..self.sentences.len())
    }

    /// That of a run of its sentences: their mean, in which longer ones count for more.
    pub(crate) fn vector_of(&self, run: Range<usize>) -> Option<Vec<u8>> {
        let packed = self.vectors.get(run.clone())?;
        if let [only] = packed {
            return Some(only.clone());
        }
        let vectors = Vectors::unpack(packed)?;
        let mut sum = vec![0.0; vectors.width()];
        vectors
            .rows()
            .zip(&self.sentences[run])
            .for_each(|(row, span)| add(&mut sum, row, (span.len() as f32).sqrt()));
        Some(pack(&sum))
    }
}

fn whole(text: &str) -> Vec<Range<usize>> {
    std::iter::once(0..text.len()).collect()
}

fn split(text: &str) -> Vec<Range<usize>> {
    if text.len() < SHORT {
        return whole(text);
    }
    let mut found = sentences(text);
    empty::drop_courtesies(text, &mut found);
    let is_slight = |span: &Range<usize>| {
        let all = words(&text[span.clone()]);
        let tells = |word: &Word| {
            !Language::ENGLISH.is_stop_word(&word.folded) && word.text.contains(char::is_alphabetic)
        };
        let is_list_item = text[..span.start].trim_end_matches([' ', '-', '•', '*']).ends_with('\n');
        !all.iter().any(tells) || (all.len() < FEWEST_WORDS && !is_list_item)
    };
    let (mut joined, mut waits) = (Vec::<Range<usize>>::new(), false);
    for span in found {
        let slight = is_slight(&span);
        match joined.last_mut() {
            Some(last) if (waits || slight) && last.len() < OVERLONG => last.end = span.end,
            _ => joined.push(span),
        }
        waits = slight && (waits || joined.len() == 1 && is_slight(&joined[0]));
    }
    if joined.is_empty() { whole(text) } else { joined }
}

/// Without the space and bullets around them.
fn sentences(text: &str) -> Vec<Range<usize>> {
    let (mut spans, mut start) = (Vec::new(), 0);
    let mut close = |start: &mut usize, end: usize| {
        let rest = text[*start..end].trim_start_matches(|c: char| c.is_whitespace() || "-–•*".contains(c));
        let first = end - rest.len();
        spans.extend(Some(first..first + rest.trim_end().len()).filter(|span| !span.is_empty()));
        *start = end;
    };
    for (at, mark) in text.char_indices() {
        let after = at + mark.len_utf8();
        let (before, next) = (&text[start..at], &text[after..]);
        let ends = match mark {
            '。' | '！' | '？' | '；' | '।' => true,
            // Mail is wrapped in the middle of its sentences.
            '\n' => !next.starts_with(char::is_lowercase) || before.len() < 50,
            '!' | '?' | ';' | '؟' | '؛' => next.starts_with(char::is_whitespace),
            '.' => next.starts_with(char::is_whitespace) && !is_abbreviation(before),
            ',' | '，' | '،' => before.len() > OVERLONG / 2 && runs_on(next),
            ' ' if before.ends_with(char::is_lowercase) && opens_a_sentence(next) => true,
            _ => before.len() > OVERLONG && (mark == ' ' || is_unspaced(mark)) && runs_on(next),
        };
        if ends {
            close(&mut start, after);
        }
    }
    close(&mut start, text.len());
    spans
}

fn opens_a_sentence(rest: &str) -> bool {
    let is_opener = |word| OPENERS.split(' ').any(|opener| opener == word);
    rest.starts_with(char::is_uppercase)
        && rest.split_once(' ').is_some_and(|(word, next)| {
            is_opener(word) && (next.starts_with(char::is_lowercase) || next.starts_with("I "))
        })
}

fn runs_on(rest: &str) -> bool {
    rest.len() > OVERLONG / 4 && !rest.chars().take(OVERLONG / 4).any(|c| ".!?\n。！？".contains(c))
}

/// An initial, or the number of an item in a list, counts too.
fn is_abbreviation(before: &str) -> bool {
    let word = before.rsplit(|c: char| !c.is_alphanumeric()).next().unwrap_or_default();
    let numbers_an_item = word.len() == before.trim_start().len() && word.parse::<u8>().is_ok();
    (word.len() == 1 && word != "I" && word.contains(char::is_alphabetic))
        || numbers_an_item
        || ABBREVIATIONS.split(' ').any(|short| short.eq_ignore_ascii_case(word))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn read(text: &str) -> Response {
        Response::new(uuid::Uuid::nil().into(), text.into(), None)
    }

    #[test]
    fn a_letter_is_cut_into_its_sentences_without_its_courtesies() {
        let letter = "Dear Council,\n\nParking near Dr. Lee's surgery is impossible. Why?\n- The buses stop too early\n\
                      - Plant more trees, e.g. limes\n\nYours faithfully,\nA. Sample\n1 Sample Road";
        let expected = [
            "Parking near Dr. Lee's surgery is impossible. Why?",
            "The buses stop too early",
            "Plant more trees, e.g. limes",
        ];
        assert_eq!(read(letter).texts().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn thanks_in_the_middle_end_no_letter() {
        let text =
            "The ward was clean and the food was good. Many thanks to the nurses. Parking was impossible.";
        assert_eq!(read(text).sentences.len(), 3);
    }

    #[test]
    fn a_short_answer_stays_whole() {
        assert_eq!(read("Buses are late. Tickets cost too much.").sentences.len(), 1);
    }

    #[test]
    fn saying_nothing_is_told_from_saying_little() {
        for text in [
            "No",
            "nothing.",
            "N/A",
            "See above",
            "Nothing that I can think of!",
            "Don't know",
            "-",
            "Nichts",
            "沒有意見",
        ] {
            assert!(read(text).no_comment, "{text}");
        }
        for text in [
            "No parking",
            "Nothing works",
            "Good",
            "Above all, trees",
            "Not at all good",
            "Absolutely not",
            "Don't do it",
            "Yes",
        ] {
            assert!(!read(text).no_comment, "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn sentences_are_in_order_and_within_the_text(text in "(\\PC|[ .,\n，。]|word |Dear |Regards\n){1,700}") {
            let response = read(&text);
            prop_assert!(response.texts().count() > 0 && response.texts().all(|sentence| !sentence.is_empty()));
            prop_assert!(response.sentences.windows(2).all(|pair| pair[0].end <= pair[1].start));
        }
    }
}
