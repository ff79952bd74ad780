//! XLSX, XLS and ODS.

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
    zipped(parts)
}

/// An ODS workbook with one sheet. In `rows`, `<r` starts a row and `<c` a cell of text.
fn ods(rows: &str) -> Vec<u8> {
    let rows = (rows.replace("<r", "<table:table-row").replace("</r>", "</table:table-row>"))
        .replace("<c", r#"<table:table-cell office:value-type="string""#)
        .replace("</c>", "</table:table-cell>");
    zipped(vec![
        ("mimetype".into(), "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("META-INF/manifest.xml".into(), "<manifest/>".into()),
        ("content.xml".into(), format!(r#"<table:table table:name="R&amp;D">{rows}</table:table>"#)),
    ])
}

fn zipped(parts: Vec<(String, String)>) -> Vec<u8> {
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

#[test]
fn two_sheets_of_free_text_need_a_choice_which_a_column_can_make() {
    let details = doubt(read(sample("analysis-sheet-first.xlsx")));
    assert_eq!(details["sheetCandidates"], serde_json::json!(["All letters", "Analysis"]));
    assert_eq!(details["candidates"], serde_json::json!(["Full Comment", "Comment"]));
    assert_eq!(pick(sample("analysis-sheet-first.xlsx"), &["Comment"]).unwrap().entries.len(), 2);

    let day = |text| cells(&[("A1", "Comment"), ("A2", text)]);
    let book = workbook(&[("Monday", day("More buses")), ("Friday", day("More trees"))], "");
    assert_eq!(doubt(pick(book, &["Comment"]))["sheetCandidates"], serde_json::json!(["Monday", "Friday"]));
}

#[test]
fn a_long_list_with_no_header_is_a_rival_to_a_short_table() {
    let list = cells(&[("A1", "More buses at night"), ("A2", "More trees in town")]);
    let book =
        workbook(&[("Analysis", cells(&[("A1", "Comment"), ("A2", "As was expected")])), ("All", list)], "");
    assert_eq!(doubt(read(book))["sheet"], "All");
}

#[test]
fn a_merged_attribute_covers_its_rows_and_a_merged_response_counts_once() {
    let book = ods(r#"<r><c>Table</c><c>Comment</c><c>Code</c></r>
        <r><c table:number-rows-spanned="3">Window</c><c table:number-rows-spanned="2">More buses</c><c>1</c></r>
        <r><table:covered-table-cell table:number-columns-repeated="2"/><c>2</c></r>
        <r><table:covered-table-cell/><c>More trees</c></r>
        <r><table:table-cell/><c>More parks</c></r>
        <r table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="16384"/></r>"#);
    let options = Options { attributes: vec!["Table".into()], ..Options::default() };
    let batch = responses::read(File::new(&book), &options).unwrap();
    let read: Vec<_> =
        batch.entries.iter().map(|entry| (&entry.text[..], &entry.attributes[0][..])).collect();
    assert_eq!(read, [("More buses", "Window"), ("More trees", "Window"), ("More parks", "")]);
    assert_eq!((skipped_rows(&batch), batch.left_out.blank), (vec![3], 0));
}

#[test]
fn an_ods_workbook_is_weighed_with_its_repeats_written_out() {
    let far = r#"<r><c>text</c></r><r table:number-rows-repeated="900000"/>
        <r><table:table-cell table:number-columns-repeated="99"/><c>far</c></r>"#;
    let heavy = format!(r#"<r table:number-rows-repeated="101"><c>{}</c></r>"#, "x".repeat(1_000_000));
    let spaces = r#"<r table:number-rows-repeated="9000"><c><text:s text:c="30000"/></c></r>"#;
    for rows in [far, &heavy, spaces] {
        assert_eq!(read(ods(rows)).unwrap_err().code, ErrorCode::TooLarge);
    }
}
