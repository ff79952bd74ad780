//! A message's wording as named features: its words, their pairs, and classes of phrases.

use std::{collections::BTreeSet, sync::LazyLock};

use waggle_core::text::fold;

/// A word counts for less than a class, so that training leans on what carries over to new wording.
const WORD: f32 = 0.4;
const CLASS: f32 = 1.0;
const CLASS_PAIR: f32 = 0.5;

static CUES: LazyLock<Cues> = LazyLock::new(|| Cues::parse(include_str!("../../data/offers/cues.txt")));
static STOP_WORDS: LazyLock<BTreeSet<&str>> =
    LazyLock::new(|| stop_words::get("en").iter().copied().collect());

/// Classes of phrases, read from lines such as `seek: look into|research*`.
pub(crate) struct Cues(Vec<(&'static str, Vec<&'static str>)>);

/// A phrase of `class` at the words `start..end`.
#[derive(Clone, Copy)]
pub(crate) struct Cue {
    pub class: &'static str,
    pub start: usize,
    pub end: usize,
}

impl Cues {
    pub fn parse(text: &'static str) -> Self {
        let classes =
            text.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(": "));
        let phrases =
            classes.flat_map(|(class, all)| all.split('|').map(move |one| (class, one.split(' ').collect())));
        Self(phrases.collect())
    }

    /// In the order of the text, and the longest first where several start together.
    pub fn find(&self, words: &[String]) -> Vec<Cue> {
        let fits = |(part, word): (&&str, &String)| {
            part.strip_suffix('*').map_or(part == word, |start| word.starts_with(start))
        };
        let mut found = Vec::new();
        for start in 0..words.len() {
            for (class, phrase) in &self.0 {
                let end = start + phrase.len();
                if words.get(start..end).is_some_and(|words| phrase.iter().zip(words).all(fits)) {
                    found.push(Cue { class, start, end });
                }
            }
        }
        found.sort_by_key(|cue| (cue.start, usize::MAX - cue.end));
        found
    }
}

/// Folded words, with their apostrophes.
pub(crate) fn words(text: &str) -> Vec<String> {
    let folded = fold(text).replace('’', "'");
    let parts = folded.split(|c: char| !c.is_alphanumeric() && !matches!(c, '\'' | '+'));
    parts.map(|word| word.trim_matches('\'')).filter(|word| !word.is_empty()).map(str::to_owned).collect()
}

/// Each is a slice of `text`, with its closing mark.
pub(crate) fn sentences(text: &str) -> Vec<&str> {
    let (mut found, mut start) = (Vec::new(), 0);
    for (at, mark) in text.char_indices() {
        let end = at + mark.len_utf8();
        if mark == '\n' || (".?!".contains(mark) && text[end..].starts_with(char::is_whitespace)) {
            found.push(&text[std::mem::replace(&mut start, end)..end]);
        }
    }
    found.into_iter().chain([&text[start..]]).map(str::trim).filter(|sentence| !sentence.is_empty()).collect()
}

/// A crude stem of a word that carries meaning.
pub(crate) fn stem(word: &str) -> Option<String> {
    let root = ["'s", "ing", "ed", "es", "s", "e"]
        .iter()
        .find_map(|end| word.strip_suffix(end).filter(|root| root.len() > 2));
    (!STOP_WORDS.contains(word)).then(|| root.unwrap_or(word).chars().take(6).collect())
}

/// The stems of what a text is about, without the phrases that only say how it is put.
pub fn topic(text: &str) -> BTreeSet<String> {
    const MANNER: [&str; 8] = ["seek", "suggest", "gap", "pointer", "vague", "amend", "social", "ask"];
    let words = words(text);
    let manner: Vec<_> = CUES.find(&words).into_iter().filter(|cue| MANNER.contains(&cue.class)).collect();
    let bare = words
        .iter()
        .enumerate()
        .filter(|(at, _)| !manner.iter().any(|cue| (cue.start..cue.end).contains(at)));
    bare.filter_map(|(_, word)| stem(word)).collect()
}

/// Whether it holds a suggestion to look something up.
pub(crate) fn is_about_research(text: &str) -> bool {
    let cues = CUES.find(&words(text));
    cues.iter().any(|cue| {
        cue.class == "suggest" && cues.iter().any(|next| next.class == "seek" && next.start == cue.end)
    })
}

/// The share of `part` that is in `whole`.
pub fn covered(part: &BTreeSet<String>, whole: &BTreeSet<String>) -> f64 {
    part.intersection(whole).count() as f64 / part.len().max(1) as f64
}

pub(super) fn features(text: &str) -> Vec<(String, f32)> {
    let words = words(text);
    let cues = CUES.find(&words);
    let mut found = vec![("bias".to_owned(), CLASS), (format!("topic:{}", topic(text).len().min(5)), CLASS)];
    found.extend(words.iter().map(|word| (format!("w:{word}"), WORD)));
    found.extend(words.windows(2).map(|pair| (format!("w:{}", pair.join(" ")), WORD)));
    for (at, cue) in cues.iter().enumerate() {
        found.push((format!("c:{}", cue.class), CLASS));
        let later = cues[at + 1..].iter().filter(|next| (cue.end..cue.end + 5).contains(&next.start));
        found.extend(later.map(|next| (format!("c:{} {}", cue.class, next.class), CLASS_PAIR)));
        let before = cue.start.checked_sub(1).map_or("^", |at| &words[at]);
        found.push((format!("c:{before}>{}", cue.class), CLASS_PAIR));
        found.push((
            format!("c:{}>{}", cue.class, words.get(cue.end).map_or("$", String::as_str)),
            CLASS_PAIR,
        ));
    }
    for sentence in sentences(text) {
        let mark = if sentence.ends_with('?') { '?' } else { '.' };
        found.extend(self::words(sentence).first().map(|first| (format!("s:{first}{mark}"), CLASS_PAIR)));
    }
    let marks = [
        ("question", text.contains('?')),
        ("quote", text.contains(['"', '“']) || text.starts_with('>')),
        ("digit", text.contains(|c: char| c.is_ascii_digit())),
    ];
    found.extend(marks.iter().filter(|mark| mark.1).map(|mark| (format!("m:{}", mark.0), CLASS)));
    found.sort_by(|a, b| a.0.cmp(&b.0));
    found.dedup_by(|a, b| a.0 == b.0);
    found
}
