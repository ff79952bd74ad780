//! The ways in which a whole file is refused.

use waggle_core::{ErrorCode, Refusal, limits, text};

pub fn unreadable(sentence: impl Into<String>) -> Refusal {
    Refusal::invalid("file", sentence)
}

/// 413, naming the limit on `things`.
pub fn too_many(things: &str, limit: usize) -> Refusal {
    let sentence = format!("The file has more than {} {things}, which is the limit.", text::grouped(limit));
    ErrorCode::TooLarge.because(sentence).with(serde_json::json!({ "limit": limit }))
}

pub fn too_many_bytes() -> Refusal {
    let megabytes = limits::IMPORT_BYTES / 1_000_000;
    ErrorCode::TooLarge
        .because(format!("An import may hold at most {megabytes} MB, and a workbook counts as unpacked."))
        .with(serde_json::json!({ "limit": limits::IMPORT_BYTES }))
}
