//! A sentence or a clause: the phrases in it, and the options that it names or puts forward.

use std::{collections::BTreeSet, sync::LazyLock};

use waggle_core::text::shortened;

use super::Followed;
use crate::offers::wording::{Cue, Cues, covered, is_about_research, stem, words};

static MOVES: LazyLock<Cues> = LazyLock::new(|| Cues::parse(include_str!("../../data/threads/moves.txt")));

/// The most characters of an option.
pub(super) const LABEL: usize = 80;

pub(super) struct Remark<'a> {
    pub text: &'a str,
    pub stems: BTreeSet<String>,
    /// As written.
    tokens: Vec<&'a str>,
    /// One for each token, as the cues read it.
    plain: Vec<String>,
    cues: Vec<Cue>,
}

fn stems(text: &str) -> BTreeSet<String> {
    words(text).iter().filter_map(|word| stem(word)).collect()
}

fn plain(token: &str) -> String {
    match token.trim_end_matches([',', '.', '!']) {
        "-1" => "minus".into(),
        thumb if thumb.starts_with('👎') => "minus".into(),
        thumb if thumb.starts_with('👍') => "+1".into(),
        word => words(word).concat(),
    }
}

impl<'a> Remark<'a> {
    pub fn new(text: &'a str) -> Self {
        let (tokens, plain): (Vec<_>, Vec<_>) =
            text.split_whitespace().map(|token| (token, plain(token))).unzip();
        Self { text: text.trim(), stems: stems(text), tokens, cues: MOVES.find(&plain), plain }
    }

    /// The parts that may take different sides.
    pub fn segments(&self) -> impl Iterator<Item = &'a str> {
        self.text.split(" but ").flat_map(|part| part.split("; "))
    }

    fn cue(&self, classes: &[&str]) -> Option<Cue> {
        self.cues.iter().copied().find(|cue| classes.contains(&cue.class))
    }

    pub fn has(&self, class: &str) -> bool {
        self.cue(&[class]).is_some()
    }

    pub fn opens(&self, class: &str) -> bool {
        self.cue(&[class]).is_some_and(|cue| cue.start <= 1)
    }

    fn starts(&self, class: &str) -> bool {
        self.cue(&[class]).is_some_and(|cue| cue.start == 0)
    }

    pub fn opens_with(&self, word: &str) -> bool {
        self.plain.first().is_some_and(|first| first == word)
    }

    fn says(&self, word: &str) -> bool {
        self.plain.iter().any(|own| own == word)
    }

    pub fn asks(&self) -> bool {
        self.text.ends_with('?')
    }

    pub fn objects(&self) -> bool {
        // A closing "too" means "also".
        let is_also = |cue: &Cue| self.plain[cue.start] == "too" && cue.end == self.plain.len();
        self.cues.iter().any(|cue| cue.class == "object" && !is_also(cue)) && !self.has("unbothered")
    }

    /// Little more than an option's name.
    pub fn is_bare(&self) -> bool {
        self.tokens.len() <= 4 && !self.has("be")
    }

    /// Whether it asks for a decision. While another `is_busy`, only plain wording counts.
    pub fn raises(&self, is_busy: bool) -> bool {
        let is_choice = self.alternatives().len() > 1;
        let is_ours = self.says("we") && (self.says("should") || self.says("want") || self.says("go"));
        let is_terse = self.tokens.len() <= 8 && self.plain.iter().take(3).any(|word| word == "or");
        let is_plain = self.has("decide") && !self.objects()
            || (self.has("ask") || self.has("open"))
                && (self.asks() || self.starts("ask") || self.starts("open"))
            || self.has("maybe_ask") && self.asks() && (is_choice || is_ours);
        let is_loose = self.has("urge")
            || self.asks() && self.starts("maybe_ask") && self.has("float") && self.stems.len() > 1
            || is_choice && (self.asks() || is_terse && !self.objects()) && !self.has("fact");
        let is_suggestion = is_busy && self.has("float") && !is_choice;
        !is_about_research(self.text) && !is_suggestion && (is_plain || is_loose && !is_busy)
    }

    /// "Thoughts?"
    pub fn invites(&self) -> bool {
        self.asks() && self.cues.iter().any(|cue| cue.class == "invite" && cue.end == self.tokens.len())
    }

    pub fn settles(&self) -> bool {
        let ends_clause = |cue: &Cue| cue.end == self.tokens.len() || self.pauses(cue.end - 1);
        let is_verdict =
            |cue: &Cue| cue.class == "verdict" && (1..=5).contains(&cue.start) && ends_clause(cue);
        let declares = self.has("settle")
            || self.cues.iter().any(is_verdict)
            || self.starts("wrap") && self.opens("doing");
        let first = self.cue(&["settle", "verdict", "doing"]).map_or(0, |cue| cue.start);
        let is_denied = self.cue(&["object"]).is_some_and(|cue| cue.start < first) && !self.has("unbothered");
        declares && !self.asks() && !is_denied
    }

    /// The thread and the option that it mentions. Words that the options of a thread share tell nothing.
    pub fn names(&self, threads: &[Followed]) -> Option<(usize, usize)> {
        threads.iter().enumerate().find_map(|(at, followed)| {
            let all: Vec<_> = followed.thread.options.iter().map(|option| stems(&option.text)).collect();
            let is_own = |stem: &&String| all.iter().filter(|other| other.contains(*stem)).count() == 1;
            let share = |option: &BTreeSet<String>| {
                covered(&option.iter().filter(is_own).cloned().collect(), &self.stems)
            };
            let enough = if followed.is_recent { 0.25 } else { 1.0 };
            let shares = all.iter().map(share).enumerate().rev().filter(|share| share.1 >= enough);
            shares.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(option, _)| (at, option))
        })
    }

    fn pauses(&self, at: usize) -> bool {
        self.tokens[at].ends_with([',', '.', '?', ':', '!'])
    }

    /// The words of `span`, less leading verbs and articles, up to the first pause or phrase of class `stop`.
    fn phrase(&self, span: std::ops::Range<usize>, stop: &str) -> Option<String> {
        let mut start = span.start;
        while let Some(verb) =
            self.cues.iter().find(|cue| cue.class == "verb" && cue.start == start && cue.end < span.end)
        {
            start = verb.end;
        }
        let pause = (start..span.end).find(|&at| self.pauses(at)).map_or(span.end, |at| at + 1);
        let stop = self.cues.iter().find(|cue| cue.class == stop && cue.start > start);
        let words = self.tokens.get(start..stop.map_or(pause, |stop| stop.start.min(pause)))?.join(" ");
        let words = words.trim_matches(|c: char| ",.?:!-–— ".contains(c));
        (!stems(words).is_empty()).then(|| shortened(words, LABEL))
    }

    fn after(&self, classes: &[&str]) -> Option<String> {
        self.phrase(self.cue(classes)?.end..self.tokens.len(), "reason")
    }

    pub fn proposed(&self) -> Option<String> {
        self.after(&["float", "urge", "back"])
    }

    /// What follows "or" or "maybe".
    pub fn led(&self) -> Option<String> {
        self.after(&["lead"]).filter(|_| self.tokens.len() <= 6)
    }

    /// What follows "let's go with".
    pub fn chosen(&self) -> Option<String> {
        self.cue(&["settle"])
            .filter(|cue| self.plain[cue.end - 1] == "with")
            .and_then(|_| self.after(&["settle"]))
    }

    /// "Lille" in "Lille is nice".
    pub fn subject(&self) -> Option<String> {
        let verb = self.cue(&["be"]).filter(|verb| verb.start <= 3 && !self.starts("social"))?;
        self.phrase(0..verb.start, "reason")
    }

    /// All of it, if it is only a name.
    pub fn bare(&self) -> Option<String> {
        let is_name = self.tokens.len() <= 3 && !self.has("be") && !self.has("social") && !self.has("fact");
        self.phrase(0..self.tokens.len(), "reason").filter(|_| is_name)
    }

    /// "Should we meet in Ghent, Lille or Leeds this year?" has three, and "Should we meet?" has one.
    pub fn alternatives(&self) -> Vec<String> {
        let count = self.tokens.len();
        let asked = self.cue(&["ask", "urge", "decide", "maybe_ask"]).map_or(0, |cue| cue.end);
        let joins = |&at: &usize| self.plain[at] == "or" || (self.plain[at] == "and" && self.says("between"));
        let Some(or) = (1..count).rfind(joins) else {
            let is_open = self.has("open") || self.says("which") || asked == 0;
            let is_open = is_open || self.has("decide") && !self.plain[asked - 1].starts_with("should");
            return Vec::from_iter(self.phrase(asked..count, "reason").filter(|_| !is_open));
        };
        let last = self.phrase(or + 1..count, "place");
        let is_break = |&at: &usize| {
            self.tokens[at].ends_with([':', '?', '—', '–']) || ["-", "between"].contains(&self.tokens[at])
        };
        let commas =
            |from: usize| (from..or - 1).filter(|&at| self.tokens[at].ends_with(',')).map(|at| at + 1);
        // What stands before the first comma of "Which day, Monday or Friday?" is no option.
        let is_led_in =
            self.has("open") || self.says("which") || asked == 0 && commas(0).next().is_some_and(|at| at > 3);
        let listed =
            (0..or).rfind(is_break).map(|at| at + 1).or_else(|| commas(0).next().filter(|_| is_led_in));
        let from = listed.unwrap_or(asked.min(or));
        let mut starts: Vec<_> = [from].into_iter().chain(commas(from)).collect();
        // The first option often shares its lead-in with the others: "hold it in | Ghent or Lille".
        let first_end = starts.get(1).copied().unwrap_or(or);
        let is_noun =
            last.as_ref().is_some_and(|last| last.split(' ').count() <= 2 && !last.ends_with(" it"));
        if listed.is_none() && is_noun {
            let place = self
                .cues
                .iter()
                .rfind(|cue| cue.class == "place" && (from..first_end - 1).contains(&cue.start));
            starts[0] = place.map_or(from, |place| place.end);
        }
        starts.into_iter().filter_map(|start| self.phrase(start..or, "reason")).chain(last).collect()
    }
}
