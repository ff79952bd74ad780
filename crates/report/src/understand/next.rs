//! What to decide next. It raises only questions that votes support, and recommends no answer.

use waggle_core::{agreement::VOTES_NEEDED, phrase, responses::Tag};

use super::study::{Study, varied};
use crate::{
    document::{Block, Section},
    line::{Line, quote},
};

pub fn section(study: &Study<'_>) -> Option<Section> {
    let (mut blocks, voice) = (Vec::new(), study.voice);
    let questions = [
        (phrase!("report-next-act"), varied(study.judged.common.iter().copied(), 3, 1)),
        (phrase!("report-next-hear"), varied(study.judged.dividing(), 3, 1)),
    ];
    for (question, statements) in questions.into_iter().filter(|(_, statements)| !statements.is_empty()) {
        let quoted = statements.iter().map(|said| quote(said.id)).collect();
        blocks.extend([Block::Paragraph(voice.rich(|_| question)), Block::Bullets(quoted)]);
    }
    blocks.extend(proposals(study).map(Block::Paragraph));
    (!blocks.is_empty()).then(|| Section::new("next", voice.say(phrase!("report-next")), blocks))
}

/// Those that have enough votes, and more for them than against.
fn proposals(study: &Study<'_>) -> Option<Line> {
    let marked = study.facts.responses.iter().filter(|said| said.tag == Some(Tag::Proposal));
    let mut backed: Vec<_> = marked
        .filter(|said| said.counts.total() >= VOTES_NEEDED && said.counts.agree > said.counts.disagree)
        .collect();
    backed.sort_by_key(|said| said.counts.disagree - said.counts.agree);
    let first = backed.first()?;
    Some(
        study.voice.rich(|insets| {
            phrase!("report-next-backed", count = backed.len(), quote = insets.quote(first.id))
        }),
    )
}
