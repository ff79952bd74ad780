//! Gathers work that is waiting, so that a crowd shares its queries and its commit.

use std::{
    collections::{HashMap, VecDeque},
    hash::Hash,
    panic::AssertUnwindSafe,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use futures_util::FutureExt;
use tokio::sync::oneshot;
use waggle_core::Refusal;

use crate::{App, Error, Result};

const BATCH: usize = 48;

/// Something that is cheaper to do for many at once.
pub trait Batched: Sized + Send + 'static {
    /// Only work with the same key shares a batch, and its batches run one at a time.
    type Key: Copy + Eq + Hash + Send;
    type Outcome: Send;

    /// Gives each its own outcome, in their order. An error fails them all.
    fn run(
        app: &App,
        key: Self::Key,
        batch: Vec<Self>,
    ) -> impl Future<Output = Result<Vec<Self::Outcome>>> + Send;
}

type Reply<Work> = oneshot::Sender<Result<<Work as Batched>::Outcome, Refusal>>;
type Queues<Work> = HashMap<<Work as Batched>::Key, VecDeque<(Work, Reply<Work>)>>;

/// A key is in here for as long as a task serves it.
pub struct Batches<Work: Batched>(Arc<Mutex<Queues<Work>>>);

impl<Work: Batched> Default for Batches<Work> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<Work: Batched> Batches<Work> {
    /// Its batch starts after this call, so it sees all that was committed before. Work that is alone waits for nothing.
    pub async fn submit(&self, app: &App, key: Work::Key, work: Work) -> Result<Work::Outcome> {
        let (reply, outcome) = oneshot::channel();
        let start = || {
            tokio::spawn(Self(self.0.clone()).serve(app.clone(), key));
            VecDeque::new()
        };
        self.lock().entry(key).or_insert_with(start).push_back((work, reply));
        Ok(outcome.await.map_err(Error::internal)??)
    }

    fn lock(&self) -> MutexGuard<'_, Queues<Work>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// What has waited longest, or `None` if the serving task should end.
    fn take(&self, key: Work::Key) -> Option<(Vec<Work>, Vec<Reply<Work>>)> {
        let mut queues = self.lock();
        let queue = queues.get_mut(&key)?;
        if queue.is_empty() {
            return queues.remove(&key).and(None);
        }

        Some(queue.drain(..queue.len().min(BATCH)).unzip())
    }

    async fn serve(self, app: App, key: Work::Key) {
        while let Some((batch, replies)) = self.take(key) {
            let done = AssertUnwindSafe(Work::run(&app, key, batch)).catch_unwind().await;
            let done = done.unwrap_or_else(|_| Err(Error::internal("a batch panicked")));
            match done.map_err(Error::into_refusal) {
                Ok(outcomes) => {
                    replies.into_iter().zip(outcomes).for_each(|(reply, own)| drop(reply.send(Ok(own))))
                }
                Err(refusal) => replies.into_iter().for_each(|reply| drop(reply.send(Err(refusal.clone())))),
            }
        }
    }
}
