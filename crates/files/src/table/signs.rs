//! Compares a row with those below it, cell by cell: a header differs from its column, and data fits in.

use crate::{cell, headers, profile::Profile, source::Row};

/// How many rows below a supposed header are compared with it.
const COMPARED: usize = 50;
/// A header of this many words asks something.
const LONG: usize = 7;

pub fn below(rows: &[Row], place: usize) -> &[Row] {
    &rows[place + 1..rows.len().min(place + 1 + COMPARED)]
}

pub fn profile(below: &[Row], column: usize) -> Profile {
    Profile::of(below.iter().map(|row| row.get(column)))
}

/// How many of a row's cells give each sign.
#[derive(Default)]
pub struct Signs {
    /// A known header, or words above numbers.
    sure: usize,
    asking: usize,
    /// A code, a word or two above sentences, or a label above choices that is none of them.
    faint: usize,
    /// A long sentence above sentences, which outweighs faint signs.
    prose: usize,
    /// The name of a tick box, which its column repeats where it was ticked.
    pub ticks: usize,
    /// A number among numbers, a value that comes again, or a refusal to answer.
    pub data: usize,
}

impl Signs {
    pub fn of(row: &Row, below: &[Row]) -> Self {
        let mut signs = Self::default();
        let others: Vec<_> = below.iter().filter(|other| other.cells != row.cells).collect();
        for (column, text) in &row.cells {
            let values = || others.iter().map(|row| row.get(*column));
            let profile = Profile::of(values());
            // A header's second row may repeat a name of the first.
            let is_name = !cell::is_data(text) && (profile.is_data() || headers::is_known(text));
            let recurs = values().skip(usize::from(is_name)).any(|value| value == text);
            let is_tick = || {
                values().any(|value| value != text)
                    && values().all(|value| value == text || cell::is_blank(value))
            };
            let is_short = cell::words(text) <= 2 && profile.has_sentences();
            let is_long = cell::words(text) >= LONG && profile.has_sentences();
            *match () {
                () if cell::declines(text) => &mut signs.data,
                () if recurs && is_tick() => &mut signs.ticks,
                () if recurs || profile.could_hold(text) => &mut signs.data,
                () if profile.is_data() || headers::is_known(text) => &mut signs.sure,
                () if headers::asks(text) => &mut signs.asking,
                () if is_long && !headers::prompts(text) => &mut signs.prose,
                () if is_short || profile.is_choice() => &mut signs.faint,
                () if headers::is_code(text) && !values().any(headers::is_code) => &mut signs.faint,
                () => continue,
            } += 1;
        }
        signs
    }

    pub fn at(rows: &[Row], place: usize) -> Self {
        Self::of(&rows[place], below(rows, place))
    }

    pub fn is_surely_header(&self) -> bool {
        self.sure > 0 && self.sure + self.asking > self.data
    }

    pub fn may_be_header(&self) -> bool {
        self.is_surely_header()
            || (self.data == 0 && (self.asking > 0 || (self.faint > 0 && self.prose == 0)))
    }

    pub fn is_data(&self) -> bool {
        self.data > 0 && self.data >= self.sure + self.asking
    }
}
