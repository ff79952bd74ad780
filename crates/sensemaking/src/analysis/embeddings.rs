//! Each response's vector: made once, stored, and made again only when its text or the model changes.

use std::collections::HashMap;

use futures_util::TryStreamExt;
use sha2::{Digest, Sha256};
use waggle_core::{
    Phrase,
    ids::{ConversationId, ResponseId},
    phrase,
};
use waggle_db::{Conn, sql};
use waggle_embedding::Engine;
use waggle_platform::{App, Result};

/// Texts embedded between two writes, and so the most that a crash can lose.
const CHUNK: usize = 500;

fn made_from(model: &str, text: &str) -> i64 {
    let digest = Sha256::new().chain_update(model).chain_update([0]).chain_update(text).finalize();
    i64::from_le_bytes(std::array::from_fn(|at| digest[at]))
}

/// The stored vector of each of `responses`, which are a conversation's newest visible ones.
pub async fn stored(
    conn: &mut Conn,
    id: ConversationId,
    model: &str,
    responses: &[(ResponseId, String)],
) -> Result<Vec<Option<Vec<u8>>>> {
    let sql =
        "SELECT e.made_from, e.vector FROM published_responses r JOIN embeddings e ON e.response_id = r.id
               WHERE r.conversation_id = $1 AND r.status = 'visible' ORDER BY r.number DESC LIMIT $2";
    let rows = sql!(sql, id, responses.len() as i64).stream::<(i64, Vec<u8>)>(conn);
    let vectors: HashMap<i64, Vec<u8>> = rows.try_collect().await?;
    Ok(responses.iter().map(|(_, text)| vectors.get(&made_from(model, text)).cloned()).collect())
}

/// A vector for every response, or the reason why the model gave none. Equal texts share one.
pub async fn complete(
    app: &App,
    id: ConversationId,
    model: &str,
    engine: &Engine,
    responses: &[(ResponseId, String)],
    progress: impl Fn(u64, u64),
) -> Result<Result<Vec<Vec<u8>>, Phrase>> {
    let mut vectors = stored(&mut app.db.read().await?, id, model, responses).await?;
    let mut first = HashMap::new();
    let missing = (0..responses.len()).filter(|&at| vectors[at].is_none());
    let missing: Vec<usize> =
        missing.filter(|&at| *first.entry(responses[at].1.as_str()).or_insert(at) == at).collect();
    for (nth, chunk) in missing.chunks(CHUNK).enumerate() {
        progress((nth * CHUNK) as u64, missing.len() as u64);
        let made = match engine.embed(chunk.iter().map(|&at| responses[at].1.clone()).collect(), false).await
        {
            Ok(made) => made,
            Err(cause) => {
                tracing::warn!(model, %cause, "responses could not be embedded");
                return Ok(Err(cause.phrase()));
            }
        };
        save(app, model, chunk.iter().map(|&at| &responses[at]).zip(&made).collect()).await?;
        chunk.iter().zip(made).for_each(|(&at, vector)| vectors[at] = Some(vector));
    }
    for (at, (_, text)) in responses.iter().enumerate() {
        if let Some(&original) = first.get(text.as_str()).filter(|&&original| original != at) {
            vectors[at] = vectors[original].clone();
        }
    }
    let vectors: Vec<_> = vectors.into_iter().flatten().collect();
    if vectors.iter().any(|vector| vector.len() != vectors[0].len()) {
        forget(app, id).await?;
        tracing::warn!(model, "the embedding service changed the length of its vectors");
        return Ok(Err(phrase!("analysis-unreadable")));
    }
    Ok(Ok(vectors))
}

async fn save(app: &App, model: &str, made: Vec<(&(ResponseId, String), &Vec<u8>)>) -> Result<()> {
    let mut query =
        sql!("INSERT INTO embeddings (response_id, made_from, vector) SELECT made.* FROM (VALUES ");
    for (nth, ((id, text), vector)) in made.into_iter().enumerate() {
        query = query.push(if nth == 0 { "(" } else { ", (" }).push_bind(*id).push(", ");
        query = query.push_bind(made_from(model, text)).push(", ").push_bind(vector).push(")");
    }
    let query = query.push(
        ") AS made WHERE EXISTS (SELECT 1 FROM responses WHERE id = made.column1)
         ON CONFLICT (response_id) DO UPDATE SET made_from = excluded.made_from, vector = excluded.vector",
    );
    let mut tx = app.db.write().await?;
    query.run(&mut tx).await?;
    Ok(tx.commit().await?)
}

async fn forget(app: &App, id: ConversationId) -> Result<()> {
    let sql =
        "DELETE FROM embeddings WHERE response_id IN (SELECT id FROM responses WHERE conversation_id = $1)";
    let mut tx = app.db.write().await?;
    sql!(sql, id).run(&mut tx).await?;
    Ok(tx.commit().await?)
}
