//! What people raised: the themes, with their shares and typical quotes.

use std::{cmp::Reverse, collections::BTreeSet};

use waggle_core::{
    analysis::{Theme, ThemeId},
    text::{counting, fold, grouped},
};

use super::{Facts, Said, Study};
use crate::{
    document::{Bar, Block, ChartRow, Line, Section, Span, Tone},
    words,
};

const QUOTES: usize = 3;
const SUBTHEMES: usize = 6;

pub struct Entry<'a> {
    pub theme: &'a Theme,
    pub members: Vec<&'a Said>,
    pub name: Span,
}

/// Largest first.
pub fn entries<'a>(facts: &'a Facts) -> Vec<Entry<'a>> {
    let entry = |theme: &'a Theme| {
        let Theme { id, name, .. } = theme;
        let members: Vec<_> = facts.responses.iter().filter(|said| said.theme == Some(*id)).collect();
        Entry { theme, name: traced(*id, name, &members), members }
    };
    let mut entries: Vec<_> =
        facts.analysis.themes.iter().map(entry).filter(|entry| entry.size() > 0).collect();
    entries.sort_by_key(|entry| Reverse(entry.size()));
    entries
}

/// A name can be one person's own words, and must then not outlive their response. A name that no response holds
/// whole, such as a chat model's, is traced word by word.
fn traced(id: ThemeId, name: &str, members: &[&Said]) -> Span {
    const COMMON: usize = 3;
    let texts: Vec<_> = members.iter().map(|said| (said.id, bare(&said.text))).collect();
    let holders = |words: &str| -> Vec<_> {
        texts.iter().filter(|(_, text)| text.contains(words)).take(COMMON).map(|&(id, _)| id).collect()
    };
    // A name that was taken already has its id added.
    let words = bare(name.trim_end_matches(&format!(" ({id})")));
    let parts = match holders(&words) {
        whole if whole.is_empty() => words.split(' ').map(holders).collect(),
        whole => vec![whole],
    };
    let sources: BTreeSet<_> = parts.into_iter().filter(|holders| holders.len() < COMMON).flatten().collect();
    Span::Name { text: name.into(), sources: Vec::from_iter(sources) }
}

/// Only the words, folded, with one space between them.
fn bare(text: &str) -> String {
    fold(text)
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

impl Entry<'_> {
    pub fn size(&self) -> i64 {
        self.members.len() as i64
    }

    pub fn tone(&self) -> Tone {
        Tone::Series(self.theme.color)
    }

    pub fn link(&self) -> Span {
        Span::link(format!("#theme-{}", self.theme.id), self.name.clone())
    }

    /// For a sentence, where a bare name would run into the words around it.
    pub fn mention(&self) -> Line {
        vec!["‘".into(), self.link(), "’".into()]
    }

    pub fn holds(&self, said: &Said) -> bool {
        said.theme == Some(self.theme.id)
    }
}

pub fn section(study: &Study<'_>) -> Option<Section> {
    let largest = study.themes.first()?.size();
    let other = study.total() - study.themes.iter().map(Entry::size).sum::<i64>();
    let row = |label: Span, size, tone| ChartRow {
        entry: None,
        label: vec![label],
        bars: vec![Bar {
            length: words::ratio(size, largest.max(other)),
            tone,
            label: words::share(size, study.total()),
        }],
    };
    let mut rows: Vec<_> =
        study.themes.iter().map(|entry| row(entry.link(), entry.size(), entry.tone())).collect();
    rows.extend((other > 0).then(|| row(Span::link("#evidence-other", "Other"), other, Tone::Muted)));
    let lead = format!(
        "The responses fall into {}. A theme's size shows how often it was raised, not how many people agree.",
        counting(study.themes.len(), "theme", "themes")
    );
    let mut blocks =
        vec![Block::text(lead), Block::Chart { columns: vec!["Theme".into(), "Responses".into()], rows }];
    blocks.extend(study.themes.iter().map(|entry| part(study, entry)));
    Some(Section::new("themes", "What people raised", blocks))
}

fn part(study: &Study<'_>, entry: &Entry<'_>) -> Block {
    let size = Span::link(format!("#evidence-{}", entry.theme.id), words::responses(entry.size()));
    let mut line = vec![size, format!(", {} of all.", words::percent(entry.size(), study.total())).into()];
    line.extend(opinion(study, entry));
    let mut blocks = vec![Block::Paragraph(line)];
    blocks.extend(points(entry).map(Block::Paragraph));
    blocks.extend(quotes(study, entry).into_iter().map(|said| study.quotation(said)));
    Block::Part {
        anchor: format!("theme-{}", entry.theme.id),
        title: vec![entry.name.clone()],
        tone: entry.tone(),
        blocks,
    }
}

fn opinion(study: &Study<'_>, entry: &Entry<'_>) -> Option<Span> {
    let common = study.judged.common.iter().filter(|said| entry.holds(said)).count();
    let dividing = study.judged.dividing().filter(|said| entry.holds(said)).count();
    let (shared, divide) = (counting(common, "is", "are"), counting(dividing, "divides", "divide"));
    match (common, dividing) {
        (0, 0) => None,
        (_, 0) => Some(format!(" Of these, {shared} common ground.").into()),
        (0, _) => Some(format!(" Of these, {divide} people.").into()),
        _ => Some(format!(" Of these, {shared} common ground and {divide} people.").into()),
    }
}

fn points(entry: &Entry<'_>) -> Option<Line> {
    let size = |id| entry.members.iter().filter(|said| said.subtheme == Some(id)).count();
    let sized = entry.theme.subthemes.iter().map(|subtheme| (subtheme, size(subtheme.id)));
    let subthemes: Vec<_> = sized.filter(|&(_, size)| size > 0).collect();
    if subthemes.len() < 2 {
        return None;
    }
    // A topic is often named by one response, and its count takes in those who wrote the opposite.
    let mut line = vec![Span::Strong("Topics, for and against: ".into())];
    for (place, (subtheme, size)) in subthemes.iter().take(SUBTHEMES).enumerate() {
        line.extend((place > 0).then(|| "; ".into()));
        line.extend([
            "‘".into(),
            traced(subtheme.id, &subtheme.name, &entry.members),
            format!("’ ({})", grouped(size)).into(),
        ]);
    }
    line.push(match subthemes.len().saturating_sub(SUBTHEMES) {
        0 => ".".into(),
        more => format!("; and {more} more.").into(),
    });
    Some(line)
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
