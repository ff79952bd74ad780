//! The SQL of reports and their public links.

use uuid::Uuid;
use waggle_conversations::translations;
use waggle_core::{
    Timestamp,
    ids::{ConversationId, HiveId, ImportId, ReportLinkId, ResponseId},
    phrase,
    reports::{Listing, ProblemReport, ReportVersion},
};
use waggle_db::{Conn, Tx, sql};
use waggle_platform::{
    Result,
    error::Found,
    http::{Newest, Paging},
};
use waggle_report::{Document, Edits, Texts};

const VERSIONS: &str = "SELECT version, status, draft, created_at FROM reports WHERE ";
const LINKS: &str = "SELECT id, conversation_id, version, responses, created_at FROM report_links WHERE ";
const IDS_PER_QUERY: usize = 500;

#[derive(Clone, Copy, PartialEq)]
pub enum Drafts {
    Seen,
    Unseen,
}

/// `version` if that report is ready; without one, the latest that is.
pub async fn ready_version(
    conn: &mut Conn,
    conversation: ConversationId,
    version: Option<i64>,
    drafts: Drafts,
) -> Result<Option<i64>> {
    let sql = "SELECT version FROM reports WHERE conversation_id = $1 AND status = 'ready'
               AND ($2 IS NULL OR version = $2) AND ($3 OR NOT draft) ORDER BY version DESC LIMIT 1";
    Ok(sql!(sql, conversation, version, drafts == Drafts::Seen).value(conn).await?)
}

/// Adds the next version, under the conversation's lock. It answers that version, and the last response's number.
pub async fn insert(tx: &mut Tx, id: Uuid, conversation: ConversationId, draft: bool) -> Result<(i64, i64)> {
    let sql =
        "SELECT (SELECT COALESCE(MAX(version), 0) + 1 FROM reports WHERE conversation_id = $1), last_number
               FROM conversations WHERE id = $1";
    let (version, last_number) = sql!(sql, conversation).one(tx).await?;
    let sql = "INSERT INTO reports (id, conversation_id, version, status, created_at, draft)
               VALUES ($1, $2, $3, 'running', $4, $5)";
    sql!(sql, id, conversation, version, tx.now(), draft).run(tx).await?;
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
    drafts: Drafts,
    paging: &Paging<i64>,
) -> Result<Vec<ReportVersion>> {
    let query = sql!(VERSIONS, conversation, drafts == Drafts::Seen)
        .push("conversation_id = $1 AND ($2 OR NOT draft)");
    Ok(paging.falling(query, "version").all(conn).await?)
}

/// Stores the document, and copies the texts that it needs, but for those edited since its facts were `read`.
pub async fn finish(
    tx: &mut Tx,
    conversation: ConversationId,
    version: i64,
    document: &Document,
    read: Timestamp,
) -> Result<()> {
    let sql = "UPDATE reports SET status = 'ready', document = $3,
               edits = (SELECT edits FROM report_edits WHERE conversation_id = $1 AND NOT reports.draft)
               WHERE conversation_id = $1 AND version = $2";
    sql!(sql, conversation, version, serde_json::to_string(document)?).run(tx).await?;
    for ids in Vec::from_iter(document.responses()).chunks(IDS_PER_QUERY) {
        let sql = "INSERT INTO report_texts (conversation_id, version, response_id, text)
                   SELECT $1, $2, id, text FROM published_responses
                   WHERE status = 'visible' AND (edited_at IS NULL OR edited_at <= $3) AND id IN ";
        sql!(sql, conversation, version, read).push_list(ids).run(tx).await?;
    }
    for (id, text) in translations::proposals_in(tx, conversation, document.heading.language.tag()).await? {
        let sql = "UPDATE report_texts SET text = $4 WHERE conversation_id = $1 AND version = $2 AND response_id = $3";
        sql!(sql, conversation, version, id, text).run(tx).await?;
    }
    Ok(())
}

pub async fn fail(tx: &mut Tx, conversation: ConversationId, version: i64) -> Result<()> {
    let sql = "UPDATE reports SET status = 'failed' WHERE conversation_id = $1 AND version = $2";
    sql!(sql, conversation, version).run(tx).await?;
    Ok(())
}

pub async fn ready_versions(conn: &mut Conn, conversation: ConversationId) -> Result<Vec<i64>> {
    let sql = "SELECT version FROM reports WHERE conversation_id = $1 AND status = 'ready' ORDER BY version";
    Ok(sql!(sql, conversation).column(conn).await?)
}

/// The JSON of a version that is ready.
pub async fn document(conn: &mut Conn, conversation: ConversationId, version: i64) -> Result<String> {
    let sql = "SELECT document FROM reports WHERE conversation_id = $1 AND version = $2";
    sql!(sql, conversation, version).value(conn).await?.found(phrase!("no-report"))
}

/// Those that every draft shows.
pub async fn draft_edits(conn: &mut Conn, conversation: ConversationId) -> Result<Edits> {
    let json =
        sql!("SELECT edits FROM report_edits WHERE conversation_id = $1", conversation).value(conn).await?;
    parsed(json)
}

fn parsed(json: Option<String>) -> Result<Edits> {
    Ok(json.as_deref().map(serde_json::from_str).transpose()?.unwrap_or_default())
}

/// Whether a version is a draft, and the edits that it shows.
pub async fn edits(conn: &mut Conn, conversation: ConversationId, version: i64) -> Result<(bool, Edits)> {
    let sql = "SELECT r.draft, CASE WHEN r.draft THEN e.edits ELSE r.edits END
               FROM reports r LEFT JOIN report_edits e ON e.conversation_id = r.conversation_id
               WHERE r.conversation_id = $1 AND r.version = $2";
    let (draft, json) = sql!(sql, conversation, version).optional(conn).await?.found(phrase!("no-report"))?;
    Ok((draft, parsed(json)?))
}

pub async fn save_edits(tx: &mut Tx, conversation: ConversationId, edits: &Edits) -> Result<()> {
    let sql = "INSERT INTO report_edits (conversation_id, edits) VALUES ($1, $2)
               ON CONFLICT (conversation_id) DO UPDATE SET edits = excluded.edits";
    sql!(sql, conversation, serde_json::to_string(edits)?).run(tx).await?;
    Ok(())
}

/// False if it was no draft.
pub async fn share(tx: &mut Tx, conversation: ConversationId, version: i64) -> Result<bool> {
    let sql = "UPDATE reports SET draft = FALSE, edits = (SELECT edits FROM report_edits WHERE conversation_id = $1)
               WHERE conversation_id = $1 AND version = $2 AND draft";
    Ok(sql!(sql, conversation, version).run(tx).await? > 0)
}

pub async fn replace_document(
    tx: &mut Tx,
    conversation: ConversationId,
    version: i64,
    before: &str,
    after: &str,
) -> Result<bool> {
    let sql =
        "UPDATE reports SET document = $4 WHERE conversation_id = $1 AND version = $2 AND document = $3";
    Ok(sql!(sql, conversation, version, before, after).run(tx).await? == 1)
}

/// Whether a hidden response counts as gone. It may yet be restored.
#[derive(Clone, Copy, PartialEq)]
pub enum Hidden {
    Gone,
    Kept,
}

/// A version's copies of the texts that have not been edited or deleted since.
pub async fn texts(
    conn: &mut Conn,
    conversation: ConversationId,
    version: i64,
    hidden: Hidden,
) -> Result<Texts> {
    let sql =
        "SELECT t.response_id, t.text FROM report_texts t JOIN published_responses r ON r.id = t.response_id
               WHERE t.conversation_id = $1 AND t.version = $2 AND ($3 OR r.status = 'visible')";
    let texts =
        sql!(sql, conversation, version, hidden == Hidden::Kept).all::<(ResponseId, String)>(conn).await?;
    Ok(texts.into_iter().collect())
}

/// False if no report had one.
pub async fn delete_copies(tx: &mut Tx, response: ResponseId) -> Result<bool> {
    Ok(sql!("DELETE FROM report_texts WHERE response_id = $1", response).run(tx).await? > 0)
}

/// Those that have not been undone.
pub async fn imports(
    conn: &mut Conn,
    conversation: ConversationId,
    until: Option<Timestamp>,
) -> Result<Vec<ImportId>> {
    let sql = "SELECT id FROM imports WHERE conversation_id = $1 AND published AND ($2 IS NULL OR created_at <= $2)";
    Ok(sql!(sql, conversation, until).column(conn).await?)
}

/// The questions and the attributes' values that these imports brought.
pub async fn labels(conn: &mut Conn, imports: &[ImportId]) -> Result<Vec<String>> {
    let values = "SELECT value FROM responses r JOIN response_attributes a ON a.response_id = r.id WHERE r.import_id IN ";
    let questions = " UNION SELECT question FROM responses WHERE question IS NOT NULL AND import_id IN ";
    Ok(sql!(values).push_list(imports).push(questions).push_list(imports).column(conn).await?)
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
               WHERE c.hive_id = $1 AND NOT c.hidden AND NOT c.archived AND c.kind = 'understand'
                 AND r.version = (SELECT MAX(version) FROM reports WHERE conversation_id = c.id AND status = 'ready' AND NOT draft)";
    Ok(paging.newest(sql!(sql, hive), "r.created_at", "c.id").all(conn).await?)
}

#[derive(sqlx_macros::FromRow)]
pub struct Link {
    pub id: ReportLinkId,
    pub conversation_id: ConversationId,
    pub version: i64,
    pub responses: Listing,
    pub created_at: Timestamp,
}

pub async fn insert_link(
    tx: &mut Tx,
    id: ReportLinkId,
    conversation: ConversationId,
    version: i64,
    responses: Listing,
) -> Result<()> {
    let sql = "INSERT INTO report_links (id, conversation_id, version, responses, created_at) VALUES ($1, $2, $3, $4, $5)";
    sql!(sql, id, conversation, version, responses, tx.now()).run(tx).await?;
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
