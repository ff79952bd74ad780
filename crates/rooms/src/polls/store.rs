//! The SQL of polls and their votes.

use std::collections::HashMap;

use uuid::Uuid;
use waggle_core::{
    Timestamp,
    accounts::{User, UserKind},
    ids::{DecisionId, HiveId, MessageId, PollId, PollOptionId, RoomId, UserId},
    polls::{NewPoll, PollBallot, PollVote},
    rules::Threshold,
    text,
};
use waggle_db::{Conn, Tx, sql};
use waggle_platform::{
    Result,
    http::{Newest, Paging},
};

use crate::rooms::messages::Posted;

const POLLS: &str = "SELECT p.*, u.kind = 'agent' AS by_agent FROM polls p JOIN users u ON u.id = creator_id
     WHERE removed_with IS NULL AND ";
const VOTES: &str = "SELECT v.place, voter_id, name, kind, reason, voted_at
                     FROM poll_votes v JOIN users u ON u.id = voter_id";

#[derive(sqlx_macros::FromRow)]
pub struct PollRow {
    pub id: PollId,
    pub room_id: RoomId,
    pub hive_id: HiveId,
    pub message_id: MessageId,
    pub creator_id: UserId,
    pub decision_id: Option<DecisionId>,
    pub by_agent: bool,
    pub question: String,
    pub allow_multiple: bool,
    pub anonymous: bool,
    pub llms_can_vote: bool,
    pub hide_results: bool,
    pub quorum: Option<i64>,
    pub threshold: Option<Threshold>,
    pub closes_at: Option<Timestamp>,
    pub created_at: Timestamp,
    pub closed_at: Option<Timestamp>,
    pub closed_by: Option<UserId>,
    pub eligible: i64,
    pub people: i64,
    pub agents: i64,
    /// Voters whose votes were withdrawn while the results were hidden.
    pub departed: i64,
    pub revision: i64,
}

impl PollRow {
    /// A poll is closed from the instant of its deadline, whether or not a worker has recorded that.
    pub fn closed_at(&self, now: Timestamp) -> Option<Timestamp> {
        self.closed_at.or(self.closes_at.filter(|&deadline| deadline <= now))
    }

    /// Until the close it counts the departed too, or a departure would tell that they had voted.
    pub fn turnout(&self, now: Timestamp) -> i64 {
        self.people + self.agents + if self.closed_at(now).is_none() { self.departed } else { 0 }
    }

    pub fn seconds_to_close(&self, now: Timestamp) -> Option<f64> {
        self.closed_at(now).map(|closed| closed.since(self.created_at).as_secs_f64())
    }
}

#[derive(sqlx_macros::FromRow)]
pub struct StoredOption {
    pub id: PollOptionId,
    pub text: String,
    pub description: Option<String>,
    pub people: i64,
    pub agents: i64,
}

pub async fn insert(
    tx: &mut Tx,
    id: PollId,
    decision: Option<DecisionId>,
    posted: &Posted,
    input: &NewPoll,
    eligible: i64,
) -> Result<()> {
    let Posted { room, message, .. } = posted;
    let sql =
        "INSERT INTO polls (id, room_id, hive_id, message_id, creator_id, question, closes_at, created_at,
                                  eligible, decision_id, quorum, threshold, allow_multiple, anonymous, llms_can_vote, hide_results)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16)";
    let query = sql!(sql, id, room.id, room.hive_id, message.id, message.author_id, &input.question);
    let query = query.bind(input.closes_at).bind(message.created_at).bind(eligible).bind(decision);
    let query = query.bind(input.quorum.map(i64::from)).bind(input.threshold);
    let flags = [input.allow_multiple, input.anonymous, input.llms_can_vote, input.hide_results];
    flags.into_iter().fold(query, |query, flag| query.bind(flag == Some(true))).run(tx).await?;
    for (place, option) in (0i64..).zip(&input.options) {
        let sql =
            "INSERT INTO poll_options (id, poll_id, place, text, description) VALUES ($1, $2, $3, $4, $5)";
        sql!(sql, Uuid::new_v4(), id, place, &option.text, &option.description).run(tx).await?;
    }
    Ok(())
}

pub async fn revise(tx: &mut Tx, id: PollId, eligible: i64) -> Result<()> {
    sql!("UPDATE polls SET revision = revision + 1, eligible = $2 WHERE id = $1", id, eligible)
        .run(tx)
        .await?;
    Ok(())
}

pub async fn close(tx: &mut Tx, id: PollId, at: Timestamp, by: Option<UserId>) -> Result<()> {
    sql!("UPDATE polls SET closed_at = $2, closed_by = $3 WHERE id = $1", id, at, by).run(tx).await?;
    Ok(())
}

pub async fn poll(conn: &mut Conn, id: PollId) -> Result<Option<PollRow>> {
    Ok(sql!(POLLS, id).push("p.id = $1").optional(conn).await?)
}

pub async fn shown_by(conn: &mut Conn, message: MessageId) -> Result<Option<PollRow>> {
    Ok(sql!(POLLS, message).push("message_id = $1").optional(conn).await?)
}

pub async fn in_room(
    conn: &mut Conn,
    room: RoomId,
    only_open: bool,
    paging: &Paging<Newest>,
) -> Result<Vec<PollRow>> {
    let mut query = sql!(POLLS, room).push("room_id = $1");
    if only_open {
        query =
            query.push(" AND closed_at IS NULL AND (closes_at IS NULL OR closes_at > $2)").bind(conn.now());
    }
    Ok(paging.newest(query, "p.created_at", "p.id").all(conn).await?)
}

pub async fn in_hive(conn: &mut Conn, hive: HiveId) -> Result<Vec<PollRow>> {
    Ok(sql!(POLLS, hive).push("hive_id = $1").all(conn).await?)
}

pub async fn options(conn: &mut Conn, poll: PollId) -> Result<Vec<StoredOption>> {
    let sql =
        "SELECT id, text, description, people, agents FROM poll_options WHERE poll_id = $1 ORDER BY place";
    Ok(sql!(sql, poll).all(conn).await?)
}

/// In a fixed order, so that they can be locked one after another.
pub async fn voted_in(conn: &mut Conn, voter: UserId) -> Result<Vec<PollRow>> {
    let rest = "p.id IN (SELECT poll_id FROM poll_votes WHERE voter_id = $1) ORDER BY p.id";
    Ok(sql!(POLLS, voter).push(rest).all(conn).await?)
}

/// Those who have a vote in an open poll of a hive that they are not in.
pub async fn former_members(conn: &mut Conn) -> Result<Vec<(HiveId, UserId)>> {
    let sql = "SELECT DISTINCT p.hive_id, voter_id FROM polls p JOIN poll_votes ON poll_id = p.id
               WHERE closed_at IS NULL AND (hide_results OR NOT anonymous)
                 AND NOT EXISTS (SELECT 1 FROM members m WHERE m.hive_id = p.hive_id AND m.user_id = voter_id)";
    Ok(sql!(sql).all(conn).await?)
}

pub async fn count_departed(tx: &mut Tx, id: PollId) -> Result<()> {
    sql!("UPDATE polls SET departed = departed + 1 WHERE id = $1", id).run(tx).await?;
    Ok(())
}

/// Hides the polls whose `column` is one of `among`, for the purge of `with`. Each comes with when it closed.
pub async fn hide(
    tx: &mut Tx,
    with: Uuid,
    column: &str,
    among: Vec<Uuid>,
) -> Result<Vec<(PollId, Option<Timestamp>)>> {
    let hiding = |rest| sql!("UPDATE polls SET removed_with = $1 WHERE ", with).push(rest).push(column);
    // One that is deleted already must be gone before its room is, whichever purge runs first.
    hiding("removed_with IS NOT NULL AND ").push(" IN ").push_list(among.clone()).run(tx).await?;
    let query = hiding("removed_with IS NULL AND ").push(" IN ").push_list(among);
    let query = query.push(" RETURNING id, COALESCE(closed_at, CASE WHEN closes_at <= ").push_bind(tx.now());
    Ok(query.push(" THEN closes_at END)").all(tx).await?)
}

pub async fn insert_vote(tx: &mut Tx, poll: &PollRow, voter: &User, ballot: &PollBallot) -> Result<()> {
    let (place, time) = if poll.anonymous {
        (rand::random_range(0..i64::MAX), None)
    } else {
        (poll.revision, Some(tx.now()))
    };
    let sql = "INSERT INTO poll_votes (poll_id, voter_id, place, reason, voted_at, search_text)
               VALUES ($1, $2, $3, $4, $5, $6)";
    let search_text = text::search_form(ballot.reason.as_deref().unwrap_or_default());
    sql!(sql, poll.id, voter.id, place, &ballot.reason, time, search_text).run(tx).await?;
    for &option in &ballot.option_ids {
        let sql = "INSERT INTO poll_choices (poll_id, place, option_id) VALUES ($1, $2, $3)";
        sql!(sql, poll.id, place, option).run(tx).await?;
    }
    count(tx, poll.id, place, voter.kind, 1).await
}

/// False if there was none.
pub async fn delete_vote(tx: &mut Tx, poll: PollId, voter: UserId) -> Result<bool> {
    let sql = "SELECT place, kind FROM poll_votes JOIN users u ON u.id = voter_id WHERE poll_id = $1 AND voter_id = $2";
    let Some((place, kind)) = sql!(sql, poll, voter).optional(tx).await? else { return Ok(false) };
    count(tx, poll, place, kind, -1).await?;
    sql!("DELETE FROM poll_votes WHERE poll_id = $1 AND place = $2", poll, place).run(tx).await?;
    Ok(true)
}

/// Adds a vote to the running counts, or takes it out of them.
async fn count(tx: &mut Tx, poll: PollId, place: i64, kind: UserKind, step: i64) -> Result<()> {
    let (people, agents) = if kind == UserKind::Agent { (0, step) } else { (step, 0) };
    let sql = "UPDATE polls SET people = people + $2, agents = agents + $3 WHERE id = $1";
    sql!(sql, poll, people, agents).run(tx).await?;
    let sql = "UPDATE poll_options SET people = people + $2, agents = agents + $3
               WHERE id IN (SELECT option_id FROM poll_choices WHERE poll_id = $1 AND place = $4)";
    sql!(sql, poll, people, agents, place).run(tx).await?;
    Ok(())
}

pub enum Which {
    By(UserId),
    /// The latest so many for one option.
    For(PollOptionId, i64),
    Page {
        before: i64,
        count: i64,
    },
}

/// Votes with their place, the highest first.
pub async fn votes(
    conn: &mut Conn,
    poll: PollId,
    which: Which,
    only_reasoned: bool,
) -> Result<Vec<(i64, PollVote)>> {
    let wanted = " WHERE v.poll_id = $1 AND (reason IS NOT NULL OR NOT $2) AND ";
    let query = sql!(VOTES, poll, only_reasoned);
    let query = match which {
        Which::By(voter) => query.push(wanted).push("voter_id = $3").bind(voter),
        Which::For(option, count) => {
            let query = query
                .push(" JOIN poll_choices c ON c.poll_id = v.poll_id AND c.place = v.place")
                .push(wanted);
            query.push("option_id = $3 ORDER BY c.place DESC LIMIT $4").bind(option).bind(count)
        }
        Which::Page { before, count } => {
            query.push(wanted).push("v.place < $3 ORDER BY v.place DESC LIMIT $4").bind(before).bind(count)
        }
    };
    let rows: Vec<(i64, _, _, _, _, _)> = query.all(conn).await?;
    let mut chosen = choices(conn, poll, rows.iter().map(|row| row.0).collect()).await?;
    let vote = |(place, voter_id, voter_name, voter_kind, reason, voted_at)| {
        let option_ids = chosen.remove(&place).unwrap_or_default();
        (place, PollVote { voter_id, voter_name, voter_kind, option_ids, reason, voted_at })
    };
    Ok(rows.into_iter().map(vote).collect())
}

async fn choices(conn: &mut Conn, poll: PollId, places: Vec<i64>) -> Result<HashMap<i64, Vec<PollOptionId>>> {
    let mut chosen = HashMap::<_, Vec<_>>::new();
    if !places.is_empty() {
        let sql = "SELECT c.place, option_id FROM poll_choices c JOIN poll_options o ON o.id = option_id
                   WHERE c.poll_id = $1 AND c.place IN ";
        for (place, option) in sql!(sql, poll).push_list(places).push(" ORDER BY o.place").all(conn).await? {
            chosen.entry(place).or_default().push(option);
        }
    }
    Ok(chosen)
}
