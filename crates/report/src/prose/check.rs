//! The checks that a model's passage must pass. They find invented evidence, not a wrong reading of real evidence.

use std::collections::BTreeSet;

use waggle_core::text::fold;

use super::{Passage, Sheet};
use crate::document::{Block, Span};

const LONGEST: usize = 1_200;
/// "One" is left out: it is a pronoun more often than a count.
const NUMBER_WORDS: [&str; 11] =
    ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
/// Quantities that no fact is written as, so that they cannot be checked.
const UNCHECKABLE: &str = "thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty \
    seventy eighty ninety hundred thousand million billion dozen half third quarter fifth tenth twice double triple";

pub fn passage(passage: &Passage, sheets: &[Sheet]) -> Option<Block> {
    let sheet = sheets.iter().find(|sheet| sheet.section == passage.section)?;
    let (text, marks) = without_marks(&passage.text)?;
    let numbers: BTreeSet<_> = passage.cites.iter().copied().chain(marks).collect();
    let cited: Vec<_> = numbers.iter().map(|number| sheet.ids.get(number).copied()).collect::<Option<_>>()?;
    let plain = !text.contains(['<', '\0']) && !text.contains("://") && !text.contains("www.");
    if cited.is_empty() || !plain || !(1..=LONGEST).contains(&text.chars().count()) {
        return None;
    }
    // Numbers inside responses are no facts: anyone can write "97% agree" into one.
    let known: BTreeSet<_> = sheet
        .facts
        .iter()
        .filter_map(|fact| without_marks(fact))
        .flat_map(|(fact, _)| quantities(&fact))
        .collect();
    if !quantities(&outside_quotes(&text, sheet)?).iter().all(|quantity| known.contains(quantity)) {
        return None;
    }
    let shown = sheets.iter().flat_map(|sheet| sheet.responses.values().zip(sheet.ids.values()));
    let echoed = shown.filter(|(response, _)| echoes(&text, response)).map(|(_, &id)| id);
    let sources = cited.iter().copied().chain(echoed).collect();
    let line = std::iter::once(Span::Text(text)).chain(cited.into_iter().map(Span::Cite)).collect();
    Some(Block::ModelProse { line, sources })
}

/// The text without citations such as `[12]` or `[3, 4]`, and their numbers. `None` if brackets hold anything else.
fn without_marks(text: &str) -> Option<(String, Vec<i64>)> {
    let mut pieces = text.split('[');
    let (mut rest, mut numbers) = (pieces.next()?.to_owned(), Vec::new());
    for piece in pieces {
        let (mark, after) = piece.split_once(']')?;
        for number in mark.split(',') {
            numbers.push(number.trim().parse().ok()?);
        }
        rest = rest.trim_end().to_owned() + after;
    }
    Some((rest.trim().to_owned(), numbers))
}

/// The text without its quotations. `None` if one of them is in no response and no fact.
fn outside_quotes(text: &str, sheet: &Sheet) -> Option<String> {
    let pieces: Vec<_> = text.split(['"', '“', '”']).collect();
    let written: Vec<_> =
        sheet.responses.values().chain(&sheet.facts).map(|text| words(text).join(" ")).collect();
    let genuine = |quote: &&str| written.iter().any(|text| text.contains(&words(quote).join(" ")));
    let balanced = pieces.len() % 2 == 1;
    (balanced && pieces.iter().skip(1).step_by(2).all(genuine))
        .then(|| pieces.iter().step_by(2).copied().collect::<Vec<_>>().join(" "))
}

fn words(text: &str) -> Vec<String> {
    fold(text)
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// Whether the passage repeats a run of the response's words.
fn echoes(passage: &str, response: &str) -> bool {
    let (passage, response) = (words(passage).join(" "), words(response));
    response.windows(response.len().clamp(1, 4)).any(|run| passage.contains(&run.join(" ")))
}

/// Every number in the text, in one spelling: `1,200` is `1200`, `three` is `3`, and `70 per cent` is `70%`.
fn quantities(text: &str) -> Vec<String> {
    let text = fold(text).replace("per cent", "%").replace("percent", "%").replace(" %", "%");
    let mut found = Vec::new();
    for word in text.split(|c: char| !c.is_alphanumeric() && !matches!(c, ',' | '.' | '%')) {
        let word = word.trim_matches([',', '.']);
        let (bare, sign) = word.strip_suffix('%').map_or((word, ""), |bare| (bare, "%"));
        if let Some(place) = NUMBER_WORDS.iter().position(|&number| number == bare) {
            found.push(format!("{}{sign}", place + 2));
        } else if word.contains(char::is_numeric)
            || !sign.is_empty()
            || UNCHECKABLE.split(' ').any(|vague| vague == word.trim_end_matches('s'))
        {
            found.push(word.replace(',', ""));
        }
    }
    found
}
