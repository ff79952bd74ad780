//! The checks that a model's passage must pass. They find invented evidence, not a wrong reading of real evidence.

use std::collections::BTreeSet;

use waggle_core::{phrase, text::fold};
use waggle_language::Language;

use super::sheet::{Passage, Sheet};
use crate::{document::Block, line::Span};

const LONGEST: usize = 1_200;

pub fn passage(passage: &Passage, sheets: &[Sheet], language: Language) -> Option<Block> {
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
        .flat_map(|(fact, _)| quantities(&fact, language))
        .collect();
    if !quantities(&outside_quotes(&text, sheet)?, language).iter().all(|quantity| known.contains(quantity)) {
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
    let pieces: Vec<_> = text.split(['"', '“', '”', '„', '«', '»', '「', '」']).collect();
    let written: Vec<_> =
        sheet.responses.values().chain(&sheet.facts).map(|text| words(text).join(" ")).collect();
    let genuine = |quote: &&str| written.iter().any(|text| text.contains(&words(quote).join(" ")));
    let balanced = pieces.len() % 2 == 1;
    (balanced && pieces.iter().skip(1).step_by(2).all(genuine))
        .then(|| pieces.iter().step_by(2).copied().collect::<Vec<_>>().join(" "))
}

/// Folded, with each character of a script that has no spaces as a word of its own.
fn spaced(text: &str) -> String {
    let alone = |c: char| if has_no_spaces(c) { format!(" {c} ") } else { c.into() };
    fold(text).chars().map(alone).collect()
}

fn words(text: &str) -> Vec<String> {
    spaced(text)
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
/// "One" is left out: it is a pronoun more often than a count. Larger words are kept as they are, and match no fact.
fn quantities(text: &str, language: Language) -> Vec<String> {
    let [numbers, uncheckable, percent, thousands] = [
        phrase!("report-check-numbers"),
        phrase!("report-check-quantities"),
        phrase!("report-check-percent"),
        phrase!("format-thousands-mark"),
    ]
    .map(|words| language.say(&words));
    let text =
        percent.split('/').fold(fold(text), |text, word| text.replace(word, "%")).replace(['٪', '％'], "%");
    let text = [" %", "\u{a0}%", "\u{202f}%"].iter().fold(text, |text, sign| text.replace(sign, "%"));

    // Such a word has no edges to find it by.
    let unspaced = uncheckable.split(' ').filter(|word| word.contains(has_no_spaces) && text.contains(word));
    let mut found = Vec::from_iter(unspaced.map(String::from));
    let text = spaced(&without_thousands_marks(&text, &thousands));
    for word in text.split(|c: char| !c.is_alphanumeric() && !matches!(c, ',' | '.' | '%')) {
        let word = word.trim_matches([',', '.']);
        let (bare, sign) = word.strip_suffix('%').map_or((word, ""), |bare| (bare, "%"));
        if let Some(place) = numbers.split(' ').position(|forms| forms.split('/').any(|form| form == bare)) {
            found.push(format!("{}{sign}", place + 2));
        } else if word.contains(char::is_numeric)
            || !sign.is_empty()
            || uncheckable.split(' ').any(|vague| vague == word || vague == word.trim_end_matches('s'))
        {
            found.push(word.to_owned());
        }
    }
    found
}

fn without_thousands_marks(text: &str, mark: &str) -> String {
    let is_digit = |c: char| c.is_ascii_digit();
    text.split(mark)
        .map(String::from)
        .reduce(|before, after| {
            let is_in_number =
                before.ends_with(is_digit) && after.chars().take_while(|&c| is_digit(c)).count() == 3;
            before + if is_in_number { "" } else { mark } + &after
        })
        .unwrap_or_default()
}

fn has_no_spaces(letter: char) -> bool {
    matches!(letter, '\u{3040}'..='\u{9fff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quantities_are_found_as_each_language_writes_them() {
        let found = |text, tag| quantities(text, Language::nearest(tag).unwrap());
        assert_eq!(found("Drei von 1.200, also 70 Prozent", "de"), ["3", "1200", "70%"]);
        assert_eq!(found("一半的人同意", "zh-Hant"), ["一半"]);
    }
}
