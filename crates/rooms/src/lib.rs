//! A team's chat: rooms, their messages, and polls.

pub mod polls;
pub mod rooms;

use waggle_platform::feature::Feature;

pub fn feature() -> Feature {
    Feature::default()
        .routes("Rooms", rooms::routes)
        .routes("Polls", polls::routes)
        .jobs(polls::jobs())
        .event::<rooms::Event>()
        .event::<polls::Event>()
}
