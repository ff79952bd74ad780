//! One turn of a hosted agent: a durable job that goes between the model and its tools.
//!
//! The model's calls are stored before they are carried out, and their results after. A turn that is cut off or
//! retried goes on from there, so it asks for nothing twice.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use waggle_core::{
    Phrase,
    agents::Agent,
    ids::TurnId,
    limits, phrase,
    rooms::{Message, MessageKind},
    text,
};
use waggle_db::{
    Conn, Tx,
    jobs::{Lease, NewJob},
};
use waggle_people::{accounts::Caller, agents};
use waggle_platform::{App, Result, error::unless_gone, jobs::Job};
use waggle_providers::chat::{ChatError, ChatModel, ChatRequest, Message as Said, Reply};
use waggle_rooms::rooms::{
    self, InRoom,
    hooks::RoomHooks,
    messages::{self, Draft},
};

use super::{
    DailyCalls, acts, prompt,
    store::{self, Turn},
    stream::Stream,
};

const TOOL_ROUNDS: usize = 4;
/// How often a turn waits out a rate limit by itself, and for how long at most.
const MOST_WAITS: u8 = 2;
const LONGEST_WAIT: Duration = Duration::from_secs(300);
const NO_MODEL: Phrase = phrase!("agent-no-model");

#[derive(Serialize, Deserialize)]
pub struct TakeTurn {
    turn: TurnId,
    waits: u8,
}

impl TakeTurn {
    pub fn first(turn: &Turn) -> Result<NewJob> {
        Self::after(0, turn)
    }

    fn after(waits: u8, turn: &Turn) -> Result<NewJob> {
        Ok(Self { turn: turn.id, waits }.job()?.in_order(format!("turns:{}:{}", turn.room_id, turn.agent_id)))
    }

    /// The turn under its room's lock, unless either is gone.
    async fn lock(&self, tx: &mut Tx) -> Result<Option<Turn>> {
        let Some(turn) = store::turn(tx, self.turn).await? else { return Ok(None) };
        match unless_gone(rooms::lock(tx, turn.room_id).await)? {
            Some(_) => store::turn(tx, self.turn).await,
            None => Ok(None),
        }
    }

    /// `restarts` is what the turn had when it read the room.
    async fn end(&self, app: &App, lease: &Lease, restarts: i64, ending: Ending) -> Result<()> {
        let mut tx = app.db.write().await?;
        lease.finish(&mut tx).await?;
        let Some(turn) = self.lock(&mut tx).await? else { return Ok(tx.commit().await?) };
        // It may have been revoked or taken out of the room while the model was thinking.
        let is_present = present(&mut tx, &turn).await?.is_some();
        match if is_present { ending } else { Ending::Silent } {
            _ if turn.restarts != restarts && is_present => tx.enqueue(Self::after(self.waits, &turn)?),
            Ending::Silent => store::delete_turn(&mut tx, turn.id).await?,
            Ending::Says(text) => {
                store::delete_turn(&mut tx, turn.id).await?;
                store::set_hops(&mut tx, turn.room_id, turn.hop).await?;
                let draft = Draft::new(turn.agent_id, MessageKind::Text, &text);
                let posted = messages::append(&mut tx, turn.room_id, draft).await?;
                app.hooks::<dyn RoomHooks>().message_posted(app, &mut tx, &posted).await?;
            }
            Ending::Waits(wait) if self.waits < MOST_WAITS && wait <= LONGEST_WAIT => {
                let notice = phrase!("agent-waits", why = rate_limited(), seconds = wait.as_secs());
                messages::append_notice(&mut tx, turn.room_id, turn.agent_id, notice).await?;
                tx.enqueue(Self::after(self.waits + 1, &turn)?.at(app.db.now() + wait));
            }
            Ending::Waits(_) => fail(&mut tx, &turn, rate_limited()).await?,
            Ending::Fails(why) => fail(&mut tx, &turn, why).await?,
        }
        Ok(tx.commit().await?)
    }
}

fn rate_limited() -> Phrase {
    ChatError::RateLimited { retry_after: None }.phrase()
}

impl Job for TakeTurn {
    const KIND: &'static str = "agent turn";
    const ATTEMPTS: i64 = 3;
    const AT_ONCE: usize = 8;

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        let Some(turn) = store::turn(&mut app.db.read().await?, self.turn).await? else { return Ok(()) };
        let restarts = turn.restarts;
        let Some(mut work) = Work::load(app, lease, turn).await? else {
            return self.end(app, lease, restarts, Ending::Silent).await;
        };
        let mut stream = Stream::open(app, &work.turn, &work.agent, work.may_speak());
        let ending = match &app.settings.chat {
            Some(model) => work.converse(model, &mut stream).await?,
            None if work.turn.about_poll => Ending::Silent,
            None => Ending::Fails(NO_MODEL),
        };
        self.end(app, lease, restarts, ending).await
    }

    async fn give_up(&self, tx: &mut Tx) -> Result<()> {
        let Some(turn) = self.lock(tx).await? else { return Ok(()) };
        match present(tx, &turn).await? {
            Some(_) => fail(tx, &turn, phrase!("server-fault")).await,
            None => store::delete_turn(tx, turn.id).await,
        }
    }
}

async fn fail(tx: &mut Tx, turn: &Turn, why: Phrase) -> Result<()> {
    let text = phrase!("agent-failed", why = why);
    let notice = messages::append_notice(tx, turn.room_id, turn.agent_id, text).await?;
    store::set_failed(tx, turn.id, notice).await
}

/// The turn's agent, if it still takes part in the room, and the room takes messages.
async fn present(conn: &mut Conn, turn: &Turn) -> Result<Option<Agent>> {
    let in_room = store::agents_in(conn, turn.room_id).await?.contains(&turn.agent_id);
    let is_active = unless_gone(rooms::load(conn, turn.room_id).await)?.is_some_and(|room| !room.archived);
    Ok(agents::agent(conn, turn.agent_id).await?.filter(|_| in_room && is_active))
}

enum Ending {
    Silent,
    Says(String),
    Waits(Duration),
    Fails(Phrase),
}

struct Work<'a> {
    app: &'a App,
    lease: &'a Lease,
    turn: Turn,
    agent: Agent,
    access: InRoom,
    /// The mention or the poll that it answers.
    cause: Message,
    transcript: Vec<Said>,
    /// What it has read was taken back, so it must do nothing more.
    is_stale: bool,
}

impl<'a> Work<'a> {
    /// `None` if there is nothing left to do.
    async fn load(app: &'a App, lease: &'a Lease, turn: Turn) -> Result<Option<Self>> {
        let conn = &mut app.db.snapshot().await?;
        let Some((agent, caller)) =
            present(conn, &turn).await?.zip(Caller::hosted(conn, turn.agent_id).await?)
        else {
            return Ok(None);
        };
        let cause = messages::get(conn, turn.message_id, None).await?;
        if cause.poll.as_ref().is_some_and(|poll| poll.closed) {
            return Ok(None);
        }
        let access = InRoom::load(conn, caller, turn.room_id).await?;
        let transcript = serde_json::from_str(turn.transcript.as_deref().unwrap_or("[]"))?;
        Ok(Some(Self { app, lease, turn, agent, access, cause, transcript, is_stale: false }))
    }

    async fn converse(&mut self, model: &ChatModel, stream: &mut Stream<'_>) -> Result<Ending> {
        loop {
            if self.carry_out_calls(model).await? && self.turn.about_poll {
                return Ok(Ending::Silent);
            }
            let may_call = self.spend_a_call().await?;
            if self.is_stale {
                return Ok(Ending::Silent);
            }
            if !may_call {
                let calls = self.app.state::<DailyCalls>().0;
                let spent = phrase!("agent-budget-spent", calls = calls);
                return Ok(Ending::Fails(spent));
            }
            let rounds = self.transcript.iter().filter(|said| matches!(said, Said::Assistant(_))).count();
            let request = self.request(model, rounds < TOOL_ROUNDS).await?;
            match stream.relay(model, &request).await {
                Err(ChatError::RateLimited { retry_after: Some(wait) }) => return Ok(Ending::Waits(wait)),
                Err(error) => return Ok(Ending::Fails(error.phrase())),
                Ok(reply) if reply.tool_calls.is_empty() || rounds >= TOOL_ROUNDS => {
                    return Ok(self.ending(reply));
                }
                Ok(reply) => self.record(vec![Said::Assistant(reply)]).await?,
            }
        }
    }

    async fn request(&self, model: &ChatModel, with_tools: bool) -> Result<ChatRequest> {
        let conn = &mut self.app.db.snapshot().await?;
        let open = prompt::open_polls(conn, &self.access.room, &self.agent).await?;
        let at_hand = self.cause.poll.as_ref().map_or_else(|| open.iter().collect(), |poll| vec![&**poll]);
        let tools = if with_tools { acts::offered(&self.turn, &at_hand) } else { vec![] };
        let used = serde_json::to_string(&(&tools, &self.transcript))?.len();
        let scene =
            prompt::Scene { agent: &self.agent, room: &self.access.room, cause: &self.cause, open: &open };
        let mut request = scene.request(conn, model.prompt_budget().saturating_sub(used)).await?;
        request.messages.extend(self.transcript.clone());
        Ok(ChatRequest { tools, ..request })
    }

    /// Words about a poll with secret votes would give the agent's away.
    fn may_speak(&self) -> bool {
        self.cause.poll.as_ref().is_none_or(|poll| !poll.anonymous && !poll.hide_results)
    }

    fn ending(&self, reply: Reply) -> Ending {
        let earlier = self.transcript.iter().rev().filter_map(|said| match said {
            Said::Assistant(reply) => Some(reply.text.as_str()),
            _ => None,
        });
        let words = std::iter::once(reply.text.as_str()).chain(earlier).map(|text| text.replace('\0', ""));
        match words.map(|text| text.trim().to_owned()).find(|text| !text.is_empty()) {
            Some(text) if self.may_speak() => Ending::Says(text::shortened(
                &(text + if reply.cut_short { "…" } else { "" }),
                limits::MESSAGE,
            )),
            _ if self.turn.about_poll => Ending::Silent,
            _ if !reply.tool_calls.is_empty() => {
                Ending::Fails(phrase!("agent-rounds-spent", rounds = TOOL_ROUNDS))
            }
            _ if self.transcript.is_empty() => Ending::Fails(phrase!("agent-answer-empty")),
            _ => Ending::Silent,
        }
    }

    /// Carries out the calls that have no result yet, and answers whether one of them cast a vote.
    async fn carry_out_calls(&mut self, model: &ChatModel) -> Result<bool> {
        let Some(Said::Assistant(reply)) = self.transcript.last().filter(|_| !self.is_stale) else {
            return Ok(false);
        };
        let round = acts::Round { app: self.app, access: &self.access, turn: &self.turn };
        let (results, voted) = round.carry_out(&reply.tool_calls, model.prompt_budget()).await?;
        // After the vote, a poll's turn only ends. Storing nothing lets it end the same way if it is cut off first.
        if !(voted && self.turn.about_poll) {
            self.record(results).await?;
        }
        Ok(voted)
    }

    /// False when the hive's budget for the day is spent.
    async fn spend_a_call(&mut self) -> Result<bool> {
        let mut tx = self.app.db.write().await?;
        self.lease.renew(&mut tx).await?;
        self.is_stale = !store::set_transcript(&mut tx, &self.turn, &self.transcript).await?;
        let allowed = !self.is_stale
            && store::count_call(&mut tx, self.agent.hive_id, self.app.state::<DailyCalls>().0).await?;
        tx.commit().await?;
        Ok(allowed)
    }

    /// It also sets the room's hops, for a poll that the calls may make.
    async fn record(&mut self, said: Vec<Said>) -> Result<()> {
        self.transcript.extend(said);
        let mut tx = self.app.db.write().await?;
        self.lease.renew(&mut tx).await?;
        rooms::lock(&mut tx, self.turn.room_id).await?;
        self.is_stale = !store::set_transcript(&mut tx, &self.turn, &self.transcript).await?;
        store::set_hops(&mut tx, self.turn.room_id, self.turn.hop).await?;
        Ok(tx.commit().await?)
    }
}
