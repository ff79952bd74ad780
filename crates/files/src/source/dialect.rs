//! Finds a text's separator, or that it has none. The hard part is that sentences hold commas too.

use std::{borrow::Cow, cmp::Reverse};

use waggle_core::{Refusal, phrase};

use super::{
    file::Claim,
    records::{Quotes, Records},
};
use crate::{cell, headers, refusals::unreadable, table::DEEPEST};

/// The rarer in prose, the earlier, since the earlier wins a tie.
const SEPARATORS: [(&str, u8); 4] = [("tab", b'\t'), ("semicolon", b';'), ("bar", b'|'), ("comma", b',')];
const NO_SEPARATOR: &str = "none";
const SAMPLE_BYTES: usize = 256 << 10;
const SAMPLE_ROWS: usize = 200;

/// `given` is the separator that a person named.
pub fn detect<'a>(
    text: &'a str,
    claim: Claim,
    given: Option<&str>,
    wanted: &[String],
) -> Result<Records<'a>, Refusal> {
    let given = given.map(named).transpose()?;
    if let Some((separator, after)) = declared(text) {
        return Ok(Records::new(text, given.unwrap_or(Some(separator)), Quotes::Strict).from(after));
    }
    let start = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    refuse_markup(start)?;
    let lines = Sample::new(start, None, wanted);
    // Under a lone header such as "Response", every comma is punctuation.
    let headed = lines.rows.first().is_some_and(|row| lines.names_text(row));
    let separator = given.unwrap_or_else(|| {
        let samples = SEPARATORS.map(|(_, separator)| Sample::new(start, Some(separator), wanted));
        let splits = |sample: &&Sample<'_>| {
            sample.has_header() || sample.is_padded() || (!(headed && lines.close) && sample.is_table(claim))
        };
        samples.iter().filter(splits).min_by_key(|sample| Reverse(sample.rank()))?.separator
    });
    let quotes = match claim {
        _ if separator.is_some() || headed => Quotes::Strict,
        Claim::Table => Quotes::Strict,
        Claim::Lines => Quotes::Literal,
        Claim::Nothing => Quotes::Lenient,
    };
    Ok(Records::new(text, separator, quotes))
}

pub fn name_of(separator: Option<u8>) -> String {
    let Some(mark) = separator else { return NO_SEPARATOR.into() };
    let word = SEPARATORS.iter().find(|&&(_, known)| known == mark);
    word.map_or_else(|| char::from(mark).into(), |&(word, _)| word.into())
}

fn named(name: &str) -> Result<Option<u8>, Refusal> {
    match (SEPARATORS.iter().find(|(word, _)| word.eq_ignore_ascii_case(name)), name.as_bytes()) {
        (Some(&(_, mark)), _) => Ok(Some(mark)),
        (None, &[mark]) if can_separate(mark) => Ok(Some(mark)),
        _ if name.eq_ignore_ascii_case(NO_SEPARATOR) => Ok(None),
        _ => Err(Refusal::invalid("separator", phrase!("file-no-such-separator"))),
    }
}

fn can_separate(mark: u8) -> bool {
    (mark.is_ascii_punctuation() && mark != b'"') || mark == b'\t'
}

/// Excel's first line `sep=;`, and where it ends.
fn declared(text: &str) -> Option<(u8, usize)> {
    let line = text.split(['\n', '\r']).next()?;
    let (key, value) = line.trim_start_matches('"').split_at_checked(4)?;
    let separator = value.bytes().next().filter(|&mark| can_separate(mark))?;
    let after = line.len() + if text[line.len()..].starts_with("\r\n") { 2 } else { 1 };
    key.eq_ignore_ascii_case("sep=").then_some((separator, after))
}

/// A failed download, or a wrong choice of format, would otherwise come in line by line.
fn refuse_markup(start: &str) -> Result<(), Refusal> {
    let squeezed: String = start.split_whitespace().flat_map(str::chars).take(16).collect();
    let kinds =
        [("<!doctypehtml", "HTML"), ("<html", "HTML"), ("<?xml", "XML"), ("{\"", "JSON"), ("[{\"", "JSON")];
    match kinds.iter().find(|(opening, _)| squeezed.to_lowercase().starts_with(opening)) {
        Some((_, kind)) => Err(unreadable(phrase!("file-is-markup", kind = kind))),
        None => Ok(()),
    }
}

/// The first records, as one separator would split them.
struct Sample<'a> {
    separator: Option<u8>,
    rows: Vec<Vec<Cow<'a, str>>>,
    /// No blank line follows the first row, as one would a title.
    close: bool,
    wanted: &'a [String],
}

impl<'a> Sample<'a> {
    fn new(text: &'a str, separator: Option<u8>, wanted: &'a [String]) -> Self {
        let mut records = Records::new(text, separator, Quotes::Lenient);
        let mut sample = Self { separator, rows: Vec::new(), close: true, wanted };
        let mut row = Vec::new();
        while sample.rows.len() < SAMPLE_ROWS
            && let Ok(Some(_)) = records.next_record(|_, field| row.push(field))
        {
            if row.len() == 1 && headers::is_preamble(&row[0]) {
                // It says nothing of the separator.
            } else if row.iter().any(|field| !field.trim().is_empty()) {
                sample.rows.push(std::mem::take(&mut row));
            } else if sample.rows.len() == 1 {
                sample.close = false;
            }
            row.clear();
        }
        sample
    }

    fn names_text(&self, row: &[Cow<'_, str>]) -> bool {
        row.iter().any(|field| headers::is_text(field) || headers::among(field, self.wanted))
    }

    /// The rows from the first that the separator splits, below any title.
    fn body(&self) -> &[Vec<Cow<'a, str>>] {
        let first = self.rows.iter().take(DEEPEST).position(|row| row.len() > 1);
        first.map_or(&[], |first| &self.rows[first..])
    }

    /// Whether an early row splits into headers that are known or asked for, and the rows below are as wide.
    fn has_header(&self) -> bool {
        let mut early = self.rows.iter().enumerate().take(DEEPEST).filter(|(_, row)| row.len() > 1);
        early.any(|(place, row)| {
            let known = |field: &Cow<'_, str>| headers::is_known(field) || headers::among(field, self.wanted);
            let below = &self.rows[place + 1..];
            let as_wide = below.iter().filter(|other| other.len() >= row.len()).count();
            match row.iter().filter(|field| known(field)).count() {
                0 => false,
                // "Ideas, please" may be a response, so every row must bear it out.
                1 if !is_tight(row) => as_wide == below.len() && as_wide > 1,
                _ => (place == 0 && is_tight(row)) || as_wide >= below.len() - as_wide,
            }
        })
    }

    /// A spreadsheet fills each row up to the widest, so a list with an empty column beside it ends every line alike.
    fn is_padded(&self) -> bool {
        let ends_empty = |row: &Vec<Cow<'_, str>>| row.last().is_some_and(|field| field.trim().is_empty());
        self.regular_rows() == self.rows.len()
            && self.rows.iter().any(ends_empty)
            && self.rows.iter().all(|row| ends_empty(row) || is_tight(row))
    }

    /// Whether most rows are split as a table's are, or all are equally wide and have a column of numbers.
    fn is_table(&self, claim: Claim) -> bool {
        let body = self.body();
        let Some((first, rest)) = body.split_first() else { return false };
        let (titles, tight) = (self.rows.len() - body.len(), body.iter().filter(|row| is_tight(row)).count());
        let regular = self.regular_rows() == body.len();
        let numbered = |column: usize| rest.iter().all(|row| cell::number(&row[column]).is_some());
        let unspaced = tight > 1 && tight > body.len() - tight && tight >= titles;
        match claim {
            Claim::Lines => regular && tight == body.len() && tight > 1,
            _ => unspaced || (regular && rest.len() > 1 && (0..first.len()).any(numbered)),
        }
    }

    /// How many rows have the commonest number of fields above one.
    fn regular_rows(&self) -> usize {
        let mut widths: Vec<_> = self.rows.iter().map(Vec::len).filter(|&width| width > 1).collect();
        widths.sort_unstable();
        widths.chunk_by(PartialEq::eq).map(<[usize]>::len).max().unwrap_or(0)
    }

    fn rank(&self) -> (bool, usize, usize) {
        (self.has_header(), self.regular_rows(), self.rows.iter().filter(|row| is_tight(row)).count())
    }
}

/// Whether a separator stands as in a table: with no space after it, and not as in "1,000 homes" or "5,5 km".
fn is_tight(row: &[Cow<'_, str>]) -> bool {
    let in_number = |before: &str, after: &str| {
        let rest = after.trim_start_matches(|c: char| c.is_ascii_digit());
        before.ends_with(|c: char| c.is_ascii_digit()) && rest.len() < after.len() && rest.starts_with(' ')
    };
    let trails = |pair: &[Cow<'_, str>]| pair[1].is_empty() && row.len() == 2 && pair[0].contains(' ');
    row.windows(2).any(|pair| !pair[1].starts_with(' ') && !in_number(&pair[0], &pair[1]) && !trails(pair))
}
