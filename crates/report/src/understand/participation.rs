//! Who took part, and what kinds of response they gave.

use std::{cmp::Reverse, collections::BTreeMap};

use waggle_core::text::{counting, grouped, joined};

use super::{Study, attributes};
use crate::{
    document::{Bar, Block, ChartRow, Section, Tone},
    words,
};

pub const WHO: &str = "who";

pub fn section(study: &Study<'_>) -> Option<Section> {
    if study.total() == 0 {
        return None;
    }
    let mut blocks = vec![Block::text(overview(study))];
    let responses = &study.facts.responses;
    let questions = counted(responses.iter().filter_map(|said| said.question.clone()));
    if questions.len() > 1 {
        let chart = chart("Question", "Responses", questions, study.total());
        blocks.push(Block::Imported { imports: study.facts.imports.clone(), blocks: vec![chart] });
    }
    let tags = counted(responses.iter().filter_map(|said| said.tag).map(|tag| format!("Marked as {tag}")));
    if tags.len() > 1 {
        blocks.push(chart("Kind of response", "Responses", tags, study.total()));
    }
    blocks.extend(study.attributes.iter().filter_map(|attribute| attributes::shares(study, attribute)));
    Some(Section::new(WHO, "Who took part", blocks))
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
    let left_out = [
        (
            turnout.hidden,
            "response that was hidden in moderation",
            "responses that were hidden in moderation",
        ),
        (turnout.pending, "response that waits for approval", "responses that wait for approval"),
        (turnout.blank, "blank answer in a file", "blank answers in files"),
        (
            turnout.unreadable,
            "imported answer that was too long or unreadable",
            "imported answers that were too long or unreadable",
        ),
    ];
    let left_out = left_out.into_iter().filter(|&(count, ..)| count > 0);
    let left_out: Vec<_> = left_out.map(|(count, one, many)| counting(count, one, many)).collect();
    if !left_out.is_empty() {
        text += &format!(" Left out of every figure: {}.", joined(&left_out));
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

pub fn chart(subject: &str, unit: &str, counts: Vec<(String, i64)>, whole: i64) -> Block {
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
