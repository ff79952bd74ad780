//! The SQL of analysis: its stored results, and the input that it reads.

use std::{collections::HashSet, ops::Deref, sync::Arc};

use futures_util::TryStreamExt;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tokio::sync::Mutex;
use waggle_analysis::{coding::Guesses, groups, themes::Found};
use waggle_core::{
    Phrase, Timestamp,
    analysis::Method,
    ids::{ConversationId, ImportId, ParticipantId, ResponseId},
    responses::{Counts, Feedback},
};
use waggle_db::{Conn, MOST_VALUES, Tx, sql};
use waggle_platform::Result;

pub type Opinions = groups::Opinions<ParticipantId, ResponseId>;

#[derive(Default, sqlx_macros::FromRow)]
pub struct Row {
    pub group_count: Option<i64>,
    pub pooled: bool,
    pub failure: Option<String>,
    pub updated_at: Option<Timestamp>,
    /// How often a whole run has been asked for, and how many of those times a run has seen.
    pub asked: i64,
    answered: i64,
}

impl Row {
    pub fn is_asked_for(&self) -> bool {
        self.asked > self.answered
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct ThemesPart {
    /// A digest of the responses and the model that the themes come from. Empty once some were only fitted in.
    pub input: Vec<u8>,
    /// What the operator had chosen as the model, whether or not it could be used.
    pub setting: String,
    /// They are to be found again when the multilingual model has been downloaded.
    #[serde(default)]
    pub stands_in: bool,
    pub method: Option<(Method, String)>,
    pub found: Found,
}

impl ThemesPart {
    pub fn is_fitted(&self) -> bool {
        self.input.is_empty() && self.method.is_some()
    }
}

#[derive(Default, Serialize, Deserialize)]
pub struct GuessesPart {
    /// A digest of the themes' input and of the book.
    pub input: Vec<u8>,
    /// A stored phrase on why no model read the stances.
    pub unread: Option<String>,
    pub guesses: Guesses,
}

#[derive(Default, Serialize, Deserialize)]
pub struct OpinionsPart {
    /// A digest of the feedback.
    #[serde(default)]
    pub input: Vec<u8>,
    #[serde(default)]
    pub basis: Basis,
    /// Whether feedback has been counted in since the groups were looked for.
    #[serde(default)]
    pub is_followed: bool,
    pub voters: usize,
    pub votes: usize,
    pub opinions: Option<Opinions>,
}

/// How much feedback there was when the groups were last looked for, and how often it had changed.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Basis {
    pub votes: usize,
    pub changes: usize,
}

/// A part of the result, which is stored as one document.
pub trait Part: Default + Serialize + DeserializeOwned + Send + Sync + 'static {
    const NAME: &'static str;
}

impl Part for ThemesPart {
    const NAME: &'static str = "found";
}

impl Part for GuessesPart {
    const NAME: &'static str = "guesses";
}

impl Part for OpinionsPart {
    const NAME: &'static str = "opinions";
}

/// A part as it was read. One that was never stored is the default, at revision 0.
#[derive(Default)]
pub struct SavedPart<P> {
    pub revision: i64,
    part: P,
}

impl<P> Deref for SavedPart<P> {
    type Target = P;

    fn deref(&self) -> &P {
        &self.part
    }
}

/// A part's next revision, ready to be written. It is made outside the transaction, because it may be megabytes.
pub struct Revised<P> {
    pub saved: Arc<SavedPart<P>>,
    body: String,
}

/// The newest revision that this server has read or written.
#[derive(Default)]
pub struct LatestPart<P>(Mutex<Arc<SavedPart<P>>>);

impl<P: Part> LatestPart<P> {
    /// The revision that `conn` sees.
    pub async fn read(&self, conn: &mut Conn, id: ConversationId) -> Result<Arc<SavedPart<P>>> {
        let mut latest = self.0.lock().await;
        let read = SavedPart::read(conn, id, Some(&*latest)).await?;
        if read.revision > latest.revision {
            *latest = read.clone();
        }
        Ok(read)
    }

    /// Call it once `written` is committed. It answers the newest.
    pub async fn keep(&self, written: Option<Arc<SavedPart<P>>>) -> Arc<SavedPart<P>> {
        let mut latest = self.0.lock().await;
        if let Some(newer) = written.filter(|written| written.revision > latest.revision) {
            *latest = newer;
        }
        latest.clone()
    }
}

impl<P: Part> SavedPart<P> {
    /// `known` is used if it is still the latest.
    pub async fn read(conn: &mut Conn, id: ConversationId, known: Option<&Arc<Self>>) -> Result<Arc<Self>> {
        let sql = "SELECT revision, body FROM analysis_parts WHERE conversation_id = $1 AND part = $2 AND revision <> $3";
        let row: Option<(i64, String)> =
            sql!(sql, id, P::NAME, known.map_or(0, |known| known.revision)).optional(conn).await?;
        let Some((revision, body)) = row else { return Ok(known.cloned().unwrap_or_default()) };
        let part = super::off_thread(move || serde_json::from_str(&body)).await??;
        Ok(Arc::new(Self { revision, part }))
    }

    pub fn revise(&self, part: P) -> Result<Revised<P>> {
        let body = serde_json::to_string(&part)?;
        Ok(Revised { saved: Arc::new(Self { revision: self.revision + 1, part }), body })
    }
}

impl<P: Part> Revised<P> {
    /// False when someone else has written since the part was read: then the work must be done again.
    pub async fn write(self, tx: &mut Tx, id: ConversationId) -> Result<bool> {
        let sql = "INSERT INTO analysis_parts (conversation_id, part, revision, body) VALUES ($1, $2, $3, $4)
                   ON CONFLICT (conversation_id, part) DO UPDATE SET revision = excluded.revision, body = excluded.body
                   WHERE analysis_parts.revision = excluded.revision - 1";
        Ok(sql!(sql, id, P::NAME, self.saved.revision, self.body).run(tx).await? == 1)
    }
}

pub async fn row(conn: &mut Conn, id: ConversationId) -> Result<Row> {
    let sql = "SELECT group_count, pooled, failure, updated_at, asked, answered FROM analyses WHERE conversation_id = $1";
    Ok(sql!(sql, id).optional(conn).await?.unwrap_or_default())
}

pub async fn set_group_count(tx: &mut Tx, id: ConversationId, count: Option<i64>) -> Result<()> {
    let sql = "INSERT INTO analyses (conversation_id, group_count) VALUES ($1, $2)
               ON CONFLICT (conversation_id) DO UPDATE SET group_count = excluded.group_count";
    sql!(sql, id, count).run(tx).await?;
    Ok(())
}

/// Whoever writes both this row and a part takes the row first.
pub async fn lock_row(tx: &mut Tx, id: ConversationId) -> Result<()> {
    sql!("UPDATE analyses SET asked = asked WHERE conversation_id = $1", id).run(tx).await?;
    Ok(())
}

pub async fn ask(tx: &mut Tx, id: ConversationId) -> Result<()> {
    let sql = "INSERT INTO analyses (conversation_id, asked) VALUES ($1, 1)
               ON CONFLICT (conversation_id) DO UPDATE SET asked = analyses.asked + 1";
    sql!(sql, id).run(tx).await?;
    Ok(())
}

pub async fn set_answered(tx: &mut Tx, id: ConversationId, asked: i64) -> Result<()> {
    sql!("UPDATE analyses SET answered = $2 WHERE conversation_id = $1 AND answered < $2", id, asked)
        .run(tx)
        .await?;
    Ok(())
}

/// Records how a run ended. A failure leaves the time of the last result as it was.
pub async fn set_outcome(tx: &mut Tx, id: ConversationId, failure: Option<Phrase>) -> Result<()> {
    let sql = "INSERT INTO analyses (conversation_id, failure, updated_at) VALUES ($1, $2, $3)
               ON CONFLICT (conversation_id) DO UPDATE
               SET failure = excluded.failure, updated_at = COALESCE(excluded.updated_at, analyses.updated_at)";
    sql!(sql, id, failure.as_ref().map(Phrase::to_stored), failure.is_none().then(|| tx.now()))
        .run(tx)
        .await?;
    Ok(())
}

pub async fn set_pooled(tx: &mut Tx, id: ConversationId, pooled: bool) -> Result<()> {
    let sql = "INSERT INTO analyses (conversation_id, pooled) VALUES ($1, $2)
               ON CONFLICT (conversation_id) DO UPDATE SET pooled = excluded.pooled";
    sql!(sql, id, pooled).run(tx).await?;
    Ok(())
}

#[derive(sqlx_macros::FromRow)]
pub struct Visible {
    pub id: ResponseId,
    pub number: i64,
    pub question: Option<String>,
}

/// Oldest first.
pub async fn visible(conn: &mut Conn, id: ConversationId) -> Result<Vec<Visible>> {
    let sql = "SELECT id, number, question FROM published_responses
               WHERE conversation_id = $1 AND status = 'visible' ORDER BY number";
    Ok(sql!(sql, id).stream(conn).try_collect().await?)
}

/// The newest `limit` visible responses with their texts and questions, oldest first.
pub async fn texts(
    conn: &mut Conn,
    id: ConversationId,
    limit: i64,
) -> Result<Vec<(ResponseId, String, Option<String>)>> {
    let sql =
        "SELECT id, text, question FROM published_responses WHERE conversation_id = $1 AND status = 'visible'
               ORDER BY number DESC LIMIT $2";
    let mut texts: Vec<_> = sql!(sql, id, limit).stream(conn).try_collect().await?;
    texts.reverse();
    Ok(texts)
}

#[derive(sqlx_macros::FromRow)]
pub struct Quoted {
    pub id: ResponseId,
    pub text: String,
    pub question: Option<String>,
    pub private: bool,
}

/// Those of `ids` that are visible in this conversation.
pub async fn quoted(conn: &mut Conn, id: ConversationId, ids: &[ResponseId]) -> Result<Vec<Quoted>> {
    // The CASE keeps SQLite from walking the whole conversation instead of the ids.
    let sql = "SELECT id, text, question, private FROM published_responses
               WHERE CASE WHEN conversation_id = $1 THEN status END = 'visible' AND id IN ";
    let mut rows = Vec::new();
    for ids in ids.chunks(MOST_VALUES) {
        rows.extend(sql!(sql, id).push_list(ids).all(conn).await?);
    }
    Ok(rows)
}

/// The visible responses that every guest may read.
pub async fn in_the_open(conn: &mut Conn, id: ConversationId) -> Result<HashSet<ResponseId>> {
    let sql = "SELECT id FROM published_responses WHERE conversation_id = $1 AND NOT private AND status = 'visible'";
    Ok(sql!(sql, id).column(conn).await?.into_iter().collect())
}

/// Keeps the themes as they are now, for the undoing of this import.
pub async fn remember_before(tx: &mut Tx, id: ConversationId, import: ImportId) -> Result<()> {
    let sql = "INSERT INTO import_themes (import_id, body)
               SELECT $2, body FROM analysis_parts WHERE conversation_id = $1 AND part = 'found'";
    sql!(sql, id, import).run(tx).await?;
    Ok(())
}

pub async fn remembered(conn: &mut Conn, import: ImportId) -> Result<Option<String>> {
    Ok(sql!("SELECT body FROM import_themes WHERE import_id = $1", import).value(conn).await?)
}

/// The imports that remember the themes from before them.
pub async fn remembering(conn: &mut Conn, id: ConversationId) -> Result<Vec<ImportId>> {
    let sql = "SELECT id FROM imports JOIN import_themes ON import_id = id WHERE conversation_id = $1";
    Ok(sql!(sql, id).column(conn).await?)
}

/// It goes by the body, which another import may have inherited meanwhile.
pub async fn replace_remembered(tx: &mut Tx, before: &str, after: &str, id: ConversationId) -> Result<()> {
    let sql = "UPDATE import_themes SET body = $2
               WHERE import_id IN (SELECT id FROM imports WHERE conversation_id = $3) AND body = $1";
    sql!(sql, before, after, id).run(tx).await?;
    Ok(())
}

/// Undoing `heir` then leads back to the themes from before both imports.
pub async fn hand_on(tx: &mut Tx, import: ImportId, heir: ImportId) -> Result<()> {
    sql!("DELETE FROM import_themes WHERE import_id = $1", heir).run(tx).await?;
    sql!("UPDATE import_themes SET import_id = $2 WHERE import_id = $1", import, heir).run(tx).await?;
    Ok(())
}

/// The visible responses that have feedback.
pub async fn counts(conn: &mut Conn, id: ConversationId) -> Result<Vec<WithCounts>> {
    let sql = "SELECT id, agree, pass, disagree FROM published_responses
               WHERE conversation_id = $1 AND status = 'visible' AND agree + pass + disagree > 0";
    Ok(sql!(sql, id).all(conn).await?)
}

pub async fn feedback_of(conn: &mut Conn, person: ParticipantId) -> Result<Vec<(ResponseId, Feedback)>> {
    Ok(sql!("SELECT response_id, choice FROM feedback WHERE participant_id = $1", person).all(conn).await?)
}

pub async fn shortlist(conn: &mut Conn, id: ConversationId) -> Result<Vec<ResponseId>> {
    Ok(sql!("SELECT response_id FROM shortlists WHERE conversation_id = $1 ORDER BY place", id)
        .column(conn)
        .await?)
}

/// An imported answer is in the open for as long as it is on the list.
pub async fn set_shortlist(tx: &mut Tx, id: ConversationId, responses: &[ResponseId]) -> Result<()> {
    let sql = "UPDATE responses SET private = TRUE WHERE id IN (SELECT response_id FROM shortlists WHERE conversation_id = $1)
               AND EXISTS (SELECT 1 FROM imports WHERE imports.id = responses.import_id AND NOT statements)";
    sql!(sql, id).run(tx).await?;
    sql!("UPDATE responses SET private = FALSE WHERE id IN ").push_list(responses).run(tx).await?;
    sql!("DELETE FROM shortlists WHERE conversation_id = $1", id).run(tx).await?;
    for (place, response) in (0_i64..).zip(responses) {
        let sql = "INSERT INTO shortlists (response_id, conversation_id, place) VALUES ($1, $2, $3)";
        sql!(sql, response, id, place).run(tx).await?;
    }
    Ok(())
}

#[derive(sqlx_macros::FromRow)]
pub struct WithCounts {
    pub id: ResponseId,
    #[sqlx(flatten)]
    pub counts: Counts,
}

/// What the statement card can ask one person.
pub struct Card {
    pub total: i64,
    pub remaining: i64,
    /// All that remain, or a random thousand of them.
    pub unseen: Vec<WithCounts>,
}

pub async fn card(conn: &mut Conn, id: ConversationId, person: Option<ParticipantId>) -> Result<Card> {
    let from =
        "FROM published_responses r LEFT JOIN feedback f ON f.participant_id = $2 AND f.response_id = r.id
                WHERE r.conversation_id = $1 AND NOT r.private AND r.status = 'visible'
                AND (NOT EXISTS (SELECT 1 FROM shortlists WHERE conversation_id = $1)
                     OR r.id IN (SELECT response_id FROM shortlists WHERE conversation_id = $1))";
    let (total, seen): (i64, i64) =
        sql!("SELECT COUNT(*), COUNT(f.choice) ", id, person).push(from).one(conn).await?;
    let unseen = sql!("SELECT r.id, r.agree, r.pass, r.disagree ", id, person).push(from);
    let unseen = unseen.push(" AND f.choice IS NULL ORDER BY RANDOM() LIMIT 1000").all(conn).await?;
    Ok(Card { total, remaining: total - seen, unseen })
}
