//! Reading texts without a model: their language, their words and the weight of each word.

mod language;
mod setting;
mod terms;
mod words;

pub use self::language::Language;
pub(crate) use self::setting::Setting;

pub(crate) use self::terms::{Terms, Vocabulary, fingerprint};
pub(crate) use self::words::{Word, is_unspaced, words};
