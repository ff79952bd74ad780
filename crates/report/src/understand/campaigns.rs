//! Copies of one text, shown once, and what the counts are without them.

use waggle_core::phrase;

use super::{chapter::Chapter, study::Study};
use crate::document::{Block, Tone};

/// The smaller ones are in the counts, and not quoted.
const QUOTED: usize = 5;

/// How many of a question's responses belong to a campaign.
pub fn copies(chapter: &Chapter<'_>) -> i64 {
    chapter.count(|said| said.coded.campaign.is_some())
}

pub fn parts(study: &Study<'_>, chapter: &Chapter<'_>) -> Option<Block> {
    let (voice, total, copies) = (study.voice, chapter.total(), copies(chapter));
    if copies == 0 {
        return None;
    }
    let lead =
        [phrase!("report-copies", share = voice.share(copies, total)), phrase!("report-copies-counted")];
    let shown = chapter.analysis.campaigns.iter().filter_map(|campaign| {
        let id = study.by_id.get(&campaign.quote.response_id)?.id;
        let size = chapter.responses.iter().filter(|said| said.coded.campaign == Some(id)).count();
        let remark = voice.say(phrase!("report-campaign-size", count = size));
        (size > 0).then_some(Block::Statement { id, remark, votes: Vec::new(), excerpt: None })
    });
    let mut blocks = vec![Block::text(voice.0.paragraph(lead))];

    let rest = total - chapter.count(|said| said.is_copy());
    let touched = chapter.themes.iter().filter_map(|entry| {
        let without = entry.without_campaigns()?.min(rest);
        Some((vec![entry.link()], vec![voice.cell(entry.figure.count, total), voice.cell(without, rest)]))
    });
    let rows: Vec<_> = touched.collect();
    let columns = [
        phrase!("report-column-theme"),
        phrase!("report-column-with-copies", total = total),
        phrase!("report-column-without-copies", total = rest),
    ];
    if !rows.is_empty() {
        blocks.push(Block::Table { columns: columns.map(|column| voice.say(column)).into(), rows });
        blocks.push(Block::text(voice.say(
            match chapter.themes.iter().all(|entry| entry.figure.is_checked()) {
                true => phrase!("report-copies-estimated"),
                false => phrase!("report-counts-unchecked"),
            },
        )));
    }
    blocks.push(Block::Quotes { shown: shown.take(QUOTED).collect(), spares: Vec::new() });
    Some(Block::Part {
        anchor: format!("campaigns-{}", chapter.id()),
        title: vec![voice.say(phrase!("report-campaigns")).into()],
        tone: Tone::Muted,
        blocks,
    })
}
