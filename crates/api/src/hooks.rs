//! Answers the hooks that take more than one feature to answer.

use std::collections::HashMap;

use async_trait::async_trait;
use serde_json::{Value, json};
use waggle_conversations::{self as conversations, access::Standing, hooks::RecordHooks};
use waggle_core::{
    ErrorCode, Refusal, Timestamp,
    escalation::VoteId,
    ids::{ConversationId, HiveId, RoomId, UserId},
    live::Scope,
    milestones::Milestone,
    phrase,
    research::{Document, threads::ThreadId},
    rooms::Message,
};
use waggle_db::{Conn, Tx};
use waggle_decisions::{
    citations, decisions,
    log::{self, Origin},
};
use waggle_people::{accounts::Caller, agents, hives, hooks::PeopleHooks};
use waggle_platform::{App, Error, Result, feature::Feature, http::IdempotencyKey, milestones::Reach};
use waggle_research::{self as research, hooks::ResearchHooks};
use waggle_rooms::{
    polls,
    rooms::{self, hooks::RoomHooks, messages::Posted},
};

use crate::{hosted, removal};

pub fn feature() -> Feature {
    Feature::default()
        .hooks::<dyn PeopleHooks>(&Hooks)
        .hooks::<dyn RecordHooks>(&Hooks)
        .hooks::<dyn RoomHooks>(&Hooks)
        .hooks::<dyn ResearchHooks>(&Hooks)
}

struct Hooks;

async fn check_one(conn: &mut Conn, caller: &Caller, scope: Scope) -> Result<()> {
    match scope {
        Scope::Conversation(id) => conversations::Access::load(conn, caller.clone(), id).await.map(drop),
        Scope::Moderation(id) => {
            conversations::Access::load(conn, caller.clone(), id).await?.check_facilitator()
        }
        Scope::Hive(id) => hives::Membership::load(conn, caller.clone(), id).await.map(drop),
        Scope::Room(id) => rooms::InRoom::load(conn, caller.clone(), id).await.map(drop),
        Scope::Role(id) => agents::check_holds(conn, caller, id).await,
        Scope::User(id) if id == caller.id() => Ok(caller.check_whole_account()?),
        Scope::User(_) => Err(Refusal::forbidden(phrase!("scope-of-another-user")).into()),
    }
}

#[async_trait]
impl PeopleHooks for Hooks {
    async fn member_left(&self, tx: &mut Tx, hive: HiveId, user: UserId) -> Result<()> {
        conversations::guests::maker_left(tx, hive, user).await?;
        polls::withdraw_votes(tx, hive, user).await?;
        decisions::policies::member_left(tx, hive, user).await
    }

    async fn check_scope(
        &self,
        conn: &mut Conn,
        callers: &[&Caller],
        scope: Scope,
    ) -> Result<Vec<Result<(), Refusal>>> {
        // Crowds gather on conversations. Only those whom this does not admit are looked at one by one.
        let mut admitted = HashMap::new();
        if let Scope::Conversation(id) = scope
            && let Some(conversation) = conversations::store::conversation(conn, id).await?
        {
            let standings = Standing::of_all(conn, &conversation, callers).await?;
            admitted.extend(standings.into_keys().map(|user| (user, conversation.hive_id)));
        }
        let mut verdicts = Vec::new();
        for caller in callers {
            verdicts.push(match admitted.get(&caller.id()) {
                Some(&hive) => caller.check_reaches(hive),
                None => match check_one(conn, caller, scope).await {
                    Err(Error::Refused(refusal)) => Err(refusal),
                    verdict => Ok(verdict?),
                },
            });
        }
        Ok(verdicts)
    }

    async fn command(
        &self,
        app: &App,
        caller: &Caller,
        idempotency: IdempotencyKey,
        kind: &str,
        frame: Value,
    ) -> Result<Value> {
        match kind {
            "create_poll" => Ok(json!(polls::commands::create(app, caller, idempotency, frame).await?)),
            "vote" => Ok(json!(polls::commands::vote(app, caller, idempotency, frame).await?)),
            "close_poll" => Ok(json!(polls::commands::close(app, caller, frame).await?)),
            _ => Err(Refusal::invalid("type", phrase!("socket-frame-unknown", kind = kind)).into()),
        }
    }
}

#[async_trait]
impl RecordHooks for Hooks {
    async fn conversation_deleted(
        &self,
        app: &App,
        tx: &mut Tx,
        id: ConversationId,
        hive: HiveId,
        by: UserId,
        closed_at: Option<Timestamp>,
    ) -> Result<()> {
        removal::vote_removed(app, tx, VoteId::Conversation(id), hive, by, closed_at).await
    }
}

#[async_trait]
impl RoomHooks for Hooks {
    async fn message_posted(&self, app: &App, tx: &mut Tx, posted: &Posted) -> Result<()> {
        research::notice_message(app, tx, posted).await?;
        if !posted.message.mentions.is_empty() {
            Milestone::Mentioned(posted.message.id, posted.message.room_id).reach(tx)?;
        }
        hosted::notice_message(tx, posted).await
    }

    async fn attach_to_messages(
        &self,
        conn: &mut Conn,
        messages: &mut [Message],
        viewer: Option<UserId>,
    ) -> Result<()> {
        polls::attach(conn, messages, viewer).await?;
        hosted::attach(conn, messages).await
    }

    /// Nobody can vote in an archived room, so an agent's question must not be waiting for a poll there.
    async fn check_archivable(&self, conn: &mut Conn, room: RoomId) -> Result<()> {
        for decision in polls::deciding(conn, room).await? {
            if decisions::is_open(conn, decision).await? {
                let sentence = phrase!("room-has-awaited-poll");
                return Err(ErrorCode::AlreadyEscalated.because(sentence).into());
            }
        }
        Ok(())
    }
}

#[async_trait]
impl ResearchHooks for Hooks {
    async fn report_withdrawn(&self, app: &App, tx: &mut Tx, document: &Document) -> Result<()> {
        citations::withdraw(app, tx, document).await
    }

    async fn thread_removed(&self, tx: &mut Tx, hive: HiveId, thread: ThreadId, by: UserId) -> Result<()> {
        let now = tx.now();
        log::remove(tx, hive, Origin::Thread(thread), now, by).await
    }

    async fn thread_reworded(&self, app: &App, tx: &mut Tx, hive: HiveId, thread: ThreadId) -> Result<()> {
        log::rewrite(app, tx, hive, Origin::Thread(thread)).await
    }
}
