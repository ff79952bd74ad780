//! Waggle's HTTP API, live events and background work.
//!
//! Each feature is a folder, in which a request goes one way: `routes` → the service in `mod.rs` → `store`.
//! `features.rs` lists them all.

mod accounts;
mod agents;
mod api_tokens;
mod app;
mod batches;
mod citations;
mod conversations;
mod decisions;
mod error;
mod features;
mod forum;
mod hives;
mod hosted;
mod housekeeping;
mod http;
pub mod jobs;
mod keys;
mod live;
mod log;
mod mail;
mod mcp;
pub mod metrics;
mod milestones;
mod notices;
mod onboarding;
mod overview;
mod personal_data;
mod polls;
mod purge;
mod refresh;
mod removal;
mod research;
mod rooms;
mod tools;
mod webhooks;

pub use crate::{
    accounts::resets::password_reset_path,
    app::{App, Settings},
    conversations::analysis::Model,
    decisions::InboxSettings,
    error::{Error, Result},
    http::{openapi::document as openapi, serve},
    onboarding::{SingleSignOn, first_account_link},
    research::ResearchSettings,
};
