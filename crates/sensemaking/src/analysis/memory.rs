//! What this server keeps in memory of the conversations in use. All of it can be read again from the database.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use tokio::sync::Mutex as AsyncMutex;
use waggle_core::{
    analysis::{Progress, Stage},
    conversations::ConversationEvent,
    ids::ConversationId,
    live::Scope,
};
use waggle_db::Db;
use waggle_platform::live;

use super::{
    Findings,
    changes::Versions,
    run::Warm,
    similar::Searchable,
    store::{GuessesPart, LatestPart, OpinionsPart, ThemesPart},
};

const CONVERSATIONS: usize = 32;
const PROGRESS_BEAT: Duration = Duration::from_millis(250);

/// The most recently used first, each with that time.
#[derive(Default)]
pub struct Memory(Mutex<VecDeque<(Arc<Slot>, Instant)>>);

pub(super) struct Slot {
    id: ConversationId,
    /// Held during a run, so that a report waits for the job's work and does not repeat it.
    pub running: AsyncMutex<Warm>,
    pub themes: LatestPart<ThemesPart>,
    pub guesses: LatestPart<GuessesPart>,
    pub opinions: LatestPart<OpinionsPart>,
    pub versions: Versions,
    /// Held while they are rebuilt, so that a room full of readers causes one rebuild.
    pub findings: AsyncMutex<Option<Arc<Findings>>>,
    /// The same, for those who cannot wait for a rebuild.
    latest: Mutex<Option<Arc<Findings>>>,
    pub searchable: AsyncMutex<Option<Arc<Searchable>>>,
    /// With the time at which it was last announced.
    progress: Mutex<Option<(Progress, Instant)>>,
}

impl Memory {
    pub(super) fn of(&self, id: ConversationId) -> Arc<Slot> {
        let mut slots = lock(&self.0);
        let found = slots.iter().position(|(slot, _)| slot.id == id).and_then(|at| slots.remove(at));
        let slot = found.map_or_else(|| Arc::new(Slot::new(id)), |(slot, _)| slot);
        slots.push_front((slot.clone(), Instant::now()));
        let idle = slots.iter().rposition(|(slot, _)| Arc::strong_count(slot) == 1);
        if let Some(oldest) = idle.filter(|_| slots.len() > CONVERSATIONS) {
            slots.remove(oldest);
        }
        slot
    }

    /// Forgets the conversations that nobody has needed for so long, and answers how many.
    pub fn unload_after(&self, idle: Duration) -> usize {
        let mut slots = lock(&self.0);
        let before = slots.len();
        slots.retain(|(slot, used)| Arc::strong_count(slot) > 1 || used.elapsed() < idle);
        before - slots.len()
    }
}

impl Slot {
    fn new(id: ConversationId) -> Self {
        let (running, findings, latest, searchable, progress) = Default::default();
        let (themes, guesses, opinions, versions) = Default::default();
        Self { id, running, themes, guesses, opinions, versions, findings, latest, searchable, progress }
    }

    pub fn latest(&self) -> MutexGuard<'_, Option<Arc<Findings>>> {
        lock(&self.latest)
    }

    pub fn progress(&self) -> Option<Progress> {
        lock(&self.progress).as_ref().map(|(progress, _)| progress.clone())
    }

    /// Tells those who are watching of each new stage, and of the steps within it a few times a second.
    pub fn advance(&self, db: &Db, stage: Stage, done: u64, total: u64) {
        let progress = Progress { stage, done, total };
        let mut last = lock(&self.progress);
        let recent = last.as_ref().filter(|(last, at)| last.stage == stage && at.elapsed() < PROGRESS_BEAT);
        let announced = recent.map(|&(_, at)| at).unwrap_or_else(|| {
            let frame = ConversationEvent::AnalysisProgress { progress: progress.clone() };
            live::announce(db, Scope::Conversation(self.id), &frame);
            Instant::now()
        });
        *last = Some((progress, announced));
    }

    pub fn rest(&self) {
        lock(&self.progress).take();
    }
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
