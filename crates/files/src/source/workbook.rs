//! The rows of an XLSX workbook, read cell by cell: its declared dimensions are never trusted or allocated.

use std::io::{self, Cursor, Read};

use calamine::{Cell, DataRef, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use waggle_core::{Phrase, Refusal, limits, phrase};

use super::row::{Origin, Row, Rows};
use crate::{
    headers,
    refusals::{too_many_bytes, unreadable},
};

type Book<'a> = Xlsx<Cursor<&'a [u8]>>;

/// How many sheets, and how many rows of each, are looked at to find the one with the responses.
const SHEETS_COMPARED: usize = 50;
const ROWS_COMPARED: usize = 200;

pub fn with_rows<T>(
    bytes: &[u8],
    sheet: Option<&str>,
    wanted: &[String],
    read: impl FnOnce(Origin, Rows<'_>) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    check_unpacked_size(bytes)?;
    let mut book: Book<'_> = Xlsx::new(Cursor::new(bytes)).map_err(damaged)?;
    let worksheets = book.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let (sheets, visible): (Vec<_>, Vec<_>) =
        worksheets.map(|sheet| (sheet.name.clone(), sheet.visible == SheetVisible::Visible)).unzip();
    let mut origin = Origin { tabular: true, ..Origin::default() };
    let name = match sheet {
        Some(name) => named(&sheets, name)?,
        None => {
            let shown = sheets.iter().zip(visible).filter(|(_, visible)| *visible).map(|(name, _)| name);
            likeliest(&mut book, shown, wanted, &mut origin.notes)?
        }
    };
    origin.sheet = Some(name.clone());
    origin.sheets = sheets;
    sheet_rows(&mut book, &name, |rows| read(origin, rows))
}

fn damaged(_: impl std::error::Error) -> Refusal {
    unreadable(phrase!("workbook-damaged"))
}

/// The sizes that an archive declares refuse most bombs at once; unpacking to nowhere catches those that lie.
fn check_unpacked_size(bytes: &[u8]) -> Result<(), Refusal> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let mut left = limits::IMPORT_BYTES as u64;
    for index in 0..archive.len() {
        let size = archive.by_index_raw(index).map_err(damaged)?.size();
        left = left.checked_sub(size).ok_or_else(too_many_bytes)?;
    }
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(damaged)?;
        let declared = part.size();
        if io::copy(&mut part.take(declared + 1), &mut io::sink()).map_err(damaged)? > declared {
            return Err(too_many_bytes());
        }
    }
    Ok(())
}

fn named(sheets: &[String], name: &str) -> Result<String, Refusal> {
    let numbered = || sheets.get(name.parse::<usize>().ok()?.checked_sub(1)?);
    let exact = sheets.iter().find(|sheet| *sheet == name);
    let found = exact.or_else(|| sheets.iter().find(|sheet| headers::same(sheet, name))).or_else(numbered);
    found.cloned().ok_or_else(|| {
        let sentence = phrase!("workbook-no-such-sheet", name = name, sheets = headers::listed(sheets));
        Refusal::invalid("sheet", sentence).with(serde_json::json!({ "field": "sheet", "sheets": sheets }))
    })
}

/// The first sheet with a header that is wanted or known, or else the one with the most rows.
fn likeliest<'a>(
    book: &mut Book<'_>,
    sheets: impl Iterator<Item = &'a String>,
    wanted: &[String],
    notes: &mut Vec<Phrase>,
) -> Result<String, Refusal> {
    let mut filled = Vec::new();
    for name in sheets.take(SHEETS_COMPARED) {
        let start: Vec<_> = sheet_rows(book, name, |rows| rows.take(ROWS_COMPARED).collect())?;
        let heads =
            |text| if wanted.is_empty() { headers::is_text(text) } else { headers::among(text, wanted) };
        let headed = start.iter().take(start.len().saturating_sub(1).min(10)).flat_map(Row::texts).any(heads);
        filled.extend((!start.is_empty()).then_some((name, if headed { usize::MAX } else { start.len() })));
    }
    let best = filled.iter().min_by_key(|(_, merit)| std::cmp::Reverse(merit));
    let &(best, _) = best.ok_or_else(|| unreadable(phrase!("workbook-empty")))?;
    let others: Vec<_> = filled.iter().map(|&(name, _)| name).filter(|&name| name != best).collect();
    if !others.is_empty() {
        notes.push(phrase!("import-one-sheet", best = best, others = headers::listed(&others)));
    }
    Ok(best.clone())
}

fn sheet_rows<T>(
    book: &mut Book<'_>,
    name: &str,
    read: impl FnOnce(Rows<'_>) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let mut reader = book.worksheet_cells_reader(name).map_err(damaged)?;
    let mut gatherer = Gatherer { row: Row::default(), bytes: 0, ended: false };
    read(&mut std::iter::from_fn(|| gatherer.next_row(|| reader.next_cell()).transpose()))
}

struct Gatherer {
    row: Row,
    /// One shared string can fill any number of cells, so the text is counted as it is handed out.
    bytes: usize,
    ended: bool,
}

impl Gatherer {
    fn next_row<'a>(
        &mut self,
        mut next_cell: impl FnMut() -> Result<Option<Cell<DataRef<'a>>>, XlsxError>,
    ) -> Result<Option<Row>, Refusal> {
        while !self.ended {
            let cell = next_cell().map_err(damaged)?;
            self.ended = cell.is_none();
            let number = cell.as_ref().map_or(0, |cell| cell.get_position().0 as usize + 1);
            let next = || Row { number, ..Row::default() };
            let finished = (number != self.row.number).then(|| std::mem::replace(&mut self.row, next()));
            if let Some(cell) = cell {
                let text = shown(cell.get_value());
                self.bytes += text.len();
                if self.bytes > limits::IMPORT_BYTES {
                    return Err(too_many_bytes());
                }
                self.row.push(cell.get_position().1 as usize, &text);
            }
            if let Some(mut row) = finished.filter(|row| !row.cells.is_empty()) {
                row.cells.sort_by_key(|cell| cell.0);
                return Ok(Some(row));
            }
        }
        Ok(None)
    }
}

fn shown(value: &DataRef<'_>) -> String {
    match value {
        DataRef::Empty => String::new(),
        DataRef::SharedString(text) => (*text).to_owned(),
        DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
        DataRef::Int(number) => number.to_string(),
        DataRef::Float(number) => number.to_string(),
        DataRef::Bool(truth) => truth.to_string().to_uppercase(),
        DataRef::Error(error) => error.to_string(),
        DataRef::DateTime(time) => match time.to_ymd_hms_milli() {
            (year, month, day, 0, 0, 0, _) => format!("{year}-{month:02}-{day:02}"),
            (.., hour, minute, _, _) if time.as_f64() < 1.0 => format!("{hour:02}:{minute:02}"),
            (year, month, day, hour, minute, second, _) => {
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}:{second:02}")
            }
        },
    }
}
