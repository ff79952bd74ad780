//! The SQL of the count.

use waggle_conversations::ConversationRow;
use waggle_core::{
    ids::{ConversationId, ResponseId},
    money::Money,
    results::{ResultItem, Results},
};
use waggle_db::{Conn, Tx, sql};
use waggle_platform::Result;

/// Whether anyone has ever voted, even if they took it back. Paper counts while it is entered.
pub async fn any_ballot(conn: &mut Conn, conversation: ConversationId) -> Result<bool> {
    // `MIN` goes by the index. For any one row, PostgreSQL may look through all votes' wallets.
    let sql = "SELECT 1 WHERE (SELECT MIN(receipt) FROM wallets WHERE conversation_id = $1) IS NOT NULL
               OR EXISTS (SELECT 1 FROM ballot_batches WHERE conversation_id = $1)";
    Ok(sql!(sql, conversation).exists(conn).await?)
}

pub async fn voter_count(conn: &mut Conn, conversation: ConversationId) -> Result<i64> {
    let sql = "SELECT COALESCE((SELECT voters FROM tallies WHERE conversation_id = $1), 0)
                 + (SELECT CAST(COALESCE(SUM(ballots), 0) AS BIGINT) FROM ballot_batches WHERE conversation_id = $1)";
    Ok(sql!(sql, conversation).number(conn).await?)
}

/// The results without their items.
pub async fn turnout(conn: &mut Conn, vote: &ConversationRow) -> Result<Results> {
    let sql =
        "SELECT CAST(COALESCE(SUM(ballots), 0) AS BIGINT) FROM ballot_batches WHERE conversation_id = $1";
    let paper_count = sql!(sql, vote.id).number(conn).await?;
    Ok(Results { paper_count, ..Results::hidden(vote.rules(), voter_count(conn, vote.id).await?) })
}

/// Fixes which proposals stand, and takes emptied wallets out of the turnout.
pub async fn freeze(tx: &mut Tx, conversation: ConversationId) -> Result<()> {
    let emptied =
        "UPDATE wallets SET counted = FALSE WHERE conversation_id = $1 AND counted AND ballot = '{}'";
    let standing = "INSERT INTO counted_proposals (response_id, conversation_id)
                    SELECT id, conversation_id FROM responses WHERE conversation_id = $1 AND status = 'visible'";
    let gone = sql!(emptied, conversation).run(tx).await? as i64;
    sql!(
        "UPDATE tallies SET voters = voters - $2, summed = FALSE WHERE conversation_id = $1",
        conversation,
        gone
    )
    .run(tx)
    .await?;
    sql!("DELETE FROM tally_sums WHERE conversation_id = $1", conversation).run(tx).await?;
    sql!(standing, conversation).run(tx).await?;
    Ok(())
}

/// What is on the ballot, or was at the close. A proposal that was hidden after the close has lost its text.
pub async fn proposals(conn: &mut Conn, vote: &ConversationRow) -> Result<Vec<ResultItem>> {
    let sql = "SELECT id, CASE WHEN status = 'visible' THEN text ELSE '' END, status <> 'visible', cost, external_id
               FROM responses LEFT JOIN proposals ON response_id = id WHERE conversation_id = $1 AND ";
    let standing = match vote.closed_at {
        Some(_) => "id IN (SELECT response_id FROM counted_proposals WHERE conversation_id = $1)",
        None => "status = 'visible'",
    };
    let item = |(id, text, removed, cost, external_id): (ResponseId, _, _, Option<Money>, _)| {
        let cost = cost.filter(|_| vote.rules().funds.is_some());
        ResultItem { removed, cost, external_id, ..ResultItem::new(id, text) }
    };
    Ok(sql!(sql, vote.id)
        .push(standing)
        .push(" ORDER BY number")
        .all(conn)
        .await?
        .into_iter()
        .map(item)
        .collect())
}

/// A ballot as it is stored: its receipt, its JSON, and whether it was entered.
pub type Listed = (String, String, bool);

/// Up to `limit` ballots whose receipts sort after `after`, or only the one with `receipt`.
pub async fn ballots(
    conn: &mut Conn,
    conversation: ConversationId,
    receipt: Option<&str>,
    after: &str,
    limit: i64,
) -> Result<Vec<Listed>> {
    let which = if receipt.is_some() { "receipt = $2" } else { "receipt > $2" };
    let some =
        |table: &str| format!("FROM {table} AND conversation_id = $1 AND {which} ORDER BY receipt LIMIT $3");
    let (cast, entered) = (some("wallets WHERE ballot <> '{}'"), some("entered_ballots WHERE TRUE"));
    let sql = format!(
        "SELECT * FROM (SELECT receipt, ballot, FALSE AS entered {cast}) a
         UNION ALL SELECT * FROM (SELECT receipt, ballot, TRUE AS entered {entered}) b ORDER BY receipt LIMIT $3"
    );
    Ok(sql!(sql, conversation, receipt.unwrap_or(after), limit).all(conn).await?)
}

pub async fn outcome(conn: &mut Conn, conversation: ConversationId) -> Result<Option<Results>> {
    let body: Option<String> =
        sql!("SELECT body FROM outcomes WHERE conversation_id = $1", conversation).value(conn).await?;
    Ok(body.as_deref().map(serde_json::from_str).transpose()?)
}

pub async fn is_counted(conn: &mut Conn, conversation: ConversationId) -> Result<bool> {
    Ok(sql!("SELECT 1 FROM outcomes WHERE conversation_id = $1", conversation).exists(conn).await?)
}

/// Texts have one source, so that blanking one reaches everywhere.
pub fn wordless(mut results: Results) -> Result<String> {
    results.items.iter_mut().flatten().for_each(|item| item.text.clear());
    Ok(serde_json::to_string(&results)?)
}

/// The first stands, and any other is the same.
pub async fn keep_outcome(tx: &mut Tx, conversation: ConversationId, body: &str) -> Result<()> {
    let sql = "INSERT INTO outcomes (conversation_id, body) SELECT id, $2 FROM conversations WHERE id = $1 ON CONFLICT DO NOTHING";
    sql!(sql, conversation, body).run(tx).await?;
    Ok(())
}

/// False if a lot was drawn before.
pub async fn keep_draw(tx: &mut Tx, conversation: ConversationId, body: &str) -> Result<bool> {
    let sql = "UPDATE outcomes SET body = $2, drawn_at = $3 WHERE conversation_id = $1 AND drawn_at IS NULL";
    Ok(sql!(sql, conversation, body, tx.now()).run(tx).await? == 1)
}
