//! The SQL of wallets, votes and the frozen count.

use std::{collections::HashMap, mem};

use uuid::Uuid;
use waggle_core::{
    ids::{ConversationId, ParticipantId, ResponseId, UserId},
    results::{PublicBallot, ResultItem},
    votes::Ballot,
};
use waggle_db::{Conn, MOST_VALUES, Tx, sql};

use crate::{Error, Result};

/// The visible proposals of `$1`, each with its totals.
const TALLY: &str = "SELECT r.id AS response_id, r.number, r.text, FALSE AS removed,
      CAST(COALESCE(SUM(v.votes), 0) AS BIGINT) AS votes, COUNT(v.votes) AS voters,
      CAST(COALESCE(SUM(v.votes * v.votes), 0) AS BIGINT) AS credits
    FROM responses r LEFT JOIN votes v ON v.response_id = r.id
    WHERE r.conversation_id = $1 AND r.status = 'visible' GROUP BY r.id, r.number, r.text ORDER BY r.number";

/// A wallet that was read, and may be changed and saved.
pub struct Held {
    voter: ParticipantId,
    pub receipt: String,
    pub version: i64,
    pub ballot: Ballot,
    /// The ballot that is stored, once this one has been changed.
    stored: Option<Ballot>,
}

impl Held {
    pub fn new(voter: ParticipantId) -> Self {
        Self { voter, receipt: new_receipt(), version: 0, ballot: Ballot::default(), stored: None }
    }

    pub fn set(&mut self, ballot: Ballot) {
        if ballot != self.ballot {
            self.version += 1;
            self.stored.get_or_insert(mem::replace(&mut self.ballot, ballot));
        }
    }
}

/// Of those of these users who have ever voted.
pub async fn wallets(
    conn: &mut Conn,
    conversation: ConversationId,
    users: &[UserId],
) -> Result<HashMap<UserId, Held>> {
    type Row = (UserId, ParticipantId, String, i64, Option<String>);
    // A ballot comes as one text, since the driver's cost is by the row.
    let sql = format!(
        "SELECT p.user_id, p.id, w.receipt, w.version,
           (SELECT string_agg({} || '=' || CAST(votes AS TEXT), ' ') FROM votes WHERE participant_id = p.id)
         FROM participants p JOIN wallets w ON w.participant_id = p.id WHERE p.conversation_id = $1 AND p.user_id IN ",
        conn.id_as_text("response_id")
    );
    let rows: Vec<Row> = sql!(sql, conversation).push_list(users).all(conn).await?;
    let held = |(user, voter, receipt, version, votes): Row| {
        let votes: Option<Vec<_>> = votes.unwrap_or_default().split_terminator(' ').map(read_votes).collect();
        let ballot = Ballot::new(votes.ok_or_else(|| Error::internal("a ballot could not be read"))?)?;
        Ok((user, Held { voter, receipt, version, ballot, stored: None }))
    };
    rows.into_iter().map(held).collect()
}

fn read_votes(pair: &str) -> Option<(ResponseId, i64)> {
    let (proposal, votes) = pair.split_once('=')?;
    Some((Uuid::try_parse(proposal).ok()?.into(), votes.parse().ok()?))
}

/// Writes what has changed in these wallets.
pub async fn save(tx: &mut Tx, conversation: ConversationId, wallets: &HashMap<UserId, Held>) -> Result<()> {
    let mut insert =
        sql!("INSERT INTO wallets (participant_id, conversation_id, receipt, spent, version) VALUES ");
    let (mut changed, mut set, mut emptied) = (false, Vec::new(), Vec::new());
    for held in wallets.values() {
        let (Some(before), after, voter) = (&held.stored, &held.ballot, held.voter) else { continue };
        insert = insert
            .bind(voter)
            .bind(conversation)
            .bind(&held.receipt)
            .bind(after.spent())
            .bind(held.version)
            .end_row();
        changed = true;
        set.extend(
            after.iter().filter(|&(id, votes)| before.on(id) != votes).map(|(id, votes)| (voter, id, votes)),
        );
        emptied.extend(before.iter().filter(|&(id, _)| after.on(id) == 0).map(|(id, _)| (voter, id)));
    }
    if changed {
        let update =
            " ON CONFLICT (participant_id) DO UPDATE SET spent = excluded.spent, version = excluded.version";
        insert.push(update).run(tx).await?;
    }
    for chunk in set.chunks(MOST_VALUES / 3) {
        let insert = sql!("INSERT INTO votes (participant_id, response_id, votes) VALUES ");
        let insert = chunk
            .iter()
            .fold(insert, |query, &(voter, id, votes)| query.bind(voter).bind(id).bind(votes).end_row());
        insert
            .push(" ON CONFLICT (participant_id, response_id) DO UPDATE SET votes = excluded.votes")
            .run(tx)
            .await?;
    }
    for (voter, proposal) in emptied {
        sql!("DELETE FROM votes WHERE participant_id = $1 AND response_id = $2", voter, proposal)
            .run(tx)
            .await?;
    }
    Ok(())
}

/// 16 random characters in fours, with none that is easily misread. It starts with a letter, so that a spreadsheet
/// never takes it for a number.
fn new_receipt() -> String {
    const ALPHABET: &[u8] = b"ABCDEFGHJKMNPQRSTVWXYZ23456789";
    const LETTERS: usize = 22;
    let character = |place| match place {
        0 => char::from(ALPHABET[rand::random_range(0..LETTERS)]),
        4 | 9 | 14 => '-',
        _ => char::from(ALPHABET[rand::random_range(0..ALPHABET.len())]),
    };
    (0..19).map(character).collect()
}

/// Gives every voter their credits on this proposal back. Call it under the conversation's exclusive lock.
pub async fn refund(tx: &mut Tx, proposal: ResponseId) -> Result<()> {
    let sql = "UPDATE wallets SET version = version + 1, spent = spent -
                 (SELECT votes * votes FROM votes WHERE participant_id = wallets.participant_id AND response_id = $1)
               WHERE participant_id IN (SELECT participant_id FROM votes WHERE response_id = $1)";
    sql!(sql, proposal).run(tx).await?;
    sql!("DELETE FROM votes WHERE response_id = $1", proposal).run(tx).await?;
    Ok(())
}

/// Whether anyone has ever voted, even if they took it back.
pub async fn any_ballot(conn: &mut Conn, conversation: ConversationId) -> Result<bool> {
    Ok(sql!("SELECT receipt FROM wallets WHERE conversation_id = $1", conversation).exists(conn).await?)
}

pub async fn voter_count(conn: &mut Conn, conversation: ConversationId) -> Result<i64> {
    Ok(sql!("SELECT COUNT(*) FROM wallets WHERE conversation_id = $1 AND spent > 0", conversation)
        .number(conn)
        .await?)
}

pub async fn tally(conn: &mut Conn, conversation: ConversationId) -> Result<Vec<ResultItem>> {
    Ok(sql!(TALLY, conversation).all(conn).await?)
}

pub async fn freeze(tx: &mut Tx, conversation: ConversationId) -> Result<()> {
    let insert = "INSERT INTO results (response_id, conversation_id, votes, voters, credits)
                  SELECT response_id, $1, votes, voters, credits FROM (";
    sql!(insert, conversation).push(TALLY).push(") AS tally").run(tx).await?;
    Ok(())
}

/// A proposal that was hidden after the close keeps its votes, and loses its text.
pub async fn frozen(conn: &mut Conn, conversation: ConversationId) -> Result<Vec<ResultItem>> {
    let sql = "SELECT response_id, CASE WHEN status = 'visible' THEN text ELSE '' END AS text,
                 status <> 'visible' AS removed, votes, voters, credits
               FROM results JOIN responses ON id = response_id WHERE results.conversation_id = $1 ORDER BY number";
    Ok(sql!(sql, conversation).all(conn).await?)
}

/// Up to `limit` ballots whose receipts sort after `after`, or only the one with `receipt`.
pub async fn ballots(
    conn: &mut Conn,
    conversation: ConversationId,
    receipt: Option<&str>,
    after: &str,
    limit: i64,
) -> Result<Vec<PublicBallot>> {
    let sql = "SELECT receipt, response_id, votes FROM votes JOIN
                 (SELECT participant_id AS voter, receipt FROM wallets
                  WHERE conversation_id = $1 AND spent > 0 AND receipt > $2 AND ($3 IS NULL OR receipt = $3)
                  ORDER BY receipt LIMIT $4) AS page ON voter = participant_id
               ORDER BY receipt";
    let rows: Vec<(String, ResponseId, i64)> =
        sql!(sql, conversation, after, receipt, limit).all(conn).await?;
    let ballot = |rows: &[(String, ResponseId, i64)]| {
        let votes = Ballot::new(rows.iter().map(|&(_, proposal, votes)| (proposal, votes)))?;
        Ok(PublicBallot { receipt: rows[0].0.clone(), votes })
    };
    rows.chunk_by(|a, b| a.0 == b.0).map(ballot).collect()
}
