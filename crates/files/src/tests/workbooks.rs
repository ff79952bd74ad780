//! XLSX.

use std::io::{Cursor, Write};

use waggle_core::ErrorCode;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::*;

/// A workbook from sheets' names and `sheetData`, with one shared string.
fn workbook(sheets: &[(&str, String)], shared: &str) -> Vec<u8> {
    const RELATIONS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let relation = |id, kind, target: &str| {
        format!(r#"<Relationship Id="r{id}" Type="{RELATIONS}/{kind}" Target="{target}"/>"#)
    };
    let (mut listed, mut links, mut parts) = (String::new(), String::new(), Vec::new());
    for (n, (name, rows)) in sheets.iter().enumerate() {
        listed += &format!(r#"<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>"#);
        links += &relation(n, "worksheet", &format!("worksheets/{n}.xml"));
        let sheet = format!(
            r#"<worksheet><dimension ref="A1:XFD1048576"/><sheetData>{rows}</sheetData></worksheet>"#
        );
        parts.push((format!("xl/worksheets/{n}.xml"), sheet));
    }
    parts.extend([
        (
            "_rels/.rels".into(),
            format!("<Relationships>{}</Relationships>", relation(0, "officeDocument", "xl/workbook.xml")),
        ),
        (
            "xl/workbook.xml".into(),
            format!(r#"<workbook xmlns:r="{RELATIONS}"><sheets>{listed}</sheets></workbook>"#),
        ),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
        ("xl/sharedStrings.xml".into(), format!("<sst><si><t>{shared}</t></si></sst>")),
    ]);
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

fn cells(cells: &[(&str, &str)]) -> String {
    let cell = |(at, text): &(&str, &str)| {
        format!(r#"<row><c r="{at}" t="inlineStr"><is><t>{text}</t></is></c></row>"#)
    };
    cells.iter().map(cell).collect()
}

/// Makes the archive's directory claim another unpacked size for its first part.
fn claiming(mut archive: Vec<u8>, size: u32) -> Vec<u8> {
    let entry = archive.windows(4).position(|bytes| bytes == b"PK\x01\x02").unwrap();
    archive[entry + 24..entry + 28].copy_from_slice(&size.to_le_bytes());
    archive
}

#[test]
fn the_sheet_with_the_responses_is_found_and_another_can_be_picked() {
    let notes = cells(&[("A1", "Exported in May"), ("A2", "By the clerk"), ("A3", "Do not edit")]);
    let book =
        workbook(&[("Read me", notes), ("Data", cells(&[("B2", "Comment"), ("B3", "More buses")]))], "");
    let batch = read(&book).unwrap();
    assert_eq!(
        (texts(&batch), &batch.notes[0].english()[..]),
        (vec!["More buses"], "Only the sheet “Data” was read, not “Read me”.")
    );
    let sheet = |name: &str| {
        responses::read(File::new(&book), &Options { sheet: Some(name.into()), ..Options::default() })
    };
    assert_eq!(sheet("read me").unwrap().entries.len(), 3);
    assert!(sheet("Other").unwrap_err().english().contains("“Read me” and “Data”"));
}

#[test]
fn a_cell_in_the_far_corner_costs_nothing() {
    let rows = cells(&[("A1", "text"), ("A2", "More buses"), ("XFD1048576", "stray")]);
    let batch = read(workbook(&[("Data", rows)], "")).unwrap();
    assert_eq!((texts(&batch), skipped_rows(&batch)), (vec!["More buses"], vec![1_048_576]));
}

#[test]
fn a_workbook_that_unpacks_past_the_limit_or_past_its_own_word_is_refused() {
    let book = workbook(&[("Data", cells(&[("A1", "text"), ("A2", "More buses")]))], "");
    assert_eq!(read(claiming(book.clone(), 100_000_001)).unwrap_err().code, ErrorCode::TooLarge);
    assert!(read(claiming(book.clone(), 10)).is_err());
    assert!(read(&book[..book.len() / 2]).unwrap_err().english().contains("damaged"));
}

#[test]
fn a_shared_string_counts_each_time_it_is_used() {
    let rows = r#"<row><c t="s"><v>0</v></c></row>"#.repeat(101);
    let refusal = read(workbook(&[("Data", rows)], &"x".repeat(1_000_000))).unwrap_err();
    assert_eq!(refusal.code, ErrorCode::TooLarge);
}
