//! The SQL of the log.

use uuid::Uuid;
use waggle_core::{
    Timestamp,
    ids::{HiveId, LogEntryId, UserId},
    log::{LogEntry, LogKind},
    paths, phrase,
    removal::Removal,
};
use waggle_db::{Conn, Query, Tx, sql};
use waggle_language::Language;
use waggle_platform::{
    App, Result,
    http::{Newest, Paging},
    reader,
};

use super::writing::Outcome;

const ENTRIES: &str = "SELECT id, hive_id, kind, question, outcome, outcome_phrase, sources, decided_at, superseded_by, removed_by, removed_at, (SELECT name FROM users WHERE id = removed_by) AS remover_name
                       FROM log_entries WHERE NOT retracted AND ";
/// For the hive in `$1`.
const NEXT_REVISION: &str = "(SELECT COALESCE(MAX(revision), 0) + 1 FROM log_entries WHERE hive_id = $1)";

#[derive(sqlx_macros::FromRow)]
struct Row {
    id: LogEntryId,
    hive_id: HiveId,
    kind: LogKind,
    question: String,
    outcome: String,
    outcome_phrase: Option<String>,
    sources: String,
    decided_at: Timestamp,
    superseded_by: Option<LogEntryId>,
    removed_by: Option<UserId>,
    remover_name: Option<String>,
    removed_at: Option<Timestamp>,
}

async fn entries(app: &App, conn: &mut Conn, query: Query<'_>) -> Result<Vec<LogEntry>> {
    let entry = |row: Row| {
        let Row { id, hive_id, kind, question, outcome, sources, decided_at, superseded_by, .. } = row;
        let (sources, url) = (serde_json::from_str(&sources)?, app.url(&paths::log_entry(hive_id, id)));
        let removal = Removal::of(row.removed_by, row.remover_name, row.removed_at);
        let (mut question, mut outcome) = match &removal {
            Some(Removal { by_name, .. }) => {
                (reader::say(phrase!("removed")), reader::say(phrase!("outcome-removed", name = by_name)))
            }
            None => (question, row.outcome_phrase.map_or(outcome, reader::say_stored)),
        };
        [&mut question, &mut outcome].into_iter().for_each(reader::word_removed);
        Ok(LogEntry {
            id,
            hive_id,
            kind,
            question,
            outcome,
            decided_at,
            sources,
            superseded_by,
            removal,
            url,
        })
    };
    query.all(conn).await?.into_iter().map(entry).collect()
}

pub async fn latest(
    app: &App,
    conn: &mut Conn,
    hive: HiveId,
    paging: &Paging<Newest>,
) -> Result<Vec<LogEntry>> {
    entries(app, conn, paging.newest(sql!(ENTRIES, hive).push("hive_id = $1"), "decided_at", "id")).await
}

pub async fn several(app: &App, conn: &mut Conn, ids: &[LogEntryId]) -> Result<Vec<LogEntry>> {
    entries(app, conn, sql!(ENTRIES).push("id IN ").push_list(ids.iter().copied())).await
}

pub async fn superseded_by(app: &App, conn: &mut Conn, id: LogEntryId) -> Result<Vec<LogEntry>> {
    entries(app, conn, sql!(ENTRIES, id).push("superseded_by = $1 ORDER BY decided_at, id")).await
}

pub async fn supersede(tx: &mut Tx, id: LogEntryId, by: Option<LogEntryId>) -> Result<()> {
    sql!("UPDATE log_entries SET superseded_by = $2 WHERE id = $1", id, by).run(tx).await?;
    Ok(())
}

/// Makes the origin's entry, or rewrites it. Its vector is void either way. The line of a removal stays as it is.
pub async fn save(tx: &mut Tx, origin: Uuid, outcome: &Outcome) -> Result<Option<LogEntryId>> {
    let sql = format!(
        "INSERT INTO log_entries (hive_id, id, origin_id, kind, question, outcome, keywords, sources, decided_at, outcome_phrase, revision)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, {NEXT_REVISION})
         ON CONFLICT (origin_id) DO UPDATE SET question = $5, outcome = $6, outcome_phrase = $10, keywords = $7, sources = $8,
             decided_at = CASE WHEN log_entries.retracted THEN $9 ELSE log_entries.decided_at END,
             revision = excluded.revision, retracted = FALSE, model = '', vector = NULL
         WHERE log_entries.removed_at IS NULL
         RETURNING id"
    );
    let Outcome { hive, kind, question, outcome, keywords, sources, at } = outcome;
    let (keywords, sources) = (keywords.join("\n"), serde_json::to_string(sources)?);
    let (english, phrase) = (Language::english().say(outcome), outcome.to_stored());
    Ok(sql!(sql, hive, Uuid::new_v4(), origin, kind, question, english, keywords, sources, at, phrase)
        .value(tx)
        .await?)
}

pub async fn mark_removed(tx: &mut Tx, id: LogEntryId, by: UserId) -> Result<()> {
    sql!("UPDATE log_entries SET removed_by = $2, removed_at = $3 WHERE id = $1", id, by, tx.now())
        .run(tx)
        .await?;
    Ok(())
}

/// The hive and the id of the origin's entry, if it has one in force.
pub async fn of_origin(conn: &mut Conn, origin: Uuid) -> Result<Option<(HiveId, LogEntryId)>> {
    Ok(sql!(
        "SELECT hive_id, id FROM log_entries WHERE origin_id = $1 AND NOT retracted AND removed_at IS NULL",
        origin
    )
    .optional(conn)
    .await?)
}

/// What it had superseded holds again.
pub async fn retract(tx: &mut Tx, hive: HiveId, id: LogEntryId) -> Result<()> {
    let sql = format!(
        "UPDATE log_entries SET retracted = TRUE, superseded_by = NULL, revision = {NEXT_REVISION},
             question = '', outcome = '', outcome_phrase = NULL, keywords = '', model = '', vector = NULL
         WHERE id = $2"
    );
    sql!(sql, hive, id).run(tx).await?;
    sql!("UPDATE log_entries SET superseded_by = NULL WHERE superseded_by = $1", id).run(tx).await?;
    Ok(())
}

/// An entry as the search sees it.
#[derive(sqlx_macros::FromRow)]
pub struct Indexed {
    pub id: LogEntryId,
    pub revision: i64,
    pub question: String,
    pub outcome: String,
    pub keywords: String,
    pub decided_at: Timestamp,
    /// Also for the line of a removal.
    pub retracted: bool,
    /// `None` unless the model that was asked for made it.
    pub vector: Option<Vec<u8>>,
}

fn indexed(hive: HiveId, model: &str) -> Query<'_> {
    let sql = "SELECT id, revision, question, outcome, keywords, decided_at, retracted OR removed_at IS NOT NULL AS retracted,
                      CASE WHEN model = $2 THEN vector END AS vector
               FROM log_entries WHERE hive_id = $1 AND ";
    sql!(sql, hive, model)
}

pub async fn changed_after(
    conn: &mut Conn,
    hive: HiveId,
    model: &str,
    revision: i64,
) -> Result<Vec<Indexed>> {
    Ok(indexed(hive, model).push("revision > ").push_bind(revision).all(conn).await?)
}

/// The latest revision of each of these logs that has entries.
pub async fn revisions(conn: &mut Conn, hives: &[HiveId]) -> Result<Vec<(HiveId, i64)>> {
    let sql =
        "SELECT id, (SELECT MAX(revision) FROM log_entries WHERE hive_id = hives.id) FROM hives WHERE id IN ";
    let all: Vec<(HiveId, Option<i64>)> = sql!(sql).push_list(hives).all(conn).await?;
    Ok(all.into_iter().filter_map(|(hive, revision)| Some((hive, revision?))).collect())
}

pub async fn without_vector(conn: &mut Conn, hive: HiveId, model: &str, limit: i64) -> Result<Vec<Indexed>> {
    let query = indexed(hive, model)
        .push("(model < $2 OR model > $2) AND NOT retracted AND removed_at IS NULL LIMIT ");
    Ok(query.push_bind(limit).all(conn).await?)
}

/// It does nothing if the entry has changed since it was read.
pub async fn save_vector(
    tx: &mut Tx,
    hive: HiveId,
    entry: &Indexed,
    model: &str,
    vector: Vec<u8>,
) -> Result<()> {
    let sql = format!(
        "UPDATE log_entries SET model = $4, vector = $5, revision = {NEXT_REVISION} WHERE id = $2 AND revision = $3"
    );
    sql!(sql, hive, entry.id, entry.revision, model, vector).run(tx).await?;
    Ok(())
}
