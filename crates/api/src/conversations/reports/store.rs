//! The SQL of reports and their public links.

use uuid::Uuid;
use waggle_core::{
    Timestamp,
    ids::{ConversationId, HiveId, ReportLinkId, ResponseId},
    reports::{ProblemReport, ReportVersion},
};
use waggle_db::{Conn, Tx, sql};
use waggle_report::{Document, Texts};

use crate::{
    Result,
    http::{Newest, Paging},
};

const VERSIONS: &str = "SELECT version, status, created_at FROM reports WHERE ";
const LINKS: &str = "SELECT id, conversation_id, version, created_at FROM report_links WHERE ";
const IDS_PER_QUERY: usize = 500;

/// `version` if that report is ready; without one, the latest that is.
pub async fn ready_version(
    conn: &mut Conn,
    conversation: ConversationId,
    version: Option<i64>,
) -> Result<Option<i64>> {
    let sql = "SELECT version FROM reports WHERE conversation_id = $1 AND status = 'ready'
               AND ($2 IS NULL OR version = $2) ORDER BY version DESC LIMIT 1";
    Ok(sql!(sql, conversation, version).value(conn).await?)
}

/// Adds the next version, under the conversation's lock. It answers that version, and the last response's number.
pub async fn insert(tx: &mut Tx, id: Uuid, conversation: ConversationId) -> Result<(i64, i64)> {
    let sql =
        "SELECT (SELECT COALESCE(MAX(version), 0) + 1 FROM reports WHERE conversation_id = $1), last_number
               FROM conversations WHERE id = $1";
    let (version, last_number) = sql!(sql, conversation).one(tx).await?;
    let sql = "INSERT INTO reports (id, conversation_id, version, status, created_at) VALUES ($1, $2, $3, 'running', $4)";
    sql!(sql, id, conversation, version, tx.now()).run(tx).await?;
    Ok((version, last_number))
}

pub async fn requested(conn: &mut Conn, id: Uuid) -> Result<ReportVersion> {
    Ok(sql!(VERSIONS, id).push("id = $1").one(conn).await?)
}

pub async fn version(
    conn: &mut Conn,
    conversation: ConversationId,
    version: i64,
) -> Result<Option<ReportVersion>> {
    Ok(sql!(VERSIONS, conversation, version)
        .push("conversation_id = $1 AND version = $2")
        .optional(conn)
        .await?)
}

pub async fn versions(
    conn: &mut Conn,
    conversation: ConversationId,
    paging: &Paging<i64>,
) -> Result<Vec<ReportVersion>> {
    Ok(paging.falling(sql!(VERSIONS, conversation).push("conversation_id = $1"), "version").all(conn).await?)
}

/// Stores the document, and copies the texts that it needs, so that a later edit does not change it.
pub async fn finish(
    tx: &mut Tx,
    conversation: ConversationId,
    version: i64,
    document: &Document,
) -> Result<()> {
    let sql =
        "UPDATE reports SET status = 'ready', document = $3 WHERE conversation_id = $1 AND version = $2";
    sql!(sql, conversation, version, serde_json::to_string(document)?).run(tx).await?;
    for ids in Vec::from_iter(document.responses()).chunks(IDS_PER_QUERY) {
        let sql = "INSERT INTO report_texts (conversation_id, version, response_id, text)
                   SELECT $1, $2, id, text FROM published_responses WHERE status = 'visible' AND id IN ";
        sql!(sql, conversation, version).push_list(ids).run(tx).await?;
    }
    Ok(())
}

pub async fn fail(tx: &mut Tx, conversation: ConversationId, version: i64) -> Result<()> {
    let sql = "UPDATE reports SET status = 'failed' WHERE conversation_id = $1 AND version = $2";
    sql!(sql, conversation, version).run(tx).await?;
    Ok(())
}

/// Of a version that is ready.
pub async fn document(conn: &mut Conn, conversation: ConversationId, version: i64) -> Result<Document> {
    let sql = "SELECT document FROM reports WHERE conversation_id = $1 AND version = $2";
    let (json,): (String,) = sql!(sql, conversation, version).one(conn).await?;
    Ok(serde_json::from_str(&json)?)
}

/// The one place where a finished report loses a response that has since been hidden or deleted.
pub async fn texts(conn: &mut Conn, conversation: ConversationId, version: i64) -> Result<Texts> {
    let sql =
        "SELECT t.response_id, t.text FROM report_texts t JOIN published_responses r ON r.id = t.response_id
               WHERE t.conversation_id = $1 AND t.version = $2 AND r.status <> 'hidden'";
    Ok(sql!(sql, conversation, version).all::<(ResponseId, String)>(conn).await?.into_iter().collect())
}

/// The texts for a document that is not stored yet.
pub async fn current_texts(conn: &mut Conn, document: &Document) -> Result<Texts> {
    let mut texts = Texts::new();
    for ids in Vec::from_iter(document.responses()).chunks(IDS_PER_QUERY) {
        let query = sql!("SELECT id, text FROM published_responses WHERE status = 'visible' AND id IN ")
            .push_list(ids);
        texts.extend(query.all::<(ResponseId, String)>(conn).await?);
    }
    Ok(texts)
}

pub async fn problem_reports(
    conn: &mut Conn,
    hive: HiveId,
    paging: &Paging<Newest>,
) -> Result<Vec<ProblemReport>> {
    let sql = "SELECT c.id AS conversation_id, c.slug AS conversation_slug, c.title,
                 r.version AS latest_report_version, r.created_at AS latest_report_created_at
               FROM conversations c JOIN reports r ON r.conversation_id = c.id
               WHERE c.hive_id = $1 AND c.kind = 'understand'
                 AND r.version = (SELECT MAX(version) FROM reports WHERE conversation_id = c.id AND status = 'ready')";
    Ok(paging.newest(sql!(sql, hive), "r.created_at", "c.id").all(conn).await?)
}

#[derive(sqlx::FromRow)]
pub struct Link {
    pub id: ReportLinkId,
    pub conversation_id: ConversationId,
    pub version: i64,
    pub created_at: Timestamp,
}

pub async fn insert_link(
    tx: &mut Tx,
    id: ReportLinkId,
    conversation: ConversationId,
    version: i64,
) -> Result<()> {
    let sql = "INSERT INTO report_links (id, conversation_id, version, created_at) VALUES ($1, $2, $3, $4)";
    sql!(sql, id, conversation, version, tx.now()).run(tx).await?;
    Ok(())
}

pub async fn link(conn: &mut Conn, id: ReportLinkId) -> Result<Option<Link>> {
    Ok(sql!(LINKS, id).push("id = $1").optional(conn).await?)
}

pub async fn links(
    conn: &mut Conn,
    conversation: ConversationId,
    paging: &Paging<Newest>,
) -> Result<Vec<Link>> {
    Ok(paging
        .newest(sql!(LINKS, conversation).push("conversation_id = $1"), "created_at", "id")
        .all(conn)
        .await?)
}

/// False if the conversation has no such link.
pub async fn delete_link(tx: &mut Tx, conversation: ConversationId, id: ReportLinkId) -> Result<bool> {
    Ok(sql!("DELETE FROM report_links WHERE id = $1 AND conversation_id = $2", id, conversation)
        .run(tx)
        .await?
        == 1)
}
