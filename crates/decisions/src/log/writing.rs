//! Writes an outcome into the log. The job reads its origin as it is now, so running it again does no harm.

use serde::{Deserialize, Serialize};
use uuid::Uuid;
use waggle_conversations as conversations;
use waggle_core::{
    Phrase, Timestamp,
    escalation::VoteId,
    ids::{DecisionId, HiveId, UserId},
    log::{LogKind, LogSource, LogSourceKind},
    phrase,
    research::threads::{ThreadId, ThreadState},
};
use waggle_db::{
    Conn, Tx,
    jobs::{Lease, NewJob},
};
use waggle_platform::{App, Result, jobs::Job};
use waggle_research::threads;
use waggle_rooms::rooms;

use super::{announce, lock, search, store};
use crate::{citations, decisions, vote_status};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Origin {
    Decision(DecisionId),
    Thread(ThreadId),
    Vote(VoteId),
}

pub(super) struct Outcome {
    pub hive: HiveId,
    pub kind: LogKind,
    pub question: String,
    pub outcome: Phrase,
    pub keywords: Vec<String>,
    /// The origin first.
    pub sources: Vec<LogSource>,
    pub at: Timestamp,
}

pub fn record(origin: Origin) -> Result<NewJob> {
    Ok(origin.job()?.in_order(format!("log entry:{}", origin.id())))
}

impl Origin {
    fn id(self) -> Uuid {
        match self {
            Self::Decision(id) => id.0,
            Self::Thread(id) => id.0,
            Self::Vote(vote_id) => vote_id.id(),
        }
    }

    /// `None` while there is nothing for the whole hive to know.
    async fn outcome(self, app: &App, conn: &mut Conn) -> Result<Option<Outcome>> {
        let outcome = match self {
            Self::Decision(id) => of_decision(app, conn, id).await?,
            Self::Thread(id) => of_thread(conn, id).await?,
            Self::Vote(vote_id) => of_vote(conn, vote_id).await?,
        };
        let Some(mut outcome) = outcome else { return Ok(None) };
        for source in outcome.sources.clone() {
            let cited = citations::of(conn, source.id).await?.into_iter();
            outcome
                .sources
                .extend(cited.map(|document| LogSource { kind: LogSourceKind::Document, id: document.id.0 }));
        }
        Ok(Some(outcome))
    }
}

impl Job for Origin {
    const KIND: &'static str = "log entry";
    const ATTEMPTS: i64 = 30;

    async fn run(&self, app: &App, _: &Lease) -> Result<()> {
        if let Self::Vote(vote_id) = self {
            vote_status::settle(app, *vote_id).await?;
        }
        let mut conn = app.db.snapshot().await?;
        let written = store::of_origin(&mut conn, self.id()).await?.map(|(hive, _)| hive);
        let hive = match written {
            None => self.outcome(app, &mut conn).await?.map(|outcome| outcome.hive),
            written => written,
        };
        drop(conn);
        let Some(hive) = hive else { return Ok(()) };
        let mut tx = app.db.write().await?;
        rewrite(app, &mut tx, hive, *self).await?;
        Ok(tx.commit().await?)
    }
}

/// Brings the origin's entry up to date. It reads under the log's lock, so it cannot put back what was just removed.
pub async fn rewrite(app: &App, tx: &mut Tx, hive: HiveId, origin: Origin) -> Result<()> {
    lock(tx, hive).await?;
    if let Some(outcome) = origin.outcome(app, tx).await? {
        if let Some(id) = store::save(tx, origin.id(), &outcome).await? {
            announce(tx, hive, id)?;
            search::schedule(tx, hive)?;
        }
    } else if let Some((_, id)) = store::of_origin(tx, origin.id()).await? {
        store::retract(tx, hive, id).await?;
        announce(tx, hive, id)?;
    }
    Ok(())
}

/// Leaves only a line of an outcome that was reached `at`, whether or not its entry is written yet.
pub async fn remove(tx: &mut Tx, hive: HiveId, origin: Origin, at: Timestamp, by: UserId) -> Result<()> {
    let (kind, source) = match origin {
        Origin::Decision(id) => (LogKind::Decision, LogSource { kind: LogSourceKind::Decision, id: id.0 }),
        Origin::Thread(id) => (LogKind::Thread, LogSource { kind: LogSourceKind::Thread, id: id.0 }),
        Origin::Vote(vote_id @ VoteId::Poll(_)) => (LogKind::Poll, source_of(vote_id)),
        Origin::Vote(vote_id) => (LogKind::Vote, source_of(vote_id)),
    };
    let (question, outcome) = (String::new(), Phrase::verbatim(""));
    let line = Outcome { hive, kind, question, outcome, keywords: vec![], sources: vec![source], at };
    lock(tx, hive).await?;
    let Some(id) = store::save(tx, origin.id(), &line).await? else { return Ok(()) };
    store::mark_removed(tx, id, by).await?;
    announce(tx, hive, id)
}

fn source_of(vote_id: VoteId) -> LogSource {
    let kind = match vote_id {
        VoteId::Poll(_) => LogSourceKind::Poll,
        VoteId::Conversation(_) => LogSourceKind::Conversation,
    };
    LogSource { kind, id: vote_id.id() }
}

async fn of_decision(app: &App, conn: &mut Conn, id: DecisionId) -> Result<Option<Outcome>> {
    let (decision, _) = decisions::read(app, conn, id).await?;
    let released = decision.resolution.as_ref().filter(|_| decision.released_at.is_some());
    let Some((at, outcome)) = released.map(|resolution| resolution.at).zip(decision.answer_in_words()) else {
        return Ok(None);
    };
    let mut sources = vec![LogSource { kind: LogSourceKind::Decision, id: id.0 }];
    sources.extend(decisions::escalations(conn, id).await?.iter().map(|round| source_of(round.into())));
    let options = decision.options.into_iter().map(|option| option.text);
    let keywords = options.chain(decision.answer.and_then(|answer| answer.note)).collect();
    let (hive, question) = (decision.hive_id, decision.question);
    Ok(Some(Outcome { hive, kind: LogKind::Decision, question, outcome, keywords, sources, at }))
}

async fn of_vote(conn: &mut Conn, vote_id: VoteId) -> Result<Option<Outcome>> {
    let vote = vote_status::read(conn, vote_id).await?;
    let Some(count) = vote.count else { return Ok(None) };
    let (kind, fed_by) = match vote_id {
        VoteId::Poll(_) => (LogKind::Poll, [None; 2]),
        VoteId::Conversation(id) => {
            let vote = conversations::load(conn, id).await?;
            (LogKind::Vote, [vote.source_conversation_id, vote.rounds.previous_round_id])
        }
    };
    Ok(Some(Outcome {
        hive: vote.hive,
        kind,
        question: vote.question,
        outcome: count.tally.outcome(),
        keywords: count.tally.items.into_iter().map(|item| item.text).collect(),
        sources: [vote_id]
            .into_iter()
            .chain(fed_by.into_iter().flatten().map(VoteId::Conversation))
            .map(source_of)
            .collect(),
        at: count.at,
    }))
}

async fn of_thread(conn: &mut Conn, id: ThreadId) -> Result<Option<Outcome>> {
    let (thread, room) = (threads::get(conn, id).await?, threads::room_of(conn, id).await?);
    if thread.state != ThreadState::Decided {
        return Ok(None);
    }
    let chosen = thread.options.iter().find(|option| Some(option.id) == thread.chosen_option_id);
    let said = chosen.map(|option| option.text.clone()).or(thread.resolution.map(|said| said.quote));
    Ok(Some(Outcome {
        hive: rooms::load(conn, room).await?.hive_id,
        kind: LogKind::Thread,
        question: thread.question,
        outcome: said.as_deref().map_or(phrase!("outcome-settled"), Phrase::verbatim),
        keywords: thread.options.into_iter().map(|option| option.text).collect(),
        sources: vec![LogSource { kind: LogSourceKind::Thread, id: id.0 }],
        at: conn.now(),
    }))
}
