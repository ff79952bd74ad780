//! From a file's bytes to its rows, whatever its format.

mod dialect;
mod encoding;
mod records;
mod workbook;

use waggle_core::{ErrorCode, Refusal, limits};

use crate::unreadable;

/// An uploaded file. Its content decides how it is read; its name and type settle only what the content leaves open.
#[derive(Debug, Clone, Copy, Default)]
pub struct File<'a> {
    pub bytes: &'a [u8],
    pub name: Option<&'a str>,
    pub media_type: Option<&'a str>,
}

impl<'a> File<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, ..Self::default() }
    }

    fn claim(&self) -> Claim {
        let extension = self.name.and_then(|name| name.rsplit_once('.')).map(|(_, end)| end.to_lowercase());
        let media_type = self.media_type.unwrap_or_default();
        match extension.as_deref() {
            Some("csv" | "tsv") => Claim::Table,
            Some("txt" | "md") => Claim::Lines,
            _ if media_type.contains("csv") || media_type.contains("tab-separated") => Claim::Table,
            _ if media_type.starts_with("text/plain") => Claim::Lines,
            _ => Claim::Nothing,
        }
    }
}

/// What a file says it is.
#[derive(Debug, Clone, Copy, PartialEq)]
enum Claim {
    Table,
    Lines,
    Nothing,
}

/// A row with something in it. Only its filled cells are kept, so a far-off cell costs no more than a near one.
#[derive(Debug, Clone, Default)]
pub(crate) struct Row {
    /// From 1, as a spreadsheet numbers it.
    pub number: usize,
    /// Column and text, from left to right.
    pub cells: Vec<(usize, String)>,
    /// How many cells separators marked out, the empty ones included. A workbook has no separators to go wrong.
    pub separated: Option<usize>,
}

impl Row {
    pub fn get(&self, column: usize) -> &str {
        self.cells.binary_search_by_key(&column, |cell| cell.0).map_or("", |place| &self.cells[place].1)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|(_, text)| text.as_str())
    }

    fn push(&mut self, column: usize, text: &str) {
        // Fixed-width exports pad with NUL, and joined files keep their byte-order marks.
        let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\0' | '\u{feff}'));
        if !text.is_empty() {
            self.cells.push((column, text.replace('\0', "")));
        }
    }
}

pub(crate) type Rows<'a> = &'a mut dyn Iterator<Item = Result<Row, Refusal>>;

/// Where the rows came from.
#[derive(Debug, Default)]
pub(crate) struct Origin {
    pub sheets: Vec<String>,
    pub sheet: Option<String>,
    /// The file is a workbook or calls itself CSV, so a header is to be expected.
    pub tabular: bool,
    /// The choices that were made on the way, which the person should hear of.
    pub notes: Vec<String>,
}

/// Hands the rows of `file` to `read`. `wanted` are headers that the caller will ask for.
pub(crate) fn with_rows<T>(
    file: File<'_>,
    sheet: Option<&str>,
    wanted: &[String],
    read: impl FnOnce(Origin, Rows<'_>) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    if file.bytes.len() > limits::IMPORT_BYTES {
        return Err(too_many_bytes());
    }
    if file.bytes.starts_with(b"PK\x03\x04") {
        return workbook::with_rows(file.bytes, sheet, wanted, read);
    }
    if file.bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        return Err(unreadable(
            "This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV, with no password.",
        ));
    }
    let (text, note) = encoding::decode(file.bytes)?;
    let mut records = dialect::detect(&text, file.claim(), wanted)?;
    let origin =
        Origin { tabular: file.claim() == Claim::Table, notes: Vec::from_iter(note), ..Origin::default() };
    let mut rows = std::iter::from_fn(|| records.next_row().transpose());
    read(origin, &mut rows)
}

pub fn too_many_bytes() -> Refusal {
    let megabytes = limits::IMPORT_BYTES / 1_000_000;
    ErrorCode::TooLarge
        .because(format!("An import may hold at most {megabytes} MB, and a workbook counts as unpacked."))
        .with(serde_json::json!({ "limit": limits::IMPORT_BYTES }))
}
