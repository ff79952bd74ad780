//! What people raised: the themes, with their shares and typical quotes.

use waggle_core::{Phrase, phrase, text::fold};

use super::{
    facts::Said,
    study::Study,
    theme_entry::{Entry, traced},
};
use crate::{
    document::{Bar, Block, ChartRow, Section, Tone},
    line::{Line, Span},
    voice::ratio,
};

const QUOTES: usize = 3;
const SUBTHEMES: usize = 6;

pub fn section(study: &Study<'_>) -> Option<Section> {
    let Some(largest) = study.themes.first().map(Entry::size) else { return without_themes(study) };
    let voice = study.voice;
    let other = study.total() - study.themes.iter().map(Entry::size).sum::<i64>();
    let row = |label: Span, size, tone| ChartRow {
        entry: None,
        label: vec![label],
        bars: vec![Bar {
            length: ratio(size, largest.max(other)),
            tone,
            label: voice.share(size, study.total()),
        }],
    };
    let mut rows: Vec<_> =
        study.themes.iter().map(|entry| row(entry.link(), entry.size(), entry.tone())).collect();
    rows.extend(
        (other > 0).then(|| {
            row(Span::link("#evidence-other", voice.say(phrase!("report-other"))), other, Tone::Muted)
        }),
    );
    let lead = voice.say(phrase!("report-themes-lead", count = study.themes.len()));
    let mut blocks = vec![
        Block::text(lead),
        Block::Chart {
            columns: vec![
                voice.say(phrase!("report-column-theme")),
                voice.say(phrase!("report-column-responses")),
            ],
            rows,
        },
    ];
    blocks.extend(study.themes.iter().map(|entry| part(study, entry)));
    Some(Section::new("themes", study.voice.say(phrase!("report-themes")), blocks))
}

fn without_themes(study: &Study<'_>) -> Option<Section> {
    let quotes = study.facts.responses.iter().take(QUOTES).map(|said| study.quotation(said));
    let lead = Block::text(study.voice.say(phrase!("report-no-themes")));
    (study.total() > 0).then(|| {
        Section::new(
            "themes",
            study.voice.say(phrase!("report-themes")),
            [lead].into_iter().chain(quotes).collect(),
        )
    })
}

fn part(study: &Study<'_>, entry: &Entry<'_>) -> Block {
    let voice = study.voice;
    let size = phrase!(
        "report-theme-size",
        count = entry.size(),
        percent = voice.0.percent(entry.size(), study.total())
    );
    let mut line = voice.linked(format!("#evidence-{}", entry.theme.id), size);
    if let Some(opinion) = opinion(study, entry) {
        voice.go_on(&mut line, vec![voice.say(opinion).into()]);
    }
    let mut blocks = vec![Block::Paragraph(line)];
    blocks.extend(points(study, entry).map(Block::Paragraph));
    blocks.extend(quotes(study, entry).into_iter().map(|said| study.quotation(said)));
    Block::Part {
        anchor: format!("theme-{}", entry.theme.id),
        title: vec![entry.name.clone()],
        tone: entry.tone(),
        blocks,
    }
}

fn opinion(study: &Study<'_>, entry: &Entry<'_>) -> Option<Phrase> {
    let common = study.judged.common.iter().filter(|said| entry.holds(said)).count();
    let dividing = study.judged.dividing().filter(|said| entry.holds(said)).count();
    match (common, dividing) {
        (0, 0) => None,
        (_, 0) => Some(phrase!("report-theme-common", common = common)),
        (0, _) => Some(phrase!("report-theme-dividing", dividing = dividing)),
        _ => Some(phrase!("report-theme-both", common = common, dividing = dividing)),
    }
}

fn points(study: &Study<'_>, entry: &Entry<'_>) -> Option<Line> {
    let size = |id| entry.members.iter().filter(|said| said.subtheme == Some(id)).count();
    let sized = entry.theme.subthemes.iter().map(|subtheme| (subtheme, size(subtheme.id)));
    let subthemes: Vec<_> = sized.filter(|&(_, size)| size > 0).collect();
    if subthemes.len() < 2 {
        return None;
    }
    // A topic is often named by one response, and its count takes in those who wrote the opposite.
    Some(study.voice.rich(|insets| {
        let topics = subthemes.iter().take(SUBTHEMES).map(|(subtheme, size)| {
            let name = insets.put(vec![traced(study.facts, subtheme.id, &subtheme.name, &entry.wording)]);
            study.voice.say(phrase!("report-theme-sized", name = name, size = size))
        });
        let topics = topics.collect::<Vec<_>>().join(&study.voice.say(phrase!("report-between-topics")));
        match subthemes.len().saturating_sub(SUBTHEMES) {
            0 => phrase!("report-topics", topics = topics),
            more => phrase!("report-topics-and-more", topics = topics, more = more),
        }
    }))
}

/// The theme's strongest common ground, then the most typical response of each of its largest subthemes, so that the
/// quotes do not all say one thing.
fn quotes<'a>(study: &Study<'a>, entry: &Entry<'_>) -> Vec<&'a Said> {
    let of_subthemes = entry.theme.subthemes.iter().filter_map(|subtheme| subtheme.quotes.first());
    let typical =
        of_subthemes.chain(&entry.theme.quotes).filter_map(|quote| study.by_id.get(&quote.response_id));
    let mut chosen: Vec<&Said> = Vec::new();
    for &said in study.judged.common.iter().find(|said| entry.holds(said)).into_iter().chain(typical) {
        if chosen.len() < QUOTES && chosen.iter().all(|other| fold(&other.text) != fold(&said.text)) {
            chosen.push(said);
        }
    }
    chosen
}
