//! The only source of the time.

use std::{
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    time::{Duration, SystemTime},
};

use waggle_core::Timestamp;

/// The system's time, plus however far a test has moved it.
#[derive(Debug, Clone, Default)]
pub struct Clock {
    ahead_millis: Arc<AtomicU64>,
}

impl Clock {
    pub fn now(&self) -> Timestamp {
        let since_epoch = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
        let ahead = Duration::from_millis(self.ahead_millis.load(Ordering::SeqCst));
        Timestamp::from_millis(0) + since_epoch + ahead
    }

    pub fn advance(&self, by: Duration) {
        self.ahead_millis.fetch_add(by.as_millis() as u64, Ordering::SeqCst);
    }
}
