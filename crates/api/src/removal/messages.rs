//! Editing and deleting a message. Either way, the words that it loses leave all that was made from it.

use waggle_core::{
    Refusal,
    audit::AuditAction,
    ids::UserId,
    limits, phrase,
    removal::Erasure,
    rooms::{Message, MessageEdit, MessageKind, Room},
    text,
};
use waggle_db::Tx;
use waggle_decisions::notices;
use waggle_platform::{App, Result, error::Found, purge};
use waggle_research as research;
use waggle_rooms::rooms::{self, OnMessage, messages};

use super::votes;
use crate::hosted;

pub async fn edit(app: &App, OnMessage { access, id }: &OnMessage, edit: MessageEdit) -> Result<Message> {
    let mut tx = app.db.write().await?;
    let room = rooms::lock(&mut tx, access.id()).await?;
    let old = messages::get(&mut tx, *id, None).await?;
    if old.author_id != access.user() {
        return Err(Refusal::forbidden(phrase!("message-not-yours-to-edit")).into());
    }
    let old = Some(old).filter(|old| !old.deleted).found(phrase!("no-message"))?;
    if old.kind != MessageKind::Text {
        return Err(Refusal::invalid("text", phrase!("message-not-editable")).into());
    }
    rooms::check_active(&room)?;
    let text = text::required("message", &edit.text, limits::MESSAGE)?;
    if text != old.text {
        replace(app, &mut tx, &room, &old, Some(&text), access.user()).await?;
    }
    tx.commit().await?;
    messages::get(&mut app.db.read().await?, *id, Some(access.user())).await
}

pub async fn delete(app: &App, OnMessage { access, id }: &OnMessage) -> Result<()> {
    let mut tx = app.db.write().await?;
    let room = rooms::lock(&mut tx, access.id()).await?;
    let old = messages::get(&mut tx, *id, None).await?;
    if old.author_id != access.user() && access.member.check_admin().is_err() {
        return Err(Refusal::forbidden(phrase!("message-not-yours-to-delete")).into());
    }
    match old.poll_id {
        Some(poll) => votes::remove_poll(app, &mut tx, poll, access.user()).await?,
        None if old.deleted => {}
        None => {
            replace(app, &mut tx, &room, &old, None, access.user()).await?;
            access
                .member
                .deed(AuditAction::MessageDeleted)
                .on(old.id)
                .to(old.author_id)
                .record(&mut tx, room.hive_id)
                .await?;
        }
    }
    Ok(tx.commit().await?)
}

/// Under the room's lock. `None` deletes it.
pub async fn replace(
    app: &App,
    tx: &mut Tx,
    room: &Room,
    old: &Message,
    text: Option<&str>,
    by: UserId,
) -> Result<()> {
    let mentions = messages::replace(tx, room, old, text).await?;
    let text = text.unwrap_or_default();
    let erasure = Erasure::new(&old.text, text);
    if erasure.loses_words() {
        hosted::erase(tx, old, &erasure).await?;
        research::removal::erase(app, tx, room, old, &erasure, by).await?;
    }
    purge::scrub(tx)?;
    notices::follow_message(tx, room.hive_id, old, text, &mentions).await
}
