//! The header of a list. Its first line is a response unless it is plainly a header, or a title above one.

use super::{header::Head, signs::below};
use crate::{headers, profile::Profile, source::Row};

/// How many lines a title may take.
const TITLE_LINES: usize = 5;

/// `tabular` says that a header is to be expected.
pub fn header(rows: &[Row], tabular: bool) -> Option<Head> {
    let text = |place: usize| rows[place].cells[0].1.as_str();
    let early = 0..rows.len().min(TITLE_LINES + 1);
    if let Some(place) = early.clone().find(|&place| headers::is_text(text(place))) {
        // "Responses" may also be the title above the header.
        let next = place + 1;
        let apart = || rows[next].number > rows[place].number + 1;
        let is_title =
            next + 1 < rows.len() && (headers::is_text(text(next)) || (apart() && asks_alone(rows, next)));
        return Some(Head::on(place + usize::from(is_title), false));
    }
    let is_header = |place: usize| {
        let rest = || Profile::of(below(rows, place).iter().flat_map(Row::texts));
        place + 1 < rows.len()
            && (headers::is_known(text(place))
                || (tabular && asks_alone(rows, place))
                || (headers::is_code(text(place)) && rest().is_free_text()))
    };
    let follows_gap = |place: &usize| *place > 0 && rows[*place].number > rows[place - 1].number + 1;
    let titled = headers::is_title(text(0));
    // In a list with other blank rows, a blank row is only an answer that somebody left out.
    let one_gap = (0..rows.len()).filter(follows_gap).count() == 1;
    let under_title = |&place: &usize| {
        let (apart, headings) =
            (follows_gap(&place), (0..place).all(|above| headers::is_heading(text(above))));
        let addresses = headings && (apart || place == 1) && headers::addresses(text(place));
        match is_header(place) {
            _ if place == 0 || place + 1 == rows.len() => false,
            true => titled || (tabular && ((apart && one_gap) || addresses) && !is_header(0)),
            false => titled && apart && headers::prompts(text(place)),
        }
    };
    let place = early.clone().find(under_title).or_else(|| is_header(0).then_some(0))?;
    Some(Head::on(place, !headers::is_known(text(place))))
}

/// Whether a line is a question, and fewer than a quarter of those below it are.
fn asks_alone(rows: &[Row], place: usize) -> bool {
    let asks = |row: &&Row| row.texts().any(headers::asks);
    let rest = &rows[place + 1..];
    asks(&&rows[place]) && rest.iter().filter(asks).count() * 4 < rest.len()
}
