//! Responses from files: previews, imports, Polis exports, and undoing them.

mod routes;
mod staging;
mod store;
mod upload;

use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;
use uuid::Uuid;
use waggle_core::{
    ErrorCode, Page, Refusal,
    conversations::{ConversationType, NewConversation},
    ids::ImportId,
    imports::{Import, ImportResult, PolisImport},
    limits, text,
};
use waggle_files::{
    polis,
    responses::{self, Batch},
};

pub use self::{routes::routes, staging::Discard};
use self::{
    staging::{Outcome, Pending},
    upload::{ImportQuery, Upload},
};
use super::{Access, Facilitator, Stored, closing, settings};
use crate::{
    App, Error, Result,
    accounts::Caller,
    error::Found,
    hives::Membership,
    http::{Newest, Once, Paging},
    jobs::Job,
};

const SAMPLE: usize = 5;

/// Reading a large file takes a core and several times its size in memory, so few are read at a time.
async fn parse<T: Send + 'static>(read: impl FnOnce() -> Result<T, Refusal> + Send + 'static) -> Result<T> {
    static READERS: Semaphore = Semaphore::const_new(2);
    let permit = READERS.acquire().await.map_err(Error::internal)?;
    Ok(tokio::task::spawn_blocking(move || (read(), permit).0).await??)
}

fn check_takes_imports(conversation: &Stored) -> Result<(), Refusal> {
    if conversation.kind != ConversationType::Understand {
        return Err(
            ErrorCode::NotUnderstandConversation.because("Only an understand conversation takes imports.")
        );
    }
    conversation.phase.check_takes_responses()
}

/// The file's responses, and a digest of the file with the sheet and columns that they came from.
async fn read(upload: Upload, options: responses::Options) -> Result<(Batch, Vec<u8>)> {
    parse(move || {
        let file = upload.file("file")?;
        let batch = responses::read(file, &options)?;
        let mut columns = batch.columns.clone();
        columns.sort();
        let choice = serde_json::json!([batch.layout.sheet, columns]).to_string();
        Ok((batch, Sha256::new().chain_update(choice).chain_update(file.bytes).finalize().to_vec()))
    })
    .await
}

fn describe(batch: &Batch) -> ImportResult {
    let visible = batch.entries.iter().filter(|entry| !entry.hidden);
    ImportResult {
        id: None,
        imported: batch.entries.len(),
        hidden: batch.entries.len() - visible.clone().count(),
        columns: batch.columns.clone(),
        skipped: batch.skipped.clone(),
        sample: visible.take(SAMPLE).map(|entry| entry.text.clone()).collect(),
        notes: batch.notes.clone(),
        layout: batch.layout.clone(),
    }
}

async fn preview(query: ImportQuery, upload: Upload) -> Result<ImportResult> {
    Ok(describe(&read(upload, query.options()).await?.0))
}

async fn import(
    app: &App,
    access: &Facilitator,
    once: Once,
    query: ImportQuery,
    upload: Upload,
) -> Result<ImportResult> {
    check_takes_imports(&access.conversation)?;
    let file_name = upload.file_name("file");
    let (batch, fingerprint) = read(upload, query.options()).await?;
    let mut result = describe(&batch);
    if query.dry_run {
        if !query.again
            && store::same_file(&mut app.db.read().await?, access.id(), &fingerprint).await?.is_some()
        {
            result.notes.push("This file was imported before, with the same columns.".into());
        }
        return Ok(result);
    }
    let pending = Pending {
        conversation: access.id(),
        batch,
        votes: Vec::new(),
        fingerprint,
        file_name,
        again: query.again,
        once,
    };
    match pending.store(app).await? {
        Outcome::Stored(id) => Ok(ImportResult { id: Some(id), ..result }),
        Outcome::SameFile(earlier) => Err(ErrorCode::AlreadyImported
            .because("This file was imported before, with the same columns. To add its responses twice, send `again=true`.")
            .with(serde_json::json!({ "importId": earlier }))
            .into()),
    }
}

async fn import_polis(app: &App, member: Membership, once: Once, upload: Upload) -> Result<PolisImport> {
    member.caller.check_person()?;
    let title = text::optional("title", upload.text("title").as_deref(), limits::TITLE)?;
    let file_name = upload.file_name("comments");
    let (polis::Export { batch, votes }, fingerprint) = parse(move || {
        let (comments, votes) = (upload.file("comments")?, upload.file("votes")?);
        let fingerprint =
            Sha256::new().chain_update(comments.bytes).chain_update(votes.bytes).finalize().to_vec();
        Ok((polis::read(comments, votes)?, fingerprint))
    })
    .await?;
    let input =
        NewConversation::understand(member.hive, title.unwrap_or_else(|| "Imported from Polis".into()));

    let mut tx = app.db.write().await?;
    let claim = once.claim(&mut tx, &(&input, &fingerprint)).await?;
    if claim.is_new {
        settings::add(&mut tx, claim.id(), member.caller.id(), &input).await?;
    }
    tx.commit().await?;

    let result = PolisImport {
        id: Uuid::nil().into(),
        conversation_id: claim.id(),
        responses: batch.entries.len(),
        participants: batch.people.len(),
        votes: votes.len(),
        skipped: batch.skipped.clone(),
        notes: batch.notes.clone(),
    };
    // A repeat finds the same files in its conversation, or else finishes what the first request could not.
    let pending = Pending {
        conversation: claim.id(),
        batch,
        votes,
        fingerprint,
        file_name,
        again: false,
        once: Once::default(),
    };
    let (Outcome::Stored(id) | Outcome::SameFile(id)) = pending.store(app).await?;
    Ok(PolisImport { id, ..result })
}

async fn list(app: &App, access: &Facilitator, paging: Paging<Newest>) -> Result<Page<Import>> {
    let imports = store::imports(&mut app.db.read().await?, access.id(), &paging).await?;
    Ok(paging.page(imports, |import| Newest(import.created_at, import.id.0)))
}

/// Its responses go out of sight at once, and a job deletes them.
async fn undo(app: &App, caller: Caller, id: ImportId) -> Result<()> {
    let mut tx = app.db.write().await?;
    let conversation = store::published_in(&mut tx, id).await?.found("import")?;
    Access::load(&mut tx, caller, conversation).await?.check_facilitator()?;
    closing::lock(&mut tx, conversation).await?.phase.check_open()?;
    staging::set_published(&mut tx, conversation, id, false).await?;
    tx.enqueue(Discard(id).job()?);
    Ok(tx.commit().await?)
}
