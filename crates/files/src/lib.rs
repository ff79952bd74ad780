//! Reads spreadsheets as people save them, and writes CSV that is safe to open.
//!
//! Bytes become rows in `source`, rows get their header in `table`, and [`responses`], [`polis`] and [`ballots`] say
//! what the columns mean. Only the first rows are held to learn a file's shape; the rest stream past, so a file over
//! a limit is refused at the row that passes it.

pub mod ballots;
mod cell;
mod columns;
mod names;
mod people;
pub mod polis;
pub mod responses;
mod skipped;
mod source;
mod table;
#[cfg(test)]
mod tests;
pub mod writer;

use waggle_core::{Refusal, text};

pub use self::{
    skipped::LeftOut,
    source::{File, too_many_bytes},
};

fn unreadable(sentence: impl Into<String>) -> Refusal {
    Refusal::invalid("file", sentence)
}

/// 413, naming the limit on `things`.
fn too_many(things: &str, limit: usize) -> Refusal {
    let sentence = format!("The file has more than {} {things}, which is the limit.", text::grouped(limit));
    waggle_core::ErrorCode::TooLarge.because(sentence).with(serde_json::json!({ "limit": limit }))
}
