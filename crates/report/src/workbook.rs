//! The analysis as an Excel workbook: the responses with their codes, the codebook with its counts, and the breakdowns.
//!
//! It is the facilitator's own data, so nothing in it is masked. Every text is written as a string, never as a formula.

use std::collections::HashMap;

use rust_xlsxwriter::{DocProperties, ExcelDateTime, Format, FormatAlign, Workbook, Worksheet, XlsxError};
use waggle_core::{
    Phrase,
    agreement::FEWEST,
    analysis::{Analysis, ThemeId},
    attributes::ValueCounts,
    coding::Source,
    ids::ResponseId,
    phrase,
    text::shortened,
};
use waggle_language::Language;

use crate::{understand::Said, voice::ratio};

pub const MEDIA_TYPE: &str = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
/// A cell holds 32,767 units of UTF-16, and a character takes at most two.
const CELL: usize = 16_000;
/// The height of a line in points, and how many fit a row.
const LINE: u32 = 15;
const MOST_LINES: usize = 27;
/// Below the heading.
const ROWS: usize = 1_048_575;

pub struct Facts {
    pub language: Language,
    pub responses: Vec<Said>,
    /// With at most one question, there is one, of all the responses.
    pub questions: Vec<(Option<String>, Analysis)>,
    pub attributes: Vec<Attribute>,
}

pub struct Attribute {
    pub name: String,
    pub values: HashMap<ResponseId, String>,
    /// For each of the questions.
    pub counts: Vec<Vec<ValueCounts>>,
}

enum Cell {
    Text(String),
    Count(i64),
    Share(f64),
    Empty,
}

impl Cell {
    /// About how many lines it wraps to. LibreOffice does not fit a row to its text by itself.
    fn lines(&self, width: usize) -> usize {
        let Self::Text(text) = self else { return 1 };
        text.lines().map(|line| (line.chars().count() * 11 / 10).div_ceil(width).max(1)).sum()
    }
}

impl<T: AsRef<str>> From<Option<T>> for Cell {
    fn from(text: Option<T>) -> Self {
        text.map_or(Self::Empty, |text| Self::Text(text.as_ref().into()))
    }
}

type Row = Vec<Cell>;

pub fn write(facts: &Facts) -> Result<Vec<u8>, XlsxError> {
    let mut workbook = Workbook::new();
    // With no time of day in it, the same analysis is the same file.
    workbook
        .set_properties(&DocProperties::new().set_creation_datetime(&ExcelDateTime::from_ymd(1980, 1, 1)?));
    responses(facts, workbook.add_worksheet())?;
    codebook(facts, workbook.add_worksheet())?;
    breakdowns(facts, workbook.add_worksheet())?;
    workbook.save_to_buffer()
}

/// Each column is its heading and its width in characters.
fn fill(
    facts: &Facts,
    sheet: &mut Worksheet,
    name: Phrase,
    columns: Vec<(Phrase, u8)>,
    rows: impl Iterator<Item = Row>,
) -> Result<(), XlsxError> {
    let plain = Format::new().set_align(FormatAlign::Top);
    let (words, share) = (plain.clone().set_text_wrap(), plain.clone().set_num_format("0.0%"));
    let heading = words.clone().set_bold().set_background_color(0xF3_F1_EB);
    sheet.set_name(facts.language.say(&name))?.set_freeze_panes(1, 0)?.set_repeat_rows(0, 0)?;
    sheet.set_landscape().set_paper_size(9).set_print_fit_to_pages(1, 0);
    sheet.set_row_height(0, 3 * LINE)?;
    for (column, (title, width)) in (0..).zip(&columns) {
        sheet.write_string_with_format(0, column, shortened(&facts.language.say(title), 200), &heading)?;
        sheet.set_column_width(column, *width)?;
    }
    let mut last = 0;
    for (row, cells) in (1..).zip(rows.take(ROWS)) {
        let lines =
            cells.iter().zip(&columns).map(|(cell, (_, width))| cell.lines(usize::from(*width))).max();
        sheet.set_row_height(row, lines.unwrap_or(1).clamp(1, MOST_LINES) as u32 * LINE)?;
        for (column, cell) in (0..).zip(cells) {
            match cell {
                Cell::Text(text) => sheet.write_string_with_format(row, column, text, &words)?,
                Cell::Count(count) => sheet.write_number_with_format(row, column, count as f64, &plain)?,
                Cell::Share(part) => sheet.write_number_with_format(row, column, part, &share)?,
                Cell::Empty => continue,
            };
        }
        last = row;
    }
    sheet.autofilter(0, 0, last, columns.len() as u16 - 1).map(drop)
}

fn responses(facts: &Facts, sheet: &mut Worksheet) -> Result<(), XlsxError> {
    let themes = || facts.questions.iter().flat_map(|(_, analysis)| &analysis.themes);
    let subthemes =
        themes().flat_map(|theme| &theme.subthemes).map(|subtheme| (subtheme.id, subtheme.name.as_str()));
    let names: HashMap<_, _> =
        themes().map(|theme| (theme.id, theme.name.as_str())).chain(subthemes).collect();
    let named = |ids: &[ThemeId]| {
        let names: Vec<_> = ids.iter().filter_map(|id| names.get(id).copied()).collect();
        Cell::from((!names.is_empty()).then(|| shortened(&names.join("\n"), CELL)))
    };
    let numbers: HashMap<_, _> = facts.responses.iter().map(|said| (said.id, said.number)).collect();
    let mut columns = vec![
        (phrase!("workbook-number"), 9),
        (phrase!("report-column-question"), 24),
        (phrase!("workbook-text"), 64),
        (phrase!("workbook-codes"), 32),
        (phrase!("workbook-subthemes"), 28),
        (phrase!("workbook-coded-by"), 11),
        (phrase!("workbook-stance"), 10),
        (phrase!("workbook-campaign"), 12),
    ];
    columns.extend(facts.attributes.iter().map(|attribute| (Phrase::verbatim(&attribute.name), 18)));
    columns.push((phrase!("workbook-id"), 40));
    // A letter that is too long for one cell goes on in the last columns.
    let longest = facts.responses.iter().map(|said| said.text.chars().count()).max().unwrap_or(0);
    columns.extend((1..longest.div_ceil(CELL)).map(|_| (phrase!("workbook-text-continued"), 64)));
    let row = |said: &Said| {
        let letters: Vec<_> = said.text.chars().collect();
        let mut text = letters.chunks(CELL).map(|part| Cell::Text(part.iter().collect()));
        let source = match said.coded.source {
            Source::Person => phrase!("workbook-person"),
            Source::Model => phrase!("workbook-model"),
        };
        let mut cells = vec![
            Cell::Count(said.number),
            said.question.as_ref().into(),
            text.next().unwrap_or(Cell::Empty),
            if said.has_no_comment() {
                said_in(facts, phrase!("report-no-comment"))
            } else {
                named(&said.coded.themes)
            },
            named(&said.coded.subthemes),
            said_in(facts, source),
            said.coded.stance.map_or(Cell::Empty, |stance| {
                said_in(facts, phrase!("workbook-side", stance = stance.as_str()))
            }),
            said.coded
                .campaign
                .and_then(|id| numbers.get(&id))
                .map_or(Cell::Empty, |&number| Cell::Count(number)),
        ];
        cells.extend(facts.attributes.iter().map(|attribute| attribute.values.get(&said.id).into()));
        cells.into_iter().chain([Cell::Text(said.id.to_string())]).chain(text).collect()
    };
    fill(facts, sheet, phrase!("workbook-responses"), columns, facts.responses.iter().map(row))
}

fn said_in(facts: &Facts, phrase: Phrase) -> Cell {
    Cell::Text(facts.language.say(&phrase))
}

fn codebook(facts: &Facts, sheet: &mut Worksheet) -> Result<(), XlsxError> {
    let columns = vec![
        (phrase!("report-column-question"), 30),
        (phrase!("workbook-code"), 36),
        (phrase!("workbook-subtheme"), 30),
        (phrase!("workbook-coded"), 12),
        (phrase!("workbook-base"), 12),
        (phrase!("workbook-share"), 10),
        (phrase!("workbook-estimate"), 12),
        (phrase!("workbook-low"), 13),
        (phrase!("workbook-high"), 13),
        (phrase!("workbook-without-campaigns"), 13),
        (phrase!("workbook-description"), 40),
    ];
    let mut rows: Vec<Row> = Vec::new();
    for (question, analysis) in &facts.questions {
        let base = analysis.response_count as i64;
        let counted = |code: &str, subtheme: Option<&str>, size: usize| {
            let figures =
                [Cell::Count(size as i64), Cell::Count(base), Cell::Share(ratio(size as i64, base))];
            [question.as_ref().into(), Some(code).into(), subtheme.into()].into_iter().chain(figures)
        };
        let unchecked = || [said_in(facts, phrase!("workbook-unchecked")), Cell::Empty, Cell::Empty];
        for theme in &analysis.themes {
            let estimate =
                theme.estimate.map_or_else(unchecked, |it| [it.share, it.low, it.high].map(Cell::Share));
            let rest = [Cell::Count(theme.without_campaigns as i64), theme.description.as_ref().into()];
            rows.push(counted(&theme.name, None, theme.size).chain(estimate).chain(rest).collect());
            for subtheme in theme.subthemes.iter().filter(|_| theme.subthemes.len() > 1) {
                rows.push(
                    counted(&theme.name, Some(&subtheme.name), subtheme.size).chain(unchecked()).collect(),
                );
            }
        }
        let rest =
            [(phrase!("report-other"), analysis.other), (phrase!("report-no-comment"), analysis.no_comment)];
        for (name, size) in rest.into_iter().filter(|&(_, size)| size > 0) {
            rows.push(counted(&facts.language.say(&name), None, size).collect());
        }
    }
    fill(facts, sheet, phrase!("workbook-codebook"), columns, rows.into_iter())
}

/// A row for each value and code, as a pivot table wants it. Like the Compare tab, it leaves out the rarest values.
fn breakdowns(facts: &Facts, sheet: &mut Worksheet) -> Result<(), XlsxError> {
    let columns = vec![
        (phrase!("report-column-question"), 30),
        (phrase!("workbook-attribute"), 24),
        (phrase!("workbook-value"), 20),
        (phrase!("workbook-code"), 36),
        (phrase!("workbook-coded"), 12),
        (phrase!("workbook-base"), 12),
        (phrase!("workbook-share"), 10),
    ];
    let tables = facts.attributes.iter().flat_map(|attribute| {
        facts
            .questions
            .iter()
            .zip(&attribute.counts)
            .map(move |(question, values)| (attribute, question, values))
    });
    let rows = tables.flat_map(|(attribute, (question, analysis), values)| {
        let shown = values.iter().filter(|counts| counts.value.is_none() || counts.all.people >= FEWEST);
        shown.flat_map(move |counts| {
            analysis.themes.iter().map(move |theme| {
                let (count, base) = (counts.within(Some(theme.id)).responses, counts.all.responses);
                vec![
                    question.as_ref().into(),
                    Cell::Text(attribute.name.clone()),
                    counts
                        .value
                        .clone()
                        .map_or_else(|| said_in(facts, phrase!("report-no-value")), Cell::Text),
                    Cell::Text(theme.name.clone()),
                    Cell::Count(count),
                    Cell::Count(base),
                    Cell::Share(ratio(count, base)),
                ]
            })
        })
    });
    fill(facts, sheet, phrase!("workbook-breakdowns"), columns, rows)
}
