//! Opens an XLS workbook. calamine copies a shared string into every cell that uses it, so those are weighed first.

use std::{
    collections::HashSet,
    io::{Cursor, Read},
    panic::catch_unwind,
};

use calamine::{Xls, XlsError, XlsOptions};
use waggle_core::{Refusal, limits};

use super::{Bytes, damaged, too_many_cells};
use crate::refusals::too_many_bytes;

/// The kinds of record that matter here, as [MS-XLS] numbers them.
const SHEET_START: u16 = 0x0809;
const SHEET_POINTER: u16 = 0x0085;
const SHARED_STRINGS: u16 = 0x00FC;
const CONTINUATION: u16 = 0x003C;
const SHARED_STRING_CELL: u16 = 0x00FD;

pub fn open(bytes: &[u8]) -> Result<Xls<Bytes<'_>>, Refusal> {
    // A workbook with a password is such a container too, without these streams.
    let mut container = cfb::CompoundFile::open(Cursor::new(bytes)).map_err(damaged)?;
    let stream = container.open_stream("workbook").or_else(|_| container.open_stream("book"));
    let mut content = Vec::new();
    stream.map_err(damaged)?.take(bytes.len() as u64).read_to_end(&mut content).map_err(damaged)?;
    if characters_in_cells(&content).ok_or_else(|| damaged(()))? > limits::IMPORT_BYTES {
        return Err(too_many_bytes());
    }
    let mut options = XlsOptions::default();
    options.max_cells = limits::IMPORT_CELLS;
    // calamine reads past the end of some damaged records.
    match catch_unwind(|| Xls::new_with_options(Cursor::new(bytes), options)).map_err(damaged)? {
        Err(XlsError::CellLimitExceeded { .. }) => Err(too_many_cells()),
        book => book.map_err(damaged),
    }
}

/// Its offset, kind and data.
type Record<'a> = (usize, u16, &'a [u8]);

fn records(content: &[u8]) -> impl Iterator<Item = Record<'_>> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (offset, &[a, b, c, d]) = (next, content.get(next..)?.first_chunk()?);
        next += 4 + usize::from(u16::from_le_bytes([c, d]));
        Some((offset, u16::from_le_bytes([a, b]), content.get(offset + 4..next)?))
    })
}

/// `None` if two sheets share their records, which would then count twice.
fn characters_in_cells(content: &[u8]) -> Option<usize> {
    let number = |data: &[u8], at: usize| Some(u32::from_le_bytes(*data.get(at..)?.first_chunk()?) as usize);
    let of_kind = |kind: u16| records(content).filter(move |record| record.1 == kind);
    let mut starts: HashSet<_> = of_kind(SHEET_START).map(|(offset, ..)| offset).collect();
    let own_start = |(.., data): Record<'_>| number(data, 0).is_some_and(|offset| starts.remove(&offset));
    if !of_kind(SHEET_POINTER).all(own_start) || of_kind(SHARED_STRINGS).count() > 1 {
        return None;
    }
    let mut table = records(content).skip_while(|record| record.1 != SHARED_STRINGS);
    let data = table.next().and_then(|(.., data)| data.get(8..)).unwrap_or_default();
    let rest = table.take_while(|record| record.1 == CONTINUATION).map(|(.., data)| data);
    let lengths: Vec<_> = Strings { data, rest }.collect();
    let length = |(.., data): Record<'_>| number(data, 6).and_then(|index| lengths.get(index).copied());
    Some(of_kind(SHARED_STRING_CELL).map(|record| length(record).unwrap_or(u16::MAX.into())).sum())
}

/// The lengths of the shared strings, which run on from one record into the next.
struct Strings<'a, Rest> {
    data: &'a [u8],
    rest: Rest,
}

impl<'a, Rest: Iterator<Item = &'a [u8]>> Strings<'a, Rest> {
    fn number(&mut self, bytes: usize) -> Option<usize> {
        let digits = self.data.split_off(..bytes)?;
        Some(digits.iter().rfold(0, |number, &byte| number << 8 | usize::from(byte)))
    }
}

impl<'a, Rest: Iterator<Item = &'a [u8]>> Iterator for Strings<'a, Rest> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        if self.data.is_empty() {
            self.data = self.rest.next()?;
        }
        let (length, flags) = (self.number(2)?, self.number(1)?);
        let runs = self.number(if flags & 8 == 0 { 0 } else { 2 })?;
        let mut trailer = 4 * runs + self.number(if flags & 4 == 0 { 0 } else { 4 })?;
        // Each record says anew whether a character takes one byte or two.
        let (mut left, mut width) = (length, 1 + flags % 2);
        while left * width > self.data.len() {
            left -= self.data.len() / width;
            self.data = self.rest.next()?;
            width = 1 + self.number(1)? % 2;
        }
        trailer += left * width;
        while trailer > self.data.len() {
            trailer -= self.data.len();
            self.data = self.rest.next()?;
        }
        self.data = &self.data[trailer..];
        Some(length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(kind: u16, data: &[u8]) -> Vec<u8> {
        [&kind.to_le_bytes()[..], &(data.len() as u16).to_le_bytes(), data].concat()
    }

    #[test]
    fn a_shared_string_weighs_once_for_each_cell_even_when_it_runs_over_two_records() {
        let table = record(SHARED_STRINGS, b"\0\0\0\0\0\0\0\0\x02\0\0ab\x05\0\0cde");
        let rest = record(CONTINUATION, b"\x01f\0g\0\x01\0\0h");
        let cell = |index| record(SHARED_STRING_CELL, &[0, 0, 0, 0, 0, 0, index, 0, 0, 0]);
        let content = [table, rest, cell(0), cell(1), cell(1), cell(2)].concat();
        assert_eq!(characters_in_cells(&content), Some(2 + 5 + 5 + 1));
    }

    #[test]
    fn two_sheets_cannot_share_their_cells() {
        let (start, pointer) = (record(SHEET_START, &[]), record(SHEET_POINTER, &[0; 4]));
        assert_eq!(characters_in_cells(&[&start[..], &pointer].concat()), Some(0));
        assert_eq!(characters_in_cells(&[&start[..], &pointer, &pointer].concat()), None);
    }
}
