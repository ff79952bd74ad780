//! Waggle's rules and wire types, shared by the server and the web app.
//!
//! Nothing here does I/O or reads a clock, so the wallet in the browser and the check on the server are one
//! function. Each feature's module opens with the routes that carry its types.

mod macros;

pub mod accounts;
pub mod agents;
pub mod agreement;
pub mod analysis;
pub mod approvals;
pub mod attributes;
pub mod audit;
pub mod changes;
pub mod citation;
pub mod coding;
pub mod comments;
pub mod conversations;
pub mod decisions;
pub mod escalation;
pub mod explain;
pub mod grants;
pub mod guests;
pub mod hives;
pub mod ids;
pub mod imports;
pub mod languages;
pub mod limits;
pub mod live;
pub mod log;
pub mod milestones;
pub mod moderation;
pub mod money;
pub mod notices;
pub mod overview;
mod page;
pub mod paper;
pub mod paths;
mod phrase;
pub mod polls;
pub mod proposals;
pub mod publishing;
mod refusal;
pub mod removal;
pub mod reports;
pub mod research;
pub mod responses;
pub mod results;
pub mod rooms;
pub mod rules;
pub mod tally;
pub mod text;
mod time;
pub mod votes;
pub mod webhooks;

pub use page::{Page, PageQuery};
pub use phrase::{Argument, Phrase, ToArgument};
pub use refusal::{ErrorCode, Refusal, WordedRefusal};
pub use time::Timestamp;

/// Property tests try the same cases on every run, so that a failure is never a matter of luck.
#[cfg(test)]
fn seeded() -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { rng_seed: RngSeed::Fixed(99), failure_persistence: None, ..Config::default() }
}
