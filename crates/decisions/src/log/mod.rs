//! The log: one entry for each outcome. `writing` makes entries, `search` finds them, and `trail` tells their story.

mod markdown;
mod routes;
pub mod search;
mod store;
mod trail;
mod writing;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use waggle_core::{
    Page, PageQuery, Refusal,
    audit::AuditAction,
    ids::{HiveId, LogEntryId},
    limits,
    live::Scope,
    log::{LogEntry, LogEvent, LogKind, LogRecord, Supersession},
    phrase, text,
};
use waggle_db::{Conn, Tx};
use waggle_people::hives::Membership;
use waggle_platform::{
    App, Result,
    error::Found,
    http::{Newest, Paging},
    jobs::Handler,
    live,
    purge::Step,
};

pub use self::{
    routes::routes,
    search::Indexes,
    writing::{Origin, record, remove, rewrite},
};
use crate::decisions;

pub const PURGE_HIVE: &[Step] = &[
    Step::unlink("log_entries", "superseded_by", "hive_id = $1"),
    Step::delete("log_entries", "hive_id = $1"),
];

pub fn jobs() -> Vec<Handler> {
    vec![Handler::of::<Origin>(), Handler::of::<search::Embed>()]
}

/// It holds ids only, so it is stored as it is sent.
#[derive(Serialize, Deserialize)]
pub(crate) struct Event(LogEvent);

impl live::Event for Event {
    const FEATURE: &'static str = "log";

    async fn fill(self, _: &mut Conn) -> Result<Option<Value>> {
        Ok(Some(json!(self)))
    }
}

/// The best match first, or without a `query` the latest.
pub async fn list(app: &App, hive: HiveId, query: Option<&str>, page: PageQuery) -> Result<Page<LogEntry>> {
    // Read first, so that a change during the search is heard again rather than missed.
    let seq = live::seq(&mut app.db.read().await?, Scope::Hive(hive)).await?;
    let Some(query) = text::optional("search", query, limits::TITLE)? else {
        return Ok(latest(app, hive, &Paging::new(page)?).await?.at(seq));
    };
    let paging = Paging::<usize>::new(page)?;
    let ranked = search::Query::new(app, query).rank(hive, search::SEARCH).await?;
    let rest = (1..).zip(ranked).skip(paging.after.unwrap_or(0)).take(paging.rows() as usize);
    let Page { items, next_cursor, .. } = paging.page(rest.collect(), |&(place, _)| place).map(|(_, id)| id);
    Ok(Page { items: several(app, &items).await?, next_cursor, seq: Some(seq) })
}

pub async fn latest(app: &App, hive: HiveId, paging: &Paging<Newest>) -> Result<Page<LogEntry>> {
    let entries = store::latest(app, &mut app.db.read().await?, hive, paging).await?;
    Ok(paging.page(entries, |entry| Newest(entry.decided_at, entry.id.0)))
}

/// In the order of `ids`.
pub async fn several(app: &App, ids: &[LogEntryId]) -> Result<Vec<LogEntry>> {
    let mut entries = store::several(app, &mut app.db.read().await?, ids).await?;
    entries.sort_by_cached_key(|entry| ids.iter().position(|&id| id == entry.id));
    Ok(entries)
}

async fn entry(app: &App, conn: &mut Conn, id: LogEntryId) -> Result<LogEntry> {
    store::several(app, conn, &[id]).await?.pop().found(phrase!("no-log-entry"))
}

async fn with_trail(app: &App, reader: &Membership, entry: LogEntry) -> Result<LogRecord> {
    let conn = &mut app.db.snapshot().await?;
    let successor = store::several(app, conn, entry.superseded_by.as_slice()).await?.pop();
    let supersedes = store::superseded_by(app, conn, entry.id).await?;
    Ok(LogRecord { trail: trail::of(app, conn, reader, &entry).await?, successor, supersedes, entry })
}

/// Only a later entry can supersede, so the links never form a circle. Agents take the log as precedent, so
/// what a policy guarded is for its approvers and the admins.
async fn supersede(app: &App, member: &Membership, id: LogEntryId, input: Supersession) -> Result<LogEntry> {
    member.caller.check_person()?;
    let mut tx = app.db.write().await?;
    lock(&mut tx, member.hive).await?;
    let earlier = entry(app, &mut tx, id).await?;
    if let Some(by) = input.by_id {
        let is_later =
            |by: &LogEntry| by.hive_id == member.hive && (by.decided_at, by.id) > (earlier.decided_at, id);
        if !store::several(app, &mut tx, &[by]).await?.iter().any(is_later) {
            return Err(Refusal::invalid("byId", phrase!("supersede-by-later")).into());
        }
    }
    let subject = earlier.sources.first().map(|source| source.id);
    if let Some(decision) =
        subject.filter(|_| earlier.kind == LogKind::Decision && member.check_admin().is_err())
    {
        decisions::check_approver(&mut tx, decision.into(), member.caller.id()).await?;
    }
    let deed = member.deed(AuditAction::OutcomeSuperseded).on(subject.unwrap_or(id.0));
    deed.with(json!({ "byId": input.by_id })).record(&mut tx, member.hive).await?;
    store::supersede(&mut tx, id, input.by_id).await?;
    announce(&mut tx, member.hive, id)?;
    tx.commit().await?;
    Ok(LogEntry { superseded_by: input.by_id, ..earlier })
}

/// Under this lock, a hive's revisions commit in order.
async fn lock(tx: &mut Tx, hive: HiveId) -> Result<()> {
    Ok(tx.lock(&format!("log:{hive}")).await?)
}

fn announce(tx: &mut Tx, hive: HiveId, entry_id: LogEntryId) -> Result<()> {
    live::emit(tx, Scope::Hive(hive), &Event(LogEvent::LogUpdated { entry_id }))
}
