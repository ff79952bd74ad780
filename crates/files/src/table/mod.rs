//! A file as a table: its fields, and the rows below its header.

mod fields;
mod header;

use waggle_core::{Phrase, Refusal, phrase};

pub use self::fields::Field;
use crate::{
    cell, headers,
    refusals::unreadable,
    skipped::Skipped,
    source::{Row, Rows},
};

/// A table's shape is learnt from its start: this many rows, or as many as hold this many cells.
const START_ROWS: usize = 2_000;
const START_CELLS: usize = 100_000;

pub struct Table<'a> {
    pub fields: Vec<Field>,
    /// The first rows below the header.
    pub start: Vec<Row>,
    pub skipped: Skipped,
    header: Option<Row>,
    /// How many cells the separators of a sound row mark out.
    width: Option<usize>,
    rest: Rows<'a>,
}

impl<'a> Table<'a> {
    /// `wanted` are headers that the caller will ask for.
    pub fn read(rest: Rows<'a>, wanted: &[String], tabular: bool) -> Result<Self, Refusal> {
        let (mut start, mut cells) = (Vec::new(), 0);
        while (start.len() < 3 || cells < START_CELLS)
            && start.len() < START_ROWS
            && let Some(row) = rest.next().transpose()?
        {
            cells += row.cells.len();
            start.push(row);
        }
        if start.is_empty() {
            return Err(unreadable(phrase!("file-empty")));
        }
        let head = header::find(&start, wanted, tabular);
        let body = start.split_off(head.body);
        let mut skipped = Skipped::default();
        for (place, row) in start.iter().enumerate() {
            if let Some(reason) = head.reason_to_list(place) {
                skipped.add(row.number, reason);
            }
        }
        let (header, second) =
            (head.names.map(|place| &start[place]), head.second.map(|place| &start[place]));
        let width = header.and_then(|header| header.separated.max(second.and_then(|row| row.separated)));
        let fields = fields::name(header, second, &body);
        Ok(Self { fields, start: body, skipped, header: header.cloned(), width, rest })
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
        let mut rows = self.start.into_iter().map(Ok).chain(self.rest).peekable();
        while let Some(row) = rows.next().transpose()? {
            let reach = row.cells.last().map_or(0, |(column, _)| column + 1);
            if let Some(width) = self.width.filter(|&width| reach > width) {
                self.skipped.add(row.number, phrase!("skipped-too-wide", reach = reach, width = width));
                self.skipped.left_out.unreadable += 1;
            } else if let Some(reason) = no_answer(&row, self.header.as_ref(), rows.peek().is_none()) {
                self.skipped.add(row.number, reason);
            } else {
                read(&row, &mut self.skipped)?;
            }
        }
        Ok(self.skipped)
    }
}

/// Why a row is nobody's answer, if it is not.
fn no_answer(row: &Row, header: Option<&Row>, last: bool) -> Option<Phrase> {
    let ((_, first), others) = row.cells.split_first()?;
    let sums = || !others.is_empty() && others.iter().all(|(_, text)| cell::number(text).is_some());
    match () {
        () if header.is_some_and(|header| !others.is_empty() && header.cells == row.cells) => {
            Some(phrase!("skipped-header-again"))
        }
        () if last && headers::among(first, &["total", "totals", "sum"]) && sums() => {
            Some(phrase!("skipped-totals"))
        }
        () if last && first == "```" => Some(phrase!("skipped-code-fence")),
        () => None,
    }
}
