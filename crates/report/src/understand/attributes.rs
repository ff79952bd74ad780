//! The tables by imported attribute, such as a ward. No figure in them, nor a difference between two, is one person's.

use std::collections::BTreeMap;

use waggle_core::{
    agreement::FEWEST,
    analysis::ThemeId,
    attributes::{Cell, ValueCounts, key},
    phrase,
};

use super::{chapter::Chapter, chart::chart, facts::Facts, small_cells::without_small, study::Study};
use crate::{
    document::{Attribute, Block, Section, Tone},
    line::{Line, Span},
    voice::Voice,
};

const VALUES_NAMED: usize = 24;
/// More columns go into another table, so that each fits a page.
const TABLE_WIDTH: usize = 6;
/// A table with more rows leaves out those that hold only dashes.
const SHORT: usize = 8;
/// The usual answers of closed questions, in their order.
const SCALES: &str = include_str!("scales.txt");
const HIDDEN: &str = "–";

/// Responses that are shown together.
struct Column<'a> {
    label: String,
    values: Vec<&'a ValueCounts>,
}

impl Column<'_> {
    fn sum(&self, cell: impl Fn(&ValueCounts) -> Cell) -> Cell {
        self.values.iter().map(|value| cell(value)).fold(Cell::default(), |sum, cell| Cell {
            responses: sum.responses + cell.responses,
            people: sum.people + cell.people,
        })
    }

    fn all(&self) -> Cell {
        self.sum(|value| value.all)
    }
}

impl Attribute {
    /// The commonest values that enough people have, the others together, and those with none. Every response is in
    /// a column, and a few left over join another, since subtraction would give them away.
    fn columns(&self, voice: Voice) -> Vec<Column<'_>> {
        let (mut named, mut others, mut none) = (Vec::new(), Vec::new(), Vec::new());
        for counts in &self.values {
            match &counts.value {
                None => none.push(counts),
                Some(label) if counts.all.people >= FEWEST && named.len() < VALUES_NAMED => {
                    named.push(Column { label: label.clone(), values: vec![counts] });
                }
                _ => others.push(counts),
            }
        }
        let Some(smallest) = named.last_mut() else { return named };
        let mut others = Column { label: voice.say(phrase!("report-all-others")), values: others };
        let mut none = Column { label: voice.say(phrase!("report-no-value")), values: none };
        if (1..FEWEST).contains(&others.all().people) {
            let host = if none.values.is_empty() { smallest } else { &mut none };
            host.label = voice.say(phrase!("report-and-others", value = host.label));
            host.values.append(&mut others.values);
        }
        in_natural_order(&mut named);
        named.extend([others, none].into_iter().filter(|rest| !rest.values.is_empty()));
        named
    }

    /// A file keeps closed questions as columns too. One that is worded as a question, or gives a stance, is taken for one.
    pub(super) fn is_question(&self, study: &Study<'_>) -> bool {
        let positions = study.chapters.iter().filter_map(|chapter| chapter.analysis.positions.as_ref());
        let mut sources = positions.filter_map(|positions| positions.closed_question.as_deref());
        self.name.contains(['?', '？', '؟'])
            || self.name.split_whitespace().count() > 4
            || sources.any(|question| key(question) == key(&self.name))
    }

    /// Whether so few people differ between the two that a reader of both would learn their values.
    fn is_too_near(&self, earlier: &Self) -> bool {
        let [mut totals, mut people] = [(); 2].map(|()| BTreeMap::<_, i64>::new());
        let mut cells = BTreeMap::<_, i64>::new();
        for (sign, attribute) in [(1, self), (-1, earlier)] {
            for (value, counts) in
                attribute.values.iter().filter_map(|counts| Some((key(counts.value.as_ref()?), counts)))
            {
                *totals.entry(value.clone()).or_default() += sign * counts.all.responses;
                *people.entry(value.clone()).or_default() += sign * counts.all.people;
                for &(theme, cell) in &counts.themes {
                    *cells.entry((value.clone(), theme)).or_default() += sign * cell.responses;
                }
            }
        }
        let came_or_went: i64 = totals.values().map(|change| change.abs()).sum();
        // A response that moves to another theme changes two cells, and one that gains a theme changes one.
        let moved = (cells.values().map(|change| change.abs()).sum::<i64>() - came_or_went + 1) / 2;
        let writers: i64 = people.values().map(|change| change.abs()).sum();
        [came_or_went, came_or_went + moved, writers].iter().any(|change| (1..FEWEST).contains(change))
    }

    fn tied(&self, study: &Study<'_>, blocks: Vec<Block>) -> Block {
        let kept = (self.version != study.facts.heading.version).then(|| {
            Block::text(study.voice.say(phrase!(
                "report-figures-kept",
                attribute = self.name,
                version = self.version
            )))
        });
        Block::Imported { imports: self.imports.clone(), blocks: blocks.into_iter().chain(kept).collect() }
    }
}

/// The steps of a scale, and values that hold numbers, such as ages, go in their own order and not by size.
fn in_natural_order(columns: &mut [Column<'_>]) {
    let value = |column: &Column<'_>| {
        column.values.first().and_then(|counts| counts.value.as_deref()).map(key).unwrap_or_default()
    };
    let step = |column: &Column<'_>| SCALES.split([',', '\n']).position(|step| step == value(column));
    let number = |column: &Column<'_>| {
        let digits = value(column).replace(',', "");
        let first = digits.split(|c: char| !c.is_ascii_digit()).find_map(|part| part.parse::<u64>().ok())?;
        // "Under 18" comes before "18 to 24".
        Some((first, !digits.starts_with(['u', '<'])))
    };
    if columns.iter().filter(|column| step(column).is_some()).count() * 2 > columns.len() {
        columns.sort_by_key(|column| step(column).unwrap_or(usize::MAX));
    } else if columns.iter().filter(|column| number(column).is_some()).count() * 2 > columns.len() {
        columns.sort_by_key(|column| number(column).unwrap_or((u64::MAX, true)));
    }
}

/// Each attribute as it is now, or as the latest version that is too near to it had it.
pub fn safe_to_show(facts: &Facts) -> Vec<&Attribute> {
    let earlier = |now: &Attribute| {
        let mut same = facts
            .earlier_attributes
            .iter()
            .filter(|earlier| key(&earlier.name) == key(&now.name) && earlier.section == now.section);
        same.find(|earlier| now.is_too_near(earlier))
    };
    facts.attributes.iter().map(|now| earlier(now).unwrap_or(now)).collect()
}

/// It counts people, unless someone's rows have different values.
pub fn shares(study: &Study<'_>, attribute: &Attribute) -> Option<Block> {
    let by_people = attribute.values.iter().map(|value| value.all.people).sum::<i64>() == attribute.writers;
    let size = |cell: Cell| if by_people { cell.people } else { cell.responses };
    let columns = attribute.columns(study.voice);
    let counts: Vec<_> = columns.iter().map(|column| (column.label.clone(), size(column.all()))).collect();
    let whole = attribute.values.iter().map(|value| size(value.all)).sum();
    let unit = if by_people { phrase!("report-column-people") } else { phrase!("report-column-responses") };
    (!counts.is_empty())
        .then(|| attribute.tied(study, vec![chart(study.voice, attribute.name.clone(), unit, counts, whole)]))
}

pub fn section(study: &Study<'_>) -> Option<Section> {
    let voice = study.voice;
    let of_chapter = |chapter: &Chapter<'_>| {
        let own = study.attributes.iter().filter(|attribute| attribute.section == chapter.section);
        let blocks: Vec<_> = own.filter_map(|attribute| tables(study, chapter, attribute)).collect();
        match chapter.section.as_ref().filter(|_| !blocks.is_empty()) {
            Some(id) => {
                let title = chapter.section(voice).heading();
                vec![Block::Part { anchor: format!("compared-{id}"), title, tone: Tone::Accent, blocks }]
            }
            None => blocks,
        }
    };
    let tables: Vec<_> = study.chapters.iter().flat_map(of_chapter).collect();
    let analysis = &study.facts.analysis;
    let unchecked =
        (analysis.checks.checked < analysis.response_count).then(|| phrase!("report-compared-unchecked"));
    let lead = [
        phrase!("report-compared-base"),
        phrase!("report-over-all"),
        phrase!("report-compared-dash", fewest = FEWEST),
    ];
    let lead = Block::text(voice.0.paragraph(lead.into_iter().chain(unchecked)));
    (!tables.is_empty()).then(|| {
        Section::new("compared", voice.say(phrase!("report-compared")), [vec![lead], tables].concat())
    })
}

fn tables(study: &Study<'_>, chapter: &Chapter<'_>, attribute: &Attribute) -> Option<Block> {
    let voice = study.voice;
    let columns = attribute.columns(voice);
    let themes = chapter.themes.iter().map(|entry| (Some(entry.theme.id), vec![entry.link()]));
    let mut rows: Vec<(Option<ThemeId>, Line)> = themes.collect();
    let used = || attribute.values.iter().flat_map(|value| &value.themes).map(|&(theme, _)| theme);
    rows.extend(
        used()
            .any(|theme| theme.is_none())
            .then(|| (None, vec![voice.say(phrase!("report-no-theme")).into()])),
    );
    // Counts that were kept from an earlier version may be of other themes.
    let fits = used().all(|theme| rows.iter().any(|row| row.0 == theme));
    let of_theme = |theme| columns.iter().map(|column| column.sum(|value| value.within(theme))).collect();
    let shown = without_small(&Vec::from_iter(rows.iter().map(|row| of_theme(row.0))));
    if !fits || columns.len() < 2 || rows.len() < 2 || shown.iter().flatten().all(Option::is_none) {
        return None;
    }
    let figure = |count: Option<i64>, column: &Column<'_>| {
        count.map_or(HIDDEN.to_owned(), |count| voice.cell(count, column.all().responses))
    };
    let is_question = attribute.is_question(study);
    let table = |places: &[usize]| {
        let heads = places
            .iter()
            .map(|&at| format!("{} ({})", columns[at].label, voice.0.number(columns[at].all().responses)));
        let row = |((_, label), counts): (&(_, Line), &Vec<Option<i64>>)| {
            (label.clone(), places.iter().map(|&at| figure(counts[at], &columns[at])).collect())
        };
        let corner = voice.say(match is_question {
            true => phrase!("report-column-theme"),
            false => phrase!("report-column-theme-by", attribute = attribute.name),
        });
        let is_telling =
            |counts: &[Option<i64>]| rows.len() <= SHORT || places.iter().any(|&at| counts[at].is_some());
        Block::Table {
            columns: [corner].into_iter().chain(heads).collect(),
            rows: rows.iter().zip(&shown).filter(|(_, counts)| is_telling(counts)).map(row).collect(),
        }
    };
    let width = columns.len().div_ceil(columns.len().div_ceil(TABLE_WIDTH));
    let caption = is_question.then(|| Block::Paragraph(vec![Span::Strong(attribute.name.clone())]));
    let places = Vec::from_iter(0..columns.len());
    Some(attribute.tied(study, caption.into_iter().chain(places.chunks(width).map(table)).collect()))
}
