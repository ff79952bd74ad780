//! Reads what people type: searches, pasted lists and counts.

use std::num::ParseIntError;

use waggle_core::money::Money;
use waggle_core::text;

/// Whether every word of `search` is in `text`, in any letter case, as the server's search has it.
pub fn matches(text: &str, search: &str) -> bool {
    let text = text::fold(text);
    text::fold(search).split_whitespace().all(|word| text.contains(word))
}

/// The items of a pasted list, one a line, without their bullets or numbers.
pub fn list_items(pasted: &str) -> Vec<String> {
    pasted.lines().map(without_marker).filter(|item| !item.is_empty()).map(str::to_owned).collect()
}

fn without_marker(line: &str) -> &str {
    let is_marker = |word: &str| match word.strip_suffix(['.', ')']) {
        Some(digits) => (1..=3).contains(&digits.len()) && digits.bytes().all(|byte| byte.is_ascii_digit()),
        None => matches!(word, "-" | "*" | "•" | "–"),
    };
    let line = line.trim();
    line.split_once([' ', '\t']).filter(|(word, _)| is_marker(word)).map_or(line, |(_, rest)| rest.trim())
}

/// A pasted item whose cost follows a tab or a semicolon, as from two columns of a spreadsheet.
pub fn with_cost(item: &str) -> (String, Option<Money>) {
    let priced = item.rsplit_once(['\t', ';']).and_then(|(text, cost)| Some((text.trim(), amount(cost)?)));
    priced.map_or((item.to_owned(), None), |(text, cost)| (text.to_owned(), Some(cost)))
}

/// An amount, perhaps with the sign of a currency.
pub fn amount(typed: &str) -> Option<Money> {
    Money::typed(typed.trim_matches(|c: char| c.is_whitespace() || "€£$¥₹".contains(c)))
}

/// A whole number, or nothing for a blank field.
pub fn whole_number(typed: &str) -> Result<Option<u32>, ParseIntError> {
    Some(typed.trim()).filter(|typed| !typed.is_empty()).map(str::parse).transpose()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_search_needs_all_its_words_in_any_case_and_order() {
        assert!(matches("A light at the ÉCOLE", " école LIGHT"));
        assert!(!matches("A light at the school", "light bus"));
    }

    #[test]
    fn a_pasted_list_loses_its_markers_and_nothing_else() {
        let items =
            list_items("1. Plant trees\r\n\n• Fix the pool\n20 mph limit\n2.5 km of path\n-5% on fares");
        assert_eq!(items, ["Plant trees", "Fix the pool", "20 mph limit", "2.5 km of path", "-5% on fares"]);
    }

    #[test]
    fn a_pasted_item_may_end_in_its_cost() {
        assert_eq!(with_cost("Benches; oak\t€12,500"), ("Benches; oak".into(), Some(Money(1_250_000))));
        assert_eq!(with_cost("Benches; 12 of them"), ("Benches; 12 of them".into(), None));
    }

    #[test]
    fn a_blank_count_is_none_and_a_fraction_is_refused() {
        assert_eq!(whole_number(" "), Ok(None));
        assert!(whole_number("2.5").is_err());
    }
}
