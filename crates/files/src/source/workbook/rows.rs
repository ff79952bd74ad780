//! Gathers a sheet's cells into rows. A merged cell gives its text to each row that it spans.

use std::{cmp::Reverse, collections::BTreeMap};

use calamine::{Data, Dimensions};
use waggle_core::{Refusal, limits};

use crate::{refusals::too_many_bytes, source::Row};

/// Row and column, both from 0, and the value.
pub type Cell = ((u32, u32), Data);

pub(super) struct Gatherer<Cells> {
    cells: Cells,
    row: Row,
    /// The merged cells that are yet to come, the next one last.
    ahead: Vec<Dimensions>,
    /// By column: the number of the last row that a merged cell spans, and its text.
    spanning: BTreeMap<usize, (usize, String)>,
    /// One shared string can fill any number of cells, so the text is counted as it is handed out.
    bytes: usize,
    ended: bool,
}

impl<Cells: Iterator<Item = Result<Cell, Refusal>>> Gatherer<Cells> {
    pub fn new(cells: Cells, mut merged: Vec<Dimensions>) -> Self {
        merged.sort_by_key(|area| Reverse(area.start));
        Self { cells, row: Row::default(), ahead: merged, spanning: BTreeMap::new(), bytes: 0, ended: false }
    }

    fn next_row(&mut self) -> Result<Option<Row>, Refusal> {
        while !self.ended {
            let cell = self.cells.next().transpose()?;
            self.ended = cell.is_none();
            let number = cell.as_ref().map_or(0, |((row, _), _)| *row as usize + 1);
            let next = || Row { number, ..Row::default() };
            let finished = (number != self.row.number).then(|| std::mem::replace(&mut self.row, next()));
            if let Some(((_, column), value)) = cell {
                let text = shown(value);
                self.count(text.len())?;
                self.row.push(column as usize, &text);
            }
            if let Some(row) = finished.filter(|row| !row.cells.is_empty()) {
                return self.completed(row).map(Some);
            }
        }
        Ok(None)
    }

    fn completed(&mut self, mut row: Row) -> Result<Row, Refusal> {
        row.cells.sort_by_key(|cell| cell.0);
        self.spanning.retain(|_, (last, _)| *last >= row.number);
        let covered = self.spanning.iter().filter(|&(&column, _)| row.get(column).is_empty());
        let covered: Vec<_> = covered.map(|(&column, (_, text))| (column, text.clone())).collect();
        self.count(covered.iter().map(|(_, text)| size_of::<String>() + text.len()).sum())?;
        while let Some(area) = self.ahead.pop_if(|area| (area.start.0 as usize) < row.number) {
            let (column, last) = (area.start.1 as usize, area.end.0 as usize + 1);
            if area.start.0 as usize + 1 == row.number && last > row.number && !row.get(column).is_empty() {
                self.spanning.entry(column).or_insert_with(|| (last, row.get(column).to_owned()));
            }
        }
        row.merged = covered.iter().map(|cell| cell.0).collect();
        row.cells.extend(covered);
        row.cells.sort_by_key(|cell| cell.0);
        Ok(row)
    }

    fn count(&mut self, bytes: usize) -> Result<(), Refusal> {
        self.bytes += bytes;
        if self.bytes > limits::IMPORT_BYTES { Err(too_many_bytes()) } else { Ok(()) }
    }
}

impl<Cells: Iterator<Item = Result<Cell, Refusal>>> Iterator for Gatherer<Cells> {
    type Item = Result<Row, Refusal>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_row().transpose()
    }
}

fn shown(value: Data) -> String {
    match value {
        Data::Empty => String::new(),
        Data::String(text) | Data::DurationIso(text) => text,
        Data::DateTimeIso(time) => time.replace('T', " "),
        Data::Int(number) => number.to_string(),
        Data::Float(number) => number.to_string(),
        Data::Bool(truth) => truth.to_string().to_uppercase(),
        Data::Error(error) => error.to_string(),
        Data::DateTime(time) => match time.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
            (.., hour, minute, _, _) if time.as_f64() < 1.0 => format!("{hour:02}:{minute:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
        },
    }
}
