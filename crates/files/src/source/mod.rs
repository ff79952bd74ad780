//! From a file's bytes to its rows, whatever its format.

mod dialect;
mod encoding;
mod file;
mod records;
mod row;
mod workbook;

use waggle_core::{Refusal, limits, phrase};

use self::file::Claim;
pub use self::file::File;
pub(crate) use self::row::{Origin, Row, Rows};
use crate::refusals::{too_many_bytes, unreadable};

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
        return Err(unreadable(phrase!("file-old-workbook")));
    }
    let (text, note) = encoding::decode(file.bytes)?;
    let mut records = dialect::detect(&text, file.claim(), wanted)?;
    let origin =
        Origin { tabular: file.claim() == Claim::Table, notes: Vec::from_iter(note), ..Origin::default() };
    let mut rows = std::iter::from_fn(|| records.next_row().transpose());
    read(origin, &mut rows)
}
