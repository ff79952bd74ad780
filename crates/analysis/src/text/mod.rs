//! Reading texts without a model: their language, their words and the weight of each word.

mod detection;
mod language;
mod locality;
mod terms;
mod words;

pub use self::{
    detection::{Languages, main_language, may_be_english},
    language::Language,
};
pub(crate) use self::{
    locality::Locality,
    terms::{Terms, Vocabulary, fingerprint, hash, scramble},
    words::{Word, is_unspaced, words},
};
