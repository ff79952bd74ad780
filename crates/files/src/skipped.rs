//! The list of rows that were left out, each with its reason.

use waggle_core::{Phrase, limits, phrase, text};

use crate::cell;

/// Past this many, one last entry stands for the rest.
const LISTED: usize = limits::IMPORT_RESPONSES;

#[derive(Debug, Clone, PartialEq)]
pub struct SkippedRow {
    /// From 1, as a spreadsheet numbers it.
    pub row: usize,
    pub reason: Phrase,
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
    pub left_out: LeftOut,
}

impl Skipped {
    pub fn add(&mut self, row: usize, reason: Phrase) {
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
        } else if let Err(refusal) = text::required("response", cell, limits::IMPORT_TEXT) {
            refusal.phrase
        } else {
            return true;
        };
        *(if cell.is_empty() { &mut self.left_out.blank } else { &mut self.left_out.unreadable }) += 1;
        self.add(row, reason);
        false
    }

    pub fn into_rows(mut self) -> Vec<SkippedRow> {
        if let Some(last) = self.rows.last_mut().filter(|_| self.unlisted > 0) {
            last.reason = phrase!("skipped-and-more", reason = last.reason, count = self.unlisted);
        }
        self.rows
    }
}
