//! How the details that have a form are matched, and what a rule can ask about a match.

use std::sync::LazyLock;

use regex::bytes::{Regex, RegexBuilder};
use waggle_core::publishing::{DetailKind, Mask};

use super::words::{is_in, is_stop_word};

/// A pattern, and whether a match of it counts. A group named `it` is the detail, where the pattern takes in more.
pub type Rule = (DetailKind, &'static str, fn(&Found<'_>) -> bool);

/// Names that patterns use for longer ones. Each may use those after it.
pub type Parts = &'static [(&'static str, &'static str)];

/// What stands between a word such as "postcode" and the thing itself.
pub const IS: (&str, &str) =
    ("<is>", r"(?i: (number|num|no|nr|code|id|plate))?\.?(?i: is| was| ist| est| es)?[ :#=(-]{1,4}");

pub fn compile(parts: Parts, pattern: &str) -> Regex {
    let whole = parts.iter().fold(pattern.to_owned(), |whole, (name, part)| whole.replace(name, part));
    #[expect(clippy::expect_used, reason = "the patterns are constant, and the tests compile them all")]
    RegexBuilder::new(&whole).unicode(false).build().expect("a sound pattern")
}

pub struct Rules(Vec<(Rule, Regex)>);

impl Rules {
    pub fn new(parts: Parts, rules: &[Rule]) -> Self {
        Self(rules.iter().map(|&rule| (rule, compile(parts, rule.1))).collect())
    }

    pub fn find(&self, text: &str) -> Vec<Mask> {
        let mut masks = Vec::new();
        for ((kind, pattern, counts), regex) in &self.0 {
            let (bytes, mut from) = (text.as_bytes(), 0);
            let next = |from| match pattern.contains("(?<it>") {
                true => regex.captures_at(bytes, from).and_then(|found| found.get(0).zip(found.name("it"))),
                false => regex.find_at(bytes, from).map(|found| (found, found)),
            };
            while let Some((whole, it)) = next(from) {
                let found = Found {
                    before: &text[..it.start()],
                    text: text[it.range()].trim_end(),
                    after: &text[it.end()..],
                };
                from = whole.end();
                if counts(&found) {
                    masks.push(Mask::over(it.start()..it.start() + found.text.len(), *kind));
                } else if *kind == DetailKind::Email {
                    // "found at jo.smith" is none, but one may start within it.
                    from = found.text.rfind(" at ").map_or(from, |at| it.start() + at + 1);
                }
            }
        }
        masks
    }
}

pub struct Found<'a> {
    pub before: &'a str,
    pub text: &'a str,
    pub after: &'a str,
}

impl Found<'_> {
    pub fn digits(&self) -> usize {
        self.text.bytes().filter(u8::is_ascii_digit).count()
    }

    pub fn numbers(&self) -> Vec<&str> {
        self.text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty()).collect()
    }

    pub fn words(&self) -> impl Iterator<Item = String> {
        self.text.split([' ', ',']).filter(|word| !word.is_empty()).map(str::to_lowercase)
    }

    pub fn next_word(&self) -> String {
        let after = self.after.strip_prefix([' ', '-']).unwrap_or(self.after);
        after.chars().take(20).take_while(char::is_ascii_alphabetic).collect::<String>().to_lowercase()
    }

    pub fn word_before(&self) -> String {
        let near = &self.before[self.before.len().saturating_sub(20)..];
        near.trim_end().rsplit(|c: char| !c.is_ascii_alphabetic()).next().unwrap_or_default().to_lowercase()
    }

    pub fn is_shouted(&self) -> bool {
        !self.text.bytes().any(|byte| byte.is_ascii_lowercase())
    }

    pub fn is_money(&self) -> bool {
        self.before.ends_with('$')
            || self.before.ends_with("$ ")
            || self.after.starts_with(['$', '%'])
            || self.after.starts_with(" $")
    }

    /// An amount, a round number or a range of them. No amount starts with a zero.
    pub fn is_quantity(&self) -> bool {
        let numbers = self.numbers();
        let is_round = match numbers[..] {
            [only] => only.ends_with("000"),
            [low, high] if self.text.contains('-') => {
                low.ends_with("00") && high.ends_with("00") && low.len() >= high.len() - 1 && low.len() > 3
            }
            [first, ref rest @ ..] => {
                first.len() <= 3 && rest.iter().all(|part| part.len() == 3) && self.text.ends_with("000")
            }
            [] => false,
        };
        let has_unit = is_in("units", &self.next_word())
            || is_in("units", self.text.trim_start_matches(|c: char| c.is_ascii_digit() || c == '-'));
        !self.text.starts_with(['0', '+', '('])
            && (self.is_money() || is_round || (has_unit && self.digits() < 10))
    }

    /// Dates, years and times of day, alone or in a row.
    pub fn is_dates(&self) -> bool {
        static DATES: LazyLock<Regex> = LazyLock::new(|| {
            let (day, year, time) =
                ("[0-3]?[0-9]", "(19|20)[0-9]{2}", "([012]?[0-9][.][0-5][0-9]|[012][0-9][0134][05])");
            let date =
                format!("{day}[./-]{day}[./-]({year}|[0-9]{{2}})|{year}-{day}-{day}|{year}([/-][0-9]{{2}})?");
            compile(
                &[],
                &format!("^[(]?(({date})(( - |[ /-]| [(])({date}))*( {time}| {day})?|{time}( - |-){time})$"),
            )
        });
        DATES.is_match(self.text.as_bytes())
    }

    pub fn is_helpline(&self) -> bool {
        self.numbers().iter().all(|number| ["999", "111", "101", "911", "112"].contains(number))
    }

    pub fn is_before_town(&self) -> bool {
        let is_capitalised = matches!(self.after.as_bytes(), [b' ', first, second, ..] if first.is_ascii_uppercase() && second.is_ascii_lowercase());
        let word = self.next_word();
        is_capitalised && !is_stop_word(&word) && !is_in("units", &word) && !is_in("calendar", &word)
    }

    /// As in "since 2019 Mill Lane has flooded".
    pub fn is_after_date_word(&self) -> bool {
        let is_year = self.numbers().first().is_some_and(|first| matches!(first.parse(), Ok(1900..2100)));
        let before = self.word_before();
        is_year
            && (is_in("calendar", &before)
                || ["in", "since", "until", "by", "before", "after", "the"].contains(&&*before))
    }
}
