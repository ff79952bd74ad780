//! Posting, changing and reading messages.

use waggle_core::{
    Page, Phrase,
    ids::{MessageId, RoomId, UserId},
    limits,
    live::Scope,
    phrase,
    rooms::{Message, MessageKind, MessageQuery, NewMessage, Room},
    text,
};
use waggle_db::{Conn, Tx};
use waggle_platform::{
    App, Result,
    error::Found,
    feature,
    http::{IdempotencyKey, Paging},
    live,
};

use super::{
    Event, InRoom,
    hooks::RoomHooks,
    rendering::{self, Rendered},
    store,
};

/// A message whose text is checked, and whose author may write in the room.
pub struct Draft<'t> {
    pub id: MessageId,
    pub author: UserId,
    pub kind: MessageKind,
    pub text: &'t str,
    pub client_id: Option<String>,
}

impl<'t> Draft<'t> {
    pub fn new(author: UserId, kind: MessageKind, text: &'t str) -> Self {
        Self { id: uuid::Uuid::new_v4().into(), author, kind, text, client_id: None }
    }
}

/// A message that a transaction has just added, for the features that act on it in the same one.
pub struct Posted {
    pub room: Room,
    /// With its `mentions`, but without what other features attach.
    pub message: Message,
    /// Whether it says `@all`.
    pub to_all: bool,
}

pub async fn post(
    app: &App,
    access: &InRoom,
    idempotency: IdempotencyKey,
    input: NewMessage,
) -> Result<Message> {
    let text = text::required("message", &input.text, limits::MESSAGE)?;
    let client_id = text::optional("clientId", input.client_id.as_deref(), limits::NAME)?;
    let mut tx = app.db.write().await?;
    let claim = idempotency.claim(&mut tx, &(access.id(), &input)).await?;
    if claim.is_new {
        let draft =
            Draft { id: claim.id(), client_id, ..Draft::new(access.user(), MessageKind::Text, &text) };
        let posted = append(&mut tx, access.id(), draft).await?;
        app.hooks::<dyn RoomHooks>().message_posted(app, &mut tx, &posted).await?;
    }
    tx.commit().await?;
    get(&mut app.db.read().await?, claim.id(), Some(access.user())).await
}

/// Adds a message under the room's lock. Nothing acts on it unless it is passed to [`RoomHooks::message_posted`].
pub async fn append(tx: &mut Tx, room: RoomId, draft: Draft<'_>) -> Result<Posted> {
    let room = super::lock(tx, room).await?;
    super::check_active(&room)?;
    let position = room.last_position + 1;
    let rendered = Rendered::of(tx, &room, draft.kind, draft.text).await?;
    store::insert_message(tx, room.id, position, &draft, &rendered.html).await?;
    store::mark_read(tx, room.id, draft.author, position).await?;
    live::emit(tx, Scope::Room(room.id), &Event::MessageCreated(draft.id))?;
    live::emit(tx, Scope::Hive(room.hive_id), &Event::Activity(room.id))?;

    let mentions = rendered.store_mentions(tx, room.id, position).await?;
    let message = Message { mentions, ..store::message(tx, draft.id).await?.found(phrase!("no-message"))? };
    Ok(Posted { room: Room { last_position: position, ..room }, message, to_all: rendered.to_all })
}

/// Adds a line of the server's own, which each reader gets in their language.
pub async fn append_notice(tx: &mut Tx, room: RoomId, about: UserId, notice: Phrase) -> Result<MessageId> {
    Ok(append(tx, room, Draft::new(about, MessageKind::Notice, &notice.to_stored())).await?.message.id)
}

/// Under the room's lock, gives a message a checked text, or with `None` leaves its tombstone. It gives whom the
/// message names now.
pub async fn replace(tx: &mut Tx, room: &Room, old: &Message, text: Option<&str>) -> Result<Vec<UserId>> {
    store::delete_mentions(tx, old).await?;
    announce_change(tx, room.id, old.id)?;
    live::emit(tx, Scope::Hive(room.hive_id), &Event::Activity(room.id))?;
    let Some(text) = text else { return store::blank_message(tx, old.id).await.map(|()| vec![]) };
    let rendered = Rendered::of(tx, room, old.kind, text).await?;
    store::edit_message(tx, old.id, text, &rendered.html).await?;
    rendered.store_mentions(tx, room.id, old.position).await
}

/// Tells the room that something which a feature attaches to the message has changed.
pub fn announce_change(tx: &mut Tx, room: RoomId, id: MessageId) -> Result<()> {
    live::emit(tx, Scope::Room(room), &Event::MessageUpdated(id))
}

/// Without a `viewer`, the message as an event carries it.
pub async fn get(conn: &mut Conn, id: MessageId, viewer: Option<UserId>) -> Result<Message> {
    let mut messages = [store::message(conn, id).await?.found(phrase!("no-message"))?];
    complete(conn, &mut messages, viewer).await?;
    let [message] = messages;
    Ok(message)
}

/// Newest first. A page costs the same however long the room's history is.
pub async fn list(
    app: &App,
    access: &InRoom,
    query: MessageQuery,
    paging: Paging<i64>,
) -> Result<Page<Message>> {
    let conn = &mut app.db.snapshot().await?;
    let start = paging.after.into_iter().chain(query.before).min().unwrap_or(i64::MAX);
    let messages = store::messages(conn, access.id(), start, paging.rows()).await?;
    let mut page = paging.page(messages, |message| message.position);
    complete(conn, &mut page.items, Some(access.user())).await?;
    Ok(page.at(live::seq(conn, Scope::Room(access.id())).await?))
}

/// What is left of the `count` messages before a `position`, newest first, with only their author and text filled in.
pub async fn before(conn: &mut Conn, room: RoomId, position: i64, count: i64) -> Result<Vec<Message>> {
    let mut messages = store::messages(conn, room, position, count).await?;
    messages.retain(|message| !message.deleted);
    Ok(messages)
}

async fn complete(conn: &mut Conn, messages: &mut [Message], viewer: Option<UserId>) -> Result<()> {
    add_mentions(conn, messages).await?;
    feature::hooks::<dyn RoomHooks>(conn).attach_to_messages(conn, messages, viewer).await
}

/// `messages` are neighbours in one room, newest first. One whose HTML is not stored yet gets it too.
pub(super) async fn add_mentions(conn: &mut Conn, messages: &mut [Message]) -> Result<()> {
    let (Some(newest), Some(oldest)) = (messages.first(), messages.last()) else { return Ok(()) };
    let mut mentions = store::mentions(conn, newest.room_id, oldest.position..=newest.position).await?;
    for message in messages {
        let named = mentions.remove(&message.position).unwrap_or_default();
        message.mentions = named.iter().map(|(user, _)| *user).collect();
        message.mentions.dedup();
        if message.html.is_empty() && !message.deleted {
            message.html = rendering::html(message.kind, &message.text, named);
        }
    }
    Ok(())
}
