//! The one list of features: their routes, jobs, events, scopes and socket commands.

use serde_json::{Value, json};
use waggle_core::{
    ErrorCode, Refusal,
    decisions::DecisionEvent,
    ids::{HiveId, RoomId, UserId},
    live::Scope,
    log::LogEvent,
    notices::NoticeEvent,
    rooms::Message,
};
use waggle_db::{Conn, Tx};

use crate::{
    App, Result,
    accounts::{self, Caller},
    agents, api_tokens, citations, conversations, decisions, hives, hosted,
    http::{Once, Routes, openapi::tagged},
    jobs::Handler,
    live::{self, Reader},
    log,
    milestones::Milestone,
    notices, onboarding, overview, personal_data, polls, purge, refresh, removal, research,
    rooms::{self, messages::Posted},
    webhooks,
};

pub fn routes() -> Routes {
    Routes::new()
        .merge(tagged(
            "Accounts",
            onboarding::routes()
                .merge(accounts::routes())
                .merge(api_tokens::routes())
                .merge(personal_data::routes()),
        ))
        .merge(tagged("Hives", hives::routes()))
        .merge(conversations::routes())
        .merge(tagged("Agents", agents::routes()))
        .merge(tagged("Rooms", rooms::routes().merge(hosted::routes())))
        .merge(tagged("Polls", polls::routes()))
        .merge(tagged("Decisions", decisions::routes()))
        .merge(tagged("Webhooks", webhooks::routes()))
        .merge(tagged("Research", research::routes()))
        .merge(tagged("Log", log::routes().merge(citations::routes())))
        .merge(tagged("Removal", removal::routes()))
        .merge(tagged("Home and search", overview::routes()))
        .merge(tagged("Notices", notices::routes()))
        .merge(tagged("Live events", live::routes()))
}

pub fn jobs() -> Vec<Handler> {
    [
        accounts::jobs(),
        hives::jobs(),
        conversations::jobs(),
        polls::jobs(),
        hosted::jobs(),
        research::jobs(),
        log::jobs(),
        notices::jobs(),
        decisions::jobs(),
        webhooks::jobs(),
        removal::jobs(),
        purge::jobs(),
        refresh::jobs(),
    ]
    .concat()
}

pub const EVENTS: &[Reader] = &[
    Reader::of::<hives::Event>(),
    Reader::of::<conversations::Event>(),
    Reader::of::<rooms::Event>(),
    Reader::of::<research::Event>(),
    Reader::of::<polls::Event>(),
    Reader::of::<LogEvent>(),
    Reader::of::<NoticeEvent>(),
    Reader::of::<DecisionEvent>(),
];

/// Refuses a caller who may not follow `scope`.
pub async fn check_scope(conn: &mut Conn, caller: &Caller, scope: Scope) -> Result<()> {
    match scope {
        Scope::Conversation(id) => conversations::Access::load(conn, caller.clone(), id).await.map(drop),
        Scope::Moderation(id) => {
            conversations::Access::load(conn, caller.clone(), id).await?.check_facilitator()
        }
        Scope::Hive(id) => hives::Membership::load(conn, caller.clone(), id).await.map(drop),
        Scope::Room(id) => rooms::InRoom::load(conn, caller.clone(), id).await.map(drop),
        Scope::Role(id) => agents::check_holds(conn, caller, id).await,
        Scope::User(id) if id == caller.id() => Ok(caller.check_whole_account()?),
        Scope::User(_) => Err(Refusal::forbidden("Only that user can follow this scope.").into()),
    }
}

/// Carries out a socket command, and gives the `result` of its `ack`.
pub async fn command(app: &App, caller: &Caller, once: Once, kind: &str, frame: Value) -> Result<Value> {
    match kind {
        "create_poll" => Ok(json!(polls::commands::create(app, caller, once, frame).await?)),
        "vote" => Ok(json!(polls::commands::vote(app, caller, once, frame).await?)),
        "close_poll" => Ok(json!(polls::commands::close(app, caller, frame).await?)),
        _ => {
            Err(Refusal::invalid("type", format!("`{kind}` is not a type of frame that this server knows."))
                .into())
        }
    }
}

/// Lets features queue their work on a new message or poll, in its transaction and under its room's lock.
pub async fn message_posted(app: &App, tx: &mut Tx, posted: &Posted) -> Result<()> {
    research::notice_message(app, tx, posted).await?;
    if !posted.message.mentions.is_empty() {
        Milestone::Mentioned(posted.message.id, posted.message.room_id).reach(tx)?;
    }
    hosted::notice_message(tx, posted).await
}

/// Nobody can vote in an archived room, so an agent's question must not be waiting for a poll there.
pub async fn check_archivable(conn: &mut Conn, room: RoomId) -> Result<()> {
    for decision in polls::deciding(conn, room).await? {
        if decisions::is_open(conn, decision).await? {
            let sentence = "An agent waits for a poll in this room. Close or delete that poll first.";
            return Err(ErrorCode::AlreadyEscalated.because(sentence).into());
        }
    }
    Ok(())
}

/// Lets features act on a departure, in its transaction.
pub async fn member_left(tx: &mut Tx, hive: HiveId, user: UserId) -> Result<()> {
    conversations::guests::maker_left(tx, hive, user).await?;
    polls::withdraw_votes(tx, hive, user).await
}

/// Lets features fill in their part of messages that are about to be shown.
pub async fn attach_to_messages(
    conn: &mut Conn,
    messages: &mut [Message],
    viewer: Option<UserId>,
) -> Result<()> {
    polls::attach(conn, messages, viewer).await?;
    hosted::attach(conn, messages).await
}
