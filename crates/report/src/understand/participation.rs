//! Who took part, what kinds of response they gave, and how they answered closed questions.

use std::{cmp::Reverse, collections::BTreeMap};

use waggle_core::phrase;

use super::{attributes, chart::chart, study::Study};
use crate::document::{Block, Section, WHO};

pub fn section(study: &Study<'_>) -> Option<Section> {
    if study.total() == 0 {
        return None;
    }
    let voice = study.voice;
    let mut blocks = vec![Block::text(overview(study))];
    let responses = &study.facts.responses;
    let mut questions = counted(responses.iter().filter_map(|said| said.question.clone()));
    questions.sort_by_key(|(text, _)| {
        study.facts.questions.iter().position(|(question, _)| question.as_ref() == Some(text))
    });
    if questions.len() > 1 {
        let chart = chart(
            voice,
            voice.say(phrase!("report-column-question")),
            phrase!("report-column-responses"),
            questions,
            study.total(),
        );
        blocks.push(Block::Imported { imports: study.facts.imports.clone(), blocks: vec![chart] });
    }
    let tags = counted(
        responses
            .iter()
            .filter_map(|said| said.tag)
            .map(|tag| voice.say(phrase!("report-tagged", tag = tag.as_str()))),
    );
    if tags.len() > 1 {
        blocks.push(chart(
            voice,
            voice.say(phrase!("report-column-kind")),
            phrase!("report-column-responses"),
            tags,
            study.total(),
        ));
    }
    blocks.extend(charts(study, false));
    Some(Section::new(WHO, voice.say(phrase!("report-who")), blocks))
}

pub fn closed_questions(study: &Study<'_>) -> Option<Section> {
    let blocks = charts(study, true);
    (!blocks.is_empty())
        .then(|| Section::new("closed", study.voice.say(phrase!("report-closed-questions")), blocks))
}

fn charts(study: &Study<'_>, of_questions: bool) -> Vec<Block> {
    let whole = study.attributes.iter().filter(|attribute| attribute.section.is_none());
    let own = whole.filter(|attribute| attribute.is_question(study) == of_questions);
    own.filter_map(|attribute| attributes::shares(study, attribute)).collect()
}

fn overview(study: &Study<'_>) -> String {
    let turnout = &study.facts.turnout;
    let (writers, responses) = (turnout.writers, study.total());
    let mut sentences = vec![match turnout.voters {
        0 => phrase!("report-writers", writers = writers, responses = responses),
        voters => phrase!(
            "report-writers-and-voters",
            writers = writers,
            responses = responses,
            voters = voters,
            votes = study.votes
        ),
    }];
    match turnout.imported {
        0 => {}
        all if all == responses => sentences.push(phrase!("report-all-imported")),
        some => sentences.push(phrase!("report-some-imported", count = some)),
    }
    let left_out = [
        (turnout.hidden, phrase!("report-left-out-hidden", count = turnout.hidden)),
        (turnout.pending, phrase!("report-left-out-pending", count = turnout.pending)),
        (turnout.blank, phrase!("report-left-out-blank", count = turnout.blank)),
        (turnout.unreadable, phrase!("report-left-out-unreadable", count = turnout.unreadable)),
    ];
    let left_out: Vec<_> =
        left_out.into_iter().filter(|(count, _)| *count > 0).map(|(_, item)| item).collect();
    if !left_out.is_empty() {
        sentences.push(phrase!("report-left-out", items = left_out));
    }
    sentences.push(phrase!("report-self-selected"));
    study.voice.0.paragraph(sentences)
}

/// Commonest first.
fn counted(values: impl Iterator<Item = String>) -> Vec<(String, i64)> {
    let mut counts = BTreeMap::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    let mut counts: Vec<(String, i64)> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts
}
