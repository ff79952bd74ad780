//! Tells a conversation's main language from its script and its commonest little words.

use std::{collections::HashMap, sync::LazyLock};

use super::words::{is_unspaced, words};

/// English comes first, so that it wins a tie.
#[rustfmt::skip]
const LANGUAGES: [(&str, &str, &str); 22] = [
    ("en", "English", " and "), ("de", "German", " und "), ("fr", "French", " et "), ("es", "Spanish", " y "),
    ("pt", "Portuguese", " e "), ("it", "Italian", " e "), ("nl", "Dutch", " en "), ("sv", "Swedish", " och "),
    ("da", "Danish", " og "), ("no", "Norwegian", " og "), ("fi", "Finnish", " ja "), ("hu", "Hungarian", " és "),
    ("ro", "Romanian", " și "), ("ca", "Catalan", " i "), ("tr", "Turkish", " ve "), ("id", "Indonesian", " dan "),
    ("sl", "Slovenian", " in "), ("ru", "Russian", " и "), ("el", "Greek", " και "), ("ar", "Arabic", " و"),
    ("zh", "Chinese", "和"), ("", "a language other than English", ", "),
];
const ENGLISH: usize = 0;
const GERMAN: usize = 1;
const CHINESE: usize = LANGUAGES.len() - 2;
const UNKNOWN: usize = LANGUAGES.len() - 1;

/// Characters that only hold a Chinese sentence together, in both ways of writing.
const CHINESE_PARTICLES: &str =
    "的了是在我你他她它們们也就都而及與与或和嗎吗呢吧啊很這这那之但把被讓让又並并該该覺觉";

/// Words of asking, which consultations are full of and general lists of stop words lack.
const ASKING: [(usize, &str); 2] = [
    (ENGLISH, "need needs would could must shall ought also please"),
    (GERMAN, "müssen muß müsste sollen sollten darf dürfen braucht brauchen mehr weniger gibt z b bzw usw"),
];

/// More texts than this say no more about the language.
const SAMPLE: usize = 1_000;

/// For each little word, one bit per language that has it.
static STOP_WORDS: LazyLock<HashMap<&str, u32>> = LazyLock::new(|| {
    let mut languages = HashMap::new();
    for (at, (code, ..)) in LANGUAGES.iter().enumerate().take(CHINESE) {
        for word in stop_words::lookup(code).unwrap_or_default() {
            *languages.entry(*word).or_default() |= 1 << at;
        }
    }
    for (at, words) in ASKING {
        words.split(' ').for_each(|word| *languages.entry(word).or_default() |= 1 << at);
    }
    languages
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    /// English, unless a good part of the texts are clearly in something else.
    pub fn of(texts: &[&str]) -> Self {
        let sample = texts.iter().step_by(texts.len().div_ceil(SAMPLE).max(1));
        let (mut votes, mut read, mut foreign) = ([0; LANGUAGES.len()], 0, 0);
        for text in sample {
            let candidates = candidates(text);
            votes.iter_mut().enumerate().for_each(|(at, votes)| *votes += candidates >> at & 1);
            foreign += u32::from(candidates > 1);
            read += 1;
        }
        let rival = (1..LANGUAGES.len()).rev().max_by_key(|&at| votes[at]).unwrap_or(UNKNOWN);
        Self(if foreign * 4 > read && foreign * 2 > votes[ENGLISH] { rival } else { ENGLISH })
    }

    pub fn is_english(self) -> bool {
        self.0 == ENGLISH
    }

    pub fn name(self) -> &'static str {
        LANGUAGES[self.0].1
    }

    pub(crate) fn capitalises_nouns(self) -> bool {
        self.0 == GERMAN
    }

    /// Whether it writes compounds as one word.
    pub(crate) fn compounds(self) -> bool {
        matches!(LANGUAGES[self.0].0, "de" | "nl" | "sv" | "da" | "no" | "fi" | "hu")
    }

    /// What stands between the last two items of a list, spaces included.
    pub(crate) fn and(self) -> &'static str {
        LANGUAGES[self.0].2
    }

    /// Whether a folded word says nothing of a text's subject.
    pub(crate) fn is_stop_word(self, word: &str) -> bool {
        if word.starts_with(is_unspaced) {
            return CHINESE_PARTICLES.contains(word);
        }
        STOP_WORDS.get(word).is_some_and(|languages| languages & (1 << self.0 | 1 << ENGLISH) != 0)
    }
}

/// One bit per language that the text may be in: English alone, some others, or none.
fn candidates(text: &str) -> u32 {
    let words = words(text);
    let is_kana = |letter| matches!(letter, '\u{3041}'..='\u{30fa}');
    if words.iter().filter(|word| word.is_unspaced()).count() * 2 > words.len() {
        let is_chinese =
            text.contains(|letter| letter >= '\u{3400}' && is_unspaced(letter)) && !text.contains(is_kana);
        return 1 << if is_chinese { CHINESE } else { UNKNOWN };
    }
    let mut hits = [0; CHINESE];
    for languages in words.iter().filter_map(|word| STOP_WORDS.get(word.folded.as_str())) {
        hits.iter_mut().enumerate().for_each(|(at, hits)| *hits += languages >> at & 1);
    }
    let most = hits.into_iter().max().unwrap_or(0);
    let accented = words.iter().any(|word| word.text.contains(|c: char| c.is_alphabetic() && !c.is_ascii()));
    if hits[ENGLISH] > 0 && hits[ENGLISH] + u32::from(!accented) >= most {
        1 << ENGLISH
    } else if most > 0 {
        (1..CHINESE).filter(|&at| hits[at] == most).map(|at| 1 << at).sum()
    } else {
        u32::from(accented) << UNKNOWN
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_main_language_is_told_from_a_few_texts() {
        for (texts, name) in [
            (["We need a car park", "Bus lanes", "No café on the square"], "English"),
            (["Parking", "Schools", "Rent"], "English"),
            (["Mehr Radwege in der Stadt", "Der Bus ist zu teuer", "Bäume pflanzen"], "German"),
            (["Il faut plus de pistes cyclables", "Le bus est trop cher", "Des arbres"], "French"),
            (["我覺得UberX應該納稅", "計程車太貴", "Uber"], "Chinese"),
            (
                ["バスが高すぎる", "자전거 도로가 필요합니다", "Więcej ścieżek"],
                "a language other than English",
            ),
        ] {
            assert_eq!(Language::of(&texts).name(), name, "{texts:?}");
        }
    }
}
