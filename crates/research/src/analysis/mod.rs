//! The two analyses of a person's message. Each is its own job, with its own outcome and retry.

mod apply;
mod classify;
mod questions;
mod routes;

use std::time::Instant;

use serde::{Deserialize, Serialize};
use waggle_core::{
    ErrorCode, Phrase,
    accounts::UserKind,
    ids::{MessageId, RoomId},
    phrase,
    research::{
        AnalysisKind, Diagnostics, DiagnosticsStatus, MessageAnalysis, admission::OfferStage,
        threads::ThreadState,
    },
    rooms::{Message, MessageKind},
};
use waggle_db::{Conn, Tx, jobs::Lease, sql};
use waggle_platform::{App, Error, Result, error::Found, jobs::Job, reader};
use waggle_providers::judge::Judge;
use waggle_rooms::rooms::{
    self,
    messages::{self, Posted},
};

pub use self::{classify::warm_up, routes::routes};
use crate::{ResearchSettings, offers, threads};

const EARLIER: i64 = 12;
const OFFERS: i64 = 20;
/// How often a job reads again at once, when the room changed while the classifier was at work.
const ROUNDS: usize = 4;
/// The outcome of an analysis whose offer has no brief to show.
const HIDDEN: &str = "hidden";

/// Queues both analyses, in the message's own transaction.
pub async fn notice_message(app: &App, tx: &mut Tx, Posted { room, message, .. }: &Posted) -> Result<()> {
    let wanted = app.state::<ResearchSettings>().conversation_plan && room.conversation_plan;
    if wanted && message.kind == MessageKind::Text && message.author_kind == UserKind::Person {
        for &kind in AnalysisKind::ALL {
            // A report's chat makes no offers.
            if kind == AnalysisKind::Decision || room.parent_room_id.is_none() {
                Analyse { message: message.id, kind }.queue(tx, room.id).await?;
            }
        }
    }
    Ok(())
}

async fn read(conn: &mut Conn, message: MessageId) -> Result<MessageAnalysis> {
    Ok(MessageAnalysis {
        research: Analyse { message, kind: AnalysisKind::Research }.diagnostics(conn).await?,
        decision: Analyse { message, kind: AnalysisKind::Decision }.diagnostics(conn).await?,
    })
}

pub async fn forget(tx: &mut Tx, message: MessageId) -> Result<()> {
    sql!("DELETE FROM message_analyses WHERE message_id = $1", message).run(tx).await?;
    Ok(())
}

/// An analysis that was applied is never run again.
async fn retry(app: &App, room: RoomId, job: Analyse) -> Result<MessageAnalysis> {
    let mut tx = app.db.write().await?;
    rooms::lock(&mut tx, room).await?;
    match job.diagnostics(&mut tx).await?.found(phrase!("no-analysis"))?.status {
        DiagnosticsStatus::Failed => job.queue(&mut tx, room).await?,
        DiagnosticsStatus::Pending => {}
        DiagnosticsStatus::Done => {
            return Err(ErrorCode::NothingToRetry.because(phrase!("analysis-not-failed")).into());
        }
    }
    let analysis = read(&mut tx, job.message).await?;
    tx.commit().await?;
    Ok(analysis)
}

/// All that a classifier sees.
#[derive(Clone)]
struct Setting {
    message: Message,
    /// Oldest first.
    earlier: Vec<Message>,
    offers: Vec<offers::Row>,
    threads: Vec<threads::SavedThread>,
}

impl Setting {
    async fn read(conn: &mut Conn, id: MessageId) -> Result<Self> {
        let message = Some(messages::get(conn, id, None).await?)
            .filter(|found| !found.deleted)
            .found(phrase!("no-message"))?;
        let mut earlier = messages::before(conn, message.room_id, message.position, EARLIER).await?;
        earlier.retain(|earlier| earlier.kind != MessageKind::Notice);
        earlier.reverse();
        let offers = offers::latest(conn, message.room_id, OFFERS).await?;
        Ok(Self { threads: threads::latest(conn, message.room_id).await?, message, earlier, offers })
    }

    /// Whether a judgment made on `self` still holds in `now`. Typing in an open editor does not upset it, and
    /// neither does the other analysis.
    fn holds_in(&self, now: &Self, kind: AnalysisKind) -> bool {
        let offers = |setting: &Self| {
            let state = |row: &offers::Row| {
                (row.id, row.stage(), (row.stage() != OfferStage::Entered).then_some(row.generation))
            };
            setting.offers.iter().map(state).collect::<Vec<_>>()
        };
        match kind {
            _ if self.message.text != now.message.text || self.earlier != now.earlier => false,
            AnalysisKind::Research => offers(self) == offers(now) && self.decided() == now.decided(),
            AnalysisKind::Decision => self.threads == now.threads,
        }
    }

    fn decided(&self) -> Vec<String> {
        let decided = self
            .threads
            .iter()
            .map(|stored| &stored.thread)
            .filter(|thread| thread.state == ThreadState::Decided);
        decided
            .map(|thread| {
                format!("{} {}", thread.question, thread.chosen().map_or("", |option| &option.text))
            })
            .collect()
    }

    fn live_threads(&self) -> impl Iterator<Item = &threads::SavedThread> {
        self.threads.iter().filter(|stored| stored.thread.is_live())
    }
}

#[derive(Serialize, Deserialize)]
pub struct Analyse {
    message: MessageId,
    kind: AnalysisKind,
}

impl Analyse {
    async fn queue(&self, tx: &mut Tx, room: RoomId) -> Result<()> {
        tx.enqueue(self.job()?.in_order(format!("{}-analysis:{room}", self.kind)));
        self.record(tx, &Diagnostics::empty(DiagnosticsStatus::Pending)).await
    }

    async fn record(&self, tx: &mut Tx, diagnostics: &Diagnostics) -> Result<()> {
        let sql =
            "INSERT INTO message_analyses (message_id, kind, status, diagnostics) VALUES ($1, $2, $3, $4)
                   ON CONFLICT (message_id, kind) DO UPDATE SET status = $3, diagnostics = $4";
        sql!(sql, self.message, self.kind, diagnostics.status, serde_json::to_string(diagnostics)?)
            .run(tx)
            .await?;
        Ok(())
    }

    async fn diagnostics(&self, conn: &mut Conn) -> Result<Option<Diagnostics>> {
        let sql = "SELECT diagnostics FROM message_analyses WHERE message_id = $1 AND kind = $2";
        let stored: Option<String> = sql!(sql, self.message, self.kind).value(conn).await?;
        let stored: Option<Diagnostics> = stored.as_deref().map(serde_json::from_str).transpose()?;
        Ok(stored.map(|stored| Diagnostics { reason: stored.reason.map(reader::say_stored), ..stored }))
    }
}

fn failed(sentence: Phrase) -> Diagnostics {
    Diagnostics { reason: Some(sentence.to_stored()), ..Diagnostics::empty(DiagnosticsStatus::Failed) }
}

impl Job for Analyse {
    const KIND: &'static str = "analyse-message";
    const ATTEMPTS: i64 = 3;
    const AT_ONCE: usize = 8;

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        let judge = app.state::<ResearchSettings>().judge.as_ref();
        for _ in 0..ROUNDS {
            let (setting, started) =
                (Setting::read(&mut app.db.snapshot().await?, self.message).await?, Instant::now());
            let verdict = classify::judge(app, self.kind, &setting).await;
            let duration_ms = started.elapsed().as_millis().try_into().ok();

            let mut tx = app.db.write().await?;
            rooms::lock(&mut tx, setting.message.room_id).await?;
            let diagnostics = match verdict {
                Ok(_) if !setting.holds_in(&Setting::read(&mut tx, self.message).await?, self.kind) => {
                    continue;
                }
                Ok(verdict) => apply::verdict(app, &mut tx, &setting, verdict).await?,
                Err(_) if self.diagnostics(&mut tx).await?.is_none() => return Ok(()),
                Err(sentence) => failed(sentence),
            };
            let model = Some(judge.map_or_else(|| "builtin".into(), Judge::name));
            let uncalibrated = matches!(judge, Some(Judge::Chat(_)));
            self.record(&mut tx, &Diagnostics { model, uncalibrated, duration_ms, ..diagnostics }).await?;
            lease.finish(&mut tx).await?;
            return Ok(tx.commit().await?);
        }
        Err(Error::internal("the room kept changing during the analysis"))
    }

    async fn give_up(&self, tx: &mut Tx) -> Result<()> {
        match self.diagnostics(tx).await? {
            Some(_) => self.record(tx, &failed(phrase!("research-analysis-failed"))).await,
            None => Ok(()),
        }
    }
}
