//! Reads spreadsheets as people save them, and writes CSV that is safe to open.
//!
//! Bytes become rows in `source`, rows get their header in `table`, and [`responses`], [`polis`] and [`elections`] say
//! what the columns mean. Only the first rows are held to learn a file's shape; the rest stream past, so a file over
//! a limit is refused at the row that passes it.

mod cell;
pub mod codebook;
mod columns;
pub mod elections;
mod headers;
mod layout;
mod people;
pub mod polis;
mod profile;
mod refusals;
pub mod responses;
mod roles;
mod sheets;
mod skipped;
mod source;
mod table;
#[cfg(test)]
mod tests;
pub mod writer;

pub use self::{
    refusals::too_many_bytes,
    skipped::{LeftOut, SkippedRow, SkippedRows},
    source::{File, TextFormat},
    table::HeaderAt,
};
