//! Finds the header among a file's first rows: below titles, on one row or two, or nowhere.

use waggle_core::{Phrase, phrase};

use crate::{cell, headers, profile::Profile, source::Row};

/// How far down a header may stand, not counting blank rows.
const DEEPEST: usize = 20;
/// How many rows below a supposed header are compared with it.
const COMPARED: usize = 50;

/// Places in the list of rows.
#[derive(Default)]
pub struct Head {
    pub names: Option<usize>,
    /// A second row of the header, right below the first.
    pub second: Option<usize>,
    /// Where the data starts.
    pub body: usize,
    /// The header might have been a response.
    doubtful: bool,
}

impl Head {
    /// What to tell the person about a row above the data.
    pub fn reason_to_list(&self, place: usize) -> Option<Phrase> {
        match self.names {
            Some(names) if place == names => self.doubtful.then_some(phrase!("skipped-header")),
            Some(names) if place > names => Some(phrase!("skipped-header-part")),
            _ => Some(phrase!("skipped-title")),
        }
    }
}

pub fn find(rows: &[Row], wanted: &[String], tabular: bool) -> Head {
    let early = &rows[..rows.len().min(DEEPEST)];
    let fullest = early.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let one_column = fullest == 1 && rows.iter().all(|row| row.cells[0].0 == rows[rows.len() - 1].cells[0].0);
    if one_column {
        return above_one_column(rows, wanted, tabular);
    }
    // Qualtrics writes the columns' codes, then their questions, then a row of ids of its own.
    let own_ids = |row: &Row| row.texts().all(|text| text.starts_with("{\"ImportId\""));
    if let Some(last @ 2..) = early.iter().position(own_ids) {
        return Head { names: Some(last - 2), second: Some(last - 1), body: last + 1, doubtful: false };
    }
    let full = first_full(early, fullest);
    let (place, doubtful) = match named(rows, wanted, full) {
        Some(place) => (place, false),
        None => match heads(&rows[full], below(rows, full)) {
            Some(sure) => (full, !sure),
            // Sparse rows at the top of a file with no header are data like the rest.
            None => return Head::default(),
        },
    };
    let adjacent = |upper: usize| rows.get(upper + 1).is_some_and(|row| row.number == rows[upper].number + 1);
    let names =
        if place > 0 && adjacent(place - 1) && is_survey_row(&rows[place]) { place - 1 } else { place };
    let mut body = names + 1;
    while body < names + 3 && adjacent(body - 1) && continues_header(&rows[body], below(rows, body)) {
        body += 1;
    }
    Head { names: Some(names), second: (body > names + 1).then_some(names + 1), body, doubtful }
}

fn below(rows: &[Row], place: usize) -> &[Row] {
    &rows[place + 1..rows.len().min(place + 1 + COMPARED)]
}

/// The first row that is too full to be a title, a note such as "Exported:, 3 May", or a row of group names.
fn first_full(early: &[Row], fullest: usize) -> usize {
    let labels = |row: &Row| !row.texts().any(cell::is_data);
    let grouping = |place: usize| {
        early.get(place + 1).is_some_and(|next| {
            next.cells.len() > early[place].cells.len() && labels(next) && next.texts().any(headers::is_known)
        })
    };
    // A column of row numbers often has no header.
    let filled = |row: &Row| row.cells.len() + usize::from(row.separated.is_some() && row.get(0).is_empty());
    let full = |&place: &usize| filled(&early[place]) * 3 >= fullest * 2 && !grouping(place);
    (0..early.len()).find(full).unwrap_or(0)
}

/// The row that holds a header which is asked for, or known to mean the responses.
fn named(rows: &[Row], wanted: &[String], full: usize) -> Option<usize> {
    let early = || rows.iter().enumerate().take(DEEPEST);
    let asked =
        early().find(|(_, row)| !wanted.is_empty() && row.texts().any(|text| headers::among(text, wanted)));
    // A title may be "Comments", and so may a value in a column of kinds.
    let plausible = |&(place, row): &(usize, &Row)| {
        let over_text =
            |column: usize| Profile::of(below(rows, place).iter().map(|row| row.get(column))).is_free_text();
        let is_title =
            place < full && row.cells.len() == 1 && heads(&rows[full], below(rows, full)) == Some(true);
        let heads_text = |(column, text): &(usize, String)| {
            headers::is_text(text) && (place <= full || over_text(*column))
        };
        !is_title && (place <= full || !row.texts().any(cell::is_data)) && row.cells.iter().any(heads_text)
    };
    let known = early().find(plausible).filter(|&(place, _)| asked.is_none_or(|(asked, _)| place <= asked));
    known.or(asked).map(|(place, _)| place)
}

/// Whether a row differs from those below it as a header does: surely, perhaps, or not at all.
fn heads(row: &Row, below: &[Row]) -> Option<bool> {
    let (mut sure, mut perhaps) = (false, false);
    for (column, text) in &row.cells {
        let values = || below.iter().filter(|other| other.cells != row.cells).map(|row| row.get(*column));
        let profile = Profile::of(values());
        if values().any(|value| value == text) || (profile.is_data() && cell::is_data(text)) {
            return None;
        }
        sure |= profile.is_data() || headers::is_known(text);
        let shorter = profile.is_free_text() && cell::words(text) <= 2 && profile.mean_words() >= 5.0;
        perhaps |= text.ends_with(['?', '？', ':']) || profile.is_choice() || shorter;
    }
    (sure || perhaps).then_some(sure)
}

/// SurveyMonkey writes the questions on one row, and their options or kinds on the next.
fn is_survey_row(row: &Row) -> bool {
    row.texts().any(|text| headers::same(text, headers::OPEN_ENDED))
        || row.texts().filter(|text| *text == "Response").count() > 1
}

/// A survey tool's second row, or a row of descriptions or units: words where the rows below have numbers.
fn continues_header(row: &Row, below: &[Row]) -> bool {
    if is_survey_row(row) {
        return true;
    }
    let over_data = |(column, _): &&(usize, String)| {
        let mut values = below.iter().map(|row| row.get(*column));
        values.clone().count() >= 2 && values.all(cell::is_data)
    };
    let labels: Vec<_> = row.cells.iter().filter(over_data).collect();
    !row.texts().any(cell::is_data) && (labels.len() >= 2 || labels.iter().any(|(_, text)| names_an_id(text)))
}

fn names_an_id(text: &str) -> bool {
    headers::is_known(text)
        || text.split_whitespace().any(|word| headers::among(word, &["id", "number", "date"]))
}

/// In a list, the first line is a response unless it is plainly a header.
fn above_one_column(rows: &[Row], wanted: &[String], tabular: bool) -> Head {
    let header =
        |place: usize, doubtful| Head { names: Some(place), second: None, body: place + 1, doubtful };
    let text = |place: usize| rows[place].cells[0].1.as_str();
    let named = |&place: &usize| headers::among(text(place), wanted) || headers::is_text(text(place));
    if let Some(place) = (0..rows.len().min(4)).find(named) {
        let under_title = place + 1 < rows.len() && named(&(place + 1));
        return header(place + usize::from(under_title), false);
    }
    let asks = |place: &usize| text(*place).ends_with(['?', '？', ':']);
    let lone_question = tabular && asks(&0) && (1..rows.len()).filter(asks).count() * 10 < rows.len();
    let label = headers::is_known(text(0));
    let coded =
        headers::is_code(text(0)) && Profile::of((1..rows.len().min(COMPARED)).map(text)).is_free_text();
    if rows.len() > 1 && (label || lone_question || coded) { header(0, !label) } else { Head::default() }
}
