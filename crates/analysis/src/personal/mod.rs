//! Finds personal details in a text: private people's names, emails, phone numbers, addresses, postcodes and ids.
//!
//! What has a form is found by patterns. Names are found by what stands around them, and by a model. Public figures
//! and places are left alone where they can be told; in doubt, a name is taken to be private.

mod addresses;
mod contacts;
mod names;
mod patterns;
mod plain;
#[cfg(test)]
mod tests;
mod words;

use waggle_core::publishing::{DetailKind, Mask, united};

use self::{names::Evidence, plain::Plain};
use crate::{
    embed::{ModelError, NameTagger},
    text::is_unspaced,
};

/// The chance from which words that the model reads by themselves are a name.
const ALONE: f32 = 0.6;

/// What has a form, and the names that a title, a greeting or a common given name gives away. It is quick.
pub fn by_rules(text: &str) -> Vec<Mask> {
    find(&Plain::of(text), &Evidence::Cues)
}

/// Whether [`by_rules`] finds anything.
pub fn has_details(text: &str) -> bool {
    !by_rules(text).is_empty()
}

/// For when there is no model: [`by_rules`], and every word that has a capital for no other reason that shows.
pub fn warily(text: &str) -> Vec<Mask> {
    find(&Plain::of(text), &Evidence::Capitals)
}

/// Whether a phrase of a text takes in a part of what [`warily`] finds there.
pub(crate) fn touches_details(text: &str, phrase: &str) -> bool {
    let places = mentions(text, &[(phrase.to_owned(), DetailKind::Other)]);
    warily(text)
        .iter()
        .any(|mask| places.iter().any(|place| place.start < mask.end && mask.start < place.end))
}

pub fn with_model(tagger: &NameTagger, texts: &[&str]) -> Result<Vec<Vec<Mask>>, ModelError> {
    let plain: Vec<_> = texts.iter().map(|text| Plain::of(text)).collect();
    let knows = |word: &str| tagger.knows(word);
    let recased: Vec<_> =
        texts.iter().zip(&plain).map(|(text, plain)| words::recased(text, plain, &knows)).collect();
    let mut chances = tagger.people(&recased)?;

    // In a sentence, the model takes many an unusual name for a place or a firm. Alone, it goes by the spelling.
    let doubts = plain.iter().enumerate().flat_map(|(text, plain)| {
        words::strange_names(plain, &knows).into_iter().map(move |span| (text, span))
    });
    let doubts: Vec<_> = doubts.collect();
    let letters: Vec<Vec<char>> = recased.iter().map(|text| text.chars().collect()).collect();
    let alone: Vec<String> =
        doubts.iter().map(|(text, span)| letters[*text][span.clone()].iter().collect()).collect();
    for ((text, span), found) in doubts.into_iter().zip(tagger.people(&alone)?) {
        let likely = found.into_iter().filter(|&(_, chance)| chance > ALONE);
        chances[text].extend(likely.map(|(place, chance)| (span.start + place, chance)));
    }
    chances.iter_mut().for_each(|chances| chances.sort_by_key(|&(place, _)| place));
    Ok(plain
        .iter()
        .zip(&chances)
        .map(|(plain, chances)| find(plain, &Evidence::Model { chances, knows: &knows }))
        .collect())
}

/// Whether a text is no more than a name, perhaps with a party, as a candidate's is on a ballot.
pub fn is_bare_name(text: &str) -> bool {
    let plain = Plain::of(text.split(['(', ',']).next().unwrap_or_default());
    let words = words::words(&plain);
    words.len() <= 6 && words.iter().all(|word| word.has_capital || word.is("particles"))
}

/// The places in a text where one of these phrases stands as whole words, in any case.
pub fn mentions(text: &str, phrases: &[(String, DetailKind)]) -> Vec<Mask> {
    let folded = |text: &str| Vec::from_iter(text.chars().map(|c| c.to_lowercase().next().unwrap_or(c)));
    let letters = folded(text);
    let is_edge = |at: Option<usize>| {
        at.and_then(|at| letters.get(at)).is_none_or(|&c| !c.is_alphanumeric() || is_unspaced(c))
    };
    let mut masks = Vec::new();
    for (phrase, kind) in phrases.iter().map(|(phrase, kind)| (folded(phrase), *kind)) {
        let stands = |&at: &usize| {
            letters[at..].starts_with(&phrase)
                && is_edge(at.checked_sub(1))
                && is_edge(Some(at + phrase.len()))
        };
        masks.extend((0..letters.len()).filter(stands).map(|at| Mask::over(at..at + phrase.len(), kind)));
    }
    masks
}

fn find(plain: &Plain, evidence: &Evidence<'_>) -> Vec<Mask> {
    united([contacts::find(&plain.text), addresses::find(&plain.text), names::find(plain, evidence)].concat())
}
