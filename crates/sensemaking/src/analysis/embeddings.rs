//! The vector of each sentence: made once, stored, and made again only when its words or the model change.

use std::collections::{HashMap, HashSet};

use futures_util::TryStreamExt;
use sha2::{Digest, Sha256};
use waggle_analysis::{points::Response, stance::Restating};
use waggle_core::{
    Phrase,
    ids::{ConversationId, ResponseId},
    phrase,
};
use waggle_db::{Conn, MOST_VALUES, sql};
use waggle_embedding::Engine;
use waggle_platform::{App, Result};

use crate::coding::questions::Statements;

/// Sentences embedded between two writes, and so the most that a crash can lose.
const CHUNK: usize = 500;

pub fn made_from(source: &str, text: &str) -> i64 {
    let digest = Sha256::new().chain_update(source).chain_update([0]).chain_update(text).finalize();
    i64::from_le_bytes(std::array::from_fn(|at| digest[at]))
}

/// What the model is given.
pub struct Sentence {
    response: ResponseId,
    start: i64,
    words: String,
    made_from: i64,
}

/// In the order of the responses. It takes too long for an async thread.
pub fn sentences(model: &str, responses: &[Response], statements: &Statements) -> Vec<Sentence> {
    let mut all = Vec::new();
    for own in responses.chunk_by(|a, b| a.question == b.question) {
        let restating = Restating::new(statements.of(own[0].question.as_deref()).unwrap_or_default());
        for response in own {
            for (span, text) in response.sentences.iter().zip(response.texts()) {
                let words = restating.remove_from(text).into_owned();
                all.push(Sentence {
                    response: response.id,
                    start: span.start as i64,
                    made_from: made_from(model, &words),
                    words,
                });
            }
        }
    }
    all
}

#[derive(Default)]
pub struct Stored {
    vectors: HashMap<i64, Vec<u8>>,
    rows: HashSet<(ResponseId, i64, i64)>,
}

impl Stored {
    /// Those of the newest `count` visible responses.
    pub async fn read(conn: &mut Conn, id: ConversationId, count: usize) -> Result<Self> {
        let sql = "SELECT response_id, start, made_from, vector FROM points WHERE response_id IN (
                   SELECT id FROM published_responses WHERE conversation_id = $1 AND status = 'visible' ORDER BY number DESC LIMIT $2)";
        let (mut rows, mut stored) = (sql!(sql, id, count as i64).stream(conn), Self::default());
        while let Some((response, start, made_from, vector)) = rows.try_next().await? {
            stored.rows.insert((response, start, made_from));
            stored.vectors.insert(made_from, vector);
        }
        Ok(stored)
    }

    /// Gives vectors to the responses that have one for every sentence, and says whether any has.
    pub fn hand_out(&self, responses: &mut [Response], sentences: &[Sentence]) -> bool {
        for (response, own) in responses.iter_mut().zip(sentences.chunk_by(|a, b| a.response == b.response)) {
            let vectors: Option<_> =
                own.iter().map(|one| self.vectors.get(&one.made_from).cloned()).collect();
            response.vectors = vectors.unwrap_or_default();
        }
        responses.iter().any(|response| !response.vectors.is_empty())
    }
}

/// The model's vectors, or the reason why it gave none.
pub async fn embed(engine: &Engine, texts: Vec<String>) -> Result<Vec<Vec<u8>>, Phrase> {
    if texts.is_empty() {
        return Ok(Vec::new());
    }
    engine.embed(texts, false).await.map_err(|cause| {
        tracing::warn!(%cause, "responses could not be embedded");
        cause.phrase()
    })
}

/// A vector for every sentence of `count` responses, or the reason why the model gave none. Equal words are read once.
pub async fn complete(
    app: &App,
    id: ConversationId,
    engine: &Engine,
    (sentences, count): (&[Sentence], usize),
    progress: impl Fn(u64, u64),
) -> Result<Result<Stored, Phrase>> {
    let mut stored = Stored::read(&mut app.db.read().await?, id, count).await?;
    let is_lacking = |one: &Sentence| !stored.rows.contains(&(one.response, one.start, one.made_from));
    let responses = sentences.chunk_by(|a, b| a.response == b.response);
    let lacking: Vec<&[Sentence]> = responses.filter(|own| own.iter().any(is_lacking)).collect();
    let mut done = 0;
    while done < lacking.len() {
        progress(done as u64, lacking.len() as u64);
        let mut chunk: Vec<&Sentence> = Vec::new();
        while done < lacking.len() && chunk.len() < CHUNK {
            chunk.extend(lacking[done]);
            done += 1;
        }
        let mut seen = HashSet::new();
        let (keys, texts): (Vec<i64>, Vec<String>) = (chunk.iter())
            .filter(|one| !stored.vectors.contains_key(&one.made_from) && seen.insert(one.made_from))
            .map(|one| (one.made_from, one.words.clone()))
            .unzip();
        match embed(engine, texts).await {
            Ok(made) => stored.vectors.extend(keys.into_iter().zip(made)),
            Err(why) => return Ok(Err(why)),
        }
        save(app, &chunk, &stored).await?;
    }
    let lengths: HashSet<_> =
        sentences.iter().map(|one| stored.vectors.get(&one.made_from).map(Vec::len)).collect();
    if lengths.len() > 1 {
        forget(app, id).await?;
        tracing::warn!("the embedding service changed the length of its vectors");
        return Ok(Err(phrase!("analysis-unreadable")));
    }
    Ok(Ok(stored))
}

async fn save(app: &App, sentences: &[&Sentence], stored: &Stored) -> Result<()> {
    let mut tx = app.db.write().await?;
    let responses = Vec::from_iter(sentences.iter().map(|one| one.response).collect::<HashSet<_>>());
    sql!("DELETE FROM points WHERE response_id IN ").push_list(&responses).run(&mut tx).await?;
    for sentences in sentences.chunks(MOST_VALUES / 4) {
        let mut query =
            sql!("INSERT INTO points (response_id, start, made_from, vector) SELECT made.* FROM (VALUES ");
        for one in sentences {
            let vector = stored.vectors.get(&one.made_from).cloned().unwrap_or_default();
            query = query.bind(one.response).bind(one.start).bind(one.made_from).bind(vector).end_row();
        }
        let rest =
            ") AS made WHERE EXISTS (SELECT 1 FROM responses WHERE id = made.column1) ON CONFLICT DO NOTHING";
        query.push(rest).run(&mut tx).await?;
    }
    Ok(tx.commit().await?)
}

async fn forget(app: &App, id: ConversationId) -> Result<()> {
    let sql = "DELETE FROM points WHERE response_id IN (SELECT id FROM responses WHERE conversation_id = $1)";
    let mut tx = app.db.write().await?;
    sql!(sql, id).run(&mut tx).await?;
    Ok(tx.commit().await?)
}
