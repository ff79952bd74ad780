//! The SQL of the count.

use std::collections::HashMap;

use futures_util::TryStreamExt;
use waggle_core::{
    ids::{ConversationId, ResponseId},
    results::{PublicBallot, ResultItem},
    votes::{Ballot, cost},
};
use waggle_db::{Conn, MOST_VALUES, Tx, sql};
use waggle_platform::Result;

/// Whether anyone has ever voted, even if they took it back.
pub async fn any_ballot(conn: &mut Conn, conversation: ConversationId) -> Result<bool> {
    Ok(sql!("SELECT receipt FROM wallets WHERE conversation_id = $1", conversation).exists(conn).await?)
}

pub async fn voter_count(conn: &mut Conn, conversation: ConversationId) -> Result<i64> {
    Ok(sql!("SELECT COUNT(*) FROM wallets WHERE conversation_id = $1 AND counted", conversation)
        .number(conn)
        .await?)
}

/// The visible proposals, each with its totals.
pub async fn tally(conn: &mut Conn, conversation: ConversationId) -> Result<Vec<ResultItem>> {
    let sql =
        "SELECT id, text FROM responses WHERE conversation_id = $1 AND status = 'visible' ORDER BY number";
    let proposals: Vec<(ResponseId, String)> = sql!(sql, conversation).all(conn).await?;
    let mut totals = HashMap::<_, [i64; 3]>::new();
    let sql = "SELECT ballot FROM wallets WHERE conversation_id = $1 AND spent > 0";
    let mut ballots = sql!(sql, conversation).stream::<(String,)>(conn);
    while let Some((ballot,)) = ballots.try_next().await? {
        for (proposal, cast) in serde_json::from_str::<Ballot>(&ballot)?.iter() {
            let [votes, voters, credits] = totals.entry(proposal).or_default();
            (*votes, *voters, *credits) = (*votes + cast, *voters + 1, *credits + cost(cast));
        }
    }
    let item = |(response_id, text)| {
        let [votes, voters, credits] = totals.remove(&response_id).unwrap_or_default();
        ResultItem { response_id, text, removed: false, votes, voters, credits, rank: 0 }
    };
    Ok(proposals.into_iter().map(item).collect())
}

pub async fn freeze(tx: &mut Tx, conversation: ConversationId) -> Result<()> {
    sql!(
        "UPDATE wallets SET counted = FALSE WHERE conversation_id = $1 AND counted AND spent = 0",
        conversation
    )
    .run(tx)
    .await?;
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
