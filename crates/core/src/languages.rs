//! Language tags, such as `de-AT`, and which of those on offer suits a reader.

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
    fn a_reader_gets_the_nearest_form_of_their_first_language_on_offer() {
        let offered = ["de", "en", "pt", "pt-BR", "zh-Hans", "zh-Hant"];
        let wanted =
            ["de-AT", "PT-br", "pt-PT", "zh-TW", "zh-CN", "ja"].map(|tag| best_match([tag, "en"], &offered));
        assert_eq!(wanted, ["de", "pt-BR", "pt", "zh-Hant", "zh-Hans", "en"].map(Some));
        assert_eq!(best_match(["ja"], &offered), None);
    }
}
