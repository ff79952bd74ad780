//! A ballot as the voter sees it: what the server has confirmed, and the clicks that are still on their way.

use std::collections::VecDeque;

use waggle_core::Refusal;
use waggle_core::votes::{Ballot, VoteStep, Wallet};

#[derive(Debug, Clone, PartialEq)]
pub enum Change {
    Step(VoteStep),
    Reset,
    /// Takes back a reset.
    Restore(Ballot),
}

impl Change {
    fn applied_to(&self, ballot: &Ballot) -> Result<Ballot, Refusal> {
        match self {
            Self::Step(step) => ballot.step(*step),
            Self::Reset => Ok(Ballot::default()),
            Self::Restore(earlier) => Ok(earlier.clone()),
        }
    }
}

/// Changes go to the server one at a time, so that it sees them in the order of the clicks.
#[derive(Debug, Clone)]
pub struct OpenBallot {
    confirmed: Wallet,
    /// What was read while a change was on its way. It may or may not hold that change.
    read_meanwhile: Option<Wallet>,
    unsent: VecDeque<Change>,
}

impl OpenBallot {
    pub fn new(confirmed: Wallet) -> Self {
        Self { confirmed, read_meanwhile: None, unsent: VecDeque::new() }
    }

    pub fn shown(&self) -> Ballot {
        let apply = |ballot: Ballot, change: &Change| change.applied_to(&ballot).unwrap_or(ballot);
        self.unsent.iter().fold(self.confirmed.votes.clone(), apply)
    }

    /// Takes a click, unless the server would refuse it.
    pub fn push(&mut self, change: Change) -> Result<(), Refusal> {
        change.applied_to(&self.shown())?;
        self.unsent.push_back(change);
        Ok(())
    }

    /// The change to send, or the one that is on its way.
    pub fn next(&self) -> Option<&Change> {
        self.unsent.front()
    }

    /// The answer to [`next`](Self::next). After a refusal, the clicks that built on it are rolled back too.
    pub fn settle(&mut self, answer: Option<Wallet>) {
        self.unsent.drain(..if answer.is_some() { 1 } else { self.unsent.len() });
        for wallet in [answer, self.read_meanwhile.take()].into_iter().flatten() {
            self.confirm(wallet);
        }
    }

    /// A wallet that was read, say because a proposal was removed.
    pub fn read(&mut self, wallet: Wallet) {
        if self.unsent.is_empty() { self.confirm(wallet) } else { self.read_meanwhile = Some(wallet) }
    }

    fn confirm(&mut self, wallet: Wallet) {
        if wallet.version >= self.confirmed.version {
            self.confirmed = wallet;
        }
    }
}

#[cfg(test)]
mod tests {
    use waggle_core::ids::ResponseId;

    use super::*;

    const PROPOSAL: ResponseId = ResponseId(uuid::Uuid::nil());
    const UP: Change = Change::Step(VoteStep { response_id: PROPOSAL, delta: 1 });

    fn wallet(votes: i64, version: i64) -> Wallet {
        Wallet::new(Ballot::new([(PROPOSAL, votes)]).unwrap(), version)
    }

    #[test]
    fn clicks_show_at_once_and_stop_at_the_budget() {
        let mut ballot = OpenBallot::new(wallet(0, 0));
        let taken = (0..12).filter(|_| ballot.push(UP).is_ok()).count();
        assert_eq!((taken, ballot.shown().remaining()), (9, 18));
    }

    #[test]
    fn a_refusal_rolls_back_to_what_the_server_confirmed() {
        let mut ballot = OpenBallot::new(wallet(0, 0));
        (0..3).for_each(|_| ballot.push(UP).unwrap());
        ballot.settle(Some(wallet(1, 1)));
        ballot.settle(None);
        assert_eq!((ballot.shown().on(PROPOSAL), ballot.next()), (1, None));
    }

    #[test]
    fn a_read_that_already_holds_the_click_does_not_count_it_twice() {
        let mut ballot = OpenBallot::new(wallet(0, 0));
        ballot.push(UP).unwrap();
        ballot.read(wallet(1, 1));
        assert_eq!(ballot.shown().on(PROPOSAL), 1);
    }

    #[test]
    fn an_overtaken_read_is_ignored() {
        let mut ballot = OpenBallot::new(wallet(3, 3));
        ballot.read(wallet(2, 2));
        assert_eq!(ballot.shown().on(PROPOSAL), 3);
    }
}
