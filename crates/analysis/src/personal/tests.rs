//! The rules, on the examples that they were tuned on. The API's tests try the model.

use proptest::prelude::*;
use waggle_core::publishing::pieces;

use super::*;

/// The text with each mask written as `{kind:words}`.
fn marked(text: &str, masks: &[Mask]) -> String {
    let piece = |(_, words, mask): (usize, String, Option<Mask>)| match mask {
        Some(mask) => format!("{{{}:{words}}}", mask.kind),
        None => words,
    };
    pieces(text, masks).into_iter().map(piece).collect()
}

fn unmarked(example: &str) -> String {
    let mut parts = example.split('{');
    let first = parts.next().unwrap().to_owned();
    parts.fold(first, |text, part| text + &part.split_once(':').unwrap().1.replacen('}', "", 1))
}

#[test]
fn each_example_gets_exactly_its_masks() {
    let examples = include_str!("../../data/personal/examples.txt").lines();
    let examples = examples.filter(|line| !line.is_empty() && !line.starts_with("# "));
    let found = |example: &str| marked(&unmarked(example), &by_rules(&unmarked(example)));
    let wrong: Vec<_> = examples.filter(|&example| found(example) != example).map(found).collect();
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

#[test]
fn without_a_model_an_unexplained_capital_is_masked() {
    let text = "Parking is bad on Mill Lane, as Zbigniew Quist and Thandeka told the Council on Monday.";
    assert_eq!(
        marked(text, &warily(text)),
        "Parking is bad on Mill Lane, as {name:Zbigniew Quist} and {name:Thandeka} told the Council on Monday."
    );
}

proptest! {
    #![proptest_config(crate::seeded())]

    #[test]
    fn a_phone_number_an_email_or_a_postcode_is_masked_whole_in_any_text(
        before in "\\PC{0,30}",
        detail in prop_oneof![
            "(0|\\+44 ?|\\+44 \\(0\\))[127][0-9]{3}[ .-]?[0-9]{3}[ .-]?[0-9]{3}",
            "(\\([2-9][0-9]{2}\\) |[2-9][0-9]{2}[.-])[2-9][0-9]{2}[.-][0-9]{4}",
            "[a-zé]{1,8}([._+-][a-z0-9]{1,8})?@[a-z]{2,8}\\.(com|co\\.uk|de)",
            "(?i-u)[A-NP-Z][A-Z]?[1-9][0-9]? ?[0-9][A-Z]{2}",
        ],
        after in "\\PC{0,30}",
    ) {
        let (text, start) = (format!("{before}, {detail}; {after}"), before.chars().count() + 2);
        let masks = warily(&text);
        for (at, _) in (start..).zip(detail.chars()).filter(|(_, letter)| letter.is_alphanumeric()) {
            prop_assert!(masks.iter().any(|mask| (mask.start..mask.end).contains(&at)), "{}", marked(&text, &masks));
        }
    }
}
