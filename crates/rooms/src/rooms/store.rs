//! The SQL of rooms and messages.

use std::{collections::HashMap, ops::RangeInclusive};

use waggle_core::{
    ids::{HiveId, MessageId, RoomId, UserId},
    rooms::{Message, MessageKind, NewRoom, Room, RoomChange},
    text,
};
use waggle_db::{Conn, Tx, sql};
use waggle_language::Language;
use waggle_people::accounts::DELETED;
use waggle_platform::{
    Result,
    http::{Newest, Paging},
    reader,
};

use super::{messages::Draft, rendering};

/// `$1` is the viewer.
const ROOMS: &str = "
    SELECT id, hive_id, parent_room_id, name, conversation_plan, archived, creator_id, created_at, last_position,
           last_position - COALESCE(seen.position, 0) AS unread_count,
           (SELECT COUNT(DISTINCT m.position) FROM mentions m
            WHERE m.user_id = $1 AND m.room_id = rooms.id AND m.position > COALESCE(seen.position, 0)) AS mention_count
    FROM rooms LEFT JOIN room_reads seen ON seen.user_id = $1 AND seen.room_id = rooms.id
    WHERE removed_with IS NULL AND ";
const MESSAGES: &str = "
    SELECT m.id, room_id, position, m.kind, author_id, u.name AS author_name, u.kind AS author_kind, text, client_id,
           html, m.created_at, edited_at, deleted
    FROM messages m JOIN users u ON u.id = author_id JOIN rooms r ON r.id = room_id WHERE r.removed_with IS NULL AND ";

pub async fn insert(
    tx: &mut Tx,
    id: RoomId,
    hive: HiveId,
    parent: Option<RoomId>,
    creator: UserId,
    input: &NewRoom,
) -> Result<()> {
    let sql =
        "INSERT INTO rooms (id, hive_id, parent_room_id, name, conversation_plan, creator_id, created_at, archived)
               VALUES ($1, $2, $3, $4, $5, $6, $7, EXISTS (SELECT 1 FROM rooms WHERE id = $3 AND archived))";
    let plan = input.conversation_plan.unwrap_or(true);
    sql!(sql, id, hive, parent, &input.name, plan, creator, tx.now()).run(tx).await?;
    Ok(())
}

pub async fn update(tx: &mut Tx, id: RoomId, change: &RoomChange) -> Result<()> {
    let sql =
        "UPDATE rooms SET name = COALESCE($2, name), conversation_plan = COALESCE($3, conversation_plan)
               WHERE id = $1";
    sql!(sql, id, &change.name, change.conversation_plan).run(tx).await?;
    Ok(())
}

/// With the chats of its reports.
pub async fn set_archived(tx: &mut Tx, id: RoomId, archived: bool) -> Result<Vec<RoomId>> {
    let sql = "UPDATE rooms SET archived = $2 WHERE id = $1 OR parent_room_id = $1 RETURNING id";
    Ok(sql!(sql, id, archived).column(tx).await?)
}

/// With the chats of its reports.
pub async fn hide(tx: &mut Tx, id: RoomId) -> Result<Vec<RoomId>> {
    let sql = "UPDATE rooms SET removed_with = $1 WHERE id = $1 OR parent_room_id = $1 RETURNING id";
    Ok(sql!(sql, id).column(tx).await?)
}

pub async fn hide_all(tx: &mut Tx, hive: HiveId) -> Result<()> {
    sql!("UPDATE rooms SET removed_with = $1 WHERE hive_id = $1", hive).run(tx).await?;
    Ok(())
}

pub async fn count(conn: &mut Conn, hive: HiveId) -> Result<i64> {
    let sql =
        "SELECT COUNT(*) FROM rooms WHERE hive_id = $1 AND parent_room_id IS NULL AND removed_with IS NULL";
    Ok(sql!(sql, hive).number(conn).await?)
}

pub async fn room(conn: &mut Conn, id: RoomId, viewer: Option<UserId>) -> Result<Option<Room>> {
    Ok(sql!(ROOMS, viewer, id).push("id = $2").optional(conn).await?)
}

pub async fn rooms(
    conn: &mut Conn,
    hive: HiveId,
    viewer: UserId,
    archived: bool,
    paging: &Paging<Newest>,
) -> Result<Vec<Room>> {
    let query =
        sql!(ROOMS, viewer, hive, archived).push("hive_id = $2 AND parent_room_id IS NULL AND archived = $3");
    Ok(paging.newest(query, "created_at", "id").all(conn).await?)
}

pub async fn mark_read(tx: &mut Tx, room: RoomId, user: UserId, position: i64) -> Result<()> {
    let sql = "INSERT INTO room_reads (user_id, room_id, position) VALUES ($1, $2, $3)
               ON CONFLICT (user_id, room_id) DO UPDATE SET position = $3 WHERE room_reads.position < $3";
    sql!(sql, user, room, position).run(tx).await?;
    Ok(())
}

pub async fn delete_marks(tx: &mut Tx, user: UserId) -> Result<()> {
    sql!("DELETE FROM room_reads WHERE user_id = $1", user).run(tx).await?;
    sql!("DELETE FROM mentions WHERE user_id = $1", user).run(tx).await?;
    Ok(())
}

pub async fn insert_message(
    tx: &mut Tx,
    room: RoomId,
    position: i64,
    draft: &Draft<'_>,
    html: &str,
) -> Result<()> {
    let sql = "INSERT INTO messages (id, room_id, position, author_id, kind, text, client_id, created_at, search_text, html)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)";

    // A notice is rendered for each reader, and is not searched.
    let (search_text, html) = if draft.kind == MessageKind::Notice {
        (String::new(), "")
    } else {
        (text::search_form(draft.text), html)
    };
    sql!(sql, draft.id, room, position, draft.author, draft.kind, draft.text, &draft.client_id, tx.now())
        .bind(search_text)
        .bind(html)
        .run(tx)
        .await?;
    sql!("UPDATE rooms SET last_position = $2 WHERE id = $1", room, position).run(tx).await?;
    Ok(())
}

pub async fn edit_message(tx: &mut Tx, id: MessageId, text: &str, html: &str) -> Result<()> {
    let sql = "UPDATE messages SET text = $2, search_text = $3, html = $4, edited_at = $5 WHERE id = $1";
    sql!(sql, id, text, text::search_form(text), html, tx.now()).run(tx).await?;
    Ok(())
}

pub async fn blank_message(tx: &mut Tx, id: MessageId) -> Result<()> {
    let sql = "UPDATE messages SET deleted = TRUE, kind = 'text', text = '', search_text = '', html = '', edited_at = NULL
               WHERE id = $1";
    sql!(sql, id).run(tx).await?;
    Ok(())
}

/// Up to `count` of those that an earlier release wrote, in the order of their ids.
pub async fn unrendered(conn: &mut Conn, after: MessageId, count: i64) -> Result<Vec<Message>> {
    let rest = "m.id > $1 AND html = '' AND NOT deleted ORDER BY m.id LIMIT $2";
    Ok(sql!(MESSAGES, after, count).push(rest).all(conn).await?)
}

/// It does nothing if the message has changed since it was read.
pub async fn save_html(tx: &mut Tx, message: &Message) -> Result<()> {
    let sql = "UPDATE messages SET html = $2 WHERE id = $1 AND html = '' AND NOT deleted";
    sql!(sql, message.id, &message.html).run(tx).await?;
    Ok(())
}

pub async fn message(conn: &mut Conn, id: MessageId) -> Result<Option<Message>> {
    Ok(sql!(MESSAGES, id).push("m.id = $1").optional(conn).await?.map(worded))
}

/// A notice is stored as a phrase, and a deleted account's name in English.
fn worded(mut message: Message) -> Message {
    if reader::asked().is_some() && message.author_name == Language::english().say(&DELETED) {
        message.author_name = reader::say(DELETED);
    }
    if message.kind != MessageKind::Notice {
        return message;
    }
    let text = reader::say_stored(message.text);
    Message { html: rendering::html(message.kind, &text, Vec::new()), text, ..message }
}

pub async fn messages(conn: &mut Conn, room: RoomId, before: i64, count: i64) -> Result<Vec<Message>> {
    let page = "room_id = $1 AND position < $2 ORDER BY position DESC LIMIT $3";
    Ok(sql!(MESSAGES, room, before, count).push(page).all(conn).await?.into_iter().map(worded).collect())
}

pub async fn written_by(conn: &mut Conn, author: UserId) -> Result<Vec<Message>> {
    Ok(sql!(MESSAGES, author)
        .push("author_id = $1 AND NOT deleted ORDER BY room_id, position")
        .all(conn)
        .await?
        .into_iter()
        .map(worded)
        .collect())
}

pub async fn insert_mention(
    tx: &mut Tx,
    room: RoomId,
    position: i64,
    user: UserId,
    handle: &str,
) -> Result<()> {
    let sql = "INSERT INTO mentions (room_id, position, user_id, handle) VALUES ($1, $2, $3, $4)";
    sql!(sql, room, position, user, handle).run(tx).await?;
    Ok(())
}

pub async fn delete_mentions(tx: &mut Tx, message: &Message) -> Result<()> {
    let sql = "DELETE FROM mentions WHERE room_id = $1 AND position = $2";
    sql!(sql, message.room_id, message.position).run(tx).await?;
    Ok(())
}

/// Who is mentioned, and by which handle, by the message's position.
pub async fn mentions(
    conn: &mut Conn,
    room: RoomId,
    positions: RangeInclusive<i64>,
) -> Result<HashMap<i64, Vec<(UserId, String)>>> {
    let sql = "SELECT position, user_id, handle FROM mentions
               WHERE room_id = $1 AND position BETWEEN $2 AND $3 ORDER BY position, user_id";
    let mut mentions = HashMap::<_, Vec<_>>::new();
    for (position, user, handle) in sql!(sql, room, *positions.start(), *positions.end()).all(conn).await? {
        mentions.entry(position).or_default().push((user, handle));
    }
    Ok(mentions)
}
