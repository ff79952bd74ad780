//! Arguments on proposals. They wait for approval, and keep their authors' anonymity, as responses do.

mod routes;
mod store;

use serde_json::json;
use waggle_core::{
    Page,
    audit::AuditAction,
    comments::{Comment, CommentVerdict, NewComment},
    conversations::Phase,
    ids::{CommentId, ResponseId},
    limits,
    live::Scope,
    moderation::ModerationAction,
    phrase,
    responses::ResponseStatus,
    text,
};
use waggle_db::Tx;
use waggle_people::accounts::Caller;
use waggle_platform::{
    App, Result,
    error::Found,
    http::{IdempotencyKey, Newest, Paging},
    live, purge,
};

pub use self::{
    routes::routes,
    store::{all_visible, insert, written_by},
};
use crate::{Access, Event, Facilitator, closing, moderation, participants, responses};

async fn create(
    app: &App,
    access: &Access,
    proposal: ResponseId,
    idempotency: IdempotencyKey,
    input: NewComment,
) -> Result<Comment> {
    access.conversation.check_decide()?;
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &input).await?;
    if claim.is_new {
        let text = text::required("text", &input.text, limits::COMMENT)?;
        let conversation = closing::lock(&mut tx, access.id()).await?;
        responses::public(&mut tx, proposal).await?.found(phrase!("no-response"))?;
        conversation.check_not_archived()?;
        conversation.phase.check_open()?;
        let total = store::total(&mut tx, proposal).await? as usize + 1;
        limits::check_total(total, limits::COMMENTS, |limit| phrase!("too-many-comments", limit = limit))?;
        let anonymous = input.anonymous == Some(true);
        let stored = store::Stored {
            author: participants::lock(&mut tx, access.id(), access.caller.id()).await?,
            text,
            side: input.side,
            anonymous,
            status: responses::first_status(&conversation, access, anonymous),
            created_at: tx.now(),
        };
        insert(&mut tx, claim.id(), access.id(), proposal, &stored).await?;
        announce(&mut tx, access, proposal, stored.status == ResponseStatus::Visible).await?;
    }
    let comment = store::one(&mut tx, access.caller.id(), claim.id()).await?;
    tx.commit().await?;
    comment.found(phrase!("no-comment"))
}

/// `shows` is whether everyone's list has changed.
async fn announce(tx: &mut Tx, access: &Access, proposal: ResponseId, shows: bool) -> Result<()> {
    if shows {
        store::recount(tx, proposal).await?;
        Event::ResponseUpdated(proposal).emit(tx, access.id())?;
    }
    Event::QueueChanged.emit(tx, access.id())
}

async fn list(
    app: &App,
    access: &Access,
    proposal: ResponseId,
    paging: Paging<Newest>,
) -> Result<Page<Comment>> {
    let conn = &mut app.db.snapshot().await?;
    responses::get(conn, access, proposal).await?;
    let comments = store::on(conn, access, proposal, &paging).await?;
    let seq = live::seq(conn, Scope::Conversation(access.id())).await?;
    Ok(paging.page(comments, |comment| Newest(comment.created_at, comment.id.0)).at(seq))
}

async fn waiting(app: &App, access: &Facilitator, paging: Paging<Newest>) -> Result<Page<Comment>> {
    let conn = &mut app.db.snapshot().await?;
    let comments = store::waiting(conn, access, &paging).await?;
    let seq = live::seq(conn, Scope::Moderation(access.id())).await?;
    Ok(paging.page(comments, |comment| Newest(comment.created_at, comment.id.0)).at(seq))
}

/// Begins a change to a comment, under its conversation's lock.
async fn lock(app: &App, caller: Caller, id: CommentId) -> Result<(Tx, Access, Comment)> {
    let conversation =
        store::conversation_of(&mut app.db.read().await?, id).await?.found(phrase!("no-comment"))?;
    let access = Access::open(app, caller, conversation).await?;
    let mut tx = app.db.write().await?;
    let access = Access { conversation: closing::lock(&mut tx, conversation).await?, ..access };
    let comment = store::one(&mut tx, access.caller.id(), id).await?.found(phrase!("no-comment"))?;
    Ok((tx, access, comment))
}

/// After the close one can still be hidden, but none can appear.
async fn moderate(app: &App, caller: Caller, id: CommentId, verdict: CommentVerdict) -> Result<Comment> {
    let (mut tx, access, comment) = lock(app, caller, id).await?;
    access.check_facilitator()?;
    let status = verdict.status.into();
    if status != ResponseStatus::Hidden {
        access.conversation.phase.check_open()?;
    }
    let Some(action) = verdict.status.action_on(comment.status) else { return Ok(comment) };
    store::set_status(&mut tx, id, status).await?;
    moderation::record(&mut tx, &access, comment.response_id, Some(id), action, None).await?;
    let shows = [comment.status, status].contains(&ResponseStatus::Visible);
    announce(&mut tx, &access, comment.response_id, shows).await?;
    tx.commit().await?;
    Ok(Comment { status, ..comment })
}

async fn delete(app: &App, caller: Caller, id: CommentId) -> Result<()> {
    let (mut tx, access, comment) = lock(app, caller, id).await?;
    if !comment.mine || access.conversation.phase == Phase::Closed {
        access.check_facilitator()?;
    }
    store::delete(&mut tx, id).await?;
    // By who deletes, and not by whose it is, which would give an anonymous author away.
    if access.is_facilitator() {
        let deleted = ModerationAction::Deleted;
        moderation::record(&mut tx, &access, comment.response_id, Some(id), deleted, None).await?;
        access.audit(&mut tx, AuditAction::CommentDeleted, json!({})).await?;
    }
    purge::scrub(&mut tx)?;
    announce(&mut tx, &access, comment.response_id, comment.status == ResponseStatus::Visible).await?;
    Ok(tx.commit().await?)
}
