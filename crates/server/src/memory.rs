//! The allocator, which also serves SQLite, and is made to give freed memory back to the system.

use std::{thread, time::Duration};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const COLLECT_EVERY: Duration = Duration::from_secs(10);

/// By itself it does so only while it is being used.
pub fn give_back() {
    thread::spawn(|| {
        loop {
            thread::sleep(COLLECT_EVERY);
            mimalloc::collect(true);
        }
    });
}
