//! Language tags, such as `de-AT`, and people's texts in more languages.
//!
//! | Route | Body → answer |
//! |---|---|
//! | `PUT /api/responses/{id}/translations` | [`ResponseTranslations`] → the proposal |
//! | `POST /api/responses/{id}/machine-translation` | [`TranslationRequest`] → [`MachineTranslation`] |

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Refusal, limits, phrase, text};

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ConversationTranslation {
    pub title: String,
    /// Without one, readers get the original.
    pub description: Option<String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct ResponseTranslations {
    /// By language tag. It replaces all that there were.
    pub translations: BTreeMap<String, String>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct TranslationRequest {
    /// A language tag, such as `de`. Left out, it follows `Accept-Language`.
    pub language: Option<String>,
}

/// A chat model's words, which nobody has checked. Show them beside the original.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct MachineTranslation {
    pub language: String,
    pub text: String,
}

/// The tag in its usual letter case, if it has the shape of one.
pub fn checked_tag(field: &str, tag: &str) -> Result<String, Refusal> {
    let part = |(place, part): (usize, &str)| match (place, part.len()) {
        _ if !part.bytes().all(|byte| byte.is_ascii_alphabetic() || (place > 0 && byte.is_ascii_digit())) => {
            None
        }
        (0, 2..=3) | (1..=3, 3 | 5..=8) => Some(part.to_ascii_lowercase()),
        (1..=3, 2) => Some(part.to_ascii_uppercase()),
        (1..=3, 4) => Some(part[..1].to_ascii_uppercase() + &part[1..].to_ascii_lowercase()),
        _ => None,
    };
    let parts: Option<Vec<_>> = tag.split('-').enumerate().map(part).collect();
    let malformed = || phrase!("language-malformed", field = field, tag = text::shortened(tag, 40));
    parts.map(|parts| parts.join("-")).ok_or_else(|| Refusal::invalid(field, malformed()))
}

/// `translations` with each tag checked, and each text as `check` leaves it.
pub fn checked_translations<T>(
    translations: BTreeMap<String, T>,
    check: impl Fn(T) -> Result<T, Refusal>,
) -> Result<BTreeMap<String, T>, Refusal> {
    text::counted("translations", translations.len().max(1), limits::TRANSLATIONS)?;
    translations
        .into_iter()
        .map(|(tag, text)| Ok((checked_tag("translations", &tag)?, check(text)?)))
        .collect()
}

/// The translation that suits a reader, if there is one.
pub fn pick<'t, 'w, T>(
    translations: &'t BTreeMap<String, T>,
    wanted: impl IntoIterator<Item = &'w str>,
) -> Option<&'t T> {
    translations.get(best_match(wanted, &Vec::from_iter(translations.keys().map(String::as_str)))?)
}

/// The tag on offer that suits the first `wanted` tag that any suits: `de-AT` gets `de`, and `zh-TW` gets `zh-Hant`.
pub fn best_match<'a, 'w>(wanted: impl IntoIterator<Item = &'w str>, offered: &[&'a str]) -> Option<&'a str> {
    wanted.into_iter().find_map(|wanted| {
        let related = offered.iter().filter(|tag| primary(tag).eq_ignore_ascii_case(primary(wanted)));
        let distance = |tag: &&&str| {
            (!tag.eq_ignore_ascii_case(wanted), is_traditional(tag) != is_traditional(wanted), tag.len())
        };
        related.min_by_key(distance).copied()
    })
}

fn primary(tag: &str) -> &str {
    tag.split(['-', '_']).next().unwrap_or_default()
}

/// Browsers name the script of Chinese by a region.
fn is_traditional(tag: &str) -> bool {
    tag.split('-')
        .nth(1)
        .is_some_and(|part| ["Hant", "TW", "HK", "MO"].iter().any(|it| it.eq_ignore_ascii_case(part)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_is_tidied_or_refused() {
        assert_eq!(checked_tag("language", "ZH-hant-tw").unwrap(), "zh-Hant-TW");
        for tag in ["", "german", "de-", "de_AT", "é", "de-ÄÖ", "12", "de-\"x"] {
            assert!(checked_tag("language", tag).is_err(), "{tag}");
        }
    }

    #[test]
    fn a_reader_gets_the_nearest_form_of_their_first_language_on_offer() {
        let offered = ["de", "en", "pt", "pt-BR", "zh-Hans", "zh-Hant"];
        let wanted =
            ["de-AT", "PT-br", "pt-PT", "zh-TW", "zh-CN", "ja"].map(|tag| best_match([tag, "en"], &offered));
        assert_eq!(wanted, ["de", "pt-BR", "pt", "zh-Hant", "zh-Hans", "en"].map(Some));
        assert_eq!(best_match(["ja"], &offered), None);
    }
}
