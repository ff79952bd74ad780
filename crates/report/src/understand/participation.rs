//! Who took part, and what kinds of response they gave.

use std::{cmp::Reverse, collections::BTreeMap};

use waggle_core::text::{counting, grouped};

use super::Study;
use crate::{
    document::{Bar, Block, ChartRow, Section, Tone},
    words,
};

/// No figure is given for fewer people than this.
const FEWEST: i64 = 3;
const VALUES_SHOWN: usize = 12;

pub fn section(study: &Study<'_>) -> Option<Section> {
    if study.total() == 0 {
        return None;
    }
    let mut blocks = vec![Block::text(overview(study))];
    let (responses, turnout) = (&study.facts.responses, &study.facts.turnout);
    let questions = counted(responses.iter().filter_map(|said| said.question.clone()));
    if questions.len() > 1 {
        blocks.push(chart("Question", "Responses", questions, study.total()));
    }
    let tags = counted(responses.iter().filter_map(|said| said.tag).map(|tag| format!("Marked as {tag}")));
    if tags.len() > 1 {
        blocks.push(chart("Kind of response", "Responses", tags, study.total()));
    }
    for values in turnout.attributes.chunk_by(|a, b| a.0 == b.0) {
        let whole = values.iter().map(|value| value.2).sum();
        let mut shown: Vec<_> =
            values.iter().filter(|value| value.2 >= FEWEST).map(|value| (value.1.clone(), value.2)).collect();
        shown.sort_by_key(|&(_, count)| Reverse(count));
        shown.truncate(VALUES_SHOWN);
        let rest = whole - shown.iter().map(|(_, count)| count).sum::<i64>();
        if !shown.is_empty() {
            shown.extend((rest >= FEWEST).then(|| ("All others".to_owned(), rest)));
            blocks.push(chart(&values[0].0, "People who stated it", shown, whole));
        }
    }
    Some(Section::new("who", "Who took part", blocks))
}

fn overview(study: &Study<'_>) -> String {
    let turnout = &study.facts.turnout;
    let mut text = format!(
        "{} wrote the {} in this report",
        words::people(turnout.writers),
        words::responses(study.total())
    );
    text += &match turnout.voters {
        0 => ".".to_owned(),
        voters => format!(
            ", and {} cast {} to agree, disagree or pass.",
            words::people(voters),
            words::votes(study.votes)
        ),
    };
    match turnout.imported {
        0 => {}
        all if all == study.total() => text += " The responses were imported from a file.",
        some => text += &format!(" Of the responses, {} came from a file.", grouped(some)),
    }
    if turnout.hidden > 0 {
        let hidden = counting(turnout.hidden, "further response was", "further responses were");
        text += &format!(" {hidden} hidden in moderation, and left out of every figure.");
    }
    text + " The findings describe those who took part, who may differ from those who did not."
}

/// Commonest first.
fn counted(values: impl Iterator<Item = String>) -> Vec<(String, i64)> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    let mut counts: Vec<(String, i64)> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}

fn chart(subject: &str, unit: &str, counts: Vec<(String, i64)>, whole: i64) -> Block {
    let most = counts.iter().map(|&(_, count)| count).max().unwrap_or(0);
    let row = |(label, count): (String, i64)| ChartRow {
        entry: None,
        label: vec![label.into()],
        bars: vec![Bar {
            length: words::ratio(count, most),
            tone: Tone::Accent,
            label: words::share(count, whole),
        }],
    };
    Block::Chart { columns: vec![subject.into(), unit.into()], rows: counts.into_iter().map(row).collect() }
}
