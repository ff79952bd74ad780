//! Finds the header among a file's first rows: below titles, on up to three rows, or nowhere.

use waggle_core::{Phrase, Refusal, limits, phrase};

use super::{
    DEEPEST, HeaderAt, Hints, one_column,
    second_row::{self, is_note},
    signs::Signs,
};
use crate::{cell, headers, source::Row};

/// Places in the list of rows.
#[derive(Default)]
pub struct Head {
    pub names: Option<usize>,
    /// Where the data starts. The rows from `names` up to here are the header.
    pub body: usize,
    /// The header might have been a response.
    pub doubtful: bool,
}

impl Head {
    pub fn on(place: usize, doubtful: bool) -> Self {
        Self { names: Some(place), body: place + 1, doubtful }
    }

    pub fn rows<'a>(&self, rows: &'a [Row]) -> &'a [Row] {
        &rows[self.names.unwrap_or(self.body)..self.body]
    }

    /// What to tell the person about a row above the data.
    pub fn reason_to_list(&self, place: usize) -> Option<Phrase> {
        match self.names {
            Some(names) if place == names => self.doubtful.then_some(phrase!("skipped-header")),
            Some(names) if place > names => Some(phrase!("skipped-header-part")),
            _ => Some(phrase!("skipped-title")),
        }
    }

    /// Takes in the rows below that continue it.
    fn continued(mut self, rows: &[Row]) -> Self {
        let last = rows.len().min(self.names.unwrap_or(0) + limits::IMPORT_HEADER_ROWS);
        while self.body < last && second_row::continues(rows, self.body) {
            self.body += 1;
        }
        self
    }
}

pub fn find(rows: &[Row], hints: &Hints<'_>) -> Result<Head, Refusal> {
    let HeaderAt { row, rows: count } = hints.header;
    if count.is_some_and(|count| !(1..=limits::IMPORT_HEADER_ROWS).contains(&count)) {
        let sentence = phrase!("file-header-rows", limit = limits::IMPORT_HEADER_ROWS);
        return Err(Refusal::invalid("headerRows", sentence));
    }
    let head = match row {
        None => {
            let is_preamble = |row: &&Row| row.cells.len() == 1 && row.texts().all(headers::is_preamble);
            let skipped = rows.iter().take(DEEPEST).take_while(is_preamble).count();
            let skipped = if skipped < rows.len().min(DEEPEST) { skipped } else { 0 };
            let head = search(&rows[skipped..], hints);
            Head { names: head.names.map(|names| names + skipped), body: head.body + skipped, ..head }
        }
        Some(0) => Head::default(),
        Some(number) => {
            let empty = || Refusal::invalid("headerRow", phrase!("file-no-such-row", row = number));
            Head::on(rows.iter().position(|row| row.number == number).ok_or_else(empty)?, false)
                .continued(rows)
        }
    };
    let end = head.names.zip(count).map(|(names, count)| rows[names].number + count);
    Ok(Head { body: end.map_or(head.body, |end| rows.partition_point(|row| row.number < end)), ..head })
}

/// A header that is asked for overrules what was found, if it stands elsewhere.
fn search(rows: &[Row], hints: &Hints<'_>) -> Head {
    let early = &rows[..rows.len().min(DEEPEST)];
    if let Some(ids @ 2..) = early.iter().position(second_row::holds_import_ids) {
        return Head { names: Some(ids - 2), body: ids + 1, doubtful: false };
    }
    let found = match early.iter().map(|row| row.cells.len()).max() {
        Some(fullest @ 2..) => above_table(rows, fullest),
        _ => one_column::header(rows, hints.tabular).map(|head| head.continued(rows)),
    };
    let is_wanted = |row: &Row| row.texts().any(|text| headers::among(text, hints.wanted));
    match found {
        Some(head) if head.rows(rows).iter().any(is_wanted) => head,
        found => early
            .iter()
            .position(is_wanted)
            .map(|place| around(rows, place, false))
            .or(found)
            .unwrap_or_default(),
    }
}

/// The header that the row at `place` is part of.
fn around(rows: &[Row], place: usize, doubtful: bool) -> Head {
    let under_questions = place > 0 && second_row::lists_options(&rows[place - 1], &rows[place]);
    let names = Some(place - usize::from(under_questions));
    Head { names, body: place + 1, doubtful: doubtful && !under_questions }.continued(rows)
}

fn above_table(rows: &[Row], fullest: usize) -> Option<Head> {
    let early = rows.len().min(DEEPEST);
    // The rows that are too full to be titles, down to the first row of data.
    let mut full: Vec<(usize, Signs)> = Vec::new();
    for place in (0..early).filter(|&place| filled(rows, place) > fullest / 2) {
        if full.last().is_some_and(|(last, signs)| signs.is_data() && !is_note(&rows[*last])) {
            break;
        }
        full.push((place, Signs::at(rows, place)));
    }
    let sure = || full.iter().filter(|(_, signs)| signs.is_surely_header()).map(|&(place, _)| place);
    let (first, signs) = full
        .iter()
        .find(|(place, _)| !sure().any(|later| later > *place && leads_up_to(rows, *place, later)))?;
    let found = signs.may_be_header().then(|| around(rows, *first, !signs.is_surely_header()));
    let names_text = |row: &Row| row.texts().any(headers::is_text);
    if found.as_ref().is_some_and(|head| head.rows(rows).iter().any(names_text)) {
        return found;
    }
    // Above a header, "Comments" is a title. Among the data it is a value.
    let above = if found.is_some() { 0..0 } else { 0..first + 1 };
    let is_plainer =
        |&place: &usize| place > *first && plain_names(&rows[place]) > plain_names(&rows[*first]);
    let mut named = above.chain(sure().filter(is_plainer));
    named.find(|&place| names_text(&rows[place])).map(|place| around(rows, place, false)).or(found)
}

/// A column of row numbers often has no header, and counts as if it had one.
fn filled(rows: &[Row], place: usize) -> usize {
    let numbers = rows.get(place + 1).map(|next| &next.cells[0]);
    let unnamed =
        numbers.is_some_and(|(column, text)| *column < rows[place].cells[0].0 && cell::is_data(text));
    rows[place].cells.len() + usize::from(unnamed)
}

/// Whether a row only leads up to the header at `later`: as a note, across a blank row, or as names of groups.
fn leads_up_to(rows: &[Row], place: usize, later: usize) -> bool {
    let (row, header) = (&rows[place], &rows[later]);
    let apart = header.number.abs_diff(row.number) > later - place;
    let plain = plain_names(header) >= plain_names(row).max(1);
    !is_note(header) && (is_note(row) || (plain && (apart || header.cells.len() > row.cells.len())))
}

/// How many cells are known headers, questions or codes.
fn plain_names(row: &Row) -> usize {
    row.texts()
        .filter(|text| headers::is_known(text) || headers::asks(text) || headers::is_code(text))
        .count()
}
