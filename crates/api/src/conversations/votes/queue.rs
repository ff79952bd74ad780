//! Gathers the commands that wait for one conversation, so that a crowd of voters shares its queries and its commit.

use std::{
    collections::{HashMap, VecDeque},
    panic::AssertUnwindSafe,
    sync::{Mutex, MutexGuard, PoisonError},
};

use futures_util::FutureExt;
use tokio::sync::oneshot;
use waggle_core::{Refusal, ids::ConversationId, votes::Wallet};

use super::casting::{self, Command};
use crate::{App, Error, Result};

const BATCH: usize = 48;

type Reply = oneshot::Sender<Result<Wallet, Refusal>>;
type Queues = HashMap<ConversationId, VecDeque<(Command, Reply)>>;

/// A conversation is in here for as long as a task serves it.
#[derive(Default)]
pub struct VoteQueues(Mutex<Queues>);

impl VoteQueues {
    fn lock(&self) -> MutexGuard<'_, Queues> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The commands that have waited longest, or `None` if the serving task should end.
    fn take(&self, id: ConversationId) -> Option<(Vec<Command>, Vec<Reply>)> {
        let mut queues = self.lock();
        let queue = queues.get_mut(&id)?;
        if queue.is_empty() {
            return queues.remove(&id).and(None);
        }
        Some(queue.drain(..queue.len().min(BATCH)).unzip())
    }
}

/// Returns once the command is refused, or durable. A lone voter waits for nobody.
pub async fn submit(app: &App, id: ConversationId, command: Command) -> Result<Wallet> {
    let (reply, outcome) = oneshot::channel();
    let start = || {
        tokio::spawn(serve(app.clone(), id));
        VecDeque::new()
    };
    app.votes.lock().entry(id).or_insert_with(start).push_back((command, reply));
    Ok(outcome.await.map_err(Error::internal)??)
}

async fn serve(app: App, id: ConversationId) {
    while let Some((commands, replies)) = app.votes.take(id) {
        let cast = AssertUnwindSafe(casting::cast(&app, id, commands)).catch_unwind().await;
        let outcomes = cast
            .unwrap_or_else(|_| Err(Error::internal("casting votes panicked")))
            .unwrap_or_else(|error| vec![Err(error.into_refusal()); replies.len()]);
        for (reply, outcome) in replies.into_iter().zip(outcomes) {
            reply.send(outcome).ok();
        }
    }
}
