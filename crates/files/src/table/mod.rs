//! A file as a table: its fields, and the rows below its header.

mod fields;
mod header;
mod labelled;
mod one_column;
mod second_row;
mod signs;

use waggle_core::{Phrase, Refusal, phrase};

pub use self::fields::Field;
use self::{header::Head, labelled::Labels};
use crate::{
    cell, headers,
    refusals::unreadable,
    skipped::{Skipped, SkippedRow},
    source::{Row, Rows},
};

/// A table's shape is learnt from its start: this many rows, or as many as hold this many cells.
const START_ROWS: usize = 2_000;
const START_CELLS: usize = 100_000;
/// How far down a header is looked for, not counting blank rows.
pub const DEEPEST: usize = 20;

/// Where a person says that the header is. What is left out is found.
#[derive(Debug, Clone, Copy, Default)]
pub struct HeaderAt {
    /// As a spreadsheet numbers it, or 0 for none.
    pub row: Option<usize>,
    /// How many rows it takes.
    pub rows: Option<usize>,
}

pub struct Hints<'a> {
    /// Headers that the caller will ask for.
    pub wanted: &'a [String],
    /// A header is to be expected.
    pub tabular: bool,
    pub header: HeaderAt,
}

pub struct Table<'a> {
    pub fields: Vec<Field>,
    /// The first rows below the header.
    pub start: Vec<Row>,
    pub skipped: Skipped,
    /// Each row was labelled as the answer to one question.
    pub labelled: bool,
    /// The titles, and then the header.
    above: Vec<Row>,
    head: Head,
    rest: Rows<'a>,
}

impl<'a> Table<'a> {
    /// For rows that are expected to have a header. `wanted` are headers that the caller will ask for.
    pub fn read(rest: Rows<'a>, wanted: &[String]) -> Result<Self, Refusal> {
        Self::read_by(rest, &Hints { wanted, tabular: true, header: HeaderAt::default() })
    }

    pub fn read_by(rest: Rows<'a>, hints: &Hints<'_>) -> Result<Self, Refusal> {
        let (mut above, mut cells) = (Vec::new(), 0);
        while (above.len() < 3 || cells < START_CELLS)
            && above.len() < START_ROWS
            && let Some(row) = rest.next().transpose()?
        {
            cells += row.cells.len();
            above.push(row);
        }
        if above.is_empty() {
            return Err(unreadable(phrase!("file-empty")));
        }
        let mut skipped = Skipped::default();
        let labels = Labels::find(&above).filter(|_| hints.header.row.is_none());
        let (head, start) = if let Some(labels) = labels {
            let answers;
            (above, answers) = labels.pivot(above.into_iter().map(Ok).chain(&mut *rest), &mut skipped)?;
            (Head::on(above.len() - 1, false), answers)
        } else {
            let head = header::find(&above, hints)?;
            let start = above.split_off(head.body);
            let listed = (0..above.len()).filter_map(|place| Some((place, head.reason_to_list(place)?)));
            listed.for_each(|(place, reason)| skipped.add(above[place].number, reason));
            (head, start)
        };
        let fields = fields::name(head.rows(&above), &start);
        Ok(Self { fields, start, skipped, labelled: labels.is_some(), above, head, rest })
    }

    pub fn titles(&self) -> &[Row] {
        &self.above[..self.head.names.unwrap_or(self.head.body)]
    }

    pub fn header(&self) -> &[Row] {
        self.head.rows(&self.above)
    }

    /// Whether it has a header that cannot well be a line of prose.
    pub fn is_headed(&self) -> bool {
        self.header()
            .iter()
            .flat_map(Row::texts)
            .any(|text| !self.head.doubtful || headers::is_question(text))
    }

    /// The field with this header. Of several that match loosely, the one that matches exactly.
    pub fn field(&self, name: &str) -> Option<&Field> {
        let exact = self.fields.iter().find(|field| field.header == name.trim());
        exact.or_else(|| self.fields.iter().find(|field| field.answers_to(name)))
    }

    /// Like [`Self::field`], for a column that a `kind` of file always has.
    pub fn required(&self, name: &str, kind: &Phrase) -> Result<Field, Refusal> {
        let missing = || unreadable(phrase!("file-wrong-kind", kind = kind, name = name));
        self.field(name).cloned().ok_or_else(missing)
    }

    /// Hands each sound row to `read`, lists the others, and returns the list.
    pub fn each(
        mut self,
        mut read: impl FnMut(&Row, &mut Skipped) -> Result<(), Refusal>,
    ) -> Result<Skipped, Refusal> {
        let header = self.head.rows(&self.above);
        // How many cells the separators of a sound row mark out.
        let width = header.iter().filter_map(|row| row.separated).max();
        let mut rows = self.start.into_iter().map(Ok).chain(self.rest).peekable();
        while let Some(row) = rows.next().transpose()? {
            let reach = row.cells.last().map_or(0, |(column, _)| column + 1);
            if let Some(width) = width.filter(|&width| reach > width) {
                self.skipped.add(row.number, phrase!("skipped-too-wide", width = width));
                self.skipped.left_out.unreadable += 1;
            } else if let Some(reason) = no_answer(&row, header, rows.peek().is_none()) {
                self.skipped.add(row.number, reason);
            } else {
                read(&row, &mut self.skipped)?;
            }
        }
        Ok(self.skipped)
    }

    /// Like [`Self::each`], for a file that may lose no row. Returns the first of its data that was left out.
    pub fn each_strictly(
        self,
        mut read: impl FnMut(&Row) -> Result<(), Refusal>,
    ) -> Result<Option<SkippedRow>, Refusal> {
        let first = self.start.first().map_or(usize::MAX, |row| row.number);
        let skipped = self.each(|row, _| read(row))?;
        Ok(skipped.into_rows().into_iter().find(|skipped| skipped.row >= first))
    }
}

/// Why a row is nobody's answer, if it is not.
fn no_answer(row: &Row, header: &[Row], last: bool) -> Option<Phrase> {
    let ((_, first), others) = row.cells.split_first()?;
    let sums = || !others.is_empty() && others.iter().all(|(_, text)| cell::number(text).is_some());
    match () {
        () if header.iter().any(|header| !others.is_empty() && header.cells == row.cells) => {
            Some(phrase!("skipped-header-again"))
        }
        () if last && headers::among(first, &["total", "totals", "sum"]) && sums() => {
            Some(phrase!("skipped-totals"))
        }
        () if last && first == "```" => Some(phrase!("skipped-code-fence")),
        () => None,
    }
}
