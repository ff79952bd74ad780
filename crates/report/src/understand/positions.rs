//! Who is for a statement and who against, and the reasons of each side.
//!
//! The stance model's errors lean one way, so no figure here is a sum of its answers.

use waggle_core::{
    agreement::FEWEST,
    analysis::ThemeId,
    coding::{Coded, Positions, Reason, Stance},
    ids::ResponseId,
    phrase,
};

use super::{chapter::Chapter, facts::Said, figure::Figure, quotes, study::Study, theme_entry::traced};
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
    let Positions { statement, closed_question, stated, in_favour, against, .. } =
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
    let all = chapter.analysis.positions.iter().flat_map(|positions| &positions.reasons);
    let named = |reason: &Reason| {
        let mut entries = chapter.themes.iter();
        entries.find_map(|entry| Some((entry, entry.theme.subject(reason.id)?, *reason)))
    };
    let reasons: Vec<_> = all.filter(|reason| reason.stance == stance).filter_map(named).collect();

    let lines = reasons.iter().take(REASONS).map(|&(entry, name, Reason { id, size, .. })| {
        let size = may_count(chapter).then(|| format!(" ({})", voice.0.number(size as i64)).into());
        [traced(study.facts, id, name, &entry.wording)].into_iter().chain(size).collect()
    });
    let is_reason = |id| reasons.iter().any(|(.., reason)| reason.id == id);
    let gives = |coded: &Coded, id| {
        coded.subthemes.contains(&id) || (coded.themes.contains(&id) && coded.stance == Some(stance))
    };
    let members = chapter.responses.iter().copied();
    let members: Vec<_> =
        members.filter(|said| reasons.iter().any(|(.., reason)| gives(&said.coded, reason.id))).collect();
    let typical = reasons.iter().filter_map(|(entry, _, reason)| {
        let subtheme = entry.theme.subthemes.iter().find(|one| one.id == reason.id);
        subtheme.map_or_else(|| most_typical(&members, reason.id), |one| quotes::first(&one.quotes))
    });
    let anchor = format!("{stance}-{}", chapter.id());
    let blocks = match reasons.is_empty() {
        true => vec![Block::text(voice.say(phrase!("report-no-reasons")))],
        false => vec![
            Block::Bullets(lines.collect()),
            quotes::block(study, &anchor, typical, &members, |point| {
                point.subtheme.is_some_and(is_reason) || point.theme.is_some_and(is_reason)
            }),
        ],
    };
    let (title, tone) = match stance {
        Stance::For => (phrase!("report-reasons-for"), Tone::Series(0)),
        _ => (phrase!("report-reasons-against"), Tone::Series(5)),
    };
    (Block::Part { anchor, title: vec![voice.say(title).into()], tone, blocks }, !reasons.is_empty())
}

/// Of these responses, the one whose own words are most typical of a code.
fn most_typical(responses: &[&Said], code: ThemeId) -> Option<ResponseId> {
    let points = responses.iter().flat_map(|said| said.coded.points.iter().map(|point| (said.id, point)));
    let own = points.filter(|(_, point)| point.theme == Some(code) && !point.copied);
    own.max_by(|a, b| a.1.typicality.total_cmp(&b.1.typicality)).map(|(id, _)| id)
}
