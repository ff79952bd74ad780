//! SQLite's one writer. Commands that are waiting when a transaction begins share its commit.
//!
//! The lock is first come, first served. Whoever finds no transaction open begins one, and puts a committer at the
//! back of the queue. Each command runs in a savepoint of its own, so a refusal undoes only its own work, and none
//! is acknowledged before the shared commit is on disk.

use std::{mem, sync::Arc};

use sqlx::{AssertSqlSafe, SqliteConnection};
use tokio::sync::{Mutex, MutexGuard, OwnedMutexGuard, oneshot};

use crate::{
    Error, Result,
    signals::{Signal, Signals},
};

#[derive(Clone)]
pub(crate) struct Writer(Arc<Mutex<State>>);

struct State {
    connection: SqliteConnection,
    signals: Arc<Signals>,
    last: Last,
    waiting: Vec<oneshot::Sender<Result<()>>>,
    topics: Vec<String>,
}

/// How the previous command left the connection. The next holder of the lock tidies up after it, so a command
/// that is dropped at any point needs no clean-up of its own.
#[derive(Clone, Copy, PartialEq)]
enum Last {
    NoTransaction,
    Kept,
    Abandoned,
}

/// One command's hold on the writer.
pub(crate) struct Turn(OwnedMutexGuard<State>);

impl Writer {
    pub fn new(connection: SqliteConnection, signals: Arc<Signals>) -> Self {
        let state = State { connection, signals, last: Last::NoTransaction, waiting: vec![], topics: vec![] };
        Self(Arc::new(Mutex::new(state)))
    }

    pub async fn begin(self) -> Result<Turn> {
        let mut state = self.0.clone().lock_owned().await;
        let next_savepoint = match state.last {
            Last::NoTransaction => None,
            Last::Kept => Some("RELEASE command; SAVEPOINT command"),
            Last::Abandoned => Some("ROLLBACK TO command"),
        };
        // SQLite itself ends a transaction after some errors, such as a full disk.
        if let Some(sql) = next_savepoint
            && let Err(error) = state.execute(sql).await
        {
            state.settle(Err(error)).await;
        }
        if state.last == Last::NoTransaction {
            state.execute("BEGIN IMMEDIATE; SAVEPOINT command").await?;
            tokio::spawn(self.commit_batch());
        }
        state.last = Last::Abandoned;
        Ok(Turn(state))
    }

    async fn commit_batch(self) {
        drop(self.idle().await);
    }

    /// The writer, with no transaction open.
    async fn idle(&self) -> MutexGuard<'_, State> {
        let mut state = self.0.lock().await;
        let sql = match state.last {
            Last::NoTransaction => return state,
            Last::Kept => "COMMIT",
            Last::Abandoned => "ROLLBACK TO command; COMMIT",
        };
        let outcome = state.execute(sql).await;
        state.settle(outcome).await;
        state
    }

    /// It waits only a moment for readers, since every write waits with it.
    pub async fn empty_log(&self) -> Result<bool> {
        let connection = &mut self.idle().await.connection;
        let patience: i64 = sqlx::query_scalar("PRAGMA busy_timeout").fetch_one(&mut *connection).await?;
        sqlx::query("PRAGMA busy_timeout = 100").execute(&mut *connection).await?;
        let busy = sqlx::query_scalar("PRAGMA wal_checkpoint(TRUNCATE)").fetch_all(&mut *connection).await;
        sqlx::query(AssertSqlSafe(format!("PRAGMA busy_timeout = {patience}"))).execute(connection).await?;
        Ok(!busy?.contains(&true))
    }

    /// The copy that it works on goes to a file, as it may be larger than memory.
    pub async fn rewrite(&self) -> Result<()> {
        let mut state = self.idle().await;
        let outcome = state.execute("PRAGMA temp_store = FILE; VACUUM").await;
        state.execute("PRAGMA temp_store = MEMORY").await?;
        Ok(outcome?)
    }

    /// Moves the write-ahead log into the main file, so that a stopped server leaves one file to copy.
    pub async fn checkpoint(&self) {
        if let Err(error) = self.idle().await.execute("PRAGMA wal_checkpoint(TRUNCATE)").await {
            tracing::warn!(%error, "the last checkpoint failed");
        }
    }
}

impl State {
    async fn execute(&mut self, sql: &'static str) -> sqlx::Result<()> {
        sqlx::query(sql).execute(&mut self.connection).await.map(drop)
    }

    /// Ends the batch, and tells each of its commands how it went.
    async fn settle(&mut self, outcome: sqlx::Result<()>) {
        let mut topics = mem::take(&mut self.topics);
        if outcome.is_ok() {
            topics.sort_unstable();
            topics.dedup();
            topics.iter().for_each(|topic| self.signals.publish(topic, Signal::Wake));
        } else {
            // This fails only if there is nothing left to roll back.
            self.execute("ROLLBACK").await.ok();
        }
        self.last = Last::NoTransaction;
        let outcome = outcome.map_err(Arc::new);
        for command in self.waiting.drain(..) {
            command.send(outcome.clone().map_err(Error::Commit)).ok();
        }
    }
}

impl Turn {
    pub fn connection(&mut self) -> &mut SqliteConnection {
        &mut self.0.connection
    }

    /// Keeps this command's work, lets the next command in, and waits until the batch is on disk.
    pub async fn commit(mut self, topics: Vec<String>) -> Result<()> {
        let (done, outcome) = oneshot::channel();
        self.0.last = Last::Kept;
        self.0.waiting.push(done);
        self.0.topics.extend(topics);
        drop(self);
        outcome.await.map_err(|_| Error::Stopped)?
    }
}
