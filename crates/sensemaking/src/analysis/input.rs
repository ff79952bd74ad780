//! All that a run reads, from one snapshot.

use std::collections::{BTreeMap, HashMap};

use sha2::{Digest, Sha256};
use waggle_analysis::{coding::Book, points::Response, text::Languages};
use waggle_core::{
    coding::Stance,
    ids::{ConversationId, ResponseId},
};
use waggle_db::sql;
use waggle_platform::{App, Result};

use super::{off_thread, store};
use crate::coding::{self, questions::Statements};

pub(super) struct Input {
    /// Ids, texts and questions. The responses to one question are next to each other.
    texts: Vec<(ResponseId, String, Option<String>)>,
    pub languages: Languages,
    pub statements: Statements,
    /// What closed questions say.
    pub stated: HashMap<ResponseId, Stance>,
    pub book: Book,
    pub pooled: bool,
    /// Of all that the themes depend on.
    pub digest: Sha256,
}

impl Input {
    /// With all visible responses.
    pub async fn all(app: &App, id: ConversationId) -> Result<Self> {
        let mut conn = app.db.snapshot().await?;
        let (texts, statements) =
            (store::texts(&mut conn, id, i64::MAX).await?, Statements::read(&mut conn, id).await?);
        let (stated, book) =
            (statements.stated(&mut conn, id).await?, coding::store::book(&mut conn, id, &statements).await?);
        let pooled = store::row(&mut conn, id).await?.pooled;
        drop(conn);
        Self::of(texts, statements, stated, book, pooled).await
    }

    /// With these alone, and no book. `None` if one may have a code or a stance already, as when it comes out of hiding.
    pub async fn arrivals(app: &App, id: ConversationId, ids: &[ResponseId]) -> Result<Option<Self>> {
        let mut conn = app.db.snapshot().await?;
        let known = sql!("SELECT 1 FROM responses r WHERE r.id IN ").push_list(ids).push(
            " AND (EXISTS (SELECT 1 FROM checks WHERE response_id = r.id) OR EXISTS (SELECT 1 FROM placements WHERE response_id = r.id)
                   OR EXISTS (SELECT 1 FROM response_attributes WHERE response_id = r.id))",
        );
        if known.exists(&mut conn).await? {
            return Ok(None);
        }
        let (rows, statements) =
            (store::quoted(&mut conn, id, ids).await?, Statements::read(&mut conn, id).await?);
        drop(conn);
        let texts = rows.into_iter().map(|row| (row.id, row.text, row.question)).collect();
        Self::of(texts, statements, HashMap::new(), Book::default(), false).await.map(Some)
    }

    async fn of(
        mut texts: Vec<(ResponseId, String, Option<String>)>,
        statements: Statements,
        stated: HashMap<ResponseId, Stance>,
        book: Book,
        pooled: bool,
    ) -> Result<Self> {
        off_thread(move || {
            texts.sort_by(|a, b| a.2.cmp(&b.2));
            let languages = Languages::of(&Vec::from_iter(texts.iter().map(|(_, text, _)| text.as_str())));
            let mut digest = Sha256::new().chain_update([u8::from(pooled)]);
            for (id, text, question) in &texts {
                let known = [stated.get(id).copied(), book.checks.get(id).and_then(|check| check.stance)];
                let labels = [question.as_deref(), statements.of(question.as_deref())]
                    .into_iter()
                    .chain(known.map(|known| known.map(Stance::as_str)));
                digest.update(id.0);
                labels
                    .chain([Some(text.as_str())])
                    .for_each(|part| digest.update([part.unwrap_or_default(), "\0"].concat()));
            }
            Self { texts, languages, statements, stated, book, pooled, digest }
        })
        .await
    }

    pub fn len(&self) -> usize {
        self.texts.len()
    }

    /// Of the codebook and the checks, after that of the themes.
    pub fn digest_with_book(&self, themes: &[u8]) -> Vec<u8> {
        let mut digest = Sha256::new().chain_update(themes).chain_update(self.book.edit.to_le_bytes());
        for (id, check) in BTreeMap::from_iter(&self.book.checks) {
            digest.update(format!("{id} {} {:?}", check.edit, check.codes));
        }
        digest.finalize().to_vec()
    }

    /// It takes too long for an async thread.
    pub fn take_responses(&mut self) -> Vec<Response> {
        self.texts.drain(..).map(|(id, text, question)| Response::new(id, text, question)).collect()
    }
}
