//! The count: one pure function from rules, proposals and ballots to an outcome. Nothing else works out a winner.
//!
//! All of it is in integers, so every machine gets the same result, and the order of the ballots does not matter.
//! Within this crate a proposal is its place in [`Election::proposals`].

mod equal_shares;
mod funds;
mod lots;
mod stv;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use waggle_core::{
    results::{ResultItem, Results},
    rules::{Method, Rules},
    tally::rank,
};

use self::lots::Lot;

#[derive(Debug, Clone, Default, PartialEq)]
pub struct Election {
    pub rules: Rules,
    /// With nothing counted yet.
    pub proposals: Vec<ResultItem>,
    pub ballots: Vec<Cast>,
    /// Every proposal, in the order in which a lot drew them.
    pub lot: Option<Vec<usize>>,
}

/// A ballot, or several that are the same.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cast {
    /// Each proposal that it marks, once, with its number.
    pub marks: Vec<(usize, i64)>,
    pub paper: bool,
    pub copies: i64,
}

impl Cast {
    pub fn one(marks: Vec<(usize, i64)>) -> Self {
        Self { marks, paper: false, copies: 1 }
    }
}

/// The outcome of a closed vote.
pub fn count(election: &Election) -> Results {
    let (mut results, mut items) = added_up(election);
    results.closed = true;
    results.lot =
        election.lot.as_ref().map(|lot| lot.iter().map(|&drawn| items[drawn].response_id).collect());
    let lot = Lot::new(items.len(), election.lot.as_deref());
    match (results.stands(), election.rules.method, election.rules.funds) {
        (true, Method::Ranked, _) => stv::count(&merged(election), &lot, &mut results, &mut items),
        (true, _, Some(funds)) => {
            funds::count(&merged(election), funds.amount, &lot, &mut results, &mut items)
        }
        _ => return decided_by_totals(results, items, &lot),
    }
    Results { items: Some(items), ..results }
}

/// The totals of a vote that is still open. Nothing has won.
pub fn so_far(election: &Election) -> Results {
    let (results, mut items) = added_up(election);
    rank(election.rules.method, &mut items);
    Results { items: Some(items), ..results }
}

/// [`count`] for a poll, which keeps its totals and has neither ranks nor funds.
pub fn from_totals(rules: Rules, voters: i64, items: Vec<ResultItem>) -> Results {
    let lot = Lot::new(items.len(), None);
    decided_by_totals(Results { closed: true, ..Results::hidden(rules, voters) }, items, &lot)
}

fn added_up(election: &Election) -> (Results, Vec<ResultItem>) {
    let (method, mut items) = (election.rules.method, election.proposals.clone());
    let (mut sums, mut voters, mut paper_count) = (Vec::from_iter(items.iter().map(ResultItem::sums)), 0, 0);
    for Cast { marks, paper, copies } in &election.ballots {
        voters += copies;
        paper_count += i64::from(*paper) * copies;
        for &(proposal, n) in marks {
            sums[proposal].add(method, n, *copies, *paper);
        }
    }
    items.iter_mut().zip(sums).for_each(|(item, sums)| item.set_sums(sums));
    (Results { paper_count, ..Results::hidden(election.rules, voters) }, items)
}

/// Each distinct ballot once, in a fixed order. A ranked one has its first choice first.
fn merged(election: &Election) -> Vec<Cast> {
    let by_rank = i64::from(election.rules.method == Method::Ranked);
    let mut ballots = election.ballots.clone();
    for ballot in &mut ballots {
        ballot.marks.sort_unstable_by_key(|&(proposal, n)| (n * by_rank, proposal));
    }
    ballots.sort_unstable();
    ballots.dedup_by(|later, kept| {
        let same = later.marks == kept.marks;
        kept.copies += if same { later.copies } else { 0 };
        same
    });
    ballots
}

fn decided_by_totals(mut results: Results, mut items: Vec<ResultItem>, lot: &Lot) -> Results {
    let rules = results.rules;
    let passes = |item: &ResultItem| {
        let whole = results.threshold_base(item);
        results.stands() && item.votes >= rules.threshold.map_or(1, |threshold| threshold.of(whole))
    };
    let mut contenders: Vec<usize> = (0..items.len()).filter(|&place| passes(&items[place])).collect();
    let (mut winners, mut tied) = (Vec::new(), Vec::new());
    if rules.method == Method::Motion {
        winners = contenders;
    } else {
        contenders.sort_by_key(|&place| (Reverse(items[place].votes), lot.place(place)));
        let mut left = rules.winners as usize;
        for equals in contenders.chunk_by(|&a, &b| items[a].votes == items[b].votes) {
            left -= lot.cut(equals, left, &mut winners, &mut tied);
        }
    }
    declare(&mut results, &items, &winners, &tied);
    rank(rules.method, &mut items);
    Results { items: Some(items), ..results }
}

fn declare(results: &mut Results, items: &[ResultItem], winners: &[usize], tied: &[usize]) {
    let ids = |places: &[usize]| places.iter().map(|&place| items[place].response_id).collect();
    (results.winner_ids, results.tied_ids) = (ids(winners), ids(tied));
}
