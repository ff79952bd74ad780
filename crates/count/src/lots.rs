//! Ties that a method cannot settle.
//!
//! A drawn lot is an order of all the proposals, in which the earlier of two that are level goes ahead. Without one,
//! a count that meets such a tie is run under many orders. What wins under all of them has won, and what wins under
//! only some is declared tied.

use std::collections::BTreeSet;

/// How many orders are looked at. One that would settle every tie as an earlier one did costs no run.
const ORDERS: u64 = 2_000;
/// In steps of a count's inner loop. Past it, no run follows the first two unless they disagreed.
const WORK: u64 = 10_000_000;
/// The runs that are made at any cost, once a tie is known to matter.
const RUNS_TO_FIND_THE_TIED: usize = 16;

#[derive(Clone)]
pub struct Lot {
    /// Each proposal's place in the order.
    places: Vec<usize>,
    drawn: bool,
    /// The pairs that this order had to settle, each with the one that went ahead first.
    settled: BTreeSet<(usize, usize)>,
    pub work: u64,
}

/// A run of a count, and what all its runs agree on.
pub struct Agreed<Run> {
    pub run: Run,
    pub winners: Vec<usize>,
    pub tied: Vec<usize>,
}

impl Lot {
    pub fn new(proposals: usize, drawn: Option<&[usize]>) -> Self {
        let mut places: Vec<usize> = (0..proposals).collect();
        for (place, &proposal) in drawn.into_iter().flatten().enumerate() {
            places[proposal] = place;
        }
        Self { places, drawn: drawn.is_some(), settled: BTreeSet::new(), work: 0 }
    }

    pub fn place(&self, proposal: usize) -> usize {
        self.places[proposal]
    }

    /// Gives `room` places to `equals`, who are in this lot's order, and answers how many are taken.
    pub fn cut(
        &self,
        equals: &[usize],
        room: usize,
        winners: &mut Vec<usize>,
        tied: &mut Vec<usize>,
    ) -> usize {
        let taken = room.min(equals.len());
        match self.drawn || taken == 0 || taken == equals.len() {
            true => winners.extend(&equals[..taken]),
            false => tied.extend(equals),
        }
        taken
    }

    /// Which of these goes ahead of the others.
    pub fn first(&mut self, level: &[usize]) -> Option<usize> {
        let first = *level.iter().min_by_key(|&&proposal| self.places[proposal])?;
        self.note(level.iter().map(|&other| (first, other)));
        Some(first)
    }

    pub fn last(&mut self, level: &[usize]) -> Option<usize> {
        let last = *level.iter().max_by_key(|&&proposal| self.places[proposal])?;
        self.note(level.iter().map(|&other| (other, last)));
        Some(last)
    }

    fn note(&mut self, pairs: impl Iterator<Item = (usize, usize)>) {
        for pair in pairs.filter(|(ahead, behind)| ahead != behind) {
            self.work += 8;
            self.settled.insert(pair);
        }
    }

    /// The reverse order, and then seeded shuffles.
    fn other(&self, number: u64) -> Self {
        let mut places: Vec<usize> = self.places.iter().rev().copied().collect();
        for end in (1..places.len()).filter(|_| number > 0) {
            let mixed = [number, end as u64, 1].into_iter().fold(0, |key: u64, part| {
                let key = (key ^ part).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                key ^ (key >> 32)
            });
            places.swap(end, (mixed % (end as u64 + 1)) as usize);
        }
        Self { places, drawn: false, settled: BTreeSet::new(), work: 0 }
    }

    pub fn agree<Run>(
        &self,
        count: impl Fn(&mut Self) -> Run,
        winners_of: fn(&Run) -> Vec<usize>,
    ) -> Agreed<Run> {
        let mut lot = self.clone();
        let run = count(&mut lot);
        let mut winners = winners_of(&run);
        let (mut ever, mut work) = (BTreeSet::from_iter(winners.clone()), lot.work);
        let orders = if self.drawn || lot.settled.is_empty() { 0 } else { ORDERS };
        let mut tried = vec![lot.settled];
        for number in 0..orders {
            let at_least = if ever.len() > winners.len() { RUNS_TO_FIND_THE_TIED } else { 2 };
            if work > WORK && tried.len() >= at_least {
                break;
            }
            let mut lot = self.other(number);
            if tried.iter().any(|pairs| pairs.iter().all(|&(a, b)| lot.places[a] < lot.places[b])) {
                continue;
            }
            let others = winners_of(&count(&mut lot));
            winners.retain(|winner| others.contains(winner));
            ever.extend(others);
            work += lot.work;
            tried.push(lot.settled);
        }
        Agreed { run, tied: ever.into_iter().filter(|one| !winners.contains(one)).collect(), winners }
    }
}
