//! What every feature stands on: errors, HTTP conventions, jobs, live events, signing and mail. It knows no feature.

pub mod app;
pub mod batching;
pub mod error;
pub mod feature;
pub mod housekeeping;
pub mod http;
pub mod jobs;
pub mod live;
pub mod mail;
pub mod metrics;
pub mod milestones;
pub mod outside;
pub mod purge;
pub mod reader;
pub mod signing;

pub use crate::{
    app::App,
    error::{Error, Result},
};
