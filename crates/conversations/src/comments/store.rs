//! The SQL of arguments. Every reply that holds one is made by [`read`].

use waggle_core::{
    Timestamp,
    accounts::{Author, UserKind},
    comments::{Comment, Side},
    ids::{CommentId, ConversationId, ParticipantId, ResponseId, UserId},
    responses::ResponseStatus,
};
use waggle_db::{Conn, Query, Tx, sql};
use waggle_platform::{
    Result,
    http::{Newest, Paging},
};

use crate::{Access, proposals};

const SELECT: &str = "SELECT c.id, response_id, participant_id AS author, text, side, anonymous, status, c.created_at,
      p.user_id, u.name, u.kind
    FROM comments c JOIN participants p ON p.id = participant_id LEFT JOIN users u ON u.id = p.user_id WHERE ";

#[derive(sqlx_macros::FromRow)]
pub struct Stored {
    pub author: ParticipantId,
    pub text: String,
    pub side: Option<Side>,
    pub anonymous: bool,
    pub status: ResponseStatus,
    pub created_at: Timestamp,
}

#[derive(sqlx_macros::FromRow)]
struct Row {
    id: CommentId,
    response_id: ResponseId,
    #[sqlx(flatten)]
    stored: Stored,
    user_id: Option<UserId>,
    name: Option<String>,
    kind: Option<UserKind>,
}

/// The one place where an anonymous argument loses its author.
async fn read(conn: &mut Conn, viewer: UserId, query: Query<'_>) -> Result<Vec<Comment>> {
    let seen = |Row { id, response_id, stored, user_id, name, kind }| {
        let Stored { text, side, anonymous, status, created_at, .. } = stored;
        let author = user_id.zip(name).zip(kind).filter(|_| !anonymous).map(|((id, name), kind)| Author {
            id,
            name,
            kind,
        });
        Comment {
            id,
            response_id,
            text,
            side,
            anonymous,
            author,
            status,
            created_at,
            mine: user_id == Some(viewer),
        }
    };
    Ok(query.all(conn).await?.into_iter().map(seen).collect())
}

/// Whatever its status.
pub async fn one(conn: &mut Conn, viewer: UserId, id: CommentId) -> Result<Option<Comment>> {
    Ok(read(conn, viewer, sql!(SELECT, id).push("c.id = $1")).await?.pop())
}

/// What is visible, and what waits if it is the viewer's own or they are a facilitator.
pub async fn on(
    conn: &mut Conn,
    access: &Access,
    proposal: ResponseId,
    paging: &Paging<Newest>,
) -> Result<Vec<Comment>> {
    let query = sql!(SELECT, proposal, access.caller.id(), access.is_facilitator())
        .push("response_id = $1 AND (status = 'visible' OR (status = 'pending' AND ($3 OR p.user_id = $2)))");
    read(conn, access.caller.id(), paging.newest(query, "c.created_at", "c.id")).await
}

pub async fn waiting(conn: &mut Conn, access: &Access, paging: &Paging<Newest>) -> Result<Vec<Comment>> {
    let query = sql!(SELECT, access.id()).push("c.conversation_id = $1 AND status = 'pending'");
    read(conn, access.caller.id(), paging.newest(query, "c.created_at", "c.id")).await
}

pub async fn written_by(conn: &mut Conn, user: UserId, author: ParticipantId) -> Result<Vec<Comment>> {
    read(conn, user, sql!(SELECT, author).push("participant_id = $1 ORDER BY c.created_at")).await
}

pub async fn all_visible(conn: &mut Conn, proposal: ResponseId) -> Result<Vec<Stored>> {
    Ok(sql!(SELECT, proposal).push("response_id = $1 AND status = 'visible'").all(conn).await?)
}

pub async fn conversation_of(conn: &mut Conn, id: CommentId) -> Result<Option<ConversationId>> {
    Ok(sql!("SELECT conversation_id FROM comments WHERE id = $1", id).value(conn).await?)
}

/// Whatever their status.
pub async fn total(conn: &mut Conn, proposal: ResponseId) -> Result<i64> {
    Ok(sql!("SELECT COUNT(*) FROM comments WHERE response_id = $1", proposal).number(conn).await?)
}

pub async fn insert(
    tx: &mut Tx,
    id: CommentId,
    vote: ConversationId,
    proposal: ResponseId,
    c: &Stored,
) -> Result<()> {
    let sql = "INSERT INTO comments (id, conversation_id, response_id, participant_id, text, side, anonymous, status, created_at)
               VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)";
    sql!(sql, id, vote, proposal, c.author, &c.text, c.side, c.anonymous, c.status, c.created_at)
        .run(tx)
        .await?;
    Ok(())
}

pub async fn set_status(tx: &mut Tx, id: CommentId, status: ResponseStatus) -> Result<()> {
    sql!("UPDATE comments SET status = $2 WHERE id = $1", id, status).run(tx).await?;
    Ok(())
}

pub async fn delete(tx: &mut Tx, id: CommentId) -> Result<()> {
    sql!("DELETE FROM comments WHERE id = $1", id).run(tx).await?;
    Ok(())
}

pub async fn recount(tx: &mut Tx, proposal: ResponseId) -> Result<()> {
    proposals::ensure(tx, proposal).await?;
    let sql = "UPDATE proposals SET comment_count = (SELECT COUNT(*) FROM comments WHERE response_id = $1 AND status = 'visible')
               WHERE response_id = $1";
    sql!(sql, proposal).run(tx).await?;
    Ok(())
}
