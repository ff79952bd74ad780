//! What the screens compute, kept apart from the browser so that `cargo test -p waggle-web` can check it.

pub mod cursors;
pub mod outcome;
pub mod viewport;
pub mod words;
