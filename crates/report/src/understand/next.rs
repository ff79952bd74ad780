//! What to decide next. It raises questions from the figures, and recommends no answer.

use waggle_core::{responses::Tag, text::counting};

use super::{Said, Study, judgment::VOTES_NEEDED};
use crate::{
    document::{Block, Line, Section, Span},
    words,
};

pub fn section(study: &Study<'_>) -> Section {
    let mut steps = Vec::new();
    for said in from_different_themes(study.judged.common.iter().copied(), 3) {
        let support = words::share(said.counts.agree, said.counts.total());
        steps.push(step(study, said, "Whether to act", format!("{support} agree: ")));
    }
    for said in from_different_themes(study.judged.dividing(), 2) {
        let reason = "People are divided, so hear both sides before deciding: ".to_owned();
        steps.push(step(study, said, "How to settle a disagreement", reason));
    }
    if steps.is_empty() {
        steps.extend(priorities(study));
    }
    steps.extend(proposals(study));
    steps.extend(untested(study));
    let block = if steps.is_empty() {
        Block::text("Gather more responses before deciding anything.")
    } else {
        Block::Steps(steps)
    };
    Section::new("next", "What to decide next", vec![block])
}

fn from_different_themes<'a>(ranked: impl Iterator<Item = &'a Said>, count: usize) -> Vec<&'a Said> {
    let mut chosen: Vec<&Said> = Vec::new();
    for said in ranked {
        if chosen.len() < count && chosen.iter().all(|other| other.theme != said.theme) {
            chosen.push(said);
        }
    }
    chosen
}

fn step(study: &Study<'_>, said: &Said, question: &str, reason: String) -> Line {
    let mut line = vec![Span::Strong(question.into())];
    if let Some(theme) = study.themes.iter().find(|theme| theme.holds(said)) {
        line.extend([" on ".into(), theme.link()]);
    }
    line.extend([format!(". {reason}").into(), Span::Quote(said.id), Span::Cite(said.id)]);
    line
}

fn priorities(study: &Study<'_>) -> Option<Line> {
    let largest = &study.themes[..study.themes.len().min(3)];
    let covered = words::share(largest.iter().map(|theme| theme.size()).sum(), study.total());
    let names = words::series(largest.iter().map(|theme| vec![theme.link()]).collect());
    let lead = vec![Span::Strong("Which themes to take up first.".into()), " ".into()];
    (largest.len() > 1)
        .then(|| [lead, names, vec![format!(" together hold {covered} of the responses.").into()]].concat())
}

fn proposals(study: &Study<'_>) -> Option<Line> {
    let mut proposals: Vec<_> =
        study.facts.responses.iter().filter(|said| said.tag == Some(Tag::Proposal)).collect();
    proposals.sort_by_key(|said| said.counts.disagree - said.counts.agree);
    let first = proposals.first()?;
    let made = counting(
        proposals.len(),
        "response is marked as a proposal",
        "responses are marked as proposals, such as",
    );
    Some(vec![
        Span::Strong("Which proposals to put to a vote.".into()),
        format!(" {made}: ").into(),
        Span::Quote(first.id),
        Span::Cite(first.id),
    ])
}

fn untested(study: &Study<'_>) -> Option<Line> {
    let untested = study.total() - study.judged.count as i64;
    let reason = format!(
        " {} of the responses have fewer than {VOTES_NEEDED} votes. Asking people to agree or disagree with the most \
         typical ones would show which views are widely shared.",
        if untested == study.total() { "All".into() } else { words::share(untested, study.total()) }
    );
    (untested * 2 > study.total())
        .then(|| vec![Span::Strong("Whether to test support first.".into()), reason.into()])
}
