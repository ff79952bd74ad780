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

const OPEN: &str = "removed_with IS NULL AND closed_at IS NULL AND (closes_at IS NULL OR closes_at > $1)";

/// Newest first, each with its id.
async fn open(conn: &mut Conn, hive: HiveId, condition: &str) -> Result<Vec<(PollId, Lead)>> {
    let sql = format!(
        "SELECT id, room_id, message_id, question FROM polls WHERE hive_id = $2 AND {OPEN} AND {condition}
         ORDER BY created_at DESC, id"
    );
    let with_id =
        |(id, room, message, question): (_, _, _, String)| (id, lead(hive, room, message, &question));
    Ok(sql!(sql, conn.now(), hive).all(conn).await?.into_iter().map(with_id).collect())
}

fn lead(hive: HiveId, room: RoomId, message: MessageId, question: &str) -> Lead {
    Lead::new(
        LeadKind::Poll,
        question,
        &reader::say(phrase!("lead-open-poll")),
        paths::message(hive, room, message),
    )
}

/// The newest `count` that take votes.
pub async fn open_in_hive(conn: &mut Conn, hive: HiveId, count: i64) -> Result<Vec<PollId>> {
    let polls =
        open(conn, hive, "room_id NOT IN (SELECT id FROM rooms WHERE hive_id = $2 AND archived)").await?;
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
        format!("SELECT decision_id FROM polls WHERE room_id = $2 AND decision_id IS NOT NULL AND {OPEN}");
    Ok(sql!(sql, conn.now(), room).column(conn).await?)
}

/// Open polls by their questions, as the log holds the closed ones; and the reasons that show, never with a voter.
pub async fn find(conn: &mut Conn, hives: &[HiveId], wanted: &Wanted) -> Result<Vec<(HiveId, Lead)>> {
    let sql =
        format!("SELECT hive_id, room_id, message_id, question FROM polls WHERE {OPEN} AND hive_id IN ");
    let query = sql!(sql, conn.now()).push_list(hives).push(" ORDER BY created_at DESC, id");
    let (polls, mut found) = (query.all::<(HiveId, RoomId, MessageId, String)>(conn).await?, Vec::new());
    for (hive, room, message, question) in wanted.among(polls, |poll| (poll.0, &poll.3)) {
        found.push((hive, lead(hive, room, message, &question)));
    }

    let sql = "SELECT hive_id, room_id, message_id, question, reason, created_at, place
               FROM polls p JOIN poll_votes v ON v.poll_id = p.id WHERE removed_with IS NULL AND reason IS NOT NULL AND ";
    let first = ("created_at DESC, place DESC", Wanted::EACH);
    let query = sql!("", conn.now()).first_of_each(hives, first, |query, hive| {
        query
            .push(sql)
            .push(view::SHOWS_REASONS)
            .push(" AND hive_id = ")
            .push_bind(hive)
            .containing("search_text", &wanted.words)
    });
    for (hive, room, message, question, reason) in
        query.all::<(HiveId, RoomId, MessageId, String, String)>(conn).await?
    {
        let (detail, path) =
            (phrase!("lead-reason-in", question = question), paths::message(hive, room, message));
        found
            .push((hive, Lead::new(LeadKind::Message, &wanted.excerpt(&reason), &reader::say(detail), path)));
    }
    Ok(found)
}

/// Tell it to `person` alone.
pub async fn has_voted(conn: &mut Conn, poll: PollId, person: UserId) -> Result<bool> {
    Ok(view::vote_of(conn, poll, Some(person)).await?.is_some())
}
