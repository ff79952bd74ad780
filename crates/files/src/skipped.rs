//! The list of rows that were left out, each with its reason.

use waggle_core::{Refusal, imports::SkippedRow, limits, text};

use crate::cell;

/// Past this many, one last entry stands for the rest.
const LISTED: usize = limits::IMPORT_RESPONSES;

#[derive(Debug, Default)]
pub struct Skipped {
    rows: Vec<SkippedRow>,
    unlisted: usize,
}

impl Skipped {
    pub fn add(&mut self, row: usize, reason: impl Into<String>) {
        if self.rows.len() <= LISTED {
            self.rows.push(SkippedRow { row, reason: reason.into() });
        } else {
            self.unlisted += 1;
        }
    }

    pub fn into_rows(mut self) -> Vec<SkippedRow> {
        if let Some(last) = self.rows.last_mut().filter(|_| self.unlisted > 0) {
            last.reason += &format!(" {} later rows were left out too.", text::grouped(self.unlisted));
        }
        self.rows
    }
}

/// Whether a cell can be a response. The refusal's sentence is the reason to list.
pub fn check_response(cell: &str) -> Result<(), Refusal> {
    if cell.is_empty() {
        return Err(crate::unreadable("The response is blank."));
    }
    if cell::is_error(cell) {
        return Err(crate::unreadable(format!("The cell holds the spreadsheet error {cell}.")));
    }
    text::required("response", cell, limits::RESPONSE).map(drop)
}
