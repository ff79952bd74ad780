//! The SQL of ballots that are nobody's wallet: those on paper, and those of an imported election.

use std::collections::HashSet;

use waggle_conversations::{ConversationRow, responses};
use waggle_core::{
    ids::{ConversationId, PaperBatchId},
    paper::PaperBatch,
    votes::Ballot,
};
use waggle_db::{Conn, MOST_VALUES, Tx, sql};
use waggle_platform::{
    Result,
    http::{Newest, Paging},
};

const BATCHES: &str = "SELECT id, label, ballots, created_at FROM ballot_batches WHERE conversation_id = $1";

pub async fn insert_batch(
    tx: &mut Tx,
    vote: ConversationId,
    id: PaperBatchId,
    label: Option<&str>,
    ballots: usize,
) -> Result<()> {
    let sql = "INSERT INTO ballot_batches (id, conversation_id, label, ballots, created_at) VALUES ($1, $2, $3, $4, $5)";
    sql!(sql, id, vote, label, ballots as i64, tx.now()).run(tx).await?;
    Ok(())
}

/// Each ballot is its receipt and its JSON.
pub async fn insert(
    tx: &mut Tx,
    vote: ConversationId,
    batch: PaperBatchId,
    ballots: &[(String, String)],
) -> Result<()> {
    for chunk in ballots.chunks(MOST_VALUES / 4) {
        let insert = sql!("INSERT INTO entered_ballots (conversation_id, batch_id, receipt, ballot) VALUES ");
        let rows = chunk.iter().fold(insert, |rows, (receipt, json)| {
            rows.bind(vote).bind(batch).bind(receipt).bind(json).end_row()
        });
        rows.run(tx).await?;
    }
    Ok(())
}

pub async fn batch(conn: &mut Conn, vote: ConversationId, id: PaperBatchId) -> Result<Option<PaperBatch>> {
    Ok(sql!(BATCHES, vote, id).push(" AND id = $2").optional(conn).await?)
}

pub async fn batches(
    conn: &mut Conn,
    vote: ConversationId,
    paging: &Paging<Newest>,
) -> Result<Vec<PaperBatch>> {
    Ok(paging.newest(sql!(BATCHES, vote), "created_at", "id").all(conn).await?)
}

pub async fn delete_batch(tx: &mut Tx, vote: ConversationId, id: PaperBatchId) -> Result<()> {
    sql!("DELETE FROM entered_ballots WHERE conversation_id = $1 AND batch_id = $2", vote, id)
        .run(tx)
        .await?;
    sql!("DELETE FROM ballot_batches WHERE id = $1", id).run(tx).await?;
    Ok(())
}

/// At the close, paper loses its marks on proposals that are gone, as wallets did. One with no mark left is no ballot.
pub async fn strike_hidden(tx: &mut Tx, vote: &ConversationRow) -> Result<()> {
    let sql = "SELECT receipt, batch_id, ballot FROM entered_ballots WHERE conversation_id = $1";
    let papers: Vec<(String, PaperBatchId, String)> = sql!(sql, vote.id).all(tx).await?;
    if papers.is_empty() {
        return Ok(());
    }
    let standing: HashSet<_> =
        responses::store::all_visible(tx, vote.id).await?.iter().map(|one| one.id).collect();
    for (receipt, batch, json) in papers {
        let before: Ballot = serde_json::from_str(&json)?;
        let after = before.only(vote.rules().method, &|id| standing.contains(&id));
        let this = " WHERE conversation_id = $1 AND receipt = $2";
        if after.is_empty() {
            sql!("DELETE FROM entered_ballots", vote.id, receipt).push(this).run(tx).await?;
            sql!("UPDATE ballot_batches SET ballots = ballots - 1 WHERE id = $1", batch).run(tx).await?;
        } else if after != before {
            let json = serde_json::to_string(&after)?;
            sql!("UPDATE entered_ballots SET ballot = $3", vote.id, receipt, json).push(this).run(tx).await?;
        }
    }
    Ok(())
}
