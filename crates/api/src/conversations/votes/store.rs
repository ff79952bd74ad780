//! The SQL of wallets and the frozen count. A wallet's row holds its whole ballot, so that a vote reads and writes
//! one row.

use std::collections::{BTreeSet, HashMap};

use futures_util::TryStreamExt;
use waggle_core::{
    ids::{ConversationId, ParticipantId, ResponseId, UserId},
    results::{PublicBallot, ResultItem},
    votes::{Ballot, cost},
};
use waggle_db::{Conn, MOST_VALUES, Tx, sql};

use crate::Result;

/// A wallet that was read, and may be changed and saved.
pub struct Held {
    voter: ParticipantId,
    pub receipt: String,
    pub version: i64,
    pub ballot: Ballot,
    changed: bool,
}

impl Held {
    pub fn new(voter: ParticipantId) -> Self {
        Self { voter, receipt: new_receipt(), version: 0, ballot: Ballot::default(), changed: false }
    }

    fn stored(voter: ParticipantId, receipt: String, version: i64, ballot: &str) -> Result<Self> {
        Ok(Self { voter, receipt, version, ballot: serde_json::from_str(ballot)?, changed: false })
    }

    pub fn set(&mut self, ballot: Ballot) {
        if ballot != self.ballot {
            (self.ballot, self.version, self.changed) = (ballot, self.version + 1, true);
        }
    }
}

/// Of those of these users who have ever voted.
pub async fn wallets(
    conn: &mut Conn,
    conversation: ConversationId,
    users: &[UserId],
) -> Result<HashMap<UserId, Held>> {
    type Row = (UserId, ParticipantId, String, i64, String);
    let sql = "SELECT p.user_id, p.id, w.receipt, w.version, w.ballot
               FROM participants p JOIN wallets w ON w.participant_id = p.id
               WHERE p.conversation_id = $1 AND p.user_id IN ";
    let rows: Vec<Row> = sql!(sql, conversation).push_list(users).all(conn).await?;
    let held = |(user, voter, receipt, version, ballot): Row| {
        Ok((user, Held::stored(voter, receipt, version, &ballot)?))
    };
    rows.into_iter().map(held).collect()
}

/// Writes those of these wallets that have changed.
pub async fn save(tx: &mut Tx, conversation: ConversationId, wallets: Vec<Held>) -> Result<()> {
    let changed: Vec<_> = wallets.into_iter().filter(|held| held.changed).collect();
    for chunk in changed.chunks(MOST_VALUES / 6) {
        let mut insert = sql!(
            "INSERT INTO wallets (participant_id, conversation_id, receipt, spent, version, ballot) VALUES "
        );
        for Held { voter, receipt, version, ballot, .. } in chunk {
            insert = insert.bind(voter).bind(conversation).bind(receipt).bind(ballot.spent()).bind(version);
            insert = insert.bind(serde_json::to_string(ballot)?).end_row();
        }
        let update = " ON CONFLICT (participant_id) DO UPDATE
                       SET spent = excluded.spent, version = excluded.version, ballot = excluded.ballot";
        insert.push(update).run(tx).await?;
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

/// Shows `look` every wallet that has votes in it.
async fn scan(
    conn: &mut Conn,
    conversation: ConversationId,
    mut look: impl FnMut(Held) -> Result<()>,
) -> Result<()> {
    let sql = "SELECT participant_id, receipt, version, ballot FROM wallets WHERE conversation_id = $1 AND spent > 0";
    let mut rows = sql!(sql, conversation).stream::<(ParticipantId, String, i64, String)>(conn);
    while let Some((voter, receipt, version, ballot)) = rows.try_next().await? {
        look(Held::stored(voter, receipt, version, &ballot)?)?;
    }
    Ok(())
}

/// Gives every voter their credits on these proposals back. Call it under the conversation's exclusive lock.
pub async fn refund(tx: &mut Tx, conversation: ConversationId, proposals: &[ResponseId]) -> Result<()> {
    let (proposals, mut refunded) = (BTreeSet::from_iter(proposals), Vec::new());
    let refund = |mut held: Held| {
        held.set(Ballot::new(held.ballot.iter().filter(|(proposal, _)| !proposals.contains(proposal)))?);
        refunded.extend(held.changed.then_some(held));
        Ok(())
    };
    scan(tx, conversation, refund).await?;
    save(tx, conversation, refunded).await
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

/// The visible proposals, each with its totals.
pub async fn tally(conn: &mut Conn, conversation: ConversationId) -> Result<Vec<ResultItem>> {
    let sql =
        "SELECT id, text FROM responses WHERE conversation_id = $1 AND status = 'visible' ORDER BY number";
    let proposals: Vec<(ResponseId, String)> = sql!(sql, conversation).all(conn).await?;
    let mut totals = HashMap::<_, [i64; 3]>::new();
    let add = |held: Held| {
        for (proposal, cast) in held.ballot.iter() {
            let [votes, voters, credits] = totals.entry(proposal).or_default();
            (*votes, *voters, *credits) = (*votes + cast, *voters + 1, *credits + cost(cast));
        }
        Ok(())
    };
    scan(conn, conversation, add).await?;
    let item = |(response_id, text)| {
        let [votes, voters, credits] = totals.remove(&response_id).unwrap_or_default();
        ResultItem { response_id, text, removed: false, votes, voters, credits, rank: 0 }
    };
    Ok(proposals.into_iter().map(item).collect())
}

pub async fn freeze(tx: &mut Tx, conversation: ConversationId) -> Result<()> {
    for chunk in tally(tx, conversation).await?.chunks(MOST_VALUES / 5) {
        let insert =
            sql!("INSERT INTO results (response_id, conversation_id, votes, voters, credits) VALUES ");
        let insert = chunk.iter().fold(insert, |query, item| {
            query
                .bind(item.response_id)
                .bind(conversation)
                .bind(item.votes)
                .bind(item.voters)
                .bind(item.credits)
                .end_row()
        });
        insert.run(tx).await?;
    }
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
    let sql = "SELECT receipt, ballot FROM wallets
               WHERE conversation_id = $1 AND spent > 0 AND receipt > $2 AND ($3 IS NULL OR receipt = $3)
               ORDER BY receipt LIMIT $4";
    let rows: Vec<(String, String)> = sql!(sql, conversation, after, receipt, limit).all(conn).await?;
    rows.into_iter()
        .map(|(receipt, ballot)| Ok(PublicBallot { receipt, votes: serde_json::from_str(&ballot)? }))
        .collect()
}
