//! Stores an import in short transactions, so that voters never wait behind it, and publishes it with one flag.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use uuid::Uuid;
use waggle_core::{
    ErrorCode,
    conversations::NewConversation,
    ids::{ConversationId, HiveId, ImportId},
    phrase,
    responses::Counts,
};
use waggle_db::{Tx, jobs::Lease};
use waggle_files::{polis::Vote, responses::Batch};
use waggle_people::hives::Membership;
use waggle_platform::{
    App, Result,
    error::Found,
    http::{Claim, IdempotencyKey},
    jobs::Job,
    purge,
};

use super::{
    store::{self, Stage},
    upload::Turn,
};
use crate::{Event, closing, hooks::findings, removal::Purge, settings};

/// An import that takes longer to store is not published. After twice as long, whatever a dead server left is deleted.
const LONGEST: Duration = Duration::from_secs(3_600);

/// An import that has been read, and is yet to be stored.
pub struct Pending {
    pub conversation: ConversationId,
    pub batch: Batch,
    pub votes: Vec<Vote>,
    /// True for a Polis export, whose texts were written to be seen.
    pub statements: bool,
    pub fingerprint: Vec<u8>,
    pub texts_digest: Vec<u8>,
    pub file_name: Option<String>,
    pub again: bool,
    pub idempotency: IdempotencyKey,
    /// It is held for as long as the file is in memory.
    pub _turn: Turn,
}

pub fn digest_of_texts(batch: &Batch) -> Vec<u8> {
    batch
        .entries
        .iter()
        .fold(Sha256::new(), |digest, entry| digest.chain_update(&entry.text).chain_update([0]))
        .finalize()
        .to_vec()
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

    /// Stores it as a conversation of its own, which nobody sees until both are whole. A repeat gets the first ids.
    pub async fn store_as_new(
        self,
        app: &App,
        member: Membership,
        input: NewConversation,
    ) -> Result<(ConversationId, ImportId)> {
        let app = app.clone();
        tokio::spawn(async move {
            let outcome = self.found_conversation(&app, member, &input).await;
            let mut tx = app.db.write().await?;
            if crate::store::is_hidden(&mut tx, self.conversation).await? {
                tx.enqueue(Purge(self.conversation).job()?);
            }
            let import = match &outcome {
                Ok(conversation) => store::same_file(&mut tx, *conversation, &self.fingerprint).await?,
                Err(_) => None,
            };
            tx.commit().await?;
            Ok((outcome?, import.found(phrase!("no-import"))?))
        })
        .await?
    }

    async fn found_conversation(
        &self,
        app: &App,
        member: Membership,
        input: &NewConversation,
    ) -> Result<ConversationId> {
        let (id, request) = (self.conversation, (input, &self.fingerprint));
        // A rehearsal, rolled back, finds a repeat.
        let claim = self.idempotency.claim_as(&mut app.db.write().await?, &request, id.0).await?;
        if !claim.is_new {
            return Ok(claim.id());
        }
        let mut tx = app.db.write().await?;
        self.check_new_to(&mut tx, member.hive).await?;
        let conversation = settings::insert(&mut tx, id, member.caller.id(), input).await?;
        crate::store::set_hidden(&mut tx, id, true).await?;
        let abandoned = Purge(id).job()?.at(tx.now() + LONGEST * 2);
        tx.enqueue(abandoned);
        tx.commit().await?;

        let import = Uuid::new_v4().into();
        let mut tx = self.stage(app, import).await?;
        let claim = self.idempotency.claim_as(&mut tx, &request, id.0).await?;
        if claim.is_new {
            self.check_new_to(&mut tx, member.hive).await?;
            closing::take_lock(&mut tx, id).await?;
            Membership::load(&mut tx, member.caller, member.hive).await?;
            crate::store::set_hidden(&mut tx, id, false).await?;
            Event::Created(id).emit_with_hive(&mut tx, &conversation)?;
            self.publish(&mut tx, import).await?;
        }
        tx.commit().await?;
        Ok(claim.id())
    }

    async fn check_new_to(&self, tx: &mut Tx, hive: HiveId) -> Result<()> {
        tx.lock(&format!("polis:{hive}")).await?;
        let earlier = store::same_export(tx, hive, &self.fingerprint).await?;
        let Some((id, title)) = earlier.filter(|_| !self.again) else { return Ok(()) };
        let refusal = ErrorCode::AlreadyImported.because(phrase!("polis-repeated", title = &title));
        Err(refusal.with(serde_json::json!({ "conversationId": id, "title": title })).into())
    }

    async fn stage_and_publish(&self, app: &App, id: ImportId) -> Result<Outcome> {
        // A rehearsal, rolled back, spares storing what would be refused at the end.
        let mut tx = app.db.write().await?;
        if let Some(outcome) = self.admit(&mut tx, id).await? {
            tx.commit().await?;
            return Ok(outcome);
        }
        drop(tx);

        let mut tx = self.stage(app, id).await?;
        let earlier = self.admit(&mut tx, id).await?;
        if earlier.is_none() {
            self.publish(&mut tx, id).await?;
        }
        tx.commit().await?;
        Ok(earlier.unwrap_or(Outcome::Stored(id)))
    }

    /// Stores it out of sight, and begins the transaction that is to publish it.
    async fn stage(&self, app: &App, id: ImportId) -> Result<Tx> {
        let stage = self.begin(app, id).await?;
        stage.fill(&app.db, self).await?;
        let tx = app.db.write().await?;
        if tx.now().since(stage.started) > LONGEST {
            return Err(ErrorCode::Unavailable.because(phrase!("import-too-slow")).into());
        }
        Ok(tx)
    }

    async fn publish(&self, tx: &mut Tx, id: ImportId) -> Result<()> {
        for name in &self.batch.attributes {
            store::list_attribute(tx, id, name).await?;
        }
        findings(tx).remember_themes(tx, self.conversation, id).await?;
        set_published(tx, self.conversation, id, true).await
    }

    /// `None` if the import may be published in this transaction.
    async fn admit(&self, tx: &mut Tx, id: ImportId) -> Result<Option<Outcome>> {
        let conversation = closing::lock(tx, self.conversation).await?;
        let same = store::same_file(tx, self.conversation, &self.fingerprint).await?.filter(|_| !self.again);
        // A key that met a file which was already there stands for no import, and its repeats are refused alike.
        let claim = self.claim(tx, same.map_or(id.0, |_| Uuid::nil())).await?;
        let repeated = Some(claim.id::<ImportId>()).filter(|earlier| !claim.is_new && !earlier.0.is_nil());
        if repeated.is_none() {
            super::check_takes_imports(&conversation)?;
        }
        Ok(repeated.map(Outcome::Stored).or(same.map(Outcome::SameFile)))
    }

    pub async fn claim(&self, tx: &mut Tx, import: Uuid) -> Result<Claim> {
        self.idempotency.claim_as(tx, &(&self.fingerprint, &self.batch.attributes, self.again), import).await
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
        let first_number = crate::store::reserve_numbers(&mut tx, conversation, entries as i64).await?;
        store::insert(&mut tx, id, self, first_number).await?;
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
    findings(tx).import_changed(tx, conversation).await
}

/// Deletes an import, unless it is published.
#[derive(Serialize, Deserialize)]
pub struct Discard(pub(super) ImportId);

impl Job for Discard {
    const KIND: &'static str = "discard import";
    const AT_ONCE: usize = 1;

    async fn run(&self, app: &App, _: &Lease) -> Result<()> {
        loop {
            let mut tx = app.db.write().await?;
            let Some(conversation) = store::unpublished_in(&mut tx, self.0).await? else { return Ok(()) };
            if !store::delete_some(&mut tx, self.0).await? {
                findings(&tx).import_deleted(&mut tx, conversation)?;
                purge::scrub(&mut tx)?;
            }
            tx.commit().await?;
        }
    }
}
