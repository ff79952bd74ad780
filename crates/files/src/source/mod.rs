//! From a file's bytes to its rows, whatever its format.

mod dialect;
pub(crate) mod encoding;
mod file;
mod records;
mod row;
mod workbook;

use waggle_core::{Refusal, phrase};

use self::file::Claim;
pub use self::file::File;
pub(crate) use self::{
    row::{Origin, Row, Rows},
    workbook::Workbook,
};
use crate::{headers, refusals::unreadable};

/// How a text file is written. What is left out is found.
#[derive(Debug, Clone, Default)]
pub struct TextFormat {
    /// A label of the WHATWG Encoding Standard.
    pub encoding: Option<String>,
    /// A word such as `semicolon`, or the mark itself.
    pub separator: Option<String>,
}

/// Hands the rows of a file with fixed headers to `read`. Of a workbook, they are those of the first sheet that has one
/// of the `wanted` headers.
pub(crate) fn with_rows<T>(
    file: File<'_>,
    wanted: &[String],
    read: impl FnOnce(Origin, Rows<'_>) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let Some(mut book) = Workbook::open(file)? else {
        return with_text_rows(file, &TextFormat::default(), wanted, read);
    };
    let sheets = book.visible();
    for name in &sheets {
        let start: Vec<_> = book.with_rows(name, |_, rows| rows.take(10).collect())?;
        if start.iter().flat_map(Row::texts).any(|text| headers::among(text, wanted)) {
            return book.with_rows(name, read);
        }
    }
    book.with_rows(sheets.first().ok_or_else(|| unreadable(phrase!("workbook-empty")))?, read)
}

/// Hands the rows of a file that is no workbook to `read`. `wanted` are headers that the caller will ask for.
pub(crate) fn with_text_rows<T>(
    file: File<'_>,
    format: &TextFormat,
    wanted: &[String],
    read: impl FnOnce(Origin, Rows<'_>) -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let (text, encoding, guessed) = encoding::decode(file.bytes, format.encoding.as_deref())?;
    let mut records = dialect::detect(&text, file.claim(), format.separator.as_deref(), wanted)?;
    let origin = Origin {
        encoding: Some(encoding.into()),
        separator: Some(dialect::name_of(records.separator())),
        tabular: file.claim() == Claim::Table,
        notes: Vec::from_iter(guessed.then(|| phrase!("import-encoding-guessed", name = encoding))),
        ..Origin::default()
    };
    read(origin, &mut std::iter::from_fn(|| records.next_row().transpose()))
}
