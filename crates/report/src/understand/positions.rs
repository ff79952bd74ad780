//! Who is for a statement and who against, and the reasons of each side.
//!
//! The stance model's errors lean one way, so no figure here is a sum of its answers.

use std::cmp::Reverse;

use waggle_core::{
    agreement::FEWEST,
    coding::{Positions, Stance},
    phrase,
};

use super::{chapter::Chapter, figure::Figure, quotes, study::Study, theme_entry::traced};
use crate::{
    document::{Block, Tone},
    line::{Line, Span},
};

const REASONS: usize = 8;

/// Whether people, and not the model alone, stand behind the sides that its reasons are counted on.
pub fn may_count(chapter: &Chapter<'_>) -> bool {
    let positions = chapter.analysis.positions.as_ref();
    positions.is_some_and(|positions| positions.in_favour.is_some() || positions.closed_question.is_some())
}

/// The statement, and how many take each side as far as that is known.
pub fn finding(study: &Study<'_>, chapter: &Chapter<'_>) -> Option<Line> {
    let (voice, total) = (study.voice, chapter.total());
    let Positions { statement, closed_question, stated, in_favour, against } =
        chapter.analysis.positions.as_ref()?;
    let mut line = voice
        .rich(|insets| phrase!("report-statement", statement = insets.put(vec![statement.as_str().into()])));
    let is_large = |side: usize| side == 0 || side as i64 >= FEWEST;
    let sides = voice.rich(|insets| match (in_favour.zip(*against), closed_question) {
        (Some((in_favour, against)), _) => {
            let [in_favour, against] =
                [in_favour, against].map(|side| Figure::new(0, total, Some(side)).short(voice));
            phrase!("report-positions", total = total, favour = in_favour, against = against)
        }
        (None, Some(text)) if is_large(stated.in_favour) && is_large(stated.against) => {
            let [in_favour, against] =
                [stated.in_favour, stated.against].map(|side| Figure::exact(side as i64, total).short(voice));
            let question =
                insets.put(vec![Span::Imported { text: text.clone(), imports: study.facts.imports.clone() }]);
            phrase!(
                "report-positions-stated",
                question = question,
                total = total,
                favour = in_favour,
                against = against
            )
        }
        _ => phrase!("report-positions-unchecked"),
    });
    voice.go_on(&mut line, sides);
    Some(line)
}

pub fn blocks(study: &Study<'_>, chapter: &Chapter<'_>) -> Vec<Block> {
    let Some(finding) = finding(study, chapter) else { return Vec::new() };
    let voice = study.voice;
    let sides = [Stance::For, Stance::Against].map(|stance| side(study, chapter, stance));
    let any = sides.iter().any(|(_, has_reasons)| *has_reasons);
    let order = match may_count(chapter) {
        true => phrase!("report-reasons-counted"),
        false => phrase!("report-reasons-ordered"),
    };
    let lead = Block::Part {
        anchor: format!("sides-{}", chapter.id()),
        title: vec![voice.say(phrase!("report-for-and-against")).into()],
        tone: Tone::Accent,
        blocks: [Block::Paragraph(finding)]
            .into_iter()
            .chain(any.then(|| Block::text(voice.say(order))))
            .collect(),
    };
    [lead].into_iter().chain(any.then(|| Block::Beside(sides.map(|(part, _)| part).into()))).collect()
}

/// Its part, and whether there is any reason in it.
fn side(study: &Study<'_>, chapter: &Chapter<'_>, stance: Stance) -> (Block, bool) {
    let voice = study.voice;
    let all = chapter
        .themes
        .iter()
        .flat_map(|entry| entry.theme.subthemes.iter().map(move |reason| (entry, reason)));
    let own = all.filter(|(_, reason)| reason.stance == Some(stance));
    let mut reasons: Vec<_> = own
        .map(|(entry, reason)| (entry, reason, entry.within(reason.id)))
        .filter(|reason| reason.2 > 0)
        .collect();
    reasons.sort_by_key(|reason| Reverse(reason.2));

    let lines = reasons.iter().take(REASONS).map(|&(entry, reason, size)| {
        // The name ends with its side in brackets, which the heading gives here.
        let name =
            reason.name.rsplit_once(['(', '（']).map_or(reason.name.as_str(), |(name, _)| name.trim_end());
        let size = may_count(chapter).then(|| format!(" ({})", voice.0.number(size as i64)).into());
        [traced(study.facts, reason.id, name, &entry.wording)].into_iter().chain(size).collect()
    });
    let is_reason = |id| reasons.iter().any(|(_, reason, _)| reason.id == id);
    let members =
        chapter.responses.iter().copied().filter(|said| said.coded.subthemes.iter().any(|&id| is_reason(id)));
    let typical = reasons.iter().filter_map(|(_, reason, _)| quotes::first(&reason.quotes));
    let anchor = format!("{stance}-{}", chapter.id());
    let blocks = match reasons.is_empty() {
        true => vec![Block::text(voice.say(phrase!("report-no-reasons")))],
        false => vec![
            Block::Bullets(lines.collect()),
            quotes::block(study, &anchor, typical, &Vec::from_iter(members), |point| {
                point.subtheme.is_some_and(is_reason)
            }),
        ],
    };
    let (title, tone) = match stance {
        Stance::For => (phrase!("report-reasons-for"), Tone::Series(0)),
        _ => (phrase!("report-reasons-against"), Tone::Series(5)),
    };
    (Block::Part { anchor, title: vec![voice.say(title).into()], tone, blocks }, !reasons.is_empty())
}
