//! The list of rows that were left out, each with its reason.

use waggle_core::{Phrase, limits, phrase};

use crate::cell;

/// Past this many, one last entry stands for the rest.
const LISTED: usize = limits::IMPORT_RESPONSES;
/// A summary has at most so many reasons, and names so many rows for each.
const REASONS: usize = 50;
const NAMED: usize = 10;

#[derive(Debug, Clone, PartialEq)]
pub struct SkippedRow {
    /// From 1, as a spreadsheet numbers it.
    pub row: usize,
    pub reason: Phrase,
}

/// The rows that were left out for one reason.
#[derive(Debug, Clone, PartialEq)]
pub struct SkippedRows {
    pub reason: Phrase,
    pub count: usize,
    /// The first few.
    pub rows: Vec<usize>,
}

/// How many answers did not come in. Titles and headers are no answers.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct LeftOut {
    pub blank: usize,
    /// Too long, a spreadsheet's error, or in a row that does not fit the header.
    pub unreadable: usize,
}

#[derive(Debug, Default)]
pub struct Skipped {
    rows: Vec<SkippedRow>,
    unlisted: usize,
    by_reason: Vec<SkippedRows>,
    pub left_out: LeftOut,
}

impl Skipped {
    pub fn add(&mut self, row: usize, reason: Phrase) {
        let room = self.by_reason.len() < REASONS;
        match self.by_reason.iter_mut().find(|group| group.reason == reason) {
            // A row with two answers that are too long is one row.
            Some(_) if self.rows.last().is_some_and(|last| last.row == row && last.reason == reason) => {
                return;
            }
            Some(group) => {
                group.count += 1;
                group.rows.extend((group.count <= NAMED).then_some(row));
            }
            None => self.by_reason.extend(room.then(|| SkippedRows {
                reason: reason.clone(),
                count: 1,
                rows: vec![row],
            })),
        }
        if self.rows.len() <= LISTED {
            self.rows.push(SkippedRow { row, reason });
        } else {
            self.unlisted += 1;
        }
    }

    /// Whether a cell can be a response. If not, its row is listed with the reason.
    pub fn admits(&mut self, row: usize, cell: &str) -> bool {
        let reason = if cell.is_empty() {
            phrase!("skipped-blank")
        } else if cell::is_error(cell) {
            phrase!("skipped-error-cell", cell = cell)
        } else if cell.len() > limits::IMPORT_TEXT && cell.chars().count() > limits::IMPORT_TEXT {
            phrase!("skipped-too-long", limit = limits::IMPORT_TEXT)
        } else {
            return true;
        };
        *(if cell.is_empty() { &mut self.left_out.blank } else { &mut self.left_out.unreadable }) += 1;
        self.add(row, reason);
        false
    }

    /// The rarest reason comes first, so that many blanks do not bury a lost letter.
    pub fn by_reason(&self) -> Vec<SkippedRows> {
        let mut groups = self.by_reason.clone();
        groups.sort_by_key(|group| group.count);
        groups
    }

    pub fn into_rows(mut self) -> Vec<SkippedRow> {
        self.rows.sort_by_key(|skipped| skipped.row);
        if let Some(last) = self.rows.last_mut().filter(|_| self.unlisted > 0) {
            last.reason = phrase!("skipped-and-more", reason = last.reason, count = self.unlisted);
        }
        self.rows
    }
}
