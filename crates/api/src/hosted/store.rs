//! The SQL of hosted agents' rooms, turns, hops and budgets.

use waggle_core::ids::{HiveId, MessageId, RoomId, TurnId, UserId};
use waggle_db::{Conn, Tx, sql};
use waggle_platform::Result;
use waggle_providers::chat;

use super::DAY_MILLIS;

#[derive(sqlx_macros::FromRow)]
pub struct Turn {
    pub id: TurnId,
    pub room_id: RoomId,
    pub agent_id: UserId,
    pub message_id: MessageId,
    pub about_poll: bool,
    /// 1 for a turn that a person set off.
    pub hop: i64,
    pub transcript: Option<String>,
    /// It rises when a message that the turn may have read is taken back.
    pub restarts: i64,
}

pub async fn agents_in(conn: &mut Conn, room: RoomId) -> Result<Vec<UserId>> {
    Ok(sql!("SELECT agent_id FROM room_agents WHERE room_id = $1", room).column(conn).await?)
}

pub async fn set_in_room(tx: &mut Tx, room: RoomId, agent: UserId, in_room: bool) -> Result<()> {
    let sql = match in_room {
        true => "INSERT INTO room_agents (room_id, agent_id) VALUES ($1, $2)",
        false => "DELETE FROM room_agents WHERE room_id = $1 AND agent_id = $2",
    };
    sql!(sql, room, agent).run(tx).await?;
    Ok(())
}

pub async fn hops(conn: &mut Conn, room: RoomId) -> Result<i64> {
    Ok(sql!("SELECT hops FROM room_hops WHERE room_id = $1", room).number(conn).await?)
}

pub async fn set_hops(tx: &mut Tx, room: RoomId, hops: i64) -> Result<()> {
    let sql =
        "INSERT INTO room_hops (room_id, hops) VALUES ($1, $2) ON CONFLICT (room_id) DO UPDATE SET hops = $2";
    sql!(sql, room, hops).run(tx).await?;
    Ok(())
}

pub async fn clear_hops(tx: &mut Tx, room: RoomId) -> Result<()> {
    sql!("DELETE FROM room_hops WHERE room_id = $1", room).run(tx).await?;
    Ok(())
}

pub async fn insert_turn(tx: &mut Tx, turn: &Turn) -> Result<()> {
    let sql = "INSERT INTO agent_turns (id, room_id, agent_id, message_id, about_poll, hop)
               VALUES ($1, $2, $3, $4, $5, $6)";
    sql!(sql, turn.id, turn.room_id, turn.agent_id, turn.message_id, turn.about_poll, turn.hop)
        .run(tx)
        .await?;
    Ok(())
}

pub async fn turn(conn: &mut Conn, id: TurnId) -> Result<Option<Turn>> {
    Ok(sql!("SELECT * FROM agent_turns WHERE id = $1", id).optional(conn).await?)
}

/// Whether a turn that answers a mention has yet to read the room.
pub async fn has_unstarted_reply(conn: &mut Conn, room: RoomId, agent: UserId) -> Result<bool> {
    let sql = "SELECT id FROM agent_turns
               WHERE room_id = $1 AND agent_id = $2 AND NOT about_poll AND transcript IS NULL AND notice_id IS NULL";
    Ok(sql!(sql, room, agent).exists(conn).await?)
}

/// False if the turn is gone, or must start again.
pub async fn set_transcript(tx: &mut Tx, turn: &Turn, transcript: &[chat::Message]) -> Result<bool> {
    let sql = "UPDATE agent_turns SET transcript = $3 WHERE id = $1 AND restarts = $2";
    Ok(sql!(sql, turn.id, turn.restarts, serde_json::to_string(transcript)?).run(tx).await? == 1)
}

pub async fn restart_turns(tx: &mut Tx, room: RoomId) -> Result<()> {
    sql!("UPDATE agent_turns SET transcript = NULL, restarts = restarts + 1 WHERE room_id = $1", room)
        .run(tx)
        .await?;
    Ok(())
}

/// The turns that a message set off or tells the failure of. It gives the notices of those that had failed.
pub async fn delete_turns_of(tx: &mut Tx, message: MessageId) -> Result<Vec<MessageId>> {
    let sql = "DELETE FROM agent_turns WHERE message_id = $1 OR notice_id = $1 RETURNING notice_id";
    Ok(sql!(sql, message).column::<Option<MessageId>>(tx).await?.into_iter().flatten().collect())
}

pub async fn delete_turn(tx: &mut Tx, id: TurnId) -> Result<()> {
    sql!("DELETE FROM agent_turns WHERE id = $1", id).run(tx).await?;
    Ok(())
}

pub async fn set_failed(tx: &mut Tx, id: TurnId, notice: MessageId) -> Result<()> {
    sql!("UPDATE agent_turns SET notice_id = $2 WHERE id = $1", id, notice).run(tx).await?;
    Ok(())
}

/// The turn whose failure this notice tells, which then no longer counts as failed.
pub async fn take_failed(tx: &mut Tx, notice: MessageId) -> Result<Option<Turn>> {
    Ok(sql!("UPDATE agent_turns SET notice_id = NULL WHERE notice_id = $1 RETURNING *", notice)
        .optional(tx)
        .await?)
}

pub async fn failed_among(conn: &mut Conn, notices: Vec<MessageId>) -> Result<Vec<MessageId>> {
    Ok(sql!("SELECT notice_id FROM agent_turns WHERE notice_id IN ").push_list(notices).column(conn).await?)
}

/// Counts one call against today's budget, or answers false if `most` were made.
pub async fn count_call(tx: &mut Tx, hive: HiveId, most: u32) -> Result<bool> {
    let sql =
        "INSERT INTO model_calls (hive_id, day, calls) VALUES ($1, $2, 1) ON CONFLICT (hive_id) DO UPDATE
               SET day = $2, calls = CASE WHEN model_calls.day = $2 THEN model_calls.calls + 1 ELSE 1 END
               WHERE model_calls.day <> $2 OR model_calls.calls < $3";
    Ok(most > 0 && sql!(sql, hive, tx.now().millis() / DAY_MILLIS, i64::from(most)).run(tx).await? == 1)
}
