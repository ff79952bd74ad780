//! Writes CSV in which text stays text when a spreadsheet opens it.

use std::fmt::Display;

#[derive(Clone, Copy)]
pub enum Value<'a> {
    /// What someone wrote. If a spreadsheet would run it as a formula, it gets an apostrophe in front.
    Text(&'a str),
    /// A number or an id of our own, written as it is: `-0.5` must stay a number.
    Own(&'a (dyn Display + Sync)),
}

pub struct CsvWriter(String);

impl CsvWriter {
    pub fn new(header: &[&str]) -> Self {
        Self(header.join(",") + "\r\n")
    }

    pub fn row(&mut self, values: &[Value<'_>]) {
        for (place, value) in values.iter().enumerate() {
            self.0 += if place == 0 { "" } else { "," };
            match value {
                Value::Text(text) => self.text(text),
                Value::Own(value) => self.0 += &value.to_string(),
            }
        }
        self.0 += "\r\n";
    }

    fn text(&mut self, text: &str) {
        let formula = text.starts_with(['\t', '\r'])
            || text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']);
        // Semicolons and tabs too: where they are the list separator, what follows one would start a cell.
        let quote = if formula || text.contains([',', ';', '\t', '"', '\n', '\r']) { "\"" } else { "" };
        self.0.extend([quote, if formula { "'" } else { "" }, &text.replace('"', "\"\""), quote]);
    }

    pub fn finish(self) -> String {
        self.0
    }
}
