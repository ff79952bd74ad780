//! Spending funds: the greedy allocation, and the choice between it and Equal Shares.

use std::cmp::Reverse;

use waggle_core::{
    money::Money,
    results::{ResultItem, Results, Shortfall, Spending},
    rules::Allocation,
};

use crate::{Cast, declare, equal_shares, lots::Lot, rank};

/// What an allocation comes to.
pub struct Funded {
    pub winners: Vec<usize>,
    pub tied: Vec<usize>,
    pub share: Option<Money>,
    /// For each proposal that had votes and lost.
    pub shortfalls: Vec<(usize, Shortfall)>,
}

pub fn count(ballots: &[Cast], funds: Money, lot: &Lot, results: &mut Results, items: &mut [ResultItem]) {
    // One with too few votes is passed over like one with none.
    let (mut running, least) = (items.to_vec(), results.rules.min_votes.map_or(0, i64::from));
    running.iter_mut().filter(|item| item.votes < least).for_each(|item| item.votes = 0);
    let mut both = [
        (Allocation::EqualShares, equal_shares::allocate(ballots, &running, funds, lot)),
        (Allocation::Greedy, greedy(&running, funds, lot)),
    ]
    .map(|(allocation, funded)| (allocation, got(ballots, items.len(), &funded.winners), funded));
    let lean = |(ballot, (shares, greedy)): (&Cast, (&i64, &i64))| ballot.copies * (greedy - shares).signum();
    let for_greedy: i64 = ballots.iter().zip(both[0].1.iter().zip(&both[1].1)).map(lean).sum();
    if results.rules.allocation == Allocation::Greedy || (results.rules.comparison && for_greedy > 0) {
        both.reverse();
    }
    let spending = |(allocation, got, funded): &(Allocation, Vec<i64>, Funded)| Spending {
        allocation: *allocation,
        winner_ids: funded.winners.iter().map(|&winner| items[winner].response_id).collect(),
        spent: funded.winners.iter().filter_map(|&winner| items[winner].cost).sum(),
        share: funded.share,
        got_nothing: ballots
            .iter()
            .zip(got)
            .filter(|&(_, &got)| got == 0)
            .map(|(ballot, _)| ballot.copies)
            .sum(),
    };
    let (stands, other) = (spending(&both[0]), spending(&both[1]));
    (results.spent, results.spending, results.alternative) = (Some(stands.spent), Some(stands), Some(other));
    let [(_, _, Funded { winners, tied, shortfalls, .. }), _] = both;
    declare(results, items, &winners, &tied);
    for (loser, shortfall) in shortfalls.into_iter().filter(|(loser, _)| !tied.contains(loser)) {
        items[loser].shortfall = Some(shortfall);
    }
    rank(results.method, items);
}

/// How many of its choices each ballot gets.
fn got(ballots: &[Cast], proposals: usize, winners: &[usize]) -> Vec<i64> {
    let mut wins = vec![0; proposals];
    winners.iter().for_each(|&winner| wins[winner] = 1);
    ballots.iter().map(|ballot| ballot.marks.iter().map(|&(proposal, _)| wins[proposal]).sum()).collect()
}

/// What goes first among equals under both allocations: more votes, and then the lower cost.
pub fn merit(item: &ResultItem) -> (Reverse<i64>, i64) {
    (Reverse(item.votes), item.cost.unwrap_or_default().0)
}

/// Those with a vote, by merit and then by the lot.
pub fn in_order(items: &[ResultItem], lot: &Lot) -> Vec<usize> {
    let mut order: Vec<usize> = (0..items.len()).filter(|&place| items[place].votes > 0).collect();
    order.sort_by_key(|&place| (merit(&items[place]), lot.place(place)));
    order
}

fn greedy(items: &[ResultItem], funds: Money, lot: &Lot) -> Funded {
    let mut funded = Funded { winners: vec![], tied: vec![], share: None, shortfalls: vec![] };
    let mut left = funds.0;
    for equals in in_order(items, lot).chunk_by(|&a, &b| merit(&items[a]) == merit(&items[b])) {
        let (_, cost) = merit(&items[equals[0]]);
        let room = left.checked_div(cost).map_or(usize::MAX, |room| room as usize);
        let taken = lot.cut(equals, room, &mut funded.winners, &mut funded.tied);
        left -= taken as i64 * cost;
        let shortfall = Shortfall { left: Money(left), ..Shortfall::default() };
        funded.shortfalls.extend(equals[taken..].iter().map(|&loser| (loser, shortfall.clone())));
    }
    funded
}
