//! What to decide next. It raises questions from the figures, and recommends no answer.

use waggle_core::{agreement::VOTES_NEEDED, responses::Tag, text::counting};

use super::{Study, varied};
use crate::{
    document::{Block, Line, Section, Span},
    words,
};

pub fn section(study: &Study<'_>) -> Section {
    let mut blocks = Vec::new();
    let questions = [
        (
            "Whether and how to act",
            " on what most people agree with:",
            varied(study.judged.common.iter().copied(), 3, 1),
        ),
        (
            "How to hear both sides",
            " before settling what divides people:",
            varied(study.judged.dividing(), 3, 1),
        ),
    ];
    for (question, rest, statements) in
        questions.into_iter().filter(|(.., statements)| !statements.is_empty())
    {
        let quoted = statements.iter().map(|said| vec![Span::Quote(said.id), Span::Cite(said.id)]).collect();
        blocks.extend([
            Block::Paragraph(vec![Span::Strong(question.into()), rest.into()]),
            Block::Bullets(quoted),
        ]);
    }
    let priorities = priorities(study).filter(|_| blocks.is_empty());
    blocks
        .extend([priorities, proposals(study), untested(study)].into_iter().flatten().map(Block::Paragraph));
    if blocks.is_empty() {
        blocks.push(Block::text("Nothing stands out yet. Gather more responses and votes before deciding."));
    }
    Section::new("next", "What to decide next", blocks)
}

fn priorities(study: &Study<'_>) -> Option<Line> {
    let largest = &study.themes[..study.themes.len().min(3)];
    let covered = words::share(largest.iter().map(|theme| theme.size()).sum(), study.total());
    let names = words::series(largest.iter().map(|theme| theme.mention()).collect());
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
