//! What to decide next. It raises questions from the figures, and recommends no answer.

use waggle_core::{agreement::VOTES_NEEDED, phrase, responses::Tag};

use super::study::{Study, varied};
use crate::{
    document::{Block, Section},
    line::{Line, Span},
};

pub fn section(study: &Study<'_>) -> Section {
    let (mut blocks, voice) = (Vec::new(), study.voice);
    let questions = [
        (phrase!("report-next-act"), varied(study.judged.common.iter().copied(), 3, 1)),
        (phrase!("report-next-hear"), varied(study.judged.dividing(), 3, 1)),
    ];
    for (question, statements) in questions.into_iter().filter(|(_, statements)| !statements.is_empty()) {
        let quoted = statements.iter().map(|said| vec![Span::Quote(said.id), Span::Cite(said.id)]).collect();
        blocks.extend([Block::Paragraph(voice.rich(|_| question)), Block::Bullets(quoted)]);
    }
    let priorities = priorities(study).filter(|_| blocks.is_empty());
    blocks
        .extend([priorities, proposals(study), untested(study)].into_iter().flatten().map(Block::Paragraph));
    if blocks.is_empty() {
        blocks.push(Block::text(voice.say(phrase!("report-next-nothing"))));
    }
    Section::new("next", voice.say(phrase!("report-next")), blocks)
}

fn priorities(study: &Study<'_>) -> Option<Line> {
    let largest = &study.themes[..study.themes.len().min(3)];
    let share = study.voice.share(largest.iter().map(|theme| theme.size()).sum(), study.total());
    let line = study.voice.rich(|insets| {
        let themes: Vec<_> = largest.iter().map(|theme| theme.mention(insets)).collect();
        phrase!("report-next-priorities", themes = themes, share = share)
    });
    (largest.len() > 1).then_some(line)
}

fn proposals(study: &Study<'_>) -> Option<Line> {
    let mut proposals: Vec<_> =
        study.facts.responses.iter().filter(|said| said.tag == Some(Tag::Proposal)).collect();
    proposals.sort_by_key(|said| said.counts.disagree - said.counts.agree);
    let first = proposals.first()?;
    Some(study.voice.rich(|insets| {
        phrase!("report-next-proposals", count = proposals.len(), quote = insets.quote(first.id))
    }))
}

fn untested(study: &Study<'_>) -> Option<Line> {
    let untested = study.total() - study.judged.count as i64;
    let share = study.voice.share(untested, study.total());
    let sentence = match untested == study.total() {
        true => phrase!("report-next-test-all", needed = VOTES_NEEDED),
        false => phrase!("report-next-test", share = share, needed = VOTES_NEEDED),
    };
    (untested * 2 > study.total()).then(|| study.voice.rich(|_| sentence))
}
