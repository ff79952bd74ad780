//! What the screens compute, kept apart from the browser so that `cargo test -p waggle-web` can check it.

pub mod action;
pub mod arrivals;
pub mod ballot;
pub mod chat;
pub mod cursors;
pub mod json;
pub mod labels;
pub mod lamp;
pub mod links;
pub mod masks;
pub mod meter;
pub mod outcome;
pub mod paper;
pub mod polls;
pub mod refusals;
pub mod typed;
pub mod viewport;
