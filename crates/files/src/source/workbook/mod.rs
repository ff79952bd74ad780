//! The sheets of an XLSX, XLS or ODS workbook. A small file can unpack to any size, so each is weighed first.

mod ods;
mod rows;
mod xls;

use std::{
    collections::HashMap,
    io::{self, Cursor, Read},
};

use calamine::{Data, Dimensions, Ods, Range, Reader, Sheet, SheetType, SheetVisible, Xls, Xlsx};
use waggle_core::{Refusal, limits, phrase};
use zip::ZipArchive;

use self::rows::Gatherer;
use super::{
    File,
    row::{Origin, Rows},
};
use crate::{
    headers,
    refusals::{too_many, too_many_bytes, unreadable},
};

/// How many sheets are looked at to find the one that is wanted.
const SHEETS_COMPARED: usize = 50;

type Bytes<'a> = Cursor<&'a [u8]>;

pub enum Workbook<'a> {
    /// It is read cell by cell: its declared dimensions are never trusted or allocated.
    Xlsx(Box<Xlsx<Bytes<'a>>>),
    Xls(Box<Xls<Bytes<'a>>>),
    /// With each sheet's merged cells.
    Ods(Box<Ods<Bytes<'a>>>, HashMap<String, Vec<Dimensions>>),
}

impl<'a> Workbook<'a> {
    /// `None` for a file of another kind.
    pub fn open(File { bytes, .. }: File<'a>) -> Result<Option<Self>, Refusal> {
        if bytes.len() > limits::IMPORT_BYTES {
            return Err(too_many_bytes());
        }
        if bytes.starts_with(b"\xD0\xCF\x11\xE0") {
            return Ok(Some(Self::Xls(Box::new(xls::open(bytes)?))));
        }
        if !bytes.starts_with(b"PK\x03\x04") {
            return Ok(None);
        }
        let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
        check_unpacked_size(&mut archive)?;
        Ok(Some(match archive.by_name("content.xml") {
            Ok(content) => {
                let merged = ods::survey(content)?;
                Self::Ods(Box::new(Ods::new(Cursor::new(bytes)).map_err(damaged)?), merged)
            }
            Err(_) => Self::Xlsx(Box::new(Xlsx::new(Cursor::new(bytes)).map_err(damaged)?)),
        }))
    }

    fn worksheets(&self) -> impl Iterator<Item = &Sheet> {
        let all = match self {
            Self::Xlsx(book) => book.sheets_metadata(),
            Self::Xls(book) => book.sheets_metadata(),
            Self::Ods(book, _) => book.sheets_metadata(),
        };
        all.iter().filter(|sheet| sheet.typ == SheetType::WorkSheet)
    }

    fn names(&self) -> Vec<String> {
        self.worksheets().map(|sheet| sheet.name.clone()).collect()
    }

    /// The sheets to choose from when none is named.
    pub fn visible(&self) -> Vec<String> {
        let visible = self.worksheets().filter(|sheet| sheet.visible == SheetVisible::Visible);
        visible.take(SHEETS_COMPARED).map(|sheet| sheet.name.clone()).collect()
    }

    /// The sheet with this name, or with this number from 1.
    pub fn named(&self, name: &str) -> Result<String, Refusal> {
        let sheets = self.names();
        let numbered = || sheets.get(name.parse::<usize>().ok()?.checked_sub(1)?);
        let exact = sheets.iter().find(|sheet| *sheet == name);
        let found =
            exact.or_else(|| sheets.iter().find(|sheet| headers::same(sheet, name))).or_else(numbered);
        found.cloned().ok_or_else(|| {
            let sentence = phrase!("workbook-no-such-sheet", name = name, sheets = headers::listed(&sheets));
            Refusal::invalid("sheet", sentence)
                .with(serde_json::json!({ "field": "sheet", "sheets": sheets }))
        })
    }

    pub fn with_rows<T>(
        &mut self,
        sheet: &str,
        read: impl FnOnce(Origin, Rows<'_>) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let origin =
            Origin { sheets: self.names(), sheet: Some(sheet.into()), tabular: true, ..Origin::default() };
        let (range, merged) = match self {
            Self::Xlsx(book) => {
                let merged = book.merge_cells_by_sheet_name(sheet).map_err(damaged)?;
                let mut reader = book.worksheet_cells_reader(sheet).map_err(damaged)?;
                let cells = std::iter::from_fn(|| reader.next_cell().map_err(damaged).transpose());
                let cells =
                    cells.map(|cell| cell.map(|cell| (cell.get_position(), cell.get_value().clone().into())));
                return read(origin, &mut Gatherer::new(cells, merged));
            }
            Self::Xls(book) => (
                book.worksheet_range(sheet).map_err(damaged)?,
                book.merge_cells_by_sheet_name(sheet).map_err(damaged)?,
            ),
            Self::Ods(book, merged) => (
                book.worksheet_range(sheet).map_err(damaged)?,
                merged.get(sheet).cloned().unwrap_or_default(),
            ),
        };
        read(origin, &mut Gatherer::new(cells_of(&range).map(Ok), merged))
    }
}

fn cells_of(range: &Range<Data>) -> impl Iterator<Item = rows::Cell> {
    let (top, left) = range.start().unwrap_or_default();
    range
        .used_cells()
        .map(move |(row, column, value)| ((top + row as u32, left + column as u32), value.clone()))
}

fn damaged<Cause>(_: Cause) -> Refusal {
    unreadable(phrase!("workbook-damaged"))
}

fn too_many_cells() -> Refusal {
    too_many(limits::IMPORT_CELLS, |limit| phrase!("workbook-too-many-cells", limit = limit))
}

/// The sizes that an archive declares refuse most bombs at once; unpacking to nowhere catches those that lie.
fn check_unpacked_size(archive: &mut ZipArchive<Bytes<'_>>) -> Result<(), Refusal> {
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
