//! The decision inbox.

mod actions;
mod answers;
mod blanking;
mod delivery;
mod discussion;
mod groups;
mod policies;
