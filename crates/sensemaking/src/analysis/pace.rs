//! Keeps the runs that nobody asked for to a share of one core, over all conversations of this server.

use std::{collections::HashMap, sync::Mutex, time::Duration};

use waggle_core::{Timestamp, ids::ConversationId};
use waggle_db::Tx;
use waggle_platform::{App, Result};

use super::{memory::lock, store};

/// How far a conversation may be ahead of its share, so that one whole run among light ones delays nothing.
const CREDIT: Duration = Duration::from_secs(24);
/// A light run costs nearly the same for one change as for many, so even within its share a conversation rests for this
/// many times what pays for its last run, and at most this long.
const BREATH: (u32, Duration) = (5, Duration::from_secs(3));

pub struct Pace {
    share: f64,
    accounts: Mutex<HashMap<ConversationId, Account>>,
}

struct Account {
    /// When its share will have paid for its runs so far.
    paid_at: Timestamp,
    due: Timestamp,
}

impl Pace {
    /// With the credit, that is under a quarter of any minute.
    pub const USUAL_SHARE: f64 = 1.0 / 6.0;

    pub fn new(share: f64) -> Self {
        Self { share, accounts: Mutex::default() }
    }

    /// The busy conversations split the share, so a small one never waits for a large one's debt.
    pub(super) fn charge(&self, id: ConversationId, started: Timestamp, cost: Duration) {
        let mut accounts = lock(&self.accounts);
        let from = accounts.remove(&id).map_or(started, |own| own.paid_at.max(started));
        accounts.retain(|_, other| other.paid_at.max(other.due) > started);
        let price = cost.mul_f64((accounts.len() + 1) as f64 / self.share);
        let (paid_at, rested) = (from + price, started + (price * BREATH.0).min(BREATH.1));
        accounts.insert(id, Account { paid_at, due: rested.max(paid_at - CREDIT) });
    }

    fn due(&self, id: ConversationId) -> Option<Timestamp> {
        lock(&self.accounts).get(&id).map(|account| account.due)
    }
}

/// A run spreads over many threads, so it is charged all that the process `used` meanwhile. It may have waited for a
/// download or for another conversation, so that is held to what a whole run of its size could take.
pub(super) fn cost(used: Duration, points: usize, votes: usize) -> Duration {
    used.min(Duration::from_micros(1_000_000 + 500 * points as u64 + 5 * votes as u64))
}

/// When a run has to wait: until when, with the transaction in which to put it off. Nobody can ask for one before that
/// ends.
pub(super) async fn must_wait(app: &App, id: ConversationId) -> Result<Option<(Timestamp, Tx)>> {
    let Some(due) = app.state::<Pace>().due(id).filter(|&due| due > app.db.now()) else { return Ok(None) };
    let mut tx = app.db.write().await?;
    store::lock_row(&mut tx, id).await?;
    Ok((!store::row(&mut tx, id).await?.is_asked_for()).then_some((due, tx)))
}
