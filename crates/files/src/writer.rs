//! Writes CSV in which text stays text when a spreadsheet opens it.

use std::{borrow::Cow, fmt::Display};

use csv::{QuoteStyle, Terminator, WriterBuilder};

#[derive(Clone, Copy)]
pub enum Value<'a> {
    /// What someone wrote. If a spreadsheet would run it as a formula, it gets an apostrophe in front.
    Text(&'a str),
    /// A number or an id of our own, written as it is: `-0.5` must stay a number.
    Own(&'a (dyn Display + Sync)),
}

impl Value<'_> {
    fn cell(&self) -> Cow<'_, str> {
        match *self {
            Self::Text(text) if is_formula(text) => format!("'{text}").into(),
            Self::Text(text) => text.into(),
            Self::Own(value) => value.to_string().into(),
        }
    }

    /// Where semicolons or tabs are the list separator, what follows one would start a cell.
    fn needs_quotes(&self) -> bool {
        matches!(self, Self::Text(text) if is_formula(text) || text.contains([';', '\t']))
    }
}

fn is_formula(text: &str) -> bool {
    text.starts_with(['\t', '\r'])
        || text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

/// The default has no header.
#[derive(Default)]
pub struct CsvWriter(Vec<u8>);

impl CsvWriter {
    pub fn new(header: &[&str]) -> Self {
        let mut writer = Self(Vec::new());
        writer.row(&header.iter().copied().map(Value::Text).collect::<Vec<_>>());
        writer
    }

    pub fn row(&mut self, values: &[Value<'_>]) {
        let style = if values.iter().any(Value::needs_quotes) {
            QuoteStyle::NonNumeric
        } else {
            QuoteStyle::Necessary
        };
        let mut builder = WriterBuilder::new();
        builder.terminator(Terminator::CRLF).quote_style(style).buffer_capacity(256);
        let cells: Vec<_> = values.iter().map(Value::cell).collect();
        // Writing to memory cannot fail.
        let _ = builder.from_writer(&mut self.0).write_record(cells.iter().map(|cell| cell.as_bytes()));
    }

    pub fn finish(self) -> String {
        String::from_utf8_lossy(&self.0).into_owned()
    }
}
