//! ballots.csv: a row for each mark on each ballot. It is all that a recount needs.

use std::collections::{BTreeMap, HashMap};

use serde::{Deserialize, Serialize};
use waggle_core::{
    Refusal,
    conversations::{Electorate, VotingOpens},
    limits,
    money::Money,
    phrase,
    rules::{Method, Rules},
    text,
    votes::{Ballot, Costs},
};
use waggle_count::{Cast, Election};

use super::ElectionFile;
use crate::{
    cell,
    refusals::unreadable,
    source::{self, File, Row},
    table::Table,
    writer::{
        CsvWriter,
        Value::{Own, Text},
    },
};

/// The count needs the first three. The last two are left out of a vote that a file without them describes rightly:
/// quadratic, with 99 credits, one place, no paper and no lot.
const COLUMNS: [&str; 6] = ["receipt", "response_id", "votes", "proposal", "paper", "election"];

/// What the ballots do not say. It is JSON, in one cell of the column `election`.
#[derive(Default, Serialize, Deserialize)]
struct Terms {
    rules: Rules,
    /// Each with its cost.
    proposals: Vec<(String, Option<Money>)>,
    lot: Option<Vec<usize>>,
}

/// By proposal: the mark, and the row that gave it.
type Marks = BTreeMap<String, (i64, usize)>;

#[derive(Default)]
struct Rows {
    terms: Option<Terms>,
    names: BTreeMap<String, String>,
    /// By receipt: whether it is paper, and each mark with its row.
    ballots: BTreeMap<String, (bool, Marks)>,
}

pub(super) fn read(file: File<'_>) -> Result<ElectionFile, Refusal> {
    let Rows { terms, names, ballots } = Rows::read(file)?;
    let mut file = ElectionFile::default();
    file.notes.extend(terms.is_none().then(|| phrase!("election-usual-rules")));
    let Terms { rules, proposals, lot } = terms.unwrap_or_else(|| Terms {
        proposals: names.keys().map(|id| (id.clone(), None)).collect(),
        ..Terms::default()
    });
    rules.check()?;
    file.election.rules = rules;
    let (mut places, mut costs) = (HashMap::new(), Costs::new());
    for (id, cost) in &proposals {
        let place = file.propose(id, names.get(id).map_or("", String::as_str))?;
        let item = &mut file.election.proposals[place];
        item.cost = cost.map(|cost| cost.checked("file")).transpose()?;
        costs.extend(cost.map(|cost| (item.response_id, cost)));
        places.insert(id.as_str(), (place, item.response_id));
    }
    for (receipt, (paper, rows)) in ballots {
        let mut marks = Vec::new();
        for (id, (n, row)) in rows.into_iter().filter(|(_, (n, _))| *n != 0 || rules.method == Method::Motion)
        {
            let unknown =
                || unreadable(phrase!("election-unknown-choice", line = row, id = text::shortened(&id, 40)));
            if n < -i64::from(rules.method == Method::Motion) || n > limits::IMPORT_POINTS {
                return Err(unreadable(phrase!("ballot-row-bad-votes", row = row)));
            }
            marks.push((*places.get(id.as_str()).ok_or_else(unknown)?, n));
        }
        let ballot: Ballot = marks.iter().map(|&((_, id), n)| (id, n)).collect();
        file.broken.extend(ballot.check_marks(rules, &costs).err().map(|fault| (receipt, fault)));
        file.cast(Cast {
            paper,
            ..Cast::one(marks.into_iter().map(|((place, _), n)| (place, n)).collect())
        })?;
    }
    if let Some(lot) = lot {
        file.draw(lot.into_iter().map(|place| proposals.get(place).map_or("", |(id, _)| id.as_str())))?;
    }
    Ok(file)
}

impl Rows {
    /// Any row that cannot be counted stops the count.
    fn read(file: File<'_>) -> Result<Self, Refusal> {
        let (wanted, mut read) = ([COLUMNS[0], COLUMNS[1], COLUMNS[2]].map(String::from), Self::default());
        let skipped = source::with_rows(file, &wanted, |_, rows| {
            let table = Table::read(rows, &wanted)?;
            for name in &wanted {
                table.required(name, &phrase!("file-kind-ballots"))?;
            }
            let columns = COLUMNS.map(|name| table.field(name).map(|field| field.column()));
            table.each_strictly(|row| read.add(row, columns))
        })?;
        match skipped {
            Some(skipped) => {
                Err(unreadable(phrase!("ballot-row-uncountable", row = skipped.row, reason = skipped.reason)))
            }
            None => Ok(read),
        }
    }

    fn add(&mut self, row: &Row, columns: [Option<usize>; 6]) -> Result<(), Refusal> {
        let [receipt, proposal, votes, name, paper, terms] =
            columns.map(|column| column.map_or("", |at| row.get(at)));
        if !terms.is_empty() {
            let terms =
                serde_json::from_str(terms).map_err(|_| super::bad_value(row.number, terms, COLUMNS[5]))?;
            self.terms = Some(terms);
        }
        // An imported election may hold blank ballots, whose voters have a share all the same.
        let is_blank = proposal.is_empty() && votes.is_empty() && columns[5].is_some();
        if receipt.is_empty() || (proposal.is_empty() && !is_blank) {
            return Err(unreadable(phrase!("ballot-row-incomplete", row = row.number)));
        }
        let (is_paper, marks) = self.ballots.entry(receipt.to_owned()).or_default();
        *is_paper |= cell::whole(paper) == Some(1);
        if is_blank {
            return Ok(());
        }
        if self.names.get(proposal).is_none_or(String::is_empty) {
            self.names.insert(proposal.to_owned(), name.to_owned());
        }
        let votes = cell::whole(votes)
            .ok_or_else(|| unreadable(phrase!("ballot-row-bad-votes", row = row.number)))?;
        match marks.insert(proposal.to_owned(), (votes, row.number)) {
            Some(_) => Err(unreadable(phrase!("ballot-row-repeats", row = row.number))),
            None => Ok(()),
        }
    }
}

/// `receipts` are those of the election's ballots, in their order.
pub fn write(election: &Election, receipts: &[String]) -> String {
    let Election { rules, proposals, ballots, lot } = election;
    let counted = Rules { voting_opens: VotingOpens::AtOnce, electorate: Electorate::Members, ..*rules };
    let is_usual = counted == Rules::default() && lot.is_none() && !ballots.iter().any(|ballot| ballot.paper);
    let width = if is_usual { 4 } else { COLUMNS.len() };
    let listed = proposals.iter().map(|item| (item.response_id.to_string(), item.cost)).collect();
    let terms = Terms { rules: *rules, proposals: listed, lot: lot.clone() };
    let mut cell = serde_json::to_string(&terms).unwrap_or_default();
    // A name stands on every row that marks it, so only its beginning does.
    let names: Vec<_> = proposals.iter().map(|item| text::shortened(&item.text, limits::NAME)).collect();
    let mut csv = CsvWriter::new(&COLUMNS[..width]);
    for (ballot, receipt) in ballots.iter().zip(receipts) {
        let marks = ballot
            .marks
            .iter()
            .map(|&(place, n)| (&terms.proposals[place].0[..], n.to_string(), &names[place][..]));
        let blank = ballot.marks.is_empty().then(|| ("", String::new(), ""));
        for (id, n, name) in marks.chain(blank) {
            let (paper, terms) = (u8::from(ballot.paper), std::mem::take(&mut cell));
            csv.row(&[Text(receipt), Own(&id), Own(&n), Text(name), Own(&paper), Text(&terms)][..width]);
        }
    }
    csv.finish()
}
