//! The Method of Equal Shares (Peters, Pierczyński and Skowron, 2021), with the shares raised step by step.
//!
//! A voter's utility is the cost times their votes, so a proposal's price per unit of utility is what one vote pays,
//! over its cost.
//!
//! Money is held in grains of 2⁻⁵⁶ hundredths. Funding a proposal rounds away less than a grain for each of its
//! votes, and paying moves earlier errors between voters without growing their sum. So no sum of purses is further
//! from the exact fraction than there are votes in the election, and amounts that close are taken as equal.

use std::{cmp::Reverse, collections::BinaryHeap};

use waggle_core::{
    money::Money,
    results::{Payment, ResultItem, Shortfall},
};

use crate::{
    Cast,
    funds::{Funded, in_order, merit},
    lots::{Agreed, Lot},
};

const GRAIN_BITS: u32 = 56;
/// Further digits for a price, which is far less than one.
const PRICE_BITS: u32 = 20;
/// How many of the proposals that took a loser's money are named.
const NAMED: usize = 3;

/// The voters who cast one distinct ballot, as they back one proposal. They all have the same purse.
#[derive(Clone, Copy)]
struct Backers {
    ballot: u32,
    votes: u32,
    heads: u32,
}

struct Shares<'a> {
    items: &'a [ResultItem],
    backers: Vec<Vec<Backers>>,
    ballots: usize,
    /// The most that rounding can have moved a sum, in grains.
    slack: i128,
}

/// What is known of a proposal's price. Purses only shrink, so within a run it only rises.
#[derive(Clone, Copy)]
struct Bid {
    /// In grains.
    per_vote: i128,
    /// Whether some backers pay less than that, since it is all they have.
    strained: bool,
    /// The exact price per unit of utility is no lower than this.
    low: i128,
    /// Nor, once the bid is firm, higher than this.
    high: i128,
}

/// The method at one share.
struct Run {
    /// In hundredths.
    share: i64,
    funded: Vec<(usize, Bid)>,
}

const fn grains(hundredths: i64) -> i128 {
    (hundredths as i128) << GRAIN_BITS
}

fn hundredths(grains: i128) -> Money {
    Money(((grains + (1 << (GRAIN_BITS - 1))) >> GRAIN_BITS) as i64)
}

pub fn allocate(ballots: &[Cast], items: &[ResultItem], funds: Money, lot: &Lot) -> Funded {
    let mut backers = vec![Vec::new(); items.len()];
    for (ballot, cast) in (0..).zip(ballots) {
        for &(proposal, votes) in &cast.marks {
            backers[proposal].push(Backers { ballot, votes: votes as u32, heads: cast.copies as u32 });
        }
    }
    let slack = items.iter().map(|item| i128::from(item.votes)).sum();
    let shares = Shares { items, backers, ballots: ballots.len(), slack };
    let voters = ballots.iter().map(|ballot| ballot.copies).sum::<i64>().max(1);
    let winners = |run: &Run| run.funded.iter().map(|&(winner, _)| winner).collect();
    let Agreed { run, winners, tied } = lot.agree(|lot| shares.raised(funds.0, voters, lot), winners);
    Funded { winners, tied, share: Some(Money(run.share)), shortfalls: shares.shortfalls(&run) }
}

impl Shares<'_> {
    fn cost(&self, proposal: usize) -> i64 {
        self.items[proposal].cost.unwrap_or_default().0
    }

    /// The last run that fits the funds, before one that does not or with everything in it.
    fn raised(&self, funds: i64, voters: i64, lot: &mut Lot) -> Run {
        let units = funds / voters / Money::UNIT;
        let (first, step) = (units * Money::UNIT, (units / 1_000).max(1) * Money::UNIT);
        let order = in_order(self.items, lot);
        let bids: Vec<_> = (0..self.items.len()).map(|one| self.bid(one, 0, self.items[one].votes)).collect();
        let mut last = self.run(first, &order, &bids, lot);
        while let Some(needed) = self.next_chance(&last, &order) {
            let share = (last.share + step).max(first + (needed - first) / step * step);
            let next = self.run(share, &order, &bids, lot);
            if next.funded.iter().map(|&(winner, _)| self.cost(winner)).sum::<i64>() > funds {
                return if share - step > last.share {
                    self.run(share - step, &order, &bids, lot)
                } else {
                    last
                };
            }
            last = next;
        }
        last
    }

    /// A share below which nothing can be funded that this run left out, so that no run in between could overspend.
    /// `None` if it left out nothing that has a vote.
    ///
    /// Backers must at least hold the cost. If nobody was strained, larger shares repeat this run in the order of
    /// merit, so they must also hold what they pay before the proposal's turn.
    fn next_chance(&self, run: &Run, order: &[usize]) -> Option<i64> {
        let repeats = run.funded.iter().all(|(_, bid)| !bid.strained);
        let mut per_vote = vec![None; self.items.len()];
        run.funded.iter().for_each(|&(winner, bid)| per_vote[winner] = Some(bid.per_vote));
        let mut paid = vec![0; if repeats { self.ballots } else { 0 }];
        let needed = |&proposal: &usize| {
            let backers = if repeats { &self.backers[proposal][..] } else { &[] };
            if let Some(per_vote) = per_vote[proposal] {
                backers
                    .iter()
                    .for_each(|some| paid[some.ballot as usize] += per_vote * i128::from(some.votes));
                return None;
            }
            let before: i128 =
                backers.iter().map(|some| paid[some.ballot as usize] * i128::from(some.heads)).sum();
            Some((self.cost(proposal) + (before >> GRAIN_BITS) as i64) / self.items[proposal].voters.max(1))
        };
        order.iter().filter_map(needed).min()
    }

    /// The bid when those who are strained pay `scraped` in all, and `votes` share the rest.
    fn bid(&self, proposal: usize, scraped: i128, votes: i64) -> Bid {
        let (cost, strained) = (self.cost(proposal), votes < self.items[proposal].votes);
        if cost == 0 || votes == 0 {
            return Bid { per_vote: 0, strained, low: 0, high: 0 };
        }
        let per_vote = (grains(cost) - scraped).max(0) / i128::from(votes);
        let error = self.slack / i128::from(votes) + 2;
        let price = |per_vote: i128| (per_vote << PRICE_BITS) / i128::from(cost);
        Bid { per_vote, strained, low: price(per_vote - error), high: price(per_vote + error) + 1 }
    }

    /// Asks every backer for the bid, and spreads what some lack over the others. `None` if they cannot pay.
    fn ask(&self, proposal: usize, bid: Bid, purses: &[i128]) -> Option<Bid> {
        let (mut scraped, mut votes) = (0i128, self.items[proposal].votes);
        for some in &self.backers[proposal] {
            // Neither product can pass 2¹²⁷, and checking them would double the time of a count.
            let purse = purses[some.ballot as usize];
            let due =
                if some.votes == 1 { bid.per_vote } else { bid.per_vote.wrapping_mul(some.votes.into()) };
            let lacking = i64::from(some.heads) * i64::from(purse < due);
            scraped = scraped.wrapping_add(purse.wrapping_mul(lacking.into()));
            votes -= lacking.wrapping_mul(some.votes.into());
        }
        match votes {
            0 => {
                (scraped + self.slack >= grains(self.cost(proposal))).then_some(Bid { strained: true, ..bid })
            }
            _ if votes == self.items[proposal].votes => Some(bid),
            _ => Some(self.bid(proposal, scraped, votes)),
        }
    }

    fn run(&self, share: i64, order: &[usize], first_bids: &[Bid], lot: &mut Lot) -> Run {
        let (mut purses, mut bids) = (vec![grains(share); self.ballots], first_bids.to_vec());
        let may_pay = |&&one: &&usize| share.saturating_mul(self.items[one].voters) >= self.cost(one);
        let mut waiting: BinaryHeap<_> =
            order.iter().filter(may_pay).map(|&one| Reverse((bids[one].low, one))).collect();
        let (mut funded, mut cheapest) = (Vec::new(), Vec::new());
        lot.work += (self.ballots + order.len()) as u64;
        loop {
            let mut ceiling = i128::MAX;
            while let Some(&Reverse((low, one))) = waiting.peek()
                && low <= ceiling
            {
                waiting.pop();
                lot.work += 16 + self.backers[one].len() as u64;
                let Some(bid) = self.ask(one, bids[one], &purses) else { continue };
                if bid.per_vote > bids[one].per_vote {
                    waiting.push(Reverse((bid.low, one)));
                } else {
                    cheapest.push(one);
                    ceiling = ceiling.min(bid.high);
                }
                bids[one] = bid;
            }
            let best = cheapest.iter().map(|&one| merit(&self.items[one])).min();
            let level: Vec<_> =
                cheapest.iter().copied().filter(|&one| Some(merit(&self.items[one])) == best).collect();
            let Some(winner) = lot.first(&level) else { return Run { share, funded } };
            waiting.extend(
                cheapest.drain(..).filter(|&one| one != winner).map(|one| Reverse((bids[one].low, one))),
            );
            for some in &self.backers[winner] {
                let purse = &mut purses[some.ballot as usize];
                *purse = (*purse - bids[winner].per_vote.wrapping_mul(some.votes.into())).max(0);
            }
            funded.push((winner, bids[winner]));
        }
    }

    /// Follows the money of those who backed each loser.
    fn shortfalls(&self, run: &Run) -> Vec<(usize, Shortfall)> {
        let (mut purses, mut payments) =
            (vec![grains(run.share); self.ballots], vec![Vec::new(); self.ballots]);
        for (step, &(winner, bid)) in run.funded.iter().enumerate() {
            for some in &self.backers[winner] {
                let paid = purses[some.ballot as usize].min(bid.per_vote * i128::from(some.votes));
                purses[some.ballot as usize] -= paid;
                payments[some.ballot as usize].push((step, paid));
            }
        }
        let lost =
            |&one: &usize| self.items[one].votes > 0 && run.funded.iter().all(|&(winner, _)| winner != one);
        let shortfall = |loser: usize| {
            let (mut left, mut paid) = (0, vec![0; run.funded.len()]);
            for Backers { ballot, heads, .. } in &self.backers[loser] {
                left += purses[*ballot as usize] * i128::from(*heads);
                payments[*ballot as usize]
                    .iter()
                    .for_each(|&(step, part)| paid[step] += part * i128::from(*heads));
            }
            let payment = |(&(winner, _), paid): (&(usize, Bid), i128)| Payment {
                response_id: self.items[winner].response_id,
                amount: hundredths(paid),
            };
            let mut went_to: Vec<_> =
                run.funded.iter().zip(paid).map(payment).filter(|paid| paid.amount.0 > 0).collect();
            went_to.sort_by_key(|payment| Reverse(payment.amount));
            let elsewhere = went_to.drain(NAMED.min(went_to.len())..).map(|payment| payment.amount).sum();
            // Rounding must not make it look as if the money had been enough.
            let left = hundredths(left).min(Money(self.cost(loser) - 1));
            (loser, Shortfall { left, went_to, elsewhere })
        };
        (0..self.items.len()).filter(lost).map(shortfall).collect()
    }
}
