//! The tables by imported attribute, such as a ward. No figure in them, nor a difference between two, is one person's.

use std::collections::BTreeMap;

use waggle_core::{
    agreement::FEWEST,
    analysis::ThemeId,
    attributes::{Cell, ValueCounts, key},
    phrase,
};

use super::{chart::chart, facts::Facts, study::Study};
use crate::{
    document::{Attribute, Block, Section},
    line::Line,
    voice::Voice,
};

const VALUES_CHARTED: usize = 12;
const VALUES_COMPARED: usize = 5;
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
    /// The commonest values that enough people have, the others together, and those with none.
    fn columns(&self, voice: Voice, most: usize) -> Vec<Column<'_>> {
        let (mut named, mut others, mut none) = (Vec::new(), Vec::new(), Vec::new());
        for counts in &self.values {
            match &counts.value {
                None => none.push(counts),
                Some(label) if counts.all.people >= FEWEST && named.len() < most => {
                    named.push(Column { label: label.clone(), values: vec![counts] });
                }
                Some(_) => others.push(counts),
            }
        }
        if !named.is_empty() {
            named.extend(
                Some(Column { label: voice.say(phrase!("report-all-others")), values: others })
                    .filter(|rest| rest.all().people >= FEWEST),
            );
            named.extend(
                Some(Column { label: voice.say(phrase!("report-no-value")), values: none })
                    .filter(|rest| rest.all().people > 0),
            );
        }
        named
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
        // A response that moves to another theme changes two cells.
        let moved = (cells.values().map(|change| change.abs()).sum::<i64>() - came_or_went) / 2;
        let writers: i64 = people.values().map(|change| change.abs()).sum();
        [came_or_went, came_or_went + moved, writers].iter().any(|change| (1..FEWEST).contains(change))
    }

    fn tied(&self, study: &Study<'_>, block: Block) -> Block {
        let kept = (self.version != study.facts.heading.version).then(|| {
            Block::text(study.voice.say(phrase!(
                "report-figures-kept",
                attribute = self.name,
                version = self.version
            )))
        });
        Block::Imported { imports: self.imports.clone(), blocks: [block].into_iter().chain(kept).collect() }
    }
}

/// Each attribute as it is now, or as the latest version that is too near to it had it.
pub fn safe_to_show(facts: &Facts) -> Vec<&Attribute> {
    let earlier = |now: &Attribute| {
        let mut same = facts.earlier_attributes.iter().filter(|earlier| key(&earlier.name) == key(&now.name));
        same.find(|earlier| now.is_too_near(earlier))
    };
    facts.attributes.iter().map(|now| earlier(now).unwrap_or(now)).collect()
}

/// It counts people, unless someone's rows have different values.
pub fn shares(study: &Study<'_>, attribute: &Attribute) -> Option<Block> {
    let by_people = attribute.values.iter().map(|value| value.all.people).sum::<i64>() == attribute.writers;
    let size = |cell: Cell| if by_people { cell.people } else { cell.responses };
    let columns = attribute.columns(study.voice, VALUES_CHARTED);
    let counts: Vec<_> = columns.iter().map(|column| (column.label.clone(), size(column.all()))).collect();
    let whole = attribute.values.iter().map(|value| size(value.all)).sum();
    let unit = if by_people { phrase!("report-column-people") } else { phrase!("report-column-responses") };
    (!counts.is_empty())
        .then(|| attribute.tied(study, chart(study.voice, attribute.name.clone(), unit, counts, whole)))
}

pub fn section(study: &Study<'_>) -> Option<Section> {
    let tables: Vec<_> = study.attributes.iter().filter_map(|attribute| table(study, attribute)).collect();
    let lead = study.voice.say(phrase!("report-compared-lead", fewest = FEWEST));
    (!tables.is_empty()).then(|| {
        Section::new(
            "compared",
            study.voice.say(phrase!("report-compared")),
            [vec![Block::text(lead)], tables].concat(),
        )
    })
}

fn table(study: &Study<'_>, attribute: &Attribute) -> Option<Block> {
    let voice = study.voice;
    let columns = attribute.columns(voice, VALUES_COMPARED);
    let themes = study.themes.iter().map(|entry| (Some(entry.theme.id), vec![entry.link()]));
    let mut rows: Vec<(Option<ThemeId>, Line)> = themes.collect();
    let used = || attribute.values.iter().flat_map(|value| &value.themes).map(|&(theme, _)| theme);
    rows.extend(
        used().any(|theme| theme.is_none()).then(|| (None, vec![voice.say(phrase!("report-other")).into()])),
    );
    // Counts that were kept from an earlier version may be of other themes.
    let fits = used().all(|theme| rows.iter().any(|row| row.0 == theme));
    let of_theme = |theme| columns.iter().map(|column| column.sum(|value| value.within(theme))).collect();
    let shown = without_small(rows.iter().map(|row| of_theme(row.0)).collect());
    if !fits || columns.len() < 2 || rows.len() < 2 || shown.iter().flatten().all(Option::is_none) {
        return None;
    }
    let figure = |(count, column): (Option<i64>, &Column)| {
        let share =
            |count| format!("{} ({})", voice.0.number(count), voice.0.percent(count, column.all().responses));
        count.map_or(HIDDEN.to_owned(), share)
    };
    let rows = rows
        .into_iter()
        .zip(shown)
        .map(|(row, counts)| (row.1, counts.into_iter().zip(&columns).map(figure).collect()));
    let heads =
        columns.iter().map(|column| format!("{} ({})", column.label, voice.0.number(column.all().responses)));
    let columns = [voice.say(phrase!("report-column-theme-by", attribute = attribute.name))]
        .into_iter()
        .chain(heads)
        .collect();
    Some(attribute.tied(study, Block::Table { columns, rows: rows.collect() }))
}

/// The counts that may be shown. The sums of rows and columns are in the report, so none may hide one cell alone. A
/// row whose responses all have one value is hidden too, since the report quotes some of them.
fn without_small(cells: Vec<Vec<Cell>>) -> Vec<Vec<Option<i64>>> {
    let shown_of = |row: &Vec<Cell>| {
        let is_mixed = row.iter().filter(|cell| cell.responses > 0).count() > 1;
        row.iter().map(|cell| (is_mixed && cell.people >= FEWEST).then_some(cell.responses)).collect()
    };
    let mut shown: Vec<Vec<Option<i64>>> = cells.iter().map(shown_of).collect();
    let (height, width) = (shown.len(), shown.first().map_or(0, Vec::len));
    let across = (0..height).map(|row| (0..width).map(|column| (row, column)).collect());
    let down = (0..width).map(|column| (0..height).map(|row| (row, column)).collect());
    let lines: Vec<Vec<(usize, usize)>> = across.chain(down).collect();
    loop {
        let partner = |line: &Vec<(usize, usize)>| {
            let open: Vec<_> =
                line.iter().filter_map(|&(row, column)| Some((shown[row][column]?, row, column))).collect();
            open.iter().min().copied().filter(|_| open.len() + 1 == line.len())
        };
        let Some((_, row, column)) = lines.iter().find_map(partner) else { return shown };
        shown[row][column] = None;
    }
}

#[cfg(test)]
mod tests {
    use proptest::{
        prelude::*,
        test_runner::{Config, RngSeed},
    };

    use super::*;

    proptest! {
        #![proptest_config(Config { rng_seed: RngSeed::Fixed(99), failure_persistence: None, ..Config::default() })]

        #[test]
        fn no_small_cell_is_shown_or_is_the_only_one_hidden_in_its_line(
            counts in prop::collection::vec(prop::array::uniform3(0..12i64), 2..6),
        ) {
            let cell = |people| Cell { responses: people, people };
            let shown = without_small(counts.iter().map(|row| row.map(cell).into()).collect());
            prop_assert!(shown.iter().flatten().flatten().all(|&count| count >= FEWEST));
            prop_assert!(shown.iter().all(|row| row.iter().filter(|count| count.is_none()).count() != 1));
            prop_assert!((0..3).all(|column| shown.iter().filter(|row| row[column].is_none()).count() != 1));
        }
    }
}
