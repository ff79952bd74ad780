//! The threads that analysis runs on: one per core, below the priority of those that serve requests.

use std::sync::LazyLock;

use rayon::{ThreadPool, ThreadPoolBuilder};

static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let builder = ThreadPoolBuilder::new().thread_name(|index| format!("analysis-{index}"));
    builder.start_handler(|_| lower_priority()).build().ok()
});

/// Runs `work`, and all that it does in parallel, at low priority. It blocks until the work is done.
pub fn in_background<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    match &*POOL {
        Some(pool) => pool.install(work),
        None => work(),
    }
}

/// Only Linux keeps a nice value per thread; elsewhere it would slow the whole server.
fn lower_priority() {
    // A quarter of a busy core: requests come first, and analysis still ends on a loaded machine.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::nice(5);
}
