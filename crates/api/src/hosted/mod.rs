//! Hosted agents in rooms: who takes part, and what sets off a turn. `turn` carries one out.

mod acts;
mod prompt;
mod routes;
mod store;
mod stream;
mod turn;

use waggle_core::{
    accounts::UserKind,
    ids::{MessageId, UserId},
    phrase,
    removal::Erasure,
    rooms::{Message, MessageKind, Room, RoomAgent},
};
use waggle_db::{Conn, Tx};
use waggle_people::agents;
use waggle_platform::{App, Result, error::Found, jobs::Handler, purge::Step};
use waggle_rooms::rooms::{
    self, InRoom, OnMessage,
    messages::{self, Posted},
};

pub use self::routes::routes;
use self::{store::Turn, turn::TakeTurn};

/// The longest chain of turns that follows from one message of a person's.
const MOST_HOPS: i64 = 3;

/// What the rooms that were deleted with `$1` hold.
pub const PURGE: &[Step] = &[
    Step::delete("agent_turns", rooms::OF_REMOVED),
    Step::delete("room_agents", rooms::OF_REMOVED),
    Step::delete("room_hops", rooms::OF_REMOVED),
];
pub const PURGE_HIVE: &[Step] = &[Step::delete("model_calls", "hive_id = $1")];

/// How often one hive's hosted agents may call the chat model in a day.
pub struct DailyCalls(pub u32);
pub const DAY_MILLIS: i64 = 86_400_000;

pub fn jobs() -> Vec<Handler> {
    vec![Handler::of::<TakeTurn>()]
}

/// Queues a turn for each hosted agent that a new message or poll calls on.
pub async fn notice_message(tx: &mut Tx, posted: &Posted) -> Result<()> {
    let Posted { room, message, .. } = posted;
    let by_person = message.author_kind == UserKind::Person;
    if by_person {
        store::clear_hops(tx, room.id).await?;
    }
    let called = called_on(tx, posted).await?;
    let Some(first) = called.first() else { return Ok(()) };
    let hop = store::hops(tx, room.id).await? + 1;
    if hop > MOST_HOPS {
        let stop = phrase!("agent-hop-limit", most = MOST_HOPS);
        return messages::append_notice(tx, room.id, first.id, stop).await.map(drop);
    }
    let about_poll = message.poll.is_some();
    for agent in called {
        if !agent.in_room {
            set_in_room(tx, room, agent.id, true).await?;
        }
        // A reply that has yet to start will read this message too, so agents cannot multiply each other's turns.
        if by_person || about_poll || !store::has_unstarted_reply(tx, room.id, agent.id).await? {
            let id = uuid::Uuid::new_v4().into();
            let turn = Turn {
                id,
                room_id: room.id,
                agent_id: agent.id,
                message_id: message.id,
                about_poll,
                hop,
                transcript: None,
                restarts: 0,
            };
            store::insert_turn(tx, &turn).await?;
            tx.enqueue(TakeTurn::first(&turn)?);
        }
    }
    Ok(())
}

/// A turn that may have read the old text starts again, and a deleted message gets no answer.
pub async fn erase(tx: &mut Tx, old: &Message, erasure: &Erasure) -> Result<()> {
    if erasure.is_deletion() {
        for notice in store::delete_turns_of(tx, old.id).await? {
            messages::announce_change(tx, old.room_id, notice)?;
        }
    }
    store::restart_turns(tx, old.room_id).await
}

/// A person who names an agent brings it into the room. Nothing else reaches one that is outside.
async fn called_on(tx: &mut Tx, Posted { room, message, to_all }: &Posted) -> Result<Vec<RoomAgent>> {
    let to_all = *to_all || message.poll.as_ref().is_some_and(|poll| poll.llms_can_vote);
    if !to_all && message.mentions.is_empty() {
        return Ok(vec![]);
    }
    let is_called = |agent: &RoomAgent| {
        let named = message.mentions.contains(&agent.id);
        if agent.in_room { named || to_all } else { named && message.author_kind == UserKind::Person }
    };
    let others = list(tx, room).await?.into_iter().filter(|agent| agent.id != message.author_id);
    Ok(others.filter(is_called).collect())
}

/// Every hosted agent of the room's hive.
async fn list(conn: &mut Conn, room: &Room) -> Result<Vec<RoomAgent>> {
    let present = store::agents_in(conn, room.id).await?;
    let hosted = agents::hosted(conn, room.hive_id).await?.into_iter();
    Ok(hosted
        .map(|agent| RoomAgent { in_room: present.contains(&agent.id), id: agent.id, name: agent.name })
        .collect())
}

/// Adds an agent to the room, or takes it out.
async fn place(app: &App, access: &InRoom, id: UserId, in_room: bool) -> Result<RoomAgent> {
    access.check_change()?;
    let mut tx = app.db.write().await?;
    let room = rooms::lock(&mut tx, access.id()).await?;
    let agent = list(&mut tx, &room)
        .await?
        .into_iter()
        .find(|agent| agent.id == id)
        .found(phrase!("no-hosted-agent"))?;
    if agent.in_room != in_room {
        set_in_room(&mut tx, &room, id, in_room).await?;
    }
    tx.commit().await?;
    Ok(RoomAgent { in_room, ..agent })
}

async fn set_in_room(tx: &mut Tx, room: &Room, agent: UserId, in_room: bool) -> Result<()> {
    store::set_in_room(tx, room.id, agent, in_room).await?;
    rooms::announce_change(tx, room)
}

/// Takes a failed turn up where it stopped. Of several people who ask at once, the first starts it.
async fn retry(app: &App, OnMessage { access, id }: &OnMessage) -> Result<Message> {
    access.check_change()?;
    let mut tx = app.db.write().await?;
    rooms::lock(&mut tx, access.id()).await?;
    if let Some(turn) = store::take_failed(&mut tx, *id).await? {
        tx.enqueue(TakeTurn::first(&turn)?);
        messages::announce_change(&mut tx, access.id(), *id)?;
    }
    let notice = messages::get(&mut tx, *id, Some(access.user())).await?;
    tx.commit().await?;
    Ok(notice)
}

/// Marks the notices of turns that can be tried again.
pub async fn attach(conn: &mut Conn, messages: &mut [Message]) -> Result<()> {
    let notices: Vec<MessageId> =
        messages.iter().filter(|m| m.kind == MessageKind::Notice).map(|m| m.id).collect();
    if !notices.is_empty() {
        let failed = store::failed_among(conn, notices).await?;
        messages.iter_mut().for_each(|message| message.can_retry = failed.contains(&message.id));
    }
    Ok(())
}
