//! Paper ballots that were typed into a spreadsheet: a column for each proposal, and a row for each paper.

use waggle_core::{Refusal, ids::ResponseId, limits, phrase, rules::Method, text, votes::Ballot};

use crate::{
    File, cell,
    refusals::{too_many, unreadable},
    source::{self, Row},
};

/// How far down the header may stand.
const TITLE_ROWS: usize = 10;

/// A proposal on the ballot. A column's header may be any of the three, or start with the number as in `3. Benches`.
pub struct Listed {
    pub id: ResponseId,
    pub number: i64,
    pub text: String,
}

/// Each ballot with its row, unchecked. Every proposal must have its column, and other columns are passed over.
pub fn read(file: File<'_>, method: Method, proposals: &[Listed]) -> Result<Vec<(usize, Ballot)>, Refusal> {
    let wanted: Vec<_> = proposals.iter().take(3).map(|proposal| proposal.number.to_string()).collect();
    source::with_rows(file, &wanted, |_, rows| {
        let (mut columns, mut ballots, mut fewest_missing) = (None::<Vec<_>>, Vec::new(), None::<Vec<i64>>);
        for (place, row) in rows.enumerate() {
            let row = row?;
            match &columns {
                Some(columns) => ballots.push((row.number, ballot(&row, columns, method)?)),
                None if place == TITLE_ROWS => break,
                None => match header(&row, proposals) {
                    Ok(_) if method == Method::Ranked && is_ranking(&row) => {
                        let number = proposals.first().map_or(1, |first| first.number);
                        return Err(unreadable(phrase!("paper-no-column", number = number)));
                    }
                    Ok(found) => columns = Some(found),
                    Err(missing) => {
                        fewest_missing = fewest_missing.into_iter().chain([missing]).min_by_key(Vec::len);
                        // A row this wide was meant as the header. Below it, a full ranking would pass for one.
                        if row.cells.len() >= proposals.len().max(2) && method == Method::Ranked {
                            break;
                        }
                    }
                },
            }
            if ballots.len() > limits::PAPER_BALLOTS {
                return Err(too_many(limits::PAPER_BALLOTS, |limit| {
                    phrase!("election-too-many-ballots", limit = limit)
                }));
            }
        }
        let missing = fewest_missing.ok_or_else(|| unreadable(phrase!("file-empty")));
        match columns {
            Some(_) => Ok(ballots.into_iter().filter(|(_, ballot)| !ballot.is_empty()).collect()),
            None => {
                Err(unreadable(phrase!("paper-no-column", number = missing?.first().copied().unwrap_or(1))))
            }
        }
    })
}

/// Each proposal's column, or the numbers of those that have none or several.
fn header(row: &Row, proposals: &[Listed]) -> Result<Vec<(usize, ResponseId)>, Vec<i64>> {
    let texts: Vec<_> = proposals.iter().map(|proposal| text::fold(&proposal.text)).collect();
    let mut found = vec![Vec::new(); proposals.len()];
    for (column, cell) in &row.cells {
        let (folded, id) = (text::fold(cell), cell.parse().ok());
        let number = cell.split(['.', ')', ':']).next().and_then(|number| number.trim().parse().ok());
        let by_key = || proposals.iter().position(|one| Some(one.id) == id || Some(one.number) == number);
        if let Some(place) = texts.iter().position(|text| *text == folded).or_else(by_key) {
            found[place].push(*column);
        }
    }
    let pairs = || proposals.iter().zip(&found);
    let missing: Vec<_> =
        pairs().filter(|(_, columns)| columns.len() != 1).map(|(one, _)| one.number).collect();
    if missing.is_empty() {
        Ok(pairs().map(|(one, columns)| (columns[0], one.id)).collect())
    } else {
        Err(missing)
    }
}

/// Bare numbers that are out of order are a first paper, in a file without a header.
fn is_ranking(row: &Row) -> bool {
    let numbers: Option<Vec<i64>> = row.cells.iter().map(|(_, cell)| cell::whole(cell)).collect();
    numbers.is_some_and(|numbers| {
        !numbers.is_sorted() && numbers.iter().all(|&rank| rank <= numbers.len() as i64)
    })
}

fn ballot(row: &Row, columns: &[(usize, ResponseId)], method: Method) -> Result<Ballot, Refusal> {
    let mut marks = Vec::new();
    for &(column, id) in columns.iter().filter(|(column, _)| !row.get(*column).is_empty()) {
        let written = row.get(column);
        let mark = match (method, text::fold(written).as_str()) {
            (Method::Approval, "x" | "✓" | "✔" | "y" | "yes" | "true") => Some(1),
            (Method::Approval, "n" | "no" | "false") => Some(0),
            (Method::Motion, "for" | "y" | "yes") => Some(1),
            (Method::Motion, "against" | "n" | "no") => Some(-1),
            (Method::Motion, "abstain" | "abstention") => Some(0),
            _ => cell::whole(written),
        };
        let unread =
            || unreadable(phrase!("paper-bad-mark", row = row.number, value = text::shortened(written, 40)));
        marks.extend(
            Some((id, mark.ok_or_else(unread)?)).filter(|&(_, n)| n != 0 || method == Method::Motion),
        );
    }
    Ok(marks.into_iter().collect())
}
