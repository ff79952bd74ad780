//! Posting and reading messages.

use std::collections::BTreeSet;

use waggle_core::{
    Page,
    ids::{MessageId, RoomId, UserId},
    limits,
    live::Scope,
    rooms::{
        Message, MessageKind, NewMessage, Room,
        mentions::{ALL, Roster},
    },
    text,
};
use waggle_db::{Conn, Tx};

use super::{Event, InRoom, store};
use crate::{
    App, Result,
    error::Found,
    features, hives,
    http::{Once, Paging},
    live,
};
use waggle_report::message as markdown;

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
    /// With its `mentions`, but without its HTML or what other features attach.
    pub message: Message,
    /// Whether it says `@all`.
    pub to_all: bool,
}

pub async fn post(app: &App, access: &InRoom, once: Once, input: NewMessage) -> Result<Message> {
    let text = text::required("message", &input.text, limits::MESSAGE)?;
    let client_id = text::optional("clientId", input.client_id.as_deref(), limits::NAME)?;
    let mut tx = app.db.write().await?;
    let claim = once.claim(&mut tx, &(access.id(), &input)).await?;
    if claim.is_new {
        let draft =
            Draft { id: claim.id(), client_id, ..Draft::new(access.user(), MessageKind::Text, &text) };
        let posted = append(&mut tx, access.id(), draft).await?;
        features::message_posted(app, &mut tx, &posted).await?;
    }
    tx.commit().await?;
    get(&mut app.db.read().await?, claim.id(), Some(access.user())).await
}

/// Adds a message under the room's lock. Nothing acts on it unless it is passed to `features::message_posted`.
pub async fn append(tx: &mut Tx, room: RoomId, draft: Draft<'_>) -> Result<Posted> {
    let room = super::lock(tx, room).await?;
    let position = room.last_position + 1;
    store::insert_message(tx, room.id, position, &draft).await?;
    store::mark_read(tx, room.id, draft.author, position).await?;
    live::emit(tx, Scope::Room(room.id), &Event::MessageCreated(draft.id))?;
    live::emit(tx, Scope::Hive(room.hive_id), &Event::Activity(room.id))?;

    let message = store::message(tx, draft.id).await?.found("message")?;
    let mut posted = Posted { room: Room { last_position: position, ..room }, message, to_all: false };
    if draft.kind == MessageKind::Text && draft.text.contains('@') {
        record_mentions(tx, &mut posted).await?;
    }
    Ok(posted)
}

async fn record_mentions(tx: &mut Tx, Posted { room, message, to_all }: &mut Posted) -> Result<()> {
    let members = hives::all_members(tx, room.hive_id).await?;
    let roster = Roster::of_members(members.iter().map(|member| (member.id, member.name.as_str())));
    let mut named = BTreeSet::new();
    for mention in markdown::prose(&message.text).iter().flat_map(|prose| roster.find(prose)) {
        *to_all |= mention.handle == ALL;
        named.extend(mention.users.iter().map(|&user| (user, mention.handle)));
    }
    for &(user, handle) in &named {
        store::insert_mention(tx, message, user, handle).await?;
        message.mentions.push(user);
    }
    message.mentions.dedup();
    Ok(())
}

/// Tells the room that something which a feature attaches to the message has changed.
pub fn announce_change(tx: &mut Tx, room: RoomId, id: MessageId) -> Result<()> {
    live::emit(tx, Scope::Room(room), &Event::MessageUpdated(id))
}

/// Without a `viewer`, the message as an event carries it.
pub async fn get(conn: &mut Conn, id: MessageId, viewer: Option<UserId>) -> Result<Message> {
    let mut messages = [store::message(conn, id).await?.found("message")?];
    complete(conn, &mut messages, viewer).await?;
    let [message] = messages;
    Ok(message)
}

/// Newest first. A page costs the same however long the room's history is.
pub async fn list(app: &App, access: &InRoom, paging: Paging<i64>) -> Result<Page<Message>> {
    let conn = &mut app.db.snapshot().await?;
    let messages = before(conn, access.id(), paging.after.unwrap_or(i64::MAX), paging.rows()).await?;
    let mut page = paging.page(messages, |message| message.position);
    complete(conn, &mut page.items, Some(access.user())).await?;
    Ok(page.at(live::seq(conn, Scope::Room(access.id())).await?))
}

/// Up to `count` messages before a `position`, newest first, with only their author and text filled in.
pub async fn before(conn: &mut Conn, room: RoomId, position: i64, count: i64) -> Result<Vec<Message>> {
    store::messages(conn, room, position, count).await
}

/// `messages` are neighbours in one room, newest first.
async fn complete(conn: &mut Conn, messages: &mut [Message], viewer: Option<UserId>) -> Result<()> {
    let (Some(newest), Some(oldest)) = (messages.first(), messages.last()) else { return Ok(()) };
    let mut mentions = store::mentions(conn, newest.room_id, oldest.position..=newest.position).await?;
    for message in messages.iter_mut() {
        let named = mentions.remove(&message.position).unwrap_or_default();
        message.mentions = named.iter().map(|(user, _)| *user).collect();
        message.mentions.dedup();
        message.html = match message.kind {
            MessageKind::Text => markdown::html(&message.text, &Roster::of_handles(named)),
            MessageKind::Poll | MessageKind::Notice => markdown::verbatim(&message.text),
        };
    }
    features::attach_to_messages(conn, messages, viewer).await
}
