//! The readers and the writer, through their public functions.

mod delimited;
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

fn read(bytes: impl AsRef<[u8]>) -> Result<Batch, Refusal> {
    pick(bytes, &[])
}

fn texts(batch: &Batch) -> Vec<&str> {
    batch.entries.iter().map(|entry| entry.text.as_str()).collect()
}

fn skipped_rows(batch: &Batch) -> Vec<usize> {
    batch.skipped.iter().map(|skipped| skipped.row).collect()
}
