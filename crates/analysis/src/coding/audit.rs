//! What the checks say of some of the responses: shares with intervals, how well the model matched people, and how well
//! two people agreed.

use std::{
    collections::BTreeSet,
    ops::{Add, Range},
};

use waggle_core::{
    analysis::ThemeId,
    coding::{Checks, Estimate, Stance},
    ids::ResponseId,
};

use super::{
    Book, Check, Guess, Guesses,
    estimate::{Sample, Truth, Unit, turn},
};

pub struct Audit<'a> {
    book: &'a Book,
    guesses: &'a Guesses,
    /// In the random order.
    rows: Vec<Row<'a>>,
}

struct Row<'a> {
    id: ResponseId,
    number: i64,
    question: Option<&'a str>,
    guess: Option<&'a Guess>,
    check: Option<(i64, BTreeSet<ThemeId>)>,
}

/// How often two judges said yes and no together: indexed by the first's answer, and then the second's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Matches([[f64; 2]; 2]);

impl Matches {
    fn count(pairs: impl Iterator<Item = (bool, bool)>) -> Self {
        let mut matches = Self::default();
        pairs.for_each(|(first, second)| matches.0[usize::from(first)][usize::from(second)] += 1.0);
        matches
    }

    fn mentions(self) -> f64 {
        2.0 * self.0[1][1] + self.0[0][1] + self.0[1][0]
    }

    /// `None` while neither has said yes more than a few times.
    pub fn f1(self) -> Option<f64> {
        (self.mentions() >= 6.0).then(|| 2.0 * self.0[1][1] / self.mentions())
    }

    /// F1, with doubt counted against it.
    pub fn wary_f1(self) -> f64 {
        2.0 * self.0[1][1] / (self.mentions() + 4.0)
    }

    pub fn kappa(self) -> Option<f64> {
        let [[neither, second], [first, both]] = self.0;
        let by_chance = (both + first) * (first + neither) + (both + second) * (second + neither);
        (self.mentions() >= 6.0 && by_chance > 0.0)
            .then(|| 2.0 * (both * neither - first * second) / by_chance)
    }
}

impl Add for Matches {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self([0, 1].map(|first| [0, 1].map(|second| self.0[first][second] + other.0[first][second])))
    }
}

impl<'a> Audit<'a> {
    /// `responses` are ids, each with its number and its question.
    pub fn new(
        book: &'a Book,
        guesses: &'a Guesses,
        responses: impl Iterator<Item = (ResponseId, i64, Option<&'a str>)>,
    ) -> Self {
        let row = |(id, number, question)| {
            let check = book.check(id).map(|check| check.edit).zip(book.judgment(id));
            Row { id, number, question, guess: guesses.codes.get(&id), check }
        };
        let needed = !book.checks.is_empty() || !guesses.stances.is_empty();
        let mut rows: Vec<_> = responses.filter(|_| needed).map(row).collect();
        rows.sort_by_cached_key(|row| turn(row.id));
        Self { book, guesses, rows }
    }

    fn rows_for(&self, id: ThemeId) -> impl Iterator<Item = &Row<'a>> {
        let code = self.book.codes.get(&id);
        self.rows.iter().filter(move |row| code.is_some_and(|code| code.applies_to(row.question)))
    }

    /// The ids that count as this code.
    fn parts(&self, id: ThemeId) -> Vec<ThemeId> {
        self.book.codes.keys().copied().filter(|&part| self.book.counts_as(part, id)).collect()
    }

    /// The code's share of the responses that it applies to, and how the model matched people on the sample.
    pub fn code(&self, id: ThemeId) -> (Option<Estimate>, Matches) {
        let (parts, unjudged, rows) =
            (self.parts(id), self.book.unjudged(id), Vec::from_iter(self.rows_for(id)));
        let guessed = |row: &Row<'a>| {
            row.guess.into_iter().flat_map(|guess| &guess.0).filter(|one| parts.contains(&one.code))
        };
        let unit = |row: &&Row<'a>| Unit {
            number: row.number,
            chance: guessed(row).map(|one| f64::from(one.percent) / 100.0).fold(0.0, f64::max),
            truth: match &row.check {
                None => Truth::Unknown,
                Some((edit, _)) if is_during(&unjudged, *edit) => Truth::Passed,
                // It came up again because the model suspected the new code, and so not by chance.
                Some((_, codes))
                    if self
                        .book
                        .check(row.id)
                        .is_some_and(|check| is_during(&unjudged, check.first_edit)) =>
                {
                    Truth::Stated(codes.iter().any(|code| parts.contains(code)))
                }
                Some((_, codes)) => Truth::Checked(codes.iter().any(|code| parts.contains(code))),
            },
        };
        let units: Vec<Unit> = rows.iter().map(unit).collect();
        let sample = Sample::of(&units);
        let pair = |&at: &usize| (units[at].known() == Some(true), guessed(rows[at]).any(|one| one.chosen));
        (sample.estimate(&units), Matches::count(sample.members.iter().map(pair)))
    }

    /// How two people agreed on a code.
    pub fn agreement(&self, id: ThemeId) -> Matches {
        let (parts, unjudged) = (self.parts(id), self.book.unjudged(id));
        let has = |check: &Check| {
            (!is_during(&unjudged, check.edit)).then(|| check.codes.iter().any(|code| parts.contains(code)))
        };
        let twice = self.rows_for(id).filter(|row| row.check.is_some());
        Matches::count(
            twice.filter_map(|row| has(self.book.seconds.get(&row.id)?).zip(has(self.book.check(row.id)?))),
        )
    }

    /// `matches` is the sum of those of the codes that are under no other.
    pub fn checks(&self, matches: Matches) -> Checks {
        let is_checked = |row: &Row| match self.book.fixed_since {
            Some(_) => row.check.is_some(),
            None => self.book.checks.contains_key(&row.id),
        };
        let truth = |row| if is_checked(row) { Truth::Checked(true) } else { Truth::Unknown };
        // Questions can be checked one at a time, and each then has its own sample.
        let sampled = |question: Option<&str>| {
            let own = self.rows.iter().filter(|row| row.question == question);
            Sample::of(&Vec::from_iter(own.map(|row| Unit {
                number: row.number,
                chance: 0.0,
                truth: truth(row),
            })))
            .members
            .len()
        };
        let themes = self.book.in_use().filter(|&(id, _)| self.book.parent(id).is_none());
        Checks {
            checked: self.rows.iter().filter(|row| is_checked(row)).count(),
            sampled: BTreeSet::from_iter(self.rows.iter().map(|row| row.question))
                .into_iter()
                .map(sampled)
                .sum(),
            matched: matches.f1(),
            checked_twice: self
                .rows
                .iter()
                .filter(|row| is_checked(row) && self.book.seconds.contains_key(&row.id))
                .count(),
            agreement: themes.map(|(id, _)| self.agreement(id)).fold(Matches::default(), Add::add).kappa(),
        }
    }

    /// The share of the responses that take this side.
    pub fn side(&self, side: Stance) -> Option<Estimate> {
        let unit = |row: &Row| {
            let (standing, check) = (self.guesses.stances.get(&row.id), self.book.checks.get(&row.id));
            let towards = standing.map_or(0.0, |standing| standing.model.lean * crate::stance::lean(side));
            let truth = match (standing.and_then(|standing| standing.stated), check.map(|check| check.stance))
            {
                (Some(stated), checked) => Truth::Stated(checked.flatten().unwrap_or(stated) == side),
                (None, Some(Some(checked))) => Truth::Checked(checked == side),
                (None, Some(None)) => Truth::Passed,
                (None, None) => Truth::Unknown,
            };
            let is_sure = standing.is_some_and(|standing| standing.model.stance == side);
            Unit {
                number: row.number,
                chance: (0.3 + 0.3 * f64::from(towards) + 0.4 * f64::from(is_sure)),
                truth,
            }
        };
        let units: Vec<Unit> = self.rows.iter().map(unit).collect();
        Sample::of(&units).estimate(&units)
    }
}

fn is_during(spells: &[Range<i64>], edit: i64) -> bool {
    spells.iter().any(|spell| spell.contains(&edit))
}
