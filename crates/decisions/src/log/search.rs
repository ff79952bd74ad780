//! Searching the log. It is ranked in memory, so both databases give the same results.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, PoisonError},
    time::{Duration, Instant},
};

use serde::{Deserialize, Serialize};
use tokio::{
    sync::{Mutex as AsyncMutex, OnceCell},
    task::spawn_blocking,
};
use waggle_analysis::search::{Bounds, SearchIndex, Terms};
use waggle_core::{
    decisions::Decision,
    ids::{HiveId, LogEntryId},
    log::LogEntry,
};
use waggle_db::{Tx, jobs::Lease};
use waggle_embedding::Model;
use waggle_platform::{App, Error, Result, jobs::Job};

use super::store::{self, Indexed};
use crate::decisions;

pub const SEARCH: Bounds = Bounds { meaning: 0.3, words: 0.6 };
/// Stricter, because these are shown unasked.
const PRECEDENT: Bounds = Bounds { meaning: 0.5, words: 0.8 };
const PRECEDENTS: usize = 3;
/// After this, the query is compared by its words.
const PATIENCE: Duration = Duration::from_secs(5);
const HIVES_IN_MEMORY: usize = 256;
/// Entries embedded between two writes.
const CHUNK: i64 = 100;

#[derive(Default)]
struct Index {
    revision: i64,
    entries: SearchIndex<LogEntryId>,
}

impl Index {
    fn catch_up(&mut self, changed: Vec<Indexed>) {
        for Indexed { id, revision, question, outcome, keywords, decided_at, retracted, vector } in changed {
            self.revision = self.revision.max(revision);
            if retracted {
                self.entries.remove(id);
            } else {
                self.entries.put(id, &[question, outcome, keywords].join("\n"), vector, decided_at.millis());
            }
        }
    }
}

type Shared = Arc<AsyncMutex<Index>>;

/// The hives that were searched last. Each can be read again from the database.
#[derive(Default)]
pub struct Indexes(Mutex<VecDeque<(HiveId, Shared, Instant)>>);

impl Indexes {
    fn of(&self, hive: HiveId) -> Shared {
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let found = kept.iter().position(|(id, ..)| *id == hive).and_then(|place| kept.remove(place));
        let index = found.map(|(_, index, _)| index).unwrap_or_default();
        kept.truncate(HIVES_IN_MEMORY - 1);
        kept.push_front((hive, index.clone(), Instant::now()));
        index
    }

    pub fn unload_after(&self, idle: Duration) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).retain(|(.., used)| used.elapsed() < idle);
    }
}

/// What someone looks for. It is embedded once, and only when a log has entries.
pub struct Query<'a> {
    app: &'a App,
    text: String,
    vector: OnceCell<Option<Vec<u8>>>,
}

impl<'a> Query<'a> {
    pub fn new(app: &'a App, text: String) -> Self {
        Self { app, text, vector: OnceCell::new() }
    }

    pub async fn rank(&self, hive: HiveId, least: Bounds) -> Result<Vec<LogEntryId>> {
        self.best_of_each(&[hive], least, usize::MAX).await
    }

    /// Up to `count` entries of each hive, the best of a hive first.
    pub async fn best_of_each(
        &self,
        hives: &[HiveId],
        least: Bounds,
        count: usize,
    ) -> Result<Vec<LogEntryId>> {
        let (app, mut indexes) = (self.app, Vec::new());
        let revisions = store::revisions(&mut app.db.read().await?, hives).await?;
        for (hive, revision) in revisions {
            indexes.extend(self.index(hive, revision).await?);
        }
        if indexes.is_empty() {
            return Ok(vec![]);
        }
        let embed = || app.state::<Model>().embed_query(&self.text, PATIENCE);
        let (text, vector) = (self.text.clone(), self.vector.get_or_init(embed).await.clone());
        let rank = move || {
            let terms = Terms::of(&text);
            let ranked =
                |index: Shared| index.blocking_lock().entries.search(&terms, vector.as_deref(), least);
            indexes.into_iter().flat_map(|index| ranked(index).into_iter().take(count)).collect()
        };
        Ok(spawn_blocking(rank).await?)
    }

    /// Caught up to `revision`. `None` if it is empty.
    async fn index(&self, hive: HiveId, revision: i64) -> Result<Option<Shared>> {
        let (app, shared) = (self.app, self.app.state::<Indexes>().of(hive));
        let mut index = shared.clone().lock_owned().await;
        if index.revision >= revision {
            return Ok((!index.entries.is_empty()).then_some(shared));
        }
        let model = app.state::<Model>().name();
        let changed = store::changed_after(&mut app.db.read().await?, hive, model, index.revision).await?;
        let catch_up = move || {
            index.catch_up(changed);
            (index.entries.is_empty(), index.entries.lacks_vectors())
        };
        let (is_empty, lacks_vectors) = spawn_blocking(catch_up).await?;
        // The operator may have changed the model, or its download may have failed at the time.
        if lacks_vectors && !is_empty {
            let mut tx = app.db.write().await?;
            schedule(&mut tx, hive)?;
            tx.commit().await?;
        }
        Ok((!is_empty).then_some(shared))
    }
}

/// What was decided about much the same question, other than this decision itself and the votes on it.
pub(super) async fn precedents(app: &App, decision: Decision) -> Result<Vec<LogEntry>> {
    let mut ranked = Query::new(app, decision.question).rank(decision.hive_id, PRECEDENT).await?;
    let mut conn = app.db.read().await?;
    let votes = decisions::escalations(&mut conn, decision.id).await?;
    for origin in votes.into_iter().map(|vote| vote.id).chain([decision.id.0]) {
        let own = store::of_origin(&mut conn, origin).await?.map(|(_, id)| id);
        ranked.retain(|&id| Some(id) != own);
    }
    drop(conn);
    ranked.truncate(PRECEDENTS);
    super::several(app, &ranked).await
}

pub(super) fn schedule(tx: &mut Tx, hive: HiveId) -> Result<()> {
    let key = format!("log vectors:{hive}");
    tx.enqueue(Embed(hive).job()?.unless_waiting(&key).in_order(key));
    Ok(())
}

/// Gives a vector to every entry of a hive that lacks one.
#[derive(Serialize, Deserialize)]
pub(super) struct Embed(HiveId);

impl Job for Embed {
    const KIND: &'static str = "log vectors";
    const AT_ONCE: usize = 1;

    async fn run(&self, app: &App, _: &Lease) -> Result<()> {
        let (hive, model) = (self.0, app.state::<Model>().name());
        let Ok(engine) = app.state::<Model>().engine(|_, _| {}).await else { return Ok(()) };
        loop {
            let entries = store::without_vector(&mut app.db.read().await?, hive, model, CHUNK).await?;
            if entries.is_empty() {
                return Ok(());
            }
            let texts = entries.iter().map(|entry| format!("{} {}", entry.question, entry.outcome)).collect();
            // A few must not wait behind a conversation's analysis.
            let vectors =
                engine.embed(texts, entries.len() < CHUNK as usize).await.map_err(Error::internal)?;
            let mut tx = app.db.write().await?;
            super::lock(&mut tx, hive).await?;
            for (entry, vector) in entries.iter().zip(vectors) {
                store::save_vector(&mut tx, hive, entry, model, vector).await?;
            }
            tx.commit().await?;
        }
    }
}
