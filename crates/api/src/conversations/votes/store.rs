//! The SQL of wallets, votes and the frozen count.

use waggle_core::{
    ids::{ConversationId, ParticipantId, ResponseId, UserId},
    results::{PublicBallot, ResultItem},
    votes::{Ballot, Wallet},
};
use waggle_db::{Conn, Tx, sql};

use crate::Result;

/// The visible proposals of `$1`, each with its totals.
const TALLY: &str = "SELECT r.id AS response_id, r.number, r.text, FALSE AS removed,
      CAST(COALESCE(SUM(v.votes), 0) AS BIGINT) AS votes, COUNT(v.votes) AS voters,
      CAST(COALESCE(SUM(v.votes * v.votes), 0) AS BIGINT) AS credits
    FROM responses r LEFT JOIN votes v ON v.response_id = r.id
    WHERE r.conversation_id = $1 AND r.status = 'visible' GROUP BY r.id, r.number, r.text ORDER BY r.number";

/// With its receipt, whatever the phase. Someone who has never voted has an empty one, at version 0.
pub async fn wallet(conn: &mut Conn, conversation: ConversationId, user: UserId) -> Result<Wallet> {
    let sql = "SELECT w.version, w.receipt, v.response_id, v.votes
               FROM participants p JOIN wallets w ON w.participant_id = p.id
               LEFT JOIN votes v ON v.participant_id = p.id WHERE p.user_id = $1 AND p.conversation_id = $2";
    let mut rows: Vec<(i64, String, Option<ResponseId>, Option<i64>)> =
        sql!(sql, user, conversation).all(conn).await?;
    let ballot = Ballot::new(rows.iter().filter_map(|&(_, _, proposal, votes)| proposal.zip(votes)))?;
    let (version, receipt) = rows.pop().map(|(version, receipt, ..)| (version, receipt)).unzip();
    Ok(Wallet { receipt, ..Wallet::new(ballot, version.unwrap_or(0)) })
}

/// Writes the difference between the wallet as it was and `ballot`.
pub async fn save(
    tx: &mut Tx,
    conversation: ConversationId,
    voter: ParticipantId,
    before: Wallet,
    ballot: Ballot,
) -> Result<Wallet> {
    if ballot == before.votes {
        return Ok(before);
    }
    let after = Wallet::new(ballot, before.version + 1);
    let sql = "INSERT INTO wallets (participant_id, conversation_id, receipt, spent, version) VALUES ($1, $2, $3, $4, $5)
               ON CONFLICT (participant_id) DO UPDATE SET spent = $4, version = $5";
    sql!(sql, voter, conversation, new_receipt(), after.spent, after.version).run(tx).await?;
    for (proposal, _) in before.votes.iter().filter(|&(proposal, _)| after.votes.on(proposal) == 0) {
        sql!("DELETE FROM votes WHERE participant_id = $1 AND response_id = $2", voter, proposal)
            .run(tx)
            .await?;
    }
    for (proposal, votes) in
        after.votes.iter().filter(|&(proposal, votes)| before.votes.on(proposal) != votes)
    {
        let sql = "INSERT INTO votes (participant_id, response_id, votes) VALUES ($1, $2, $3)
                   ON CONFLICT (participant_id, response_id) DO UPDATE SET votes = $3";
        sql!(sql, voter, proposal, votes).run(tx).await?;
    }
    Ok(after)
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
