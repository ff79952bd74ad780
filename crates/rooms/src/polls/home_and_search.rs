//! What the home page, the one search and the reminders read of polls.

use waggle_core::{
    accounts::UserKind,
    ids::{DecisionId, HiveId, MessageId, PollId, RoomId, UserId},
    overview::{Lead, LeadKind, Wanted},
    paths, phrase,
};
use waggle_db::{Conn, sql};
use waggle_platform::{Result, reader};

use super::view;

const OPEN: &str = "removed_with IS NULL AND closed_at IS NULL AND (closes_at IS NULL OR closes_at > $2)";

/// Newest first, each with its id.
async fn open(conn: &mut Conn, hive: HiveId, condition: &str) -> Result<Vec<(PollId, Lead)>> {
    let sql = format!(
        "SELECT id, room_id, message_id, question FROM polls WHERE hive_id = $1 AND {OPEN} AND {condition}
         ORDER BY created_at DESC, id"
    );
    let lead = |(id, room, message, question): (_, _, _, String)| {
        (
            id,
            Lead::new(
                LeadKind::Poll,
                &question,
                &reader::say(phrase!("lead-open-poll")),
                paths::message(hive, room, message),
            ),
        )
    };
    Ok(sql!(sql, hive, conn.now()).all(conn).await?.into_iter().map(lead).collect())
}

/// The newest `count` that take votes.
pub async fn open_in_hive(conn: &mut Conn, hive: HiveId, count: i64) -> Result<Vec<PollId>> {
    let polls =
        open(conn, hive, "room_id NOT IN (SELECT id FROM rooms WHERE hive_id = $1 AND archived)").await?;
    Ok(polls.into_iter().map(|(id, _)| id).take(count as usize).collect())
}

/// The open polls in which a member's vote would stay if they left. It is the same whether or not they have voted.
pub async fn keeping_ballots(conn: &mut Conn, hive: HiveId, member: UserKind) -> Result<Vec<Lead>> {
    let condition = match member {
        UserKind::Agent => "anonymous AND NOT hide_results AND llms_can_vote",
        _ => "anonymous AND NOT hide_results",
    };
    Ok(open(conn, hive, condition).await?.into_iter().map(|(_, lead)| lead).collect())
}

/// The agents' questions that a room's open polls were made from.
pub async fn deciding(conn: &mut Conn, room: RoomId) -> Result<Vec<DecisionId>> {
    let sql =
        format!("SELECT decision_id FROM polls WHERE room_id = $1 AND decision_id IS NOT NULL AND {OPEN}");
    Ok(sql!(sql, room, conn.now()).column(conn).await?)
}

/// Open polls by their questions, as the log holds the closed ones; and the reasons that show, never with a voter.
pub async fn find(conn: &mut Conn, hive: HiveId, wanted: &Wanted) -> Result<Vec<Lead>> {
    let mut found = wanted.among(open(conn, hive, "TRUE").await?.into_iter().map(|(_, lead)| lead));
    let sql =
        "SELECT room_id, message_id, question, reason FROM polls p JOIN poll_votes v ON v.poll_id = p.id
               WHERE hive_id = $1 AND removed_with IS NULL AND reason IS NOT NULL AND ";
    let query =
        sql!(sql, hive, conn.now()).push(view::SHOWS_REASONS).containing("search_text", &wanted.words);
    let query = query.push(" ORDER BY created_at DESC, place DESC LIMIT ").push_bind(Wanted::EACH as i64);
    for (room, message, question, reason) in query.all::<(RoomId, MessageId, String, String)>(conn).await? {
        let (detail, path) =
            (phrase!("lead-reason-in", question = question), paths::message(hive, room, message));
        found.push(Lead::new(LeadKind::Message, &wanted.excerpt(&reason), &reader::say(detail), path));
    }
    Ok(found)
}

/// Tell it to `person` alone.
pub async fn has_voted(conn: &mut Conn, poll: PollId, person: UserId) -> Result<bool> {
    Ok(view::vote_of(conn, poll, Some(person)).await?.is_some())
}
