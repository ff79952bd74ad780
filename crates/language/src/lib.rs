//! Puts phrases, numbers and dates into a reader's language.
//!
//! Everything about a language is in its folder under `locales/`, the marks in its numbers and the names of its
//! months too. A message that it lacks is given in English.

mod catalogue;
#[cfg(test)]
mod tests;

use std::{
    fmt,
    hash::{Hash, Hasher},
};

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use waggle_core::{
    Argument, Phrase, Refusal, Timestamp, WordedRefusal, accounts::User, languages::best_match, phrase,
};

use self::catalogue::Catalogue;

/// One that has a catalogue. The default is English.
#[derive(Clone, Copy)]
pub struct Language(&'static Catalogue);

impl Language {
    pub fn english() -> Self {
        Self(catalogue::english())
    }

    pub fn all() -> impl Iterator<Item = Self> {
        catalogue::all().iter().map(Self)
    }

    /// `de-AT` gives German. `None` if no catalogue is near.
    pub fn nearest(tag: &str) -> Option<Self> {
        Self::first_of([tag])
    }

    /// The one that suits an `Accept-Language` header best.
    pub fn accepted(header: &str) -> Option<Self> {
        Self::first_of(preferences(header))
    }

    /// For mail and the like: the nearest to an account's language, or else English.
    pub fn of(user: &User) -> Self {
        user.language.as_deref().and_then(Self::nearest).unwrap_or_default()
    }

    fn first_of<'w>(wanted: impl IntoIterator<Item = &'w str>) -> Option<Self> {
        let tag = best_match(wanted, &Vec::from_iter(Self::all().map(Self::tag)))?;
        Self::all().find(|language| language.tag() == tag)
    }

    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    /// For HTML's `dir`.
    pub fn direction(self) -> &'static str {
        if self.0.is_right_to_left() { "rtl" } else { "ltr" }
    }

    /// A message that is missing here is English as a whole, with its numbers and the phrases inside it.
    pub fn say(self, phrase: &Phrase) -> String {
        let speaker = if self.0.has(phrase.key()) { self } else { Self::english() };
        let value = |argument: &Argument| match argument {
            Argument::Number(number) => FluentValue::from(*number),
            other => FluentValue::from(speaker.directed(speaker.shown(other))),
        };
        let arguments: FluentArgs =
            phrase.arguments().map(|(name, argument)| (name, value(argument))).collect();
        let said =
            speaker.0.format(phrase.key(), Some(&arguments)).unwrap_or_else(|| phrase.key().to_owned());
        // A mail program would take the marks around an address for part of it.
        phrase.arguments().fold(said, |said, (_, argument)| match argument {
            Argument::Text(url) if url.starts_with("http") => {
                said.replace(&format!("\u{2068}{url}\u{2069}"), url)
            }
            _ => said,
        })
    }

    fn shown(self, argument: &Argument) -> String {
        match argument {
            Argument::Text(text) => text.clone(),
            Argument::Number(number) => self.number(*number),
            Argument::Date(time) => self.date(*time),
            Argument::Phrase(phrase) => self.say(phrase),
            Argument::List(items) => self.list(items.iter().map(|item| self.shown(item)).collect()),
        }
    }

    /// An argument takes the direction of its first letter, not counting arguments inside it, and without one runs left to
    /// right. A date would then read backwards.
    fn directed(self, shown: String) -> String {
        let mut depth = 0;
        let is_own_letter = |letter: char| {
            depth += i32::from(letter == '\u{2068}') - i32::from(letter == '\u{2069}');
            depth == 0 && letter.is_alphabetic()
        };
        let is_adrift = self.0.is_right_to_left() && !shown.is_empty() && !shown.chars().any(is_own_letter);
        if is_adrift { format!("\u{200f}{shown}") } else { shown }
    }

    pub fn refuse(self, refusal: Refusal) -> WordedRefusal {
        WordedRefusal { error: self.say(&refusal.phrase), code: refusal.code, details: refusal.details }
    }

    /// "5,303".
    pub fn number(self, number: i64) -> String {
        self.say(&phrase!("format-number", number = number))
    }

    /// Rounded, but never to 0% or 100% unless it is exactly that.
    pub fn percent(self, part: i64, whole: i64) -> String {
        self.say(&match (100 * part + whole / 2) / whole.max(1) {
            0 if part > 0 => phrase!("format-percent-under", number = 1),
            100 if part < whole => phrase!("format-percent-over", number = 99),
            rounded => phrase!("format-percent", number = rounded),
        })
    }

    /// "14 March 2026", in UTC.
    pub fn date(self, time: Timestamp) -> String {
        let instant = jiff::Timestamp::from_millisecond(time.millis()).unwrap_or_default();
        let date = jiff::tz::Offset::UTC.to_datetime(instant);
        let (day, month) = (i64::from(date.day()), i64::from(date.month()));
        self.say(&phrase!("format-date", day = day, month = month, year = date.year().to_string()))
    }

    /// "a, b and c".
    pub fn list(self, items: Vec<String>) -> String {
        let count = items.len();
        items.into_iter().enumerate().map(|(place, item)| self.before_item(place, count) + &item).collect()
    }

    /// What stands before one of a list's `count` items.
    pub fn before_item(self, place: usize, count: usize) -> String {
        match place {
            0 => String::new(),
            _ if place + 1 == count => self.say(&phrase!("format-before-last-item")),
            _ => self.say(&phrase!("format-before-item")),
        }
    }

    /// Whole sentences as one paragraph.
    pub fn paragraph(self, sentences: impl IntoIterator<Item = Phrase>) -> String {
        let said = sentences.into_iter().map(|sentence| self.say(&sentence)).filter(|said| !said.is_empty());
        said.collect::<Vec<_>>().join(&self.between_sentences())
    }

    pub fn between_sentences(self) -> String {
        self.say(&phrase!("format-between-sentences"))
    }
}

/// The tags of an `Accept-Language` header, the most wanted first.
fn preferences(header: &str) -> Vec<&str> {
    const MOST: usize = 32;
    let mut weighted = Vec::new();
    for range in header.split(',').take(MOST) {
        let (tag, weight) = range.split_once(';').unwrap_or((range, "q=1"));
        let weight = weight.split_once('=').and_then(|(_, weight)| weight.trim().parse::<f32>().ok());
        weighted.extend(weight.filter(|&weight| weight > 0.0).map(|weight| (tag.trim(), weight)));
    }
    weighted.sort_by(|a, b| b.1.total_cmp(&a.1));
    weighted.into_iter().map(|(tag, _)| tag).collect()
}

impl Default for Language {
    fn default() -> Self {
        Self::english()
    }
}

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.tag() == other.tag()
    }
}

impl Eq for Language {}

impl Hash for Language {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.tag().hash(state);
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag())
    }
}

/// What was stored in a language whose folder has since gone must still be read.
impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::nearest(&String::deserialize(deserializer)?).unwrap_or_default())
    }
}
