//! Stores an import in short transactions, so that voters never wait behind it, and publishes it with one flag.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use uuid::Uuid;
use waggle_core::{
    ErrorCode,
    ids::{ConversationId, ImportId},
    responses::Counts,
};
use waggle_db::{Tx, jobs::Lease};
use waggle_files::{polis::Vote, responses::Batch};

use super::store::{self, Stage};
use crate::{
    App, Result,
    conversations::{self, Event, analysis, closing},
    http::Once,
    jobs::Job,
};

/// An import that takes longer to store is not published. After twice as long, whatever a dead server left is deleted.
const LONGEST: Duration = Duration::from_secs(3_600);

/// An import that has been read, and is yet to be stored.
pub struct Pending {
    pub conversation: ConversationId,
    pub batch: Batch,
    pub votes: Vec<Vote>,
    pub fingerprint: Vec<u8>,
    pub file_name: Option<String>,
    pub again: bool,
    pub once: Once,
}

pub enum Outcome {
    /// By this request, or by an earlier one with the same idempotency key.
    Stored(ImportId),
    /// Nothing was stored, because this earlier import holds the same.
    SameFile(ImportId),
}

impl Pending {
    /// It runs to its end even if the client hangs up.
    pub async fn store(self, app: &App) -> Result<Outcome> {
        let app = app.clone();
        tokio::spawn(async move {
            let id = Uuid::new_v4().into();
            let outcome = self.stage_and_publish(&app, id).await;
            if !matches!(outcome, Ok(Outcome::Stored(stored)) if stored == id) {
                let mut tx = app.db.write().await?;
                tx.enqueue(Discard(id).job()?);
                tx.commit().await?;
            }
            outcome
        })
        .await?
    }

    async fn stage_and_publish(&self, app: &App, id: ImportId) -> Result<Outcome> {
        // A rehearsal, rolled back, spares storing what would be refused at the end.
        let mut tx = app.db.write().await?;
        if let Some(outcome) = self.admit(&mut tx, id).await? {
            tx.commit().await?;
            return Ok(outcome);
        }
        drop(tx);

        let stage = self.begin(app, id).await?;
        stage.fill(&app.db, &self.batch, &self.votes).await?;

        let mut tx = app.db.write().await?;
        if tx.now().since(stage.started) > LONGEST {
            return Err(ErrorCode::Unavailable
                .because("The import took too long, and nothing was stored.")
                .into());
        }
        let earlier = self.admit(&mut tx, id).await?;
        if earlier.is_none() {
            set_published(&mut tx, self.conversation, id, true).await?;
        }
        tx.commit().await?;
        Ok(earlier.unwrap_or(Outcome::Stored(id)))
    }

    /// `None` if the import may be published in this transaction.
    async fn admit(&self, tx: &mut Tx, id: ImportId) -> Result<Option<Outcome>> {
        let conversation = closing::lock(tx, self.conversation).await?;
        let same = store::same_file(tx, self.conversation, &self.fingerprint).await?.filter(|_| !self.again);
        // A key that met a file which was already there stands for no import, and its repeats are refused alike.
        let request = (&self.fingerprint, &self.batch.attributes, self.again);
        let claim = self.once.claim_as(tx, &request, same.map_or(id.0, |_| Uuid::nil())).await?;
        let repeated = Some(claim.id::<ImportId>()).filter(|earlier| !claim.is_new && !earlier.0.is_nil());
        if repeated.is_none() {
            super::check_takes_imports(&conversation)?;
        }
        Ok(repeated.map(Outcome::Stored).or(same.map(Outcome::SameFile)))
    }

    async fn begin(&self, app: &App, id: ImportId) -> Result<Stage> {
        let entries = self.batch.entries.len();
        let mut counts = vec![Counts::default(); entries];
        for vote in &self.votes {
            let counts = &mut counts[vote.entry as usize];
            *counts = counts.moved(None, Some(vote.choice));
        }
        let (people, responses) = (rising_ids(self.batch.people.len()), rising_ids(entries));

        let mut tx = app.db.write().await?;
        let (conversation, started) = (self.conversation, tx.now());
        let first_number =
            conversations::store::reserve_numbers(&mut tx, conversation, entries as i64).await?;
        store::insert(&mut tx, id, self).await?;
        tx.enqueue(Discard(id).job()?.at(started + LONGEST * 2));
        tx.commit().await?;
        Ok(Stage { id, conversation, started, first_number, people, responses, counts })
    }
}

/// Random ids in rising order, so that the rows go into each index page by page and not all over it.
fn rising_ids(count: usize) -> Vec<Uuid> {
    let mut ids: Vec<_> =
        (0..count).map(|_| uuid::Builder::from_random_bytes(rand::random()).into_uuid()).collect();
    ids.sort_unstable();
    ids
}

/// Call it under the conversation's lock.
pub async fn set_published(
    tx: &mut Tx,
    conversation: ConversationId,
    id: ImportId,
    published: bool,
) -> Result<()> {
    store::set_published(tx, id, published).await?;
    Event::ResponsesChanged.emit(tx, conversation)?;
    Event::QueueChanged.emit(tx, conversation)?;
    analysis::schedule(tx, conversation)
}

/// Deletes an import, unless it is published.
#[derive(Serialize, Deserialize)]
pub struct Discard(pub(super) ImportId);

impl Job for Discard {
    const KIND: &'static str = "discard import";
    const AT_ONCE: usize = 1;

    async fn run(&self, app: &App, _: &Lease) -> Result<()> {
        let mut more = true;
        while more {
            let mut tx = app.db.write().await?;
            more = store::published_in(&mut tx, self.0).await?.is_none()
                && store::delete_some(&mut tx, self.0).await?;
            tx.commit().await?;
        }
        Ok(())
    }
}
