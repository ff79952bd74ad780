//! The layout tells what was decided, and each decision can be overruled.

use waggle_core::imports::{ColumnRole, RowKind};

use super::*;
use crate::{HeaderAt, TextFormat};

fn with(bytes: impl AsRef<[u8]>, change: impl FnOnce(&mut Options)) -> Result<Batch, Refusal> {
    let mut options = Options::default();
    change(&mut options);
    responses::read(File::new(bytes.as_ref()), &options)
}

fn field_at_fault(refused: Result<Batch, Refusal>) -> serde_json::Value {
    refused.unwrap_err().details.unwrap()["field"].take()
}

#[test]
fn the_layout_has_the_first_rows_and_every_decision() {
    let layout =
        read("Sample survey\n\nid;Ward;Comment\n1;North;More buses\n2;NA;More trees\n").unwrap().layout;
    assert_eq!((layout.encoding.unwrap(), layout.separator.unwrap()), ("UTF-8".into(), "semicolon".into()));
    assert_eq!((layout.header_row, layout.header_rows), (3, 1));
    let roles: Vec<_> = layout.headers.iter().map(|column| column.role).collect();
    assert_eq!(roles, [ColumnRole::RowId, ColumnRole::Ignored, ColumnRole::Responses]);
    let rows: Vec<_> = layout.rows.iter().map(|row| (row.row, row.kind, row.cells.join("|"))).collect();
    assert_eq!(rows[0], (1, RowKind::Title, "Sample survey".into()));
    assert_eq!((rows[1].1, &rows[3]), (RowKind::Header, &(5, RowKind::Data, "2|NA|More trees".into())));
}

#[test]
fn the_header_can_be_moved_lengthened_and_taken_away() {
    let file = "Comment\nOur town\nIn short\nMore buses\n";
    let at = |row, rows| with(file, |options| options.header = HeaderAt { row, rows });
    assert_eq!(at(Some(0), None).unwrap().entries.len(), 4);
    assert_eq!(texts(&at(Some(2), None).unwrap()), ["In short", "More buses"]);
    assert_eq!(texts(&at(Some(2), Some(2)).unwrap()), ["More buses"]);
    assert_eq!(field_at_fault(at(Some(9), None)), "headerRow");
    assert_eq!(field_at_fault(at(None, Some(0))), "headerRows");
    let one_row = with(sample("qualtrics-legacy.csv"), |options| options.header.rows = Some(1)).unwrap();
    assert_eq!((one_row.entries.len(), &one_row.columns[0][..]), (6, "Q2"));
}

#[test]
fn the_separator_and_the_encoding_can_be_set() {
    let format = |bytes: &[u8], separator: &str, encoding: &str| {
        let format = TextFormat { separator: Some(separator.into()), encoding: Some(encoding.into()) };
        with(bytes, |options| options.format = format)
    };
    assert_eq!(texts(&format(b"a,b\nc,d\n", "none", "utf-8").unwrap()), ["a,b", "c,d"]);
    assert_eq!(texts(&format(b"id:text\n1:caf\x8E\n", ":", "macintosh").unwrap()), ["café"]);
    let unmarked: Vec<_> = "text\nLe café\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(texts(&format(&unmarked, "tab", "utf-16le").unwrap()), ["Le café"]);
    assert!(read(&unmarked).unwrap_err().english().contains("UTF-16"));
    assert_eq!(field_at_fault(format(b"text", "space", "utf-8")), "separator");
    assert_eq!(field_at_fault(format(b"text", "tab", "klingon")), "encoding");
}

#[test]
fn a_role_can_be_given_and_taken_away() {
    let file = "Who,Kind,moderated,Comment\nAnn,need,-1,More buses\nAnn,,1,More trees\n";
    let roles = [(ColumnRole::Person, "Who"), (ColumnRole::Tag, "Kind"), (ColumnRole::Ignored, "moderated")];
    let outcome =
        |batch: Batch| (batch.people.len(), batch.entries[0].tag.is_some(), batch.entries[0].hidden);
    assert_eq!(outcome(read(file).unwrap()), (2, false, true));
    let set = with(file, |options| options.roles = roles.map(|(role, header)| (role, header.into())).into());
    assert_eq!(outcome(set.unwrap()), (1, true, false));
}

#[test]
fn a_refused_choice_comes_with_the_layout() {
    let details = pick("id,Comment,Other\n1,More buses,\n", &["Other"]).unwrap_err().details.unwrap();
    assert_eq!((&details["field"], &details["headers"][2]["role"]), (&"file".into(), &"column".into()));
}
