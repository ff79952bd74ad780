//! The SQL of rooms and messages.

use std::{collections::HashMap, ops::RangeInclusive};

use waggle_core::{
    ids::{HiveId, MessageId, RoomId, UserId},
    rooms::{Message, NewRoom, Room, RoomChange},
    text,
};
use waggle_db::{Conn, Tx, sql};

use super::messages::Draft;
use crate::{
    Result,
    http::{Newest, Paging},
};

/// `$1` is the viewer.
const ROOMS: &str = "
    SELECT id, hive_id, parent_room_id, name, conversation_plan, creator_id, created_at, last_position,
           last_position - COALESCE(seen.position, 0) AS unread_count,
           (SELECT COUNT(DISTINCT m.position) FROM mentions m
            WHERE m.user_id = $1 AND m.room_id = rooms.id AND m.position > COALESCE(seen.position, 0)) AS mention_count
    FROM rooms LEFT JOIN room_reads seen ON seen.user_id = $1 AND seen.room_id = rooms.id WHERE ";
const MESSAGES: &str = "
    SELECT m.id, room_id, position, m.kind, author_id, u.name AS author_name, u.kind AS author_kind, text, client_id,
           m.created_at
    FROM messages m JOIN users u ON u.id = author_id WHERE ";

pub async fn insert(
    tx: &mut Tx,
    id: RoomId,
    hive: HiveId,
    parent: Option<RoomId>,
    creator: UserId,
    input: &NewRoom,
) -> Result<()> {
    let sql =
        "INSERT INTO rooms (id, hive_id, parent_room_id, name, conversation_plan, creator_id, created_at)
               VALUES ($1, $2, $3, $4, $5, $6, $7)";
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

pub async fn room(conn: &mut Conn, id: RoomId, viewer: Option<UserId>) -> Result<Option<Room>> {
    Ok(sql!(ROOMS, viewer, id).push("id = $2").optional(conn).await?)
}

pub async fn rooms(
    conn: &mut Conn,
    hive: HiveId,
    viewer: UserId,
    paging: &Paging<Newest>,
) -> Result<Vec<Room>> {
    let query = sql!(ROOMS, viewer, hive).push("hive_id = $2 AND parent_room_id IS NULL");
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

pub async fn insert_message(tx: &mut Tx, room: RoomId, position: i64, draft: &Draft<'_>) -> Result<()> {
    let sql = "INSERT INTO messages (id, room_id, position, author_id, kind, text, client_id, created_at, search_text)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)";
    sql!(sql, draft.id, room, position, draft.author, draft.kind, draft.text, &draft.client_id, tx.now())
        .bind(text::fold(draft.text))
        .run(tx)
        .await?;
    sql!("UPDATE rooms SET last_position = $2 WHERE id = $1", room, position).run(tx).await?;
    Ok(())
}

pub async fn message(conn: &mut Conn, id: MessageId) -> Result<Option<Message>> {
    Ok(sql!(MESSAGES, id).push("m.id = $1").optional(conn).await?)
}

pub async fn messages(conn: &mut Conn, room: RoomId, before: i64, count: i64) -> Result<Vec<Message>> {
    let page = "room_id = $1 AND position < $2 ORDER BY position DESC LIMIT $3";
    Ok(sql!(MESSAGES, room, before, count).push(page).all(conn).await?)
}

pub async fn written_by(conn: &mut Conn, author: UserId) -> Result<Vec<Message>> {
    Ok(sql!(MESSAGES, author).push("author_id = $1 ORDER BY room_id, position").all(conn).await?)
}

pub async fn insert_mention(tx: &mut Tx, message: &Message, user: UserId, handle: &str) -> Result<()> {
    let sql = "INSERT INTO mentions (room_id, position, user_id, handle) VALUES ($1, $2, $3, $4)";
    sql!(sql, message.room_id, message.position, user, handle).run(tx).await?;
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
