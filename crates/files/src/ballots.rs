//! Counts a published ballots.csv again, with nothing but the file.

use std::{cmp::Reverse, collections::BTreeMap};

use waggle_core::{
    Refusal, phrase,
    votes::{BUDGET, cost},
};

use crate::{
    cell,
    refusals::unreadable,
    source::{self, File},
    table::Table,
};

pub const COLUMNS: [&str; 3] = ["receipt", "response_id", "votes"];
/// The column with a proposal's words. The count does not need it.
pub const NAME: &str = "proposal";

#[derive(Debug, Default, PartialEq)]
pub struct Recount {
    pub ballots: usize,
    /// Most votes first. Ballots over budget are counted as they stand.
    pub totals: Vec<Total>,
    /// Receipts, and the credits that each ballot spent.
    pub over_budget: Vec<(String, i64)>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Total {
    pub response_id: String,
    /// Empty if the file does not name it.
    pub proposal: String,
    /// From 1. Equal votes share a rank.
    pub rank: usize,
    pub votes: i64,
    pub voters: i64,
    pub credits: i64,
}

pub fn recount(file: File<'_>) -> Result<Recount, Refusal> {
    let mut names = BTreeMap::new();
    let ballots = read(file, &mut names)?;
    let mut recount = Recount { ballots: ballots.len(), ..Recount::default() };
    let mut totals: BTreeMap<&str, Total> = BTreeMap::new();
    for (receipt, ballot) in &ballots {
        let spent = ballot.values().fold(0, |sum: i64, &votes| sum.saturating_add(cost(votes)));
        if spent > BUDGET {
            recount.over_budget.push((receipt.clone(), spent));
        }
        for (proposal, &votes) in ballot.iter().filter(|&(_, &votes)| votes > 0) {
            let total = totals.entry(proposal).or_insert_with(|| Total {
                response_id: proposal.clone(),
                proposal: names.remove(proposal).unwrap_or_default(),
                ..Total::default()
            });
            total.votes = total.votes.saturating_add(votes);
            total.voters += 1;
            total.credits = total.credits.saturating_add(cost(votes));
        }
    }
    recount.totals = totals.into_values().collect();
    recount.totals.sort_by_key(|total| Reverse(total.votes));
    let mut rank = 1;
    for equals in recount.totals.chunk_by_mut(|a, b| a.votes == b.votes) {
        equals.iter_mut().for_each(|total| total.rank = rank);
        rank += equals.len();
    }
    Ok(recount)
}

/// Votes by receipt and proposal. Any row that cannot be counted stops the count.
fn read(
    file: File<'_>,
    names: &mut BTreeMap<String, String>,
) -> Result<BTreeMap<String, BTreeMap<String, i64>>, Refusal> {
    let wanted = COLUMNS.map(String::from);
    let mut ballots: BTreeMap<String, BTreeMap<String, i64>> = BTreeMap::new();
    let skipped = source::with_rows(file, None, &wanted, |_, rows| {
        let table = Table::read(rows, &wanted, true)?;
        let [receipt, proposal, votes] =
            COLUMNS.map(|name| table.required(name, &phrase!("file-kind-ballots")));
        let columns = [receipt?.column(), proposal?.column(), votes?.column()];
        let name = table.field(NAME).map(|field| field.column());
        let first = table.start.first().map_or(usize::MAX, |row| row.number);
        let skipped = table.each(|row, _| {
            let [receipt, proposal, votes] = columns.map(|column| row.get(column));
            if receipt.is_empty() || proposal.is_empty() {
                return Err(unreadable(phrase!("ballot-row-incomplete", row = row.number)));
            }
            if let Some(name) = name.filter(|_| !names.contains_key(proposal)) {
                names.insert(proposal.to_owned(), row.get(name).to_owned());
            }
            let votes = cell::whole(votes).filter(|&votes| votes >= 0);
            let votes = votes.ok_or_else(|| unreadable(phrase!("ballot-row-bad-votes", row = row.number)))?;
            match ballots.entry(receipt.to_owned()).or_default().insert(proposal.to_owned(), votes) {
                Some(_) => Err(unreadable(phrase!("ballot-row-repeats", row = row.number))),
                None => Ok(()),
            }
        })?;
        Ok(skipped.into_rows().into_iter().find(|skipped| skipped.row >= first))
    })?;
    match skipped {
        Some(skipped) => {
            Err(unreadable(phrase!("ballot-row-uncountable", row = skipped.row, reason = skipped.reason)))
        }
        None => Ok(ballots),
    }
}
