//! The readers and the writer, through their public functions.

mod delimited;
mod exports;
mod headers;
mod overrides;
mod properties;
mod public_data;
mod votes;
mod workbooks;

use waggle_core::{Phrase, Refusal};
use waggle_language::Language;

use crate::{
    File,
    responses::{self, Batch, Options},
};

trait English {
    fn english(&self) -> String;
}

impl English for Phrase {
    fn english(&self) -> String {
        Language::english().say(self)
    }
}

impl English for Refusal {
    fn english(&self) -> String {
        self.phrase.english()
    }
}

fn pick(bytes: impl AsRef<[u8]>, columns: &[&str]) -> Result<Batch, Refusal> {
    let columns = columns.iter().map(ToString::to_string).collect();
    responses::read(File::new(bytes.as_ref()), &Options { columns, ..Options::default() })
}

/// As a browser sends it.
fn read_csv(text: &str) -> Result<Batch, Refusal> {
    responses::read(File { name: Some("sample.csv"), ..File::new(text.as_bytes()) }, &Options::default())
}

fn sample(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/../../tests/fixtures/exports/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// The `details` of a refusal that asks which sheet or column is meant.
fn doubt(refused: Result<Batch, Refusal>) -> serde_json::Value {
    let refusal = refused.unwrap_err();
    assert_eq!(refusal.code, waggle_core::ErrorCode::AmbiguousColumn);
    refusal.details.unwrap()
}

fn read(bytes: impl AsRef<[u8]>) -> Result<Batch, Refusal> {
    pick(bytes, &[])
}

fn texts(batch: &Batch) -> Vec<&str> {
    batch.entries.iter().map(|entry| entry.text.as_str()).collect()
}

fn skipped_rows(batch: &Batch) -> Vec<usize> {
    batch.skipped.iter().map(|skipped| skipped.row).collect()
}
