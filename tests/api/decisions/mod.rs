//! The decision inbox.

mod answers;
mod delivery;
mod discussion;
mod groups;
