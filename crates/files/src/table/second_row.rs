//! Tells a header's further rows from the first respondent's, who may also give words where others give numbers.

use std::collections::HashSet;

use super::signs::{Signs, below, profile};
use crate::{cell, headers, source::Row};

/// Qualtrics writes the columns' codes, then their wording, then this row. Older exports have single quotes.
pub fn holds_import_ids(row: &Row) -> bool {
    row.texts().filter(|text| text.starts_with('{') && text.contains("ImportId")).count()
        > row.cells.len() / 2
}

/// SurveyMonkey writes the questions on one row, and their options or kinds on the next.
fn holds_kinds(row: &Row) -> bool {
    row.texts().any(|text| headers::same(text, headers::OPEN_ENDED))
        || row.texts().filter(|text| *text == "Response").count() > 1
}

/// A label and its value, such as "Exported:, 3 May".
pub fn is_note(row: &Row) -> bool {
    matches!(&row.cells[..], [(_, label), (_, value)] if label.ends_with(':') && !headers::asks(value))
}

/// The cells of `lower` in the gaps that `upper` leaves after a name.
fn in_gaps(upper: &Row, lower: &Row) -> Row {
    let in_gap = |(column, _): &&(usize, String)| *column > upper.cells[0].0 && upper.get(*column).is_empty();
    Row { cells: lower.cells.iter().filter(in_gap).cloned().collect(), ..Row::default() }
}

/// Whether `upper` has questions that span columns, and `lower` their options, which alone do not say what was asked.
pub fn lists_options(upper: &Row, lower: &Row) -> bool {
    if lower.number != upper.number + 1 || is_note(upper) {
        return false;
    }
    let asks = upper.texts().any(headers::is_question);
    let incomplete = lower.texts().collect::<HashSet<_>>().len() < lower.cells.len()
        || upper
            .cells
            .iter()
            .any(|(column, _)| lower.get(*column).is_empty() || lower.merged.contains(column));
    let options = match upper.cells.len() {
        1 => asks && !lower.texts().any(|text| headers::is_known(text) || headers::asks(text)),
        _ => asks || incomplete,
    };
    holds_kinds(lower) || (options && !in_gaps(upper, lower).cells.is_empty())
}

/// Whether the row at `place` belongs to the header above it.
pub fn continues(rows: &[Row], place: usize) -> bool {
    let (upper, lower, below) = (&rows[place - 1], &rows[place], below(rows, place));
    if lower.number != upper.number + 1 {
        return false;
    }
    if holds_kinds(lower) || holds_import_ids(lower) {
        return true;
    }
    let names_options = || {
        let signs = Signs::of(&in_gaps(upper, lower), below);
        lists_options(upper, lower) && (signs.may_be_header() || signs.ticks > 0)
    };
    let signs = Signs::of(lower, below);
    let is_label = |cell: &&(usize, String)| profile(below, cell.0).is_data() && labels(upper, cell);
    // One value that comes again below does not outweigh several labels above numbers.
    let fits_in = signs.is_data() || (signs.data > 0 && lower.cells.iter().filter(is_label).count() < 2);
    !below.is_empty() && !fits_in && (explains(upper, lower, below) || names_options())
}

/// Whether a cell names its column once more: as a question, a known header, an id or date, or in more words.
fn labels(upper: &Row, (column, text): &(usize, String)) -> bool {
    let name = upper.get(*column);
    headers::asks(text)
        || headers::is_known(text)
        || (!name.is_empty() && text.to_lowercase().starts_with(&name.to_lowercase()))
        || text.split_whitespace().any(|word| headers::among(word, &["id", "number", "date"]))
}

/// Whether `lower` words what `upper` only names.
fn explains(upper: &Row, lower: &Row, below: &[Row]) -> bool {
    let is_label = |cell: &(usize, String)| labels(upper, cell);
    let words_a_code = |(column, text): &(usize, String)| {
        headers::is_code(upper.get(*column)) && (headers::asks(text) || headers::prompts(text))
    };
    let over_data: Vec<_> =
        lower.cells.iter().filter(|(column, _)| profile(below, *column).is_data()).collect();
    if over_data.is_empty() {
        let all_labels = lower.cells.iter().all(|cell| is_label(cell) && !cell::is_data(&cell.1));
        return all_labels && lower.cells.iter().any(words_a_code);
    }
    over_data.into_iter().any(is_label)
        || lower.cells.iter().any(|cell| words_a_code(cell) || headers::is_text(&cell.1))
}
