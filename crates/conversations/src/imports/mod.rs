//! Responses from files: previews, imports, Polis exports, and undoing them.

mod enriching;
mod query;
mod routes;
mod staging;
mod store;
pub(crate) mod upload;

use std::collections::HashSet;

use serde_json::json;
use sha2::{Digest, Sha256};
use tokio::sync::Semaphore;
use uuid::Uuid;
use waggle_core::{
    ErrorCode, Page, Refusal,
    audit::AuditAction,
    conversations::{ConversationType, NewConversation},
    ids::ImportId,
    imports::{Import, ImportResult, PolisImport, PolisQuery, SkippedRow, SkippedRows},
    limits, phrase, text,
};
use waggle_files::{
    polis,
    responses::{self, Batch},
};
use waggle_people::{accounts::Caller, hives::Membership};
use waggle_platform::{
    App, Error, Result,
    error::Found,
    http::{IdempotencyKey, Newest, Paging},
    jobs::Job,
    reader,
};

use self::{
    enriching::Enrichment,
    query::ImportQuery,
    staging::{Outcome, Pending, digest_of_texts},
    upload::{Turn, Upload},
};
pub use self::{routes::routes, staging::Discard};
use crate::{
    Access, ConversationRow, Facilitator, closing,
    hooks::{FindingHooks, findings},
    participants::{self, Concerned},
    pulse,
};

const SAMPLE: usize = 5;

/// Reading a large file takes a core and several times its size in memory, so few are read at a time.
async fn parse<T: Send + 'static>(read: impl FnOnce() -> Result<T, Refusal> + Send + 'static) -> Result<T> {
    static READERS: Semaphore = Semaphore::const_new(2);
    let permit = READERS.acquire().await.map_err(Error::internal)?;
    Ok(tokio::task::spawn_blocking(move || (read(), permit).0).await??)
}

fn check_takes_imports(conversation: &ConversationRow) -> Result<(), Refusal> {
    if conversation.kind != ConversationType::Understand {
        return Err(ErrorCode::NotUnderstandConversation.because(phrase!("import-needs-understand")));
    }
    conversation.check_not_archived()?;
    conversation.phase.check_takes_responses()
}

struct Reading {
    batch: Batch,
    /// A digest of the file, with the sheet and columns that were read.
    fingerprint: Vec<u8>,
    texts_digest: Vec<u8>,
    turn: Turn,
}

async fn read(upload: Upload, options: responses::Options) -> Result<Reading> {
    upload.check_fields(&["file"])?;
    parse(move || {
        let file = upload.file("file")?;
        let batch = responses::read(file, &options)?;
        let mut columns = batch.columns.clone();
        columns.sort();
        let choice = serde_json::json!([batch.layout.sheet, columns]).to_string();
        let fingerprint = Sha256::new().chain_update(choice).chain_update(file.bytes).finalize().to_vec();
        Ok(Reading { texts_digest: digest_of_texts(&batch), batch, fingerprint, turn: upload.into_turn() })
    })
    .await
}

fn describe(batch: &Batch) -> ImportResult {
    let visible = batch.entries.iter().filter(|entry| !entry.hidden);
    ImportResult {
        id: None,
        imported: batch.entries.len(),
        hidden: batch.entries.len() - visible.clone().count(),
        people: visible.clone().map(|entry| entry.person).collect::<HashSet<_>>().len(),
        attributes_added: Vec::new(),
        columns: batch.columns.clone(),
        skipped: skipped(batch),
        skipped_by_reason: batch.skipped_by_reason.iter().map(summed_up).collect(),
        sample: visible.take(SAMPLE).map(|entry| text::shortened(&entry.text, limits::RESPONSE)).collect(),
        notes: notes(batch),
        layout: batch.layout.clone(),
    }
}

fn skipped(batch: &Batch) -> Vec<SkippedRow> {
    let language = reader::language();
    batch
        .skipped
        .iter()
        .map(|left| SkippedRow { row: left.row, reason: language.say(&left.reason) })
        .collect()
}

fn summed_up(group: &waggle_files::SkippedRows) -> SkippedRows {
    SkippedRows { reason: reader::say(group.reason.clone()), count: group.count, rows: group.rows.clone() }
}

fn notes(batch: &Batch) -> Vec<String> {
    batch.notes.iter().cloned().map(reader::say).collect()
}

async fn preview(query: ImportQuery, upload: Upload) -> Result<ImportResult> {
    Ok(describe(&read(upload, query.options()).await?.batch))
}

async fn import(
    app: &App,
    access: &Facilitator,
    idempotency: IdempotencyKey,
    query: ImportQuery,
    upload: Upload,
) -> Result<ImportResult> {
    let file_name = upload.file_name("file");
    let Reading { batch, fingerprint, texts_digest, turn } = read(upload, query.options()).await?;
    let mut result = describe(&batch);
    let pending = Pending {
        conversation: access.id(),
        batch,
        votes: Vec::new(),
        statements: false,
        fingerprint,
        texts_digest,
        file_name,
        again: query.again,
        idempotency,
        _turn: turn,
    };
    let enrichment =
        if query.again { None } else { Enrichment::find(&mut app.db.read().await?, &pending).await? };
    if let Some(enrichment) = enrichment {
        if !query.dry_run {
            enrichment.store(app, &pending).await?;
        }
        let (id, attributes_added) =
            ((!query.dry_run).then_some(enrichment.import), enrichment.names(&pending));
        return Ok(ImportResult { id, imported: 0, hidden: 0, attributes_added, ..result });
    }
    check_takes_imports(&access.conversation)?;
    if query.dry_run {
        if !query.again
            && store::same_file(&mut app.db.read().await?, access.id(), &pending.fingerprint).await?.is_some()
        {
            result.notes.push(reader::say(phrase!("import-seen-before")));
        }
        return Ok(result);
    }
    match pending.store(app).await? {
        Outcome::Stored(id) => Ok(ImportResult { id: Some(id), ..result }),
        Outcome::SameFile(earlier) => Err(ErrorCode::AlreadyImported
            .because(phrase!("import-repeated"))
            .with(serde_json::json!({ "importId": earlier }))
            .into()),
    }
}

async fn import_polis(
    app: &App,
    member: Membership,
    idempotency: IdempotencyKey,
    query: PolisQuery,
    upload: Upload,
) -> Result<PolisImport> {
    member.caller.check_person()?;
    upload.check_fields(&["comments", "votes", "title"])?;
    let title = text::optional("title", upload.text("title").as_deref(), limits::TITLE)?;
    let file_name = upload.file_name("comments");
    let (polis::Export { batch, votes }, fingerprint, turn) = parse(move || {
        let (comments, votes) = (upload.file("comments")?, upload.file("votes")?);
        let fingerprint =
            Sha256::new().chain_update(comments.bytes).chain_update(votes.bytes).finalize().to_vec();
        Ok((polis::read(comments, votes)?, fingerprint, upload.into_turn()))
    })
    .await?;
    let input = NewConversation::understand(
        member.hive,
        title.unwrap_or_else(|| reader::say(phrase!("import-polis-title"))),
    );

    let result = PolisImport {
        id: Uuid::nil().into(),
        conversation_id: Uuid::new_v4().into(),
        responses: batch.entries.len(),
        participants: batch.people.len(),
        votes: votes.len(),
        skipped: skipped(&batch),
        notes: notes(&batch),
    };
    let pending = Pending {
        conversation: result.conversation_id,
        texts_digest: digest_of_texts(&batch),
        batch,
        votes,
        statements: true,
        fingerprint,
        file_name,
        again: query.again == Some(true),
        idempotency,
        _turn: turn,
    };
    let (conversation_id, id) = pending.store_as_new(app, member, input).await?;
    Ok(PolisImport { id, conversation_id, ..result })
}

async fn list(app: &App, access: &Facilitator, paging: Paging<Newest>) -> Result<Page<Import>> {
    let imports = store::imports(&mut app.db.read().await?, access.id(), &paging).await?;
    Ok(paging.page(imports, |import| Newest(import.created_at, import.id.0)))
}

/// Its responses go out of sight at once, and a job deletes them. The themes go back to how they were, unless a later
/// import has a part in them.
async fn undo(app: &App, caller: Caller, id: ImportId) -> Result<()> {
    let conversation =
        store::published_in(&mut app.db.read().await?, id).await?.found(phrase!("no-import"))?;
    let access = Access::load(&mut app.db.read().await?, caller, conversation).await?;
    access.check_facilitator()?;
    let mut tx = loop {
        let earlier = app.hooks::<dyn FindingHooks>().themes_before(app, conversation, id).await?;
        let mut tx = app.db.write().await?;
        closing::lock(&mut tx, conversation).await?.phase.check_open()?;
        store::published_in(&mut tx, id).await?.found(phrase!("no-import"))?;
        if let Some(later) = store::next_after(&mut tx, id).await? {
            findings(&tx).hand_themes_on(&mut tx, id, later).await?;
            break tx;
        }
        if earlier.put_back(&mut tx, conversation).await? {
            break tx;
        }
    };
    staging::set_published(&mut tx, conversation, id, false).await?;
    access.audit(&mut tx, AuditAction::ImportDeleted, json!({})).await?;
    participants::recount(&mut tx, conversation, Concerned::MembersAndGuests).await?;
    tx.enqueue(Discard(id).job()?);
    tx.commit().await?;
    pulse::touch(app, conversation, None);
    Ok(())
}
