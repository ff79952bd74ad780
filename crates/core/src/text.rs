//! Checks and foldings for text that people type.

use serde_json::json;
use unicode_normalization::UnicodeNormalization;

use crate::{ErrorCode, Refusal, phrase};

/// `text` without surrounding space, if it is neither empty nor over `limit` characters.
pub fn required(field: &str, text: &str, limit: usize) -> Result<String, Refusal> {
    optional(field, Some(text), limit)?
        .ok_or_else(|| Refusal::invalid(field, phrase!("text-empty", field = field)))
}

/// Like [`required`], but blank text is `None`.
pub fn optional(field: &str, text: Option<&str>, limit: usize) -> Result<Option<String>, Refusal> {
    let text = text.unwrap_or_default().trim();
    let length = text.chars().count();
    if length > limit {
        let sentence = phrase!("text-too-long", field = field, length = length, limit = limit);
        return Err(ErrorCode::InvalidInput
            .because(sentence)
            .with(json!({ "field": field, "limit": limit })));
    }
    if text.contains('\0') {
        return Err(Refusal::invalid(field, phrase!("text-has-nul", field = field)));
    }
    Ok((!text.is_empty()).then(|| text.to_owned()))
}

/// `text` with one more paragraph, if that stays within `limit` characters.
pub fn extended(field: &str, text: Option<&str>, paragraph: &str, limit: usize) -> Result<String, Refusal> {
    required(field, &format!("{}\n\n{paragraph}", text.unwrap_or_default()), limit)
}

/// Refuses a list that is empty or longer than `limit`.
pub fn counted(field: &str, count: usize, limit: usize) -> Result<(), Refusal> {
    if (1..=limit).contains(&count) {
        return Ok(());
    }
    let sentence = phrase!("list-length", field = field, limit = limit, count = count);
    Err(ErrorCode::InvalidInput.because(sentence).with(json!({ "field": field, "limit": limit })))
}

/// The form in which text is compared. The databases fold case differently, so neither is asked to.
pub fn fold(text: &str) -> String {
    text.to_lowercase().replace('ς', "σ")
}

/// The form in which text is searched: folded, and without the accents that people leave out when they type.
pub fn search_form(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for letter in fold(text).nfd() {
        match letter {
            // Latin, Greek and Cyrillic accents, Hebrew points and Arabic vowels. Other scripts' marks make letters.
            '\u{300}'..='\u{36f}' | '\u{591}'..='\u{5bd}' | '\u{64b}'..='\u{65f}' => {}
            'ø' => plain.push('o'),
            'ł' => plain.push('l'),
            'đ' => plain.push('d'),
            'ı' => plain.push('i'),
            'ß' => plain.push_str("ss"),
            'æ' => plain.push_str("ae"),
            'œ' => plain.push_str("oe"),
            other => plain.push(other),
        }
    }
    plain.nfc().collect()
}

/// A short, readable name for an address: ASCII letters and digits joined by hyphens, or else `fallback`.
pub fn slug(title: &str, fallback: &str) -> String {
    const LONGEST: usize = 48;
    let folded = fold(title).replace(['\'', '’'], "");
    let mut slug = String::new();
    for word in folded.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()) {
        if slug.len() + word.len() >= LONGEST {
            break;
        }
        slug.extend([if slug.is_empty() { "" } else { "-" }, word]);
    }
    // An address may hold a slug or an id, so a slug must never read as an id.
    if slug.is_empty() || slug.parse::<uuid::Uuid>().is_ok() { fallback.to_owned() } else { slug }
}

/// At most `limit` characters of `text`, with an ellipsis as the last if it was cut.
pub fn shortened(text: &str, limit: usize) -> String {
    if text.chars().nth(limit).is_none() {
        return text.to_owned();
    }
    text.chars().take(limit.saturating_sub(1)).collect::<String>().trim_end().to_owned() + "…"
}

/// The slugs to try for the thing with this id, best first. Nothing else can have taken the last.
pub fn slugs(title: &str, fallback: &str, id: uuid::Uuid) -> [String; 3] {
    let (slug, id) = (slug(title, fallback), id.simple().to_string());
    [slug.clone(), format!("{slug}-{}", &id[..4]), format!("{slug}-{id}")]
}

/// The words of a search, in [`search_form`]. All of them must appear.
pub fn search_words(query: Option<&str>) -> Result<Vec<String>, Refusal> {
    let query = optional("search", query, crate::limits::TITLE)?.unwrap_or_default();
    Ok(query.split_whitespace().map(search_form).collect())
}

/// What a line of a unified diff is, as the name of its style.
pub fn diff_line(line: &str) -> &'static str {
    match line.as_bytes() {
        [b'@', b'@', ..] => "place",
        [b'+', ..] => "added",
        [b'-', ..] => "taken",
        _ => "kept",
    }
}

/// Splits a text into pairs of words and the web address after them. The last pair's address may be empty.
pub fn around_addresses(mut rest: &str) -> impl Iterator<Item = (&str, &str)> {
    std::iter::from_fn(move || {
        let is_address =
            |at: &usize| ["https://", "http://"].iter().any(|scheme| rest[*at..].starts_with(scheme));
        let start = rest.match_indices("http").map(|(at, _)| at).find(is_address).unwrap_or(rest.len());
        let (words, tail) = rest.split_at(start);
        let word =
            tail.split(|c: char| c.is_whitespace() || "<>\"，。".contains(c)).next().unwrap_or_default();
        let has_brackets = word.contains('(');
        let ends_sentence = |c: char| ".,;:!?'".contains(c) || (c == ')' && !has_brackets);
        let (address, after) = tail.split_at(word.trim_end_matches(ends_sentence).len());
        (!std::mem::replace(&mut rest, after).is_empty()).then_some((words, address))
    })
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn lengths_count_characters_not_bytes() {
        assert!(required("title", &"蜂".repeat(300), 300).is_ok());
        let refusal = required("title", &"蜂".repeat(301), 300).unwrap_err();
        assert_eq!(refusal.phrase, phrase!("text-too-long", field = "title", length = 301, limit = 300));
    }

    #[test]
    fn blank_text_and_nul_are_refused() {
        assert!(required("text", " \n\u{a0}", 10).is_err());
        assert!(required("text", "a\0b", 10).is_err());
    }

    #[test]
    fn a_search_ignores_accents_but_not_the_marks_that_make_letters() {
        assert_eq!(
            search_form("Participación, Zoe\u{308}, Łódź, Straße"),
            "participacion, zoe, lodz, strasse"
        );
        assert_eq!(search_form("がき 한글 किताब"), "がき 한글 किताब");
    }

    #[test]
    fn slugs_read_like_their_titles() {
        assert_eq!(slug("What's next for Main St.?", "x"), "whats-next-for-main-st");
        assert_eq!(slug("蜂巢", "hive"), "hive");
    }

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn a_slug_is_always_safe_in_an_address(title in ".{0,120}") {
            let slug = slug(&title, "hive");
            prop_assert!((1..=48).contains(&slug.len()));
            prop_assert!(slug.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-'));
        }
    }
}
