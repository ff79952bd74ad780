//! What every format is read into.

use waggle_core::{Phrase, Refusal};

/// A row with something in it. Only its filled cells are kept, so a far-off cell costs no more than a near one.
#[derive(Debug, Clone, Default)]
pub(crate) struct Row {
    /// From 1, as a spreadsheet numbers it.
    pub number: usize,
    /// Column and text, from left to right.
    pub cells: Vec<(usize, String)>,
    /// How many cells separators marked out, the empty ones included. A workbook has no separators to go wrong.
    pub separated: Option<usize>,
    /// The columns whose text is that of a merged cell which starts further up.
    pub merged: Vec<usize>,
}

impl Row {
    pub fn get(&self, column: usize) -> &str {
        self.cells.binary_search_by_key(&column, |cell| cell.0).map_or("", |place| &self.cells[place].1)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|(_, text)| text.as_str())
    }

    pub(super) fn push(&mut self, column: usize, text: &str) {
        // Fixed-width exports pad with NUL, and joined files keep their byte-order marks.
        let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{feff}'));
        if !text.is_empty() {
            self.cells.push((column, text.replace('\0', "")));
        }
    }
}

pub(crate) type Rows<'a> = &'a mut dyn Iterator<Item = Result<Row, Refusal>>;

/// Where the rows came from.
#[derive(Debug, Default)]
pub(crate) struct Origin {
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    pub encoding: Option<String>,
    pub separator: Option<String>,
    /// The file is a workbook or calls itself CSV, so a header is to be expected.
    pub tabular: bool,
    /// The choices that were made on the way, which the person should hear of.
    pub notes: Vec<Phrase>,
}
