//! Who is calling: accounts, sign-in, hives, agents, grants, the audit and the socket.

pub mod accounts;
pub mod admission;
pub mod agents;
mod api_tokens;
pub mod audit;
pub mod hives;
pub mod hooks;
mod live;
pub mod oauth;
pub mod onboarding;

use futures_util::FutureExt;
use waggle_platform::{batching::Batches, feature::Feature};

pub fn feature() -> Feature {
    Feature::default()
        .routes("Accounts", onboarding::routes)
        .routes("Accounts", accounts::routes)
        .routes("Accounts", api_tokens::routes)
        .routes("Hives", hives::routes)
        .routes("Agents", agents::routes)
        .routes("Agents", oauth::routes)
        .routes("Live events", live::routes)
        .jobs([accounts::jobs(), hives::jobs()].concat())
        .event::<hives::Event>()
        .pruning(|tx, _| accounts::prune(tx).boxed())
        .pruning(|tx, _| oauth::prune(tx).boxed())
        .state(Batches::<accounts::Credential>::default())
        .state(Batches::<live::Follower>::default())
}
