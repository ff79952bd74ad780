//! The SQL of responses. Every reply and event that holds a response is made by [`Row::seen_by`].

use waggle_core::{
    Timestamp,
    accounts::{Author, UserKind},
    ids::{ConversationId, ParticipantId, PictureId, ResponseId, UserId},
    money::Money,
    responses::{Counts, Feedback, Response, ResponseCounts, ResponseStatus, Tag},
    text,
};
use waggle_db::{Conn, Query, Tx, sql};
use waggle_platform::{Result, http::Paging};

use crate::{Access, proposals::Extras};

/// `$1` is the viewer.
const SELECT: &str =
    "SELECT r.id, r.conversation_id, r.number, r.text, r.translations, r.tag, r.anonymous, r.status, r.question,
      r.like_count, r.agree, r.pass, r.disagree, r.created_at, r.edited_at,
      u.id AS author_id, u.name AS author_name, u.kind AS author_kind,
      x.details, x.link, x.cost, x.cost_confirmed, x.comment_count, i.id AS picture,
      l.response_id IS NOT NULL AS liked, f.choice AS my_feedback
    FROM published_responses r
    LEFT JOIN proposals x ON x.response_id = r.id
    LEFT JOIN pictures i ON i.response_id = x.response_id
    LEFT JOIN participants p ON p.id = r.participant_id
    LEFT JOIN users u ON u.id = p.user_id
    LEFT JOIN participants me ON me.user_id = $1 AND me.conversation_id = r.conversation_id
    LEFT JOIN likes l ON l.participant_id = me.id AND l.response_id = r.id
    LEFT JOIN feedback f ON f.participant_id = me.id AND f.response_id = r.id
    WHERE ";

#[derive(sqlx_macros::FromRow)]
struct Row {
    id: ResponseId,
    conversation_id: ConversationId,
    number: i64,
    text: String,
    translations: String,
    tag: Option<Tag>,
    anonymous: bool,
    status: ResponseStatus,
    question: Option<String>,
    like_count: i64,
    details: Option<String>,
    link: Option<String>,
    picture: Option<PictureId>,
    cost: Option<Money>,
    cost_confirmed: Option<bool>,
    comment_count: Option<i64>,
    #[sqlx(flatten)]
    counts: Counts,
    created_at: Timestamp,
    edited_at: Option<Timestamp>,
    author_id: Option<UserId>,
    author_name: Option<String>,
    author_kind: Option<UserKind>,
    liked: bool,
    my_feedback: Option<Feedback>,
}

impl Row {
    /// The one place where an anonymous response loses its author.
    fn seen_by(self, viewer: Option<UserId>) -> Result<Response> {
        let author = match (self.author_id, self.author_name, self.author_kind) {
            (Some(id), Some(name), Some(kind)) if !self.anonymous => Some(Author { id, name, kind }),
            _ => None,
        };
        Ok(Response {
            id: self.id,
            conversation_id: self.conversation_id,
            number: self.number,
            text: self.text,
            translations: serde_json::from_str(&self.translations)?,
            tag: self.tag,
            anonymous: self.anonymous,
            author,
            status: self.status,
            question: self.question,
            like_count: self.like_count,
            details: self.details,
            link: self.link,
            picture: self.picture.map(|id| format!("/api/pictures/{id}")),
            cost: self.cost,
            cost_confirmed: self.cost_confirmed == Some(true),
            comment_count: self.comment_count.unwrap_or(0),
            counts: self.counts,
            created_at: self.created_at,
            edited_at: self.edited_at,
            mine: viewer.is_some() && viewer == self.author_id,
            liked: self.liked,
            my_feedback: self.my_feedback,
        })
    }
}

/// A response to store, already checked.
pub struct New {
    pub id: ResponseId,
    pub text: String,
    pub tag: Option<Tag>,
    pub anonymous: bool,
    /// [`insert`] leaves them to its caller.
    pub extras: Extras,
}

#[derive(Default)]
pub struct Selection {
    /// Without one, the feed: what is visible, and the viewer's own that waits for approval.
    pub status: Option<ResponseStatus>,
    pub words: Vec<String>,
    pub tag: Option<Tag>,
    pub question: Option<String>,
    /// Only these responses.
    pub among: Option<Vec<ResponseId>>,
}

async fn read<'v>(
    conn: &mut Conn,
    viewer: Option<UserId>,
    condition: impl FnOnce(Query<'v>) -> Query<'v>,
) -> Result<Vec<Response>> {
    let rows: Vec<Row> = condition(sql!(SELECT, viewer)).all(conn).await?;
    rows.into_iter().map(|row| row.seen_by(viewer)).collect()
}

/// Whatever its status.
pub async fn response(conn: &mut Conn, viewer: Option<UserId>, id: ResponseId) -> Result<Option<Response>> {
    Ok(read(conn, viewer, |query| query.push("r.id = ").push_bind(id)).await?.pop())
}

/// Those that exist, whatever their status, oldest first.
pub async fn several(conn: &mut Conn, viewer: Option<UserId>, ids: &[ResponseId]) -> Result<Vec<Response>> {
    read(conn, viewer, |query| query.push("r.id IN ").push_list(ids).push(" ORDER BY r.number")).await
}

pub async fn written_by(conn: &mut Conn, user: UserId, author: ParticipantId) -> Result<Vec<Response>> {
    read(conn, Some(user), |query| {
        query.push("r.participant_id = ").push_bind(author).push(" ORDER BY r.number")
    })
    .await
}

pub async fn responses(
    conn: &mut Conn,
    access: &Access,
    only: &Selection,
    paging: &Paging<i64>,
) -> Result<Vec<Response>> {
    read(conn, Some(access.caller.id()), |query| {
        let mut query = query.push("r.conversation_id = ").push_bind(access.id());
        query = match only.status {
            Some(status) => query.push(" AND r.status = ").push_bind(status),
            None => query.push(" AND (r.status = 'visible' OR (r.status = 'pending' AND p.user_id = $1))"),
        };
        if !access.reads_private() {
            query = query.push(" AND NOT r.private");
        }
        if let Some(tag) = only.tag {
            query = query.push(" AND r.tag = ").push_bind(tag);
        }
        if let Some(question) = &only.question {
            query = query.push(" AND r.question = ").push_bind(question);
        }
        if let Some(ids) = &only.among {
            query = query.push(" AND r.id IN ").push_list(ids);
        }
        paging.falling(query.containing("r.search_text", &only.words), "r.number")
    })
    .await
}

pub async fn conversation_of(conn: &mut Conn, id: ResponseId) -> Result<Option<ConversationId>> {
    Ok(sql!("SELECT conversation_id FROM published_responses WHERE id = $1", id).value(conn).await?)
}

/// Whether it is an imported answer that is not on the shortlist.
pub async fn is_private(conn: &mut Conn, id: ResponseId) -> Result<bool> {
    Ok(sql!("SELECT id FROM responses WHERE id = $1 AND private", id).exists(conn).await?)
}

/// How many there are, whatever their status.
pub async fn total(conn: &mut Conn, conversation: ConversationId) -> Result<i64> {
    Ok(sql!("SELECT COUNT(*) FROM responses WHERE conversation_id = $1", conversation).number(conn).await?)
}

/// The status of each of these that is in the conversation.
pub async fn statuses(
    conn: &mut Conn,
    conversation: ConversationId,
    ids: &[ResponseId],
) -> Result<Vec<(ResponseId, ResponseStatus)>> {
    let query =
        sql!("SELECT id, status, conversation_id FROM published_responses WHERE id IN ").push_list(ids);
    let rows: Vec<(_, _, ConversationId)> = query.all(conn).await?;
    Ok(rows.into_iter().filter(|row| row.2 == conversation).map(|(id, status, _)| (id, status)).collect())
}

/// That of every response in the conversation.
pub async fn all_statuses(
    conn: &mut Conn,
    conversation: ConversationId,
) -> Result<Vec<(ResponseId, ResponseStatus)>> {
    Ok(sql!("SELECT id, status FROM published_responses WHERE conversation_id = $1", conversation)
        .all(conn)
        .await?)
}

/// How many are visible.
pub async fn count(conn: &mut Conn, conversation: ConversationId) -> Result<i64> {
    let sql = "SELECT COUNT(*) FROM published_responses WHERE conversation_id = $1 AND status = 'visible'";
    Ok(sql!(sql, conversation).number(conn).await?)
}

/// The counts of those that are visible.
pub async fn counts(conn: &mut Conn, ids: &[ResponseId]) -> Result<Vec<ResponseCounts>> {
    let sql = "SELECT id AS response_id, like_count, agree, pass, disagree FROM published_responses
               WHERE status = 'visible' AND id IN ";
    Ok(sql!(sql).push_list(ids).all(conn).await?)
}

pub async fn insert(
    tx: &mut Tx,
    conversation: ConversationId,
    author: ParticipantId,
    number: i64,
    status: ResponseStatus,
    new: &New,
) -> Result<()> {
    sql!(
        "INSERT INTO responses
           (id, conversation_id, number, participant_id, text, search_text, tag, anonymous, status, created_at)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
        new.id, conversation, number, author, &new.text, text::search_form(&new.text), new.tag, new.anonymous, status, tx.now()
    )
    .run(tx)
    .await?;
    Ok(())
}

/// The translations of the old text go with it.
pub async fn set_text(tx: &mut Tx, id: ResponseId, text: &str) -> Result<()> {
    let sql = "UPDATE responses SET text = $2, edited_at = $4,
               search_text = CASE WHEN text = $2 THEN search_text ELSE $3 END,
               translations = CASE WHEN text = $2 THEN translations ELSE '{}' END WHERE id = $1";
    sql!(sql, id, text, text::search_form(text), tx.now()).run(tx).await?;
    Ok(())
}

pub async fn set_status(tx: &mut Tx, id: ResponseId, status: ResponseStatus) -> Result<()> {
    sql!("UPDATE responses SET status = $2 WHERE id = $1", id, status).run(tx).await?;
    Ok(())
}

/// Its likes and feedback go with it.
pub async fn delete(tx: &mut Tx, id: ResponseId) -> Result<()> {
    sql!("DELETE FROM responses WHERE id = $1", id).run(tx).await?;
    Ok(())
}

/// A response with nothing about its author, for reports and exports.
#[derive(sqlx_macros::FromRow)]
pub struct Plain {
    pub id: ResponseId,
    pub number: i64,
    pub text: String,
    pub tag: Option<Tag>,
    pub question: Option<String>,
    #[sqlx(flatten)]
    pub counts: Counts,
}

/// Oldest first.
pub async fn all_visible(conn: &mut Conn, conversation: ConversationId) -> Result<Vec<Plain>> {
    let sql = "SELECT id, number, text, tag, question, agree, pass, disagree FROM published_responses
               WHERE conversation_id = $1 AND status = 'visible' ORDER BY number";
    Ok(futures_util::TryStreamExt::try_collect(sql!(sql, conversation).stream(conn)).await?)
}
