//! The jobs that bring a conversation's themes and opinion groups up to date.

use std::sync::Arc;

use cpu_time::ProcessTime;
use serde::{Deserialize, Serialize};
use waggle_analysis::text::Language;
use waggle_conversations::{self as conversations, Event};
use waggle_core::{analysis::Stage, ids::ConversationId, live::Scope, phrase};
use waggle_db::{
    Conn, Tx,
    jobs::{self, Lease},
};
use waggle_embedding::Model;
use waggle_platform::{App, Result, jobs::Job, live};

use super::{
    Findings, Memory, Pace, in_background, job_key,
    memory::Slot,
    naming, news,
    opinions::Judged,
    pace,
    sorting::{Known, Outcome, Sorting},
    store::{self, OpinionsPart, Part, Revised, Row, SavedPart},
};

#[derive(Serialize, Deserialize)]
pub struct Analyse(pub ConversationId);

impl Job for Analyse {
    const KIND: &'static str = "analysis";
    const ATTEMPTS: i64 = 3;
    /// They share the cores anyway. More than one keeps a small conversation from waiting for a huge one.
    const AT_ONCE: usize = 3;

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        let Some((due, mut tx)) = pace::must_wait(app, self.0).await? else {
            return run(app, self.0, Some(lease), false).await;
        };
        let key = job_key(self.0);
        lease.finish(&mut tx).await?;
        tx.enqueue(self.job()?.at(due).unless_waiting(&key).in_order(key));
        Ok(tx.commit().await?)
    }

    async fn give_up(&self, tx: &mut Tx) -> Result<()> {
        store::set_outcome(tx, self.0, Some(phrase!("server-fault"))).await?;
        Event::Analysed.emit(tx, self.0)
    }
}

/// Waits for the multilingual model. It is a job of its own so that the analysis goes on meanwhile.
#[derive(Serialize, Deserialize)]
pub struct AwaitModel(pub ConversationId);

impl Job for AwaitModel {
    const KIND: &'static str = "analysis model";
    const ATTEMPTS: i64 = 3;

    async fn run(&self, app: &App, lease: &Lease) -> Result<()> {
        self.finish(app, Some(lease)).await
    }
}

impl AwaitModel {
    fn key(&self) -> String {
        format!("analysis model:{}", self.0)
    }

    pub(super) async fn is_pending(&self, conn: &mut Conn) -> Result<bool> {
        Ok(jobs::is_pending(conn, &self.key(), Self::KIND).await?)
    }

    fn queue(&self, tx: &mut Tx) -> Result<()> {
        let key = self.key();
        tx.enqueue(self.job()?.unless_waiting(&key).in_order(key));
        Ok(())
    }

    /// The analysis follows at once, since it is this server that has the model.
    pub(super) async fn finish(&self, app: &App, lease: Option<&Lease>) -> Result<()> {
        if let Some(model) = app.state::<Model>().for_other_languages() {
            let slot = app.state::<Memory>().of(self.0);
            // If it fails, the analysis says so.
            _ = model.engine(|done, total| slot.advance(&app.db, Stage::Downloading, done, total)).await;
        }
        refresh(app, self.0, lease).await
    }
}

/// What a run leaves to the next on this server. A run takes it, so one that fails or is cut off leaves nothing.
#[derive(Default)]
pub(super) struct Warm {
    /// With the `seq` up to which the stored themes cover the responses.
    responses: Option<(Known, i64)>,
    feedback: Option<Judged>,
}

struct Run<'a> {
    app: &'a App,
    id: ConversationId,
    slot: &'a Slot,
    row: Row,
    /// Somebody waits for it, and it cuts no corner.
    is_whole: bool,
}

/// A whole run, now.
pub(super) async fn refresh(app: &App, id: ConversationId, lease: Option<&Lease>) -> Result<()> {
    run(app, id, lease, true).await
}

async fn run(app: &App, id: ConversationId, lease: Option<&Lease>, is_whole: bool) -> Result<()> {
    let slot = app.state::<Memory>().of(id);
    let mut warm = slot.running.lock().await;
    let row = store::row(&mut app.db.read().await?, id).await?;
    let run = Run { app, id, slot: &slot, is_whole: is_whole || row.is_asked_for(), row };
    let outcome = run.complete(&mut warm, lease).await;
    slot.rest();
    outcome
}

impl Run<'_> {
    /// With a lease, the job ends in the transaction that announces the result, so that nobody is told to read it and
    /// finds it stale.
    async fn complete(&self, warm: &mut Warm, lease: Option<&Lease>) -> Result<()> {
        let (app, id, slot) = (self.app, self.id, self.slot);
        let (started, clock) = (app.db.now(), ProcessTime::now());
        loop {
            let Warm { responses, feedback } = std::mem::take(warm);
            let (Outcome { themes, guesses, failure, stands_in, known }, seq) =
                self.themes(responses).await?;
            let (opinions, feedback) = self.opinions(feedback).await?;
            let saved = (saved(&themes), saved(&guesses), saved(&opinions));
            let mut tx = app.db.write().await?;
            store::set_outcome(&mut tx, id, failure).await?;
            // Otherwise the undoing of an import, or another server's run, came between: start from that.
            if !(write(&mut tx, id, themes).await?
                && write(&mut tx, id, guesses).await?
                && write(&mut tx, id, opinions).await?)
            {
                continue;
            }
            store::set_answered(&mut tx, id, self.row.asked).await?;
            if stands_in {
                AwaitModel(id).queue(&mut tx)?;
            }
            // A chat model can take minutes, so the result goes out first under its plain names.
            let wants_names =
                app.settings.chat.is_some() && saved.0.as_ref().is_some_and(|themes| !themes.is_fitted());
            self.announce(tx, lease.filter(|_| !wants_names)).await?;
            let (themes, opinions) = (slot.themes.keep(saved.0).await, slot.opinions.keep(saved.2).await);
            slot.guesses.keep(saved.1).await;
            *warm = Warm { responses: known.zip(Some(seq)), feedback };
            if !self.is_whole {
                let points = themes.found.themes().map(|themes| themes.places.len()).sum();
                app.state::<Pace>().charge(id, started, pace::cost(clock.elapsed(), points, opinions.votes));
            }
            if wants_names {
                naming::improve(app, id).await?;
                self.announce(app.db.write().await?, lease).await?;
            }
            return Ok(());
        }
    }

    async fn announce(&self, mut tx: Tx, lease: Option<&Lease>) -> Result<()> {
        self.slot.rest();
        if let Some(lease) = lease {
            lease.finish(&mut tx).await?;
        }
        Event::Analysed.emit(&mut tx, self.id)?;
        Ok(tx.commit().await?)
    }

    /// With the `seq` up to which they cover the responses.
    async fn themes(&self, known: Option<(Known, i64)>) -> Result<(Outcome, i64)> {
        let (app, id, slot) = (self.app, self.id, self.slot);
        let mut conn = app.db.snapshot().await?;
        let conversation = conversations::load(&mut conn, id).await?;
        let seq = live::seq(&mut conn, Scope::Conversation(id)).await?;
        let (before, guessed) =
            (slot.themes.read(&mut conn, id).await?, slot.guesses.read(&mut conn, id).await?);
        let arrivals = match &known {
            Some((_, since)) if !self.is_whole => news::only_arrivals(&mut conn, id, (*since, seq)).await?,
            _ => None,
        };
        drop(conn);
        let (sorting, mut known) =
            (Sorting { app, id, slot, before, guessed }, known.map(|(known, _)| known));
        if let Some(arrivals) = arrivals
            && let Some(known) = known.take()
            && let Some(outcome) = sorting.light(known, &arrivals).await?
        {
            return Ok((outcome, seq));
        }
        // Reading them also takes what has been hidden or deleted out of this server's memory.
        Findings::read(app, &mut app.db.snapshot().await?, id).await?;
        super::language::find(app, id).await?;
        let language = conversation.chosen_language.as_deref().and_then(Language::from_tag);
        Ok((sorting.whole(known, language).await?, seq))
    }

    async fn opinions(
        &self,
        known: Option<Judged>,
    ) -> Result<(Option<Revised<OpinionsPart>>, Option<Judged>)> {
        let (before, group_count, judged) = {
            let conn = &mut self.app.db.snapshot().await?;
            let before = self.slot.opinions.read(conn, self.id).await?;
            let group_count = store::row(conn, self.id).await?.group_count.map(|count| count as usize);
            (before, group_count, known.unwrap_or_default().catch_up(conn, self.id).await?)
        };
        let Some(judged) = judged else {
            let emptied = before.opinions.as_ref().map(|_| before.revise(OpinionsPart::default()));
            return Ok((emptied.transpose()?, None));
        };
        let is_whole = self.is_whole;
        if is_whole {
            self.slot.advance(&self.app.db, Stage::Groups, 0, before.votes as u64);
        }
        in_background(move || Ok((judged.group(&before, group_count, is_whole)?, Some(judged)))).await?
    }
}

fn saved<P>(part: &Option<Revised<P>>) -> Option<Arc<SavedPart<P>>> {
    part.as_ref().map(|part| part.saved.clone())
}

async fn write<P: Part>(tx: &mut Tx, id: ConversationId, part: Option<Revised<P>>) -> Result<bool> {
    match part {
        Some(part) => part.write(tx, id).await,
        None => Ok(true),
    }
}
