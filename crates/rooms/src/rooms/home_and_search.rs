//! What the home page and the one search read of a hive's rooms.

use waggle_core::{
    ids::{HiveId, MessageId, RoomId, UserId},
    overview::{Lead, LeadKind, Wanted},
    paths, phrase,
    rooms::Room,
};
use waggle_db::{Conn, sql};
use waggle_platform::{Result, reader};

/// Rooms by their names, and messages by their texts.
pub async fn find(conn: &mut Conn, hive: HiveId, wanted: &Wanted) -> Result<Vec<Lead>> {
    let sql =
        "SELECT id, name FROM rooms WHERE hive_id = $1 AND parent_room_id IS NULL AND removed_with IS NULL
               ORDER BY created_at DESC, id";
    let names = sql!(sql, hive).all::<(RoomId, String)>(conn).await?.into_iter();
    let mut found = wanted.among(names.map(|(id, name)| {
        Lead::new(LeadKind::Room, &name, &reader::say(phrase!("lead-room")), paths::room(hive, id))
    }));

    let sql = "SELECT r.id, m.id, r.name, u.name, m.text
               FROM rooms r JOIN messages m ON m.room_id = r.id JOIN users u ON u.id = m.author_id
               WHERE r.hive_id = $1 AND r.removed_with IS NULL AND m.kind = 'text'";
    let query = sql!(sql, hive).containing("m.search_text", &wanted.words);
    let query =
        query.push(" ORDER BY m.created_at DESC, m.position DESC LIMIT ").push_bind(Wanted::EACH as i64);
    for (id, message, room, author, text) in
        query.all::<(RoomId, MessageId, String, String, String)>(conn).await?
    {
        let detail = phrase!("lead-message-in", author = author, room = room);
        found.push(Lead::new(
            LeadKind::Message,
            &wanted.excerpt(&text),
            &reader::say(detail),
            paths::message(hive, id, message),
        ));
    }
    Ok(found)
}

/// Where the first unread message that names `viewer` is, in a room as they see it. Without one, the room itself.
pub async fn first_mention(conn: &mut Conn, room: &Room, viewer: UserId) -> Result<String> {
    let sql = "SELECT id FROM mentions n JOIN messages m ON m.room_id = n.room_id AND m.position = n.position
               WHERE user_id = $1 AND n.room_id = $2 AND n.position > $3 ORDER BY n.position LIMIT 1";
    Ok(match sql!(sql, viewer, room.id, room.last_position - room.unread_count).value(conn).await? {
        Some(message) => paths::message(room.hive_id, room.id, message),
        None => paths::room(room.hive_id, room.id),
    })
}
