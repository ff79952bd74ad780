//! The single transferable vote, as Scotland's councils count it.

use std::{cmp::Reverse, mem};

use waggle_core::results::{ResultItem, Results, Stage};

use crate::{
    Cast, declare,
    lots::{Agreed, Lot},
};

/// A whole vote. Values are cut to five decimals.
const ONE: i64 = 100_000;

/// Equal ballots, with the candidate at `choice` on them.
struct Parcel<'a> {
    ballot: &'a Cast,
    choice: usize,
    value: i64,
}

#[derive(Default)]
struct Step {
    surplus_of: Option<usize>,
    excluded: Option<usize>,
    level: bool,
    totals: Vec<i64>,
    elected: Vec<usize>,
}

struct Count<'a> {
    piles: Vec<Vec<Parcel<'a>>>,
    totals: Vec<i64>,
    continuing: Vec<bool>,
    steps: Vec<Step>,
}

pub fn count(ballots: &[Cast], lot: &Lot, results: &mut Results, items: &mut [ResultItem]) {
    let valid: i64 =
        ballots.iter().filter(|ballot| !ballot.marks.is_empty()).map(|ballot| ballot.copies).sum();
    let seats = if valid > 0 { results.rules.winners as usize } else { 0 };
    let quota = valid / (seats as i64 + 1) + 1;
    let elected = |steps: &Vec<Step>| steps.iter().flat_map(|step| step.elected.clone()).collect();
    let Agreed { run: mut steps, winners, tied } =
        lot.agree(|lot| Count::new(items.len(), ballots).run(seats, quota * ONE, lot), elected);
    if !tied.is_empty() {
        // From the tie on, these steps are only one of the ways in which the count could go.
        let may_matter = |pair: &[Step]| {
            let moved = pair[1].excluded.or(pair[1].surplus_of);
            pair[1].level && moved.is_some_and(|moved| pair[0].totals[moved] > 0 || tied.contains(&moved))
        };
        steps.truncate(steps.windows(2).position(may_matter).map_or(steps.len(), |place| place + 1));
        steps.iter_mut().for_each(|step| step.elected.retain(|one| winners.contains(one)));
    }
    declare(results, items, &winners, &tied);
    let id = |place: usize| items[place].response_id;
    let votes = |value: i64| value as f64 / ONE as f64;
    let stage = |step: &Step| Stage {
        surplus_of: step.surplus_of.map(id),
        excluded: step.excluded.map(id),
        level: step.level,
        totals: step.totals.iter().enumerate().map(|(place, &total)| (id(place), votes(total))).collect(),
        elected: step.elected.iter().copied().map(id).collect(),
        non_transferable: votes(valid * ONE - step.totals.iter().sum::<i64>()),
    };
    (results.quota, results.stages) = (Some(quota), Some(steps.iter().map(stage).collect()));
    rank(items, &steps, &winners, &tied);
}

/// The elected in their order, the tied as equals, and then the others by how long they lasted.
fn rank(items: &mut [ResultItem], steps: &[Step], winners: &[usize], tied: &[usize]) {
    let fate = |place: usize| match winners.iter().position(|&winner| winner == place) {
        Some(seat) => (0, seat, Reverse(0)),
        None if tied.contains(&place) => (1, 0, Reverse(0)),
        None => {
            let out = steps.iter().rev().position(|step| step.excluded == Some(place));
            (2, out.map_or(0, |ago| ago + 1), Reverse(steps.last().map_or(0, |last| last.totals[place])))
        }
    };
    let fates: Vec<_> = (0..items.len()).map(fate).collect();
    for (item, own) in items.iter_mut().zip(&fates) {
        item.rank = 1 + fates.iter().filter(|&other| other < own).count();
    }
    items.sort_by_key(|item| item.rank);
}

impl<'a> Count<'a> {
    fn new(candidates: usize, ballots: &'a [Cast]) -> Self {
        let piles = (0..candidates).map(|_| Vec::new()).collect();
        let mut count =
            Self { piles, totals: vec![0; candidates], continuing: vec![true; candidates], steps: vec![] };
        ballots.iter().for_each(|ballot| count.pass_on(Parcel { ballot, choice: 0, value: ONE }));
        count
    }

    /// To its next continuing choice, if it has one.
    fn pass_on(&mut self, parcel: Parcel<'a>) {
        let marks = &parcel.ballot.marks;
        if let Some(choice) = (parcel.choice..marks.len()).find(|&choice| self.continuing[marks[choice].0]) {
            self.totals[marks[choice].0] += parcel.value * parcel.ballot.copies;
            self.piles[marks[choice].0].push(Parcel { choice, ..parcel });
        }
    }

    fn run(mut self, mut seats: usize, quota: i64, lot: &mut Lot) -> Vec<Step> {
        let mut step = Step::default();
        lot.work += self.piles.iter().map(Vec::len).sum::<usize>() as u64;
        loop {
            let mut left: Vec<usize> = (0..self.totals.len()).filter(|&one| self.continuing[one]).collect();
            left.sort_by_key(|&one| Reverse(self.totals[one]));
            let reached = left.iter().take_while(|&&one| self.totals[one] >= quota).count();
            step.elected = left.drain(..if left.len() <= seats { left.len() } else { reached }).collect();
            step.elected.iter().for_each(|&one| self.continuing[one] = false);
            seats = seats.saturating_sub(step.elected.len());
            lot.work += 4 * self.totals.len() as u64;
            self.steps.push(Step { totals: self.totals.clone(), ..mem::take(&mut step) });
            if seats == 0 {
                return self.steps;
            }
            let over =
                self.foremost((0..self.totals.len()).filter(|&one| self.totals[one] > quota).collect(), 1);
            let (from, keeps) = match lot.first(&over) {
                Some(from) => {
                    (step.surplus_of, step.level) = (Some(from), over.len() > 1);
                    (from, quota)
                }
                None => {
                    let lowest = self.foremost(left, -1);
                    let Some(from) = lot.last(&lowest) else { return self.steps };
                    (step.excluded, step.level, self.continuing[from]) =
                        (Some(from), lowest.len() > 1, false);
                    (from, 0)
                }
            };
            let total = mem::replace(&mut self.totals[from], keeps);
            lot.work += self.piles[from].len() as u64;
            for parcel in mem::take(&mut self.piles[from]) {
                let value = if keeps > 0 { parcel.value * (total - keeps) / total } else { parcel.value };
                self.pass_on(Parcel { value, ..parcel });
            }
        }
    }

    /// The highest of these, or with a `sign` of -1 the lowest. Equals are told apart by the latest stage that can.
    fn foremost(&self, mut among: Vec<usize>, sign: i64) -> Vec<usize> {
        for Step { totals, .. } in self.steps.iter().rev() {
            let best = among.iter().map(|&one| sign * totals[one]).max();
            among.retain(|&one| Some(sign * totals[one]) == best);
            // No stage can tell apart those who have never had a vote.
            if among.len() < 2 || best == Some(0) {
                break;
            }
        }
        among
    }
}
