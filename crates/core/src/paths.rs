//! The addresses of the web app that the server and other features link to.

use crate::{
    ids::{ConversationId, DecisionId, HiveId, LogEntryId, MessageId, RoomId},
    research::DocumentId,
};

pub fn decision(id: DecisionId) -> String {
    format!("/decisions/{id}")
}

pub fn document(hive: HiveId, id: DocumentId) -> String {
    format!("/hives/{hive}/rooms/reports/{id}")
}

pub fn room(hive: HiveId, id: RoomId) -> String {
    format!("/hives/{hive}/rooms/{id}")
}

/// The room, opened at one message or at the poll that it shows.
pub fn message(hive: HiveId, room_id: RoomId, id: MessageId) -> String {
    format!("{}?at={id}", room(hive, room_id))
}

/// `tab` is `listen`, `understand`, `vote` or `result`.
pub fn conversation(hive: HiveId, id: ConversationId, tab: &str) -> String {
    format!("/hives/{hive}/conversations/{id}/{tab}")
}

pub fn log_entry(hive: HiveId, id: LogEntryId) -> String {
    format!("/hives/{hive}/log/{id}")
}
