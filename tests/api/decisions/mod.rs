//! The decision inbox.

mod answers;
mod blanking;
mod delivery;
mod discussion;
mod groups;
