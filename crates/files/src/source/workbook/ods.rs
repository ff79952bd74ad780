//! What calamine leaves undone for an ODS workbook: it gives no merged cells, and it writes out repeated rows and cells
//! whatever they weigh.

use std::{
    collections::HashMap,
    io::{BufReader, Read},
};

use calamine::Dimensions;
use quick_xml::{
    Reader, XmlVersion,
    events::{BytesStart, Event},
};
use waggle_core::{Refusal, limits};

use super::{damaged, too_many_cells};
use crate::refusals::too_many_bytes;

const SHEET: &str = "table:table";
const CELLS: [&str; 2] = ["table:table-cell", "table:covered-table-cell"];

/// Each sheet's merged cells, from `content.xml`, unless the workbook is too large once it is written out.
pub fn survey(content: impl Read) -> Result<HashMap<String, Vec<Dimensions>>, Refusal> {
    let mut reader = Reader::from_reader(BufReader::new(content));
    reader.config_mut().expand_empty_elements = true;
    let (mut survey, mut buffer) = (Survey::default(), Vec::new());
    loop {
        buffer.clear();
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Start(element) => survey.start(&element)?,
            Event::End(element) => survey.end(element.name().0),
            Event::Eof => return Ok(survey.merged),
            _ => {}
        }
        survey.weigh(buffer.len() as u64)?;
    }
}

#[derive(Default)]
struct Survey {
    merged: HashMap<String, Vec<Dimensions>>,
    sheet: Option<String>,
    /// Where the open row starts, and how often it repeats.
    row: u64,
    rows: u64,
    column: u64,
    /// How many cells the open one stands for. An empty one stands for 0.
    copies: Option<u64>,
    /// How far the filled cells of the open sheet reach, and the area of the sheets before it.
    height: u64,
    width: u64,
    cells: u64,
    bytes: u64,
}

impl Survey {
    fn start(&mut self, element: &BytesStart<'_>) -> Result<(), Refusal> {
        match element.name().0 {
            SHEET if self.sheet.is_none() => {
                let name = element.try_get_attribute("table:name").map_err(damaged)?;
                let name = name.map(|name| name.normalized_value(XmlVersion::Explicit1_0).map(String::from));
                self.sheet = name.transpose().map_err(damaged)?;
                self.cells += self.height * self.width;
                (self.row, self.rows, self.height, self.width) = (0, 0, 0, 0);
            }
            "table:table-row" if self.copies.is_none() => {
                (self.row, self.column) = (self.row.saturating_add(self.rows), 0);
                self.rows = count(element, "table:number-rows-repeated")?;
            }
            "text:s" => self.weigh(count(element, "text:c")?)?,
            name if CELLS.contains(&name) => self.start_cell(element)?,
            _ => {}
        }
        Ok(())
    }

    fn start_cell(&mut self, cell: &BytesStart<'_>) -> Result<(), Refusal> {
        if self.copies.is_some() {
            return Err(damaged(()));
        }
        let (left, columns) = (self.column, count(cell, "table:number-columns-repeated")?);
        self.column = left.saturating_add(columns);
        let filled =
            ["office:", "calcext:", "table:formula"].iter().any(|key| cell.attributes_raw().contains(key));
        self.copies = Some(if filled { self.rows * columns } else { 0 });
        if !filled {
            return Ok(());
        }
        (self.height, self.width) = (self.row.saturating_add(self.rows), self.width.max(self.column));
        if self.height.saturating_mul(self.width).saturating_add(self.cells) > limits::IMPORT_CELLS as u64 {
            return Err(too_many_cells());
        }
        let spanned = count(cell, "table:number-rows-spanned")?;
        if let Some(sheet) = self.sheet.as_ref().filter(|_| spanned > 1) {
            let (top, bottom) = (self.row as u32, (self.row as u32).saturating_add(spanned as u32 - 1));
            let area = |column: u64| Dimensions::new((top, column as u32), (bottom, column as u32));
            self.merged.entry(sheet.clone()).or_default().extend((left..self.column).map(area));
        }
        Ok(())
    }

    fn end(&mut self, name: &str) {
        if CELLS.contains(&name) {
            self.copies = None;
        } else if name == SHEET && self.copies.is_none() {
            self.sheet = None;
        }
    }

    /// What stands in a cell counts once for each copy of it.
    fn weigh(&mut self, bytes: u64) -> Result<(), Refusal> {
        self.bytes = self.bytes.saturating_add(bytes.saturating_mul(self.copies.unwrap_or(0)));
        if self.bytes > limits::IMPORT_BYTES as u64 { Err(too_many_bytes()) } else { Ok(()) }
    }
}

/// An attribute that is 1 unless it is given.
fn count(element: &BytesStart<'_>, name: &str) -> Result<u64, Refusal> {
    let Some(given) = element.try_get_attribute(name).map_err(damaged)? else { return Ok(1) };
    Ok(given.value.parse::<u32>().map_err(damaged)?.max(1).into())
}
