//! Words that make no point: "nothing", "see above", and the courtesies of a letter.

use std::ops::Range;

use crate::text::words;

/// An answer has no comment if it has one of these words, and no others but [`PADDING`].
const NOTHING: &str = "no none nothing nil nope na n above previous previously ditto same \
    unsure dunno idk nowt nein nichts keine kein keiner oben non rien aucun aucune ras dessus nada ninguno ninguna \
    ningún sin arriba anterior nie nic brak wyżej dim uchod لا 無 无 沒 没 同";
/// So has one with a word of each of these. "Absolutely not" and "don't do it" are opinions.
const NEGATIONS: &str = "not don't dont can't cant cannot isn't";
const NEGATED: &str = "know sure applicable think really any anything";
const PADDING: &str = "a i it is as at all to of that the this my can could do have has there think thing things anything \
    any add say said comment comments further more else other really much see answer answers response question applicable \
    know sure so now time moment comes mind in particular thanks thank you for me whatsoever absolutely idea suggestions \
    opinion just siehe kommentar angabe weiter weiteres danke ahnung weiß nicht ich à signaler dire commentaire voir ci \
    merci pas de comentarios comentario que añadir ver más gracias sé uwag jak mam wiem byd sylw sylwadau gweler \
    شيء يوجد تعليق 有 意 見 见 上";
const LONGEST: usize = 80;

const GREETINGS: [&str; 10] = [
    "dear ",
    "to whom it may",
    "hello",
    "hi ",
    "sehr geehrte",
    "madame, monsieur",
    "bonjour",
    "estimad",
    "szanown",
    "annwyl",
];
#[rustfmt::skip]
const FAREWELLS: [&str; 12] = [
    "yours ", "kind regards", "best regards", "regards", "sincerely", "best wishes", "many thanks",
    "mit freundlichen", "cordialement", "atentamente", "z poważaniem",
    "yn gywir",
];
/// In bytes: a greeting, and a farewell with its name and address.
const GREETING: usize = 45;
const FAREWELL: usize = 140;

pub(super) fn says_nothing(text: &str) -> bool {
    if text.len() > LONGEST {
        return false;
    }
    let words = words(text);
    let is_in = |list: &str, word: &str| list.split(' ').any(|listed| listed == word);
    // An emoji has no words either, and says something.
    let is_blank = text.chars().all(|letter| letter.is_ascii_punctuation() || " \n–—…".contains(letter));
    let has = |list: &str| words.iter().any(|word| is_in(list, &word.folded));
    let is_padded =
        words.iter().all(|word| [NOTHING, NEGATIONS, PADDING].iter().any(|list| is_in(list, &word.folded)));
    is_blank || (is_padded && (has(NOTHING) || has(NEGATIONS) && has(NEGATED)))
}

/// Takes out a greeting, sentences that say nothing, and a farewell with all that follows it.
pub(super) fn drop_courtesies(text: &str, sentences: &mut Vec<Range<usize>>) {
    let opens = |span: &Range<usize>, openings: &[&str]| {
        let sentence = text[span.clone()].to_lowercase();
        span.len() <= GREETING && openings.iter().any(|opening| sentence.starts_with(opening))
    };
    // "Many thanks to the nurses" is a point.
    let is_farewell = |span: &Range<usize>| {
        let is_bare = text[span.clone()].split(',').next().is_some_and(|start| start.split(' ').count() <= 3);
        let stands_apart =
            span.end == text.trim_end().len() || text[..span.start].trim_end_matches(' ').ends_with('\n');
        text.len() - span.start <= FAREWELL && is_bare && stands_apart && opens(span, &FAREWELLS)
    };
    if let Some(at) = sentences.iter().skip(1).position(is_farewell) {
        sentences.truncate(at + 1);
    }
    if sentences
        .first()
        .is_some_and(|span| opens(span, &GREETINGS) && text[span.clone()].split(' ').count() <= 5)
    {
        sentences.remove(0);
    }
    sentences.retain(|span| !says_nothing(&text[span.clone()]));
}
