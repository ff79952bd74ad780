//! Agents' questions and their escalation, the log of what was decided, and the notices and webhooks that tell of it.

pub mod citations;
pub mod decisions;
mod effects;
pub mod log;
pub mod notices;
pub mod vote_status;
pub mod webhooks;

use futures_util::FutureExt;
use waggle_platform::{feature::Feature, milestones::Effects};

pub fn feature() -> Feature {
    Feature::default()
        .routes("Decisions", decisions::routes)
        .routes("Decisions", decisions::policies::routes)
        .routes("Webhooks", webhooks::routes)
        .routes("Log", log::routes)
        .routes("Log", citations::routes)
        .routes("Notices", notices::routes)
        .jobs([log::jobs(), notices::jobs(), decisions::jobs(), webhooks::jobs()].concat())
        .event::<decisions::Event>()
        .event::<log::Event>()
        .event::<notices::Event>()
        .pruning(|tx, limit| webhooks::prune(tx, limit).boxed())
        .pruning(|tx, limit| notices::prune(tx, limit).boxed())
        .state(log::Indexes::default())
        .state(Effects(effects::follow))
}
