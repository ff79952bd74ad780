//! Properties, with the `csv` crate as the other party.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use super::*;
use crate::writer::{CsvWriter, Value};

const TEXT: &str = "[a-zé蜂\"=-][a-z ,;\t|\"'\n=é蜂]{0,30}[a-z.\"]";

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(99), failure_persistence: None, ..Config::default() })]

    #[test]
    fn what_a_csv_library_writes_is_read_back(
        written in prop::collection::vec(TEXT, 1..12),
        separator in prop::sample::select(b",;\t|".to_vec()),
        end in prop::sample::select(vec![csv::Terminator::CRLF, csv::Terminator::Any(b'\n')]),
        style in prop::sample::select(vec![csv::QuoteStyle::Always, csv::QuoteStyle::Necessary]),
    ) {
        let mut file = csv::WriterBuilder::new().delimiter(separator).terminator(end).quote_style(style).from_writer(vec![]);
        file.write_record(["id", "Comment"]).unwrap();
        for (id, text) in written.iter().enumerate() {
            file.write_record([&id.to_string(), text]).unwrap();
        }
        prop_assume!(!written.iter().any(|text| crate::cell::is_blank(text)));
        let batch = read(file.into_inner().unwrap()).unwrap();
        prop_assert_eq!(texts(&batch), written);
    }

    #[test]
    fn every_filled_line_is_a_response_or_listed_or_the_header(lines in prop::collection::vec("[a-c1][a-c1 ,;?]{0,12}", 1..12)) {
        if let Ok(batch) = read(lines.join("\n")) {
            let unaccounted = lines.len() - batch.entries.len() - batch.skipped.len();
            let headed = batch.layout.headers.iter().any(|column| !column.header.starts_with("Column "));
            prop_assert!(unaccounted <= usize::from(headed));
        }
    }

    #[test]
    fn any_bytes_give_sound_responses_or_a_refusal(
        start in prop::sample::select(vec![&b""[..], b"text\n", b"id,text\n", b"sep=;", b"\xFF\xFE", b"PK\x03\x04"]),
        rest in prop::collection::vec(prop::sample::select(b"\"\"\",,;\n\r\t a1\0\xC3\xA9\xFF".to_vec()), 0..60),
    ) {
        for entry in read([start, &rest].concat()).map(|batch| batch.entries).unwrap_or_default() {
            prop_assert_eq!(waggle_core::text::required("text", &entry.text, 5_000), Ok(entry.text));
        }
    }

    #[test]
    fn a_damaged_old_workbook_is_read_or_refused(changes in prop::collection::vec((0..5_632usize, any::<u8>()), 1..6)) {
        let mut book = sample("excel-97.xls");
        changes.into_iter().for_each(|(at, byte)| book[at] = byte);
        prop_assert!(read(book).ok().is_none_or(|batch| !batch.entries.is_empty()));
    }

    #[test]
    fn a_written_cell_is_never_a_formula_and_loses_nothing(text in "[ \t\r=+@＝a,;\"\n-]{0,8}") {
        let mut writer = CsvWriter::new(&["text", "x"]);
        writer.row(&[Value::Text(&text), Value::Own(&-0.5)]);
        let file = writer.finish();
        let record = csv::Reader::from_reader(file.as_bytes()).records().next().unwrap().unwrap();
        prop_assert!(!record[0].trim_start().starts_with(['=', '+', '-', '@', '＝']));
        prop_assert_eq!((record[0].trim_start_matches('\''), &record[1]), (&text[..], "-0.5"));
    }
}

#[test]
fn text_with_another_list_separator_is_quoted() {
    let mut writer = CsvWriter::new(&["text", "x"]);
    for text in ["plain", "a;=1", "a\t=1", "=1"] {
        writer.row(&[Value::Text(text), Value::Own(&-0.5)]);
    }
    assert_eq!(
        writer.finish(),
        "text,x\r\nplain,-0.5\r\n\"a;=1\",-0.5\r\n\"a\t=1\",-0.5\r\n\"'=1\",-0.5\r\n"
    );
}
