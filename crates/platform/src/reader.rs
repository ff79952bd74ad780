//! The language of whoever reads what the running task writes: a request's, or a socket's.
//!
//! A job has no reader, and a spawned task does not inherit one, so both speak English. Hence nothing that is stored or
//! cached for others may be worded here: keep the [`Phrase`], and word it on the way out.

use axum::http::{HeaderMap, header::ACCEPT_LANGUAGE};
use waggle_core::{Phrase, Refusal, languages, phrase, removal::REMOVED};
use waggle_language::Language;

tokio::task_local! {
    static ASKED: Option<Language>;
}

pub fn accepted(headers: &HeaderMap) -> Option<Language> {
    Language::accepted(headers.get(ACCEPT_LANGUAGE)?.to_str().ok()?)
}

pub fn speaking<F: Future>(asked: Option<Language>, work: F) -> impl Future<Output = F::Output> {
    ASKED.scope(asked, work)
}

/// `None` if the reader asked for none that the server writes.
pub fn asked() -> Option<Language> {
    ASKED.try_with(|asked| *asked).ok().flatten()
}

pub fn language() -> Language {
    asked().unwrap_or_default()
}

pub fn say(phrase: Phrase) -> String {
    language().say(&phrase)
}

/// For a column that [`Phrase::to_stored`] filled.
pub fn say_stored(stored: String) -> String {
    say(Phrase::from_stored(&stored))
}

/// A stored text, in which [`REMOVED`] may stand for what was taken out.
pub fn word_removed(text: &mut String) {
    if text == REMOVED {
        *text = say(phrase!("removed"));
    }
}

/// The language that an input's `language` names, if the server writes it.
pub fn named(tag: &str) -> Result<Language, Refusal> {
    let tag = languages::checked_tag("language", tag)?;
    Language::nearest(&tag).ok_or_else(|| {
        let known = Vec::from_iter(Language::all().map(Language::tag));
        Refusal::invalid("language", phrase!("language-unknown", tag = tag, known = known))
    })
}
