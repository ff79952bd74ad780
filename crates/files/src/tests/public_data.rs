//! Real files, from the public data.

use std::{collections::BTreeMap, fs, path::PathBuf};

use waggle_core::ErrorCode;
use waggle_test_data::public_data;

use super::*;
use crate::{polis, source};

fn entries(folder: PathBuf) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path())
}

#[test]
#[ignore = "it reads the public data"]
fn every_cell_of_csv_spectrum_is_read_rightly() {
    let folder = public_data("csv-spectrum");
    for path in entries(folder.join("csvs")) {
        let json = folder.join("json").join(path.file_name().unwrap()).with_extension("json");
        let right: Vec<BTreeMap<String, String>> = serde_json::from_slice(&fs::read(json).unwrap()).unwrap();
        let bytes = fs::read(&path).unwrap();
        assert_eq!(
            source::with_rows(File::new(&bytes), &[], |_, rows| Ok(rows.count())),
            Ok(right.len() + 1)
        );
        for header in right[0].keys() {
            let cells: Vec<_> =
                right.iter().map(|row| &row[header]).filter(|cell| !cell.is_empty()).collect();
            assert_eq!(texts(&pick(&bytes, &[header]).unwrap()), cells, "{path:?}");
        }
    }
}

#[test]
#[ignore = "it reads the public data"]
fn each_polis_comments_file_imports_whole_with_no_question_asked() {
    let folder = public_data("polis");
    for path in entries(folder).map(|folder| folder.join("comments.csv")) {
        let records: Vec<_> =
            csv::Reader::from_path(&path).unwrap().into_records().map(Result::unwrap).collect();
        let right: Vec<_> = records.iter().map(|record| (record[7].trim(), &record[6] == "-1")).collect();
        let batch = read(fs::read(&path).unwrap()).unwrap();
        assert_eq!(
            batch.entries.iter().map(|entry| (&entry.text[..], entry.hidden)).collect::<Vec<_>>(),
            right
        );
    }
}

#[test]
#[ignore = "it reads the public data"]
fn the_surveys_import_rightly() {
    let folder = public_data("surveys");
    let file = |name| fs::read(folder.join(name)).unwrap();
    let hard = read(file("test_hard_cases_22.csv")).unwrap();
    assert_eq!((hard.entries.len(), skipped_rows(&hard)), (20, vec![2, 8]));
    for (name, count, first) in
        [("SOUTH.csv", 2_528, "The south."), ("responses_lgr_format.csv", 5, "I support")]
    {
        let refusal = read(file(name)).unwrap_err();
        assert_eq!(refusal.code, ErrorCode::AmbiguousColumn);
        let batch = pick(file(name), &[refusal.details.unwrap()["candidates"][0].as_str().unwrap()]).unwrap();
        assert_eq!(batch.entries.len(), count);
        assert!(batch.entries[0].text.starts_with(first));
    }
}

#[test]
#[ignore = "it reads the public data"]
fn both_of_brexit_s_vote_files_hold_5303_votes() {
    let folder = public_data("polis/brexit-consensus");
    let file = |name| fs::read(folder.join(name)).unwrap();
    for name in ["votes.csv", "participants-votes.csv"] {
        let export = polis::read(File::new(&file("comments.csv")), File::new(&file(name))).unwrap();
        assert_eq!(
            (export.votes.len(), export.batch.people.len(), export.batch.skipped.len()),
            (5_303, 204, 0)
        );
    }
}
