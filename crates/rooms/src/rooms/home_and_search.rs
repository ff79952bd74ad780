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
pub async fn find(conn: &mut Conn, hives: &[HiveId], wanted: &Wanted) -> Result<Vec<(HiveId, Lead)>> {
    let query = sql!(
        "SELECT hive_id, id, name FROM rooms WHERE parent_room_id IS NULL AND removed_with IS NULL AND hive_id IN "
    );
    let rooms: Vec<(HiveId, RoomId, String)> =
        query.push_list(hives).push(" ORDER BY created_at DESC, id").all(conn).await?;
    let mut found = Vec::new();
    for (hive, id, name) in wanted.among(rooms, |room| (room.0, &room.2)) {
        found.push((
            hive,
            Lead::new(LeadKind::Room, &name, &reader::say(phrase!("lead-room")), paths::room(hive, id)),
        ));
    }

    let sql = "SELECT r.hive_id, m.room_id, m.id, r.name AS room, u.name, m.text, m.created_at AS sent, m.position AS nth
               FROM rooms r JOIN messages m ON m.room_id = r.id JOIN users u ON u.id = m.author_id
               WHERE r.removed_with IS NULL AND m.kind = 'text' AND r.hive_id = ";
    let query = sql!("").first_of_each(hives, ("sent DESC, nth DESC", Wanted::EACH), |query, hive| {
        query.push(sql).push_bind(hive).containing("m.search_text", &wanted.words)
    });
    for (hive, id, message, room, author, text) in
        query.all::<(HiveId, RoomId, MessageId, String, String, String)>(conn).await?
    {
        let (detail, path) =
            (phrase!("lead-message-in", author = author, room = room), paths::message(hive, id, message));
        found.push((hive, Lead::new(LeadKind::Message, &wanted.excerpt(&text), &reader::say(detail), path)));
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
