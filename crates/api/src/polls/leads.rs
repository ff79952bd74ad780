//! What the home page, the one search and the reminders read of polls.

use waggle_core::{
    ids::{HiveId, PollId, RoomId, UserId},
    overview::{Lead, LeadKind, Wanted},
    paths,
};
use waggle_db::{Conn, sql};

use super::view;
use crate::Result;

const OPEN: &str =
    " FROM polls WHERE hive_id = $1 AND closed_at IS NULL AND (closes_at IS NULL OR closes_at > $2)
                    ORDER BY created_at DESC, id";

/// The newest `count`.
pub async fn open_in_hive(conn: &mut Conn, hive: HiveId, count: i64) -> Result<Vec<PollId>> {
    Ok(sql!("SELECT id", hive, conn.now(), count).push(OPEN).push(" LIMIT $3").column(conn).await?)
}

/// Open polls by their questions. The log holds the closed ones.
pub async fn find(conn: &mut Conn, hive: HiveId, wanted: &Wanted) -> Result<Vec<Lead>> {
    let polls =
        sql!("SELECT room_id, question", hive, conn.now()).push(OPEN).all::<(RoomId, String)>(conn).await?;
    let lead = |(room, question): (_, String)| {
        Lead::new(LeadKind::Poll, &question, "Open poll", paths::room(hive, room))
    };
    Ok(wanted.among(polls.into_iter().map(lead)))
}

/// Tell it to `person` alone.
pub async fn has_voted(conn: &mut Conn, poll: PollId, person: UserId) -> Result<bool> {
    Ok(view::vote_of(conn, poll, Some(person)).await?.is_some())
}
