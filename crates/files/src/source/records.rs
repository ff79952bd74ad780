//! Splits delimited text into records.
//!
//! The `csv` crate accepts any input, so one stray quote silently swallows the rows after it. This reader names the
//! line instead, allows a space before an opening quote, and counts blank lines as a spreadsheet does.

use std::borrow::Cow;

use waggle_core::{Refusal, limits, phrase};

use super::row::Row;
use crate::refusals::{too_many, unreadable};

/// Polis's table of votes has a column for each statement, and a few more.
const MAX_COLUMNS: usize = limits::IMPORT_RESPONSES + 100;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Quotes {
    Strict,
    /// A quote that is never closed is part of the text.
    Lenient,
    /// Every quote is part of the text.
    Literal,
}

#[derive(Clone)]
pub struct Records<'a> {
    text: &'a str,
    at: usize,
    /// A line feed for a file with one column.
    separator: u8,
    quotes: Quotes,
    number: usize,
}

pub fn line_breaks(text: &str) -> usize {
    text.matches(['\n', '\r']).count() - text.matches("\r\n").count()
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, separator: Option<u8>, quotes: Quotes) -> Self {
        Self { text, at: 0, separator: separator.unwrap_or(b'\n'), quotes, number: 0 }
    }

    /// Starts at byte `at`. A spreadsheet does not number what stands before it.
    pub fn from(self, at: usize) -> Self {
        Self { at, ..self }
    }

    pub fn separator(&self) -> Option<u8> {
        Some(self.separator).filter(|&mark| mark != b'\n')
    }

    /// The next record with something in it.
    pub fn next_row(&mut self) -> Result<Option<Row>, Refusal> {
        let mut row = Row::default();
        while row.cells.is_empty() {
            // In a file of one column, a line of bare separators is a blank row too.
            let alone = self.separator == b'\n';
            let bare = |text: &str| alone && text.chars().all(|c| matches!(c, ',' | ';'));
            row.separated =
                self.next_record(|column, text| row.push(column, if bare(&text) { "" } else { &text }))?;
            if row.separated.is_none() {
                return Ok(None);
            }
        }
        Ok(Some(Row { number: self.number, ..row }))
    }

    /// Hands over each field of the next record as it is written, and says how many there were.
    pub fn next_record(
        &mut self,
        mut field: impl FnMut(usize, Cow<'a, str>),
    ) -> Result<Option<usize>, Refusal> {
        if self.at >= self.text.len() {
            return Ok(None);
        }
        self.number += 1;
        for column in 0..MAX_COLUMNS {
            field(column, self.field()?);
            let rest = &self.text.as_bytes()[self.at..];
            self.at += if rest.starts_with(b"\r\n") { 2 } else { 1 };
            if rest.first().is_none_or(|end| matches!(end, b'\n' | b'\r')) {
                return Ok(Some(column + 1));
            }
        }
        Err(too_many(MAX_COLUMNS, |limit| phrase!("file-too-many-columns", limit = limit)))
    }

    fn ends_field(&self, at: usize) -> bool {
        self.text
            .as_bytes()
            .get(at)
            .is_none_or(|&byte| byte == self.separator || matches!(byte, b'\n' | b'\r'))
    }

    fn after_spaces(&self, at: usize) -> usize {
        at + self.text.as_bytes()[at..].iter().take_while(|&&byte| byte == b' ').count()
    }

    fn field(&mut self) -> Result<Cow<'a, str>, Refusal> {
        let open = self.after_spaces(self.at);
        if self.quotes != Quotes::Literal
            && self.text[open..].starts_with('"')
            && let Some(close) = self.closing_quote(open)?
        {
            self.at = self.after_spaces(close + 1);
            let inner = self.text[open + 1..close].replace("\"\"", "\"");
            // Old Mac files break lines with a lone CR, which browsers do not show.
            return Ok(if inner.contains('\n') { inner } else { inner.replace('\r', "\n") }.into());
        }
        let start = self.at;
        while !self.ends_field(self.at) {
            self.at += 1;
        }
        Ok(self.text[start..self.at].into())
    }

    /// `None` where the quote is part of the text, as in `"Smart" meters are not`.
    fn closing_quote(&self, open: usize) -> Result<Option<usize>, Refusal> {
        let mut from = open + 1;
        while let Some(quote) = self.text[from..].find('"').map(|offset| from + offset) {
            if self.text[quote + 1..].starts_with('"') {
                from = quote + 2;
            } else if self.ends_field(self.after_spaces(quote + 1)) {
                return Ok(Some(quote));
            } else if self.text[open..quote].contains(['\n', '\r']) {
                break;
            } else {
                return Ok(None);
            }
        }
        if self.quotes == Quotes::Lenient {
            return Ok(None);
        }
        let line = 1 + line_breaks(&self.text[..open]);
        let sentence = phrase!("file-quote-unclosed", line = line);
        Err(unreadable(sentence).with(serde_json::json!({ "field": "file", "line": line })))
    }
}
