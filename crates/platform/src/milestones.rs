//! Reporting a milestone. What follows from it is decided above every feature that reports one.

use waggle_core::milestones::Milestone;
use waggle_db::Tx;

use crate::{Result, feature::Registry};

/// The state that queues the jobs which follow from a milestone.
pub struct Effects(pub fn(&mut Tx, Milestone) -> Result<()>);

pub trait Reach {
    fn reach(self, tx: &mut Tx) -> Result<()>;
}

impl Reach for Milestone {
    fn reach(self, tx: &mut Tx) -> Result<()> {
        let &Effects(follow) = Registry::of(tx).state();
        follow(tx, self)
    }
}
