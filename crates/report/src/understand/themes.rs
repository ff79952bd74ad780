//! What people raised: the themes, with their shares and typical quotes.

use std::cmp::Reverse;

use waggle_core::{
    analysis::{Theme, ThemeId},
    text::{counting, fold, grouped},
};

use super::{Facts, Said, Study};
use crate::{
    document::{Bar, Block, ChartRow, Line, Section, Span, Tone},
    names::{Trace, Wording},
    words,
};

const QUOTES: usize = 3;
const SUBTHEMES: usize = 6;

pub struct Entry<'a> {
    pub theme: &'a Theme,
    pub members: Vec<&'a Said>,
    pub name: Span,
    wording: Wording,
}

/// Largest first.
pub fn entries<'a>(facts: &'a Facts) -> Vec<Entry<'a>> {
    let entry = |theme: &'a Theme| {
        let Theme { id, name, .. } = theme;
        let members: Vec<_> = facts.responses.iter().filter(|said| said.theme == Some(*id)).collect();
        let wording = Wording::of(members.iter().map(|said| (said.id, said.text.as_str())));
        Entry { theme, name: traced(facts, *id, name, &wording), members, wording }
    };
    let mut entries: Vec<_> =
        facts.analysis.themes.iter().map(entry).filter(|entry| entry.size() > 0).collect();
    entries.sort_by_key(|entry| Reverse(entry.size()));
    entries
}

/// A name that a facilitator typed depends on no response.
fn traced(facts: &Facts, id: ThemeId, name: &str, wording: &Wording) -> Span {
    let Some(made_from) = facts.name_sources.get(&id) else { return Trace::default().name(name) };
    let mut trace = wording.trace(name);
    if trace.has_other_words {
        trace.sources.extend(made_from);
    }
    trace.name(name)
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
    let Some(largest) = study.themes.first().map(Entry::size) else { return without_themes(study) };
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

fn without_themes(study: &Study<'_>) -> Option<Section> {
    let quotes = study.facts.responses.iter().take(QUOTES).map(|said| study.quotation(said));
    let lead = Block::text("The responses form no themes yet, so the first are quoted as they came.");
    (study.total() > 0)
        .then(|| Section::new("themes", "What people raised", [lead].into_iter().chain(quotes).collect()))
}

fn part(study: &Study<'_>, entry: &Entry<'_>) -> Block {
    let size = Span::link(format!("#evidence-{}", entry.theme.id), words::responses(entry.size()));
    let mut line = vec![size, format!(", {} of all.", words::percent(entry.size(), study.total())).into()];
    line.extend(opinion(study, entry));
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

fn points(study: &Study<'_>, entry: &Entry<'_>) -> Option<Line> {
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
            traced(study.facts, subtheme.id, &subtheme.name, &entry.wording),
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
