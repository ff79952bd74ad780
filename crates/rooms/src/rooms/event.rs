//! A room's events, as they are stored.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use waggle_core::{
    ids::{MessageId, RoomId},
    rooms::RoomEvent,
};
use waggle_db::Conn;
use waggle_platform::{Result, live};

use super::messages;

#[derive(Serialize, Deserialize)]
pub enum Event {
    Created(RoomId),
    Updated(RoomId),
    Deleted(RoomId),
    Activity(RoomId),
    MessageCreated(MessageId),
    MessageUpdated(MessageId),
}

impl live::Event for Event {
    const FEATURE: &'static str = "rooms";

    async fn fill(self, conn: &mut Conn) -> Result<Option<Value>> {
        Ok(Some(json!(match self {
            Self::Created(room_id) => RoomEvent::RoomCreated { room_id },
            Self::Updated(room_id) => RoomEvent::RoomUpdated { room_id },
            Self::Deleted(room_id) => RoomEvent::RoomDeleted { room_id },
            Self::Activity(room_id) => RoomEvent::RoomActivity { room_id },
            Self::MessageCreated(id) =>
                RoomEvent::MessageCreated { message: messages::get(conn, id, None).await?.into() },
            Self::MessageUpdated(id) =>
                RoomEvent::MessageUpdated { message: messages::get(conn, id, None).await?.into() },
        })))
    }
}
