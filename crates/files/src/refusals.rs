//! The ways in which a whole file is refused.

use waggle_core::{ErrorCode, Phrase, Refusal, limits, phrase};

pub fn unreadable(sentence: Phrase) -> Refusal {
    Refusal::invalid("file", sentence)
}

/// 413, naming the limit.
pub fn too_many(limit: usize, sentence: fn(usize) -> Phrase) -> Refusal {
    let sentence = sentence(limit);
    ErrorCode::TooLarge.because(sentence).with(serde_json::json!({ "limit": limit }))
}

pub fn too_many_bytes() -> Refusal {
    too_many(limits::IMPORT_BYTES, |limit| phrase!("file-too-large", megabytes = limit / 1_000_000))
}

pub fn too_many_responses() -> Refusal {
    too_many(limits::IMPORT_RESPONSES, |limit| phrase!("file-too-many-responses", limit = limit))
}
