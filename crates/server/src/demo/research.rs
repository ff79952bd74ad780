//! A sample chat in which a research offer appears, and a question is being decided.

use anyhow::Result;
use serde_json::json;
use waggle_core::rooms::Room;

use super::{client::Done, town::Town};

const CHAT: [&str; 5] = [
    "Should we hold the next open evening in the library or the school?",
    "I prefer the library",
    "The school is too far but the library works",
    "Parking came up a lot in the responses.",
    "Maybe we should look into what other towns charge for parking",
];

pub async fn chat(town: &Town) -> Result<()> {
    let rooms = format!("/hives/{}/rooms", town.hive.id);
    let room: Room = town.facilitator.post(&rooms, json!({ "name": "Planning (sample)" })).await?;
    for (member, text) in town.members.iter().cycle().zip(CHAT) {
        let _: Done = member.post(&format!("/rooms/{}/messages", room.id), json!({ "text": text })).await?;
    }
    Ok(())
}
