//! Whole elections as files: Pabulib's `.pb`, BLT, and Waggle's own ballots.csv. Also a batch of [`paper`] ballots.

pub mod ballots;
pub mod blt;
pub mod pabulib;
pub mod paper;
#[cfg(test)]
mod tests;

use std::{borrow::Cow, io::Read};

use uuid::Uuid;
use waggle_core::{Phrase, Refusal, limits, phrase, results::ResultItem, rules::Allocation, text};
use waggle_count::{Cast, Election};

use crate::{
    File,
    refusals::{too_many, too_many_bytes, unreadable},
    source::encoding,
};

#[derive(Debug, Default, PartialEq)]
pub struct ElectionFile {
    pub title: Option<String>,
    /// Each proposal has the file's id for it as its `external_id`.
    pub election: Election,
    /// What was odd, and did not stop the reading.
    pub notes: Vec<Phrase>,
    /// In a ballots.csv: the receipts of ballots that break its rules, and how. They are counted as they stand.
    pub broken: Vec<(String, Refusal)>,
    ballots: usize,
    marks: usize,
}

/// Tells the format from the content, which may be gzipped. `allocation` takes the place of the file's own rule.
pub fn read(bytes: &[u8], allocation: Option<Allocation>) -> Result<ElectionFile, Refusal> {
    read_or(bytes, allocation, ballots::read)
}

/// Like [`read`], for Pabulib and BLT alone.
pub fn read_foreign(bytes: &[u8], allocation: Option<Allocation>) -> Result<ElectionFile, Refusal> {
    read_or(bytes, allocation, |_| Err(unreadable(phrase!("election-unknown-format"))))
}

fn read_or(
    bytes: &[u8],
    allocation: Option<Allocation>,
    other: fn(File<'_>) -> Result<ElectionFile, Refusal>,
) -> Result<ElectionFile, Refusal> {
    let bytes = unpacked(bytes)?;
    let text = if bytes.starts_with(b"PK\x03\x04") { "".into() } else { encoding::decode(&bytes, None)?.0 };
    let text = if text.contains('\n') { text } else { text.replace('\r', "\n").into() };
    let mut file = match () {
        () if pabulib::is_one(&text) => pabulib::read(&text, allocation)?,
        () if blt::is_one(&text) => blt::read(&text)?,
        () => other(File::new(&bytes))?,
    };
    let rules = &mut file.election.rules;
    if let Some(allocation) = allocation {
        rules.funds.ok_or_else(|| Refusal::invalid("allocation", phrase!("election-no-funds")))?;
        (rules.allocation, rules.comparison) = (allocation, false);
    }
    Ok(file)
}

fn unpacked(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Refusal> {
    let mut plain = Cow::Borrowed(bytes);
    if bytes.starts_with(b"\x1F\x8B") {
        let (mut whole, mut reader) =
            (Vec::new(), flate2::read::GzDecoder::new(bytes).take(limits::IMPORT_BYTES as u64 + 1));
        reader.read_to_end(&mut whole).map_err(|_| unreadable(phrase!("election-cut-short")))?;
        plain = whole.into();
    }
    if plain.len() > limits::IMPORT_BYTES { Err(too_many_bytes()) } else { Ok(plain) }
}

impl ElectionFile {
    /// Answers its place.
    fn propose(&mut self, id: &str, name: &str) -> Result<usize, Refusal> {
        let (place, most) = (self.election.proposals.len(), self.election.rules.most_proposals());
        if place == most {
            return Err(too_many(most, |limit| phrase!("too-many-proposals", limit = limit)));
        }
        let item = ResultItem::new(Uuid::from_u128(place as u128).into(), one_line(name, limits::RESPONSE));
        self.election.proposals.push(ResultItem { external_id: Some(id.replace('\0', "")), ..item });
        Ok(place)
    }

    fn cast(&mut self, ballot: Cast) -> Result<(), Refusal> {
        self.ballots = self.ballots.saturating_add(ballot.copies as usize);
        if self.ballots > limits::IMPORT_BALLOTS {
            return Err(too_many(limits::IMPORT_BALLOTS, |limit| {
                phrase!("election-too-many-ballots", limit = limit)
            }));
        }
        self.marks += ballot.marks.len() * ballot.copies as usize;
        if self.marks > limits::IMPORT_MARKS {
            return Err(too_many(limits::IMPORT_MARKS, |limit| {
                phrase!("election-too-many-marks", limit = limit)
            }));
        }
        self.election.ballots.push(ballot);
        Ok(())
    }

    /// `ids` must name every proposal once.
    fn draw<'a>(&mut self, ids: impl Iterator<Item = &'a str>) -> Result<(), Refusal> {
        let proposals = &self.election.proposals;
        let place = |id| proposals.iter().position(|item| item.external_id.as_deref() == Some(id));
        let lot: Vec<usize> =
            ids.take(proposals.len() + 1).map(|id| place(id).unwrap_or(usize::MAX)).collect();
        if lot.len() != proposals.len() || !(0..lot.len()).all(|place| lot.contains(&place)) {
            return Err(unreadable(phrase!("election-bad-lot")));
        }
        self.election.lot = Some(lot);
        Ok(())
    }
}

/// With single spaces for line breaks and other controls.
fn one_line(words: &str, limit: usize) -> String {
    let words = words.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    text::shortened(&words.collect::<Vec<_>>().join(" "), limit)
}

/// A field that no reader splits, and no spreadsheet runs.
fn quoted(words: &str) -> String {
    let words = one_line(words, limits::TITLE);
    let guard = if words.starts_with(['=', '+', '-', '@']) { "'" } else { "" };
    format!("\"{guard}{}\"", words.replace('"', "\"\""))
}

fn bad_value(line: usize, value: &str, what: &str) -> Refusal {
    unreadable(phrase!("election-bad-value", line = line, value = one_line(value, 40), what = what))
}
