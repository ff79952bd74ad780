//! SQLite or PostgreSQL behind one type, with the event log and the job queue. It knows no feature.
//!
//! Hold one [`Conn`] or [`Tx`] at a time: a task that waits for a second can starve the pool.

mod clock;
mod conn;
pub mod copy;
mod error;
pub mod events;
mod health;
pub mod jobs;
mod open;
mod purge;
mod query;
mod relay;
mod signals;
mod tuning;
mod tx;
mod writer;

use std::{any::Any, sync::Arc};

use sqlx::{AssertSqlSafe, PgPool, SqlitePool};
use uuid::Uuid;
use waggle_core::Timestamp;

pub use crate::{
    clock::Clock,
    conn::Conn,
    error::{Error, Result},
    open::Location,
    query::{Bind, MOST_VALUES, Query, Record},
    signals::{Listener, Signal},
    tx::Tx,
};
use crate::{conn::Handle, signals::Signals, writer::Writer};

#[derive(Clone)]
pub struct Db {
    backend: Backend,
    clock: Clock,
    signals: Arc<Signals>,
    context: Context,
}

type Context = Arc<dyn Any + Send + Sync>;

#[derive(Clone)]
enum Backend {
    Sqlite { readers: SqlitePool, writer: Writer },
    Postgres(PgPool),
}

impl Db {
    /// Has every connection carry `context`, so that code which is given only a transaction can reach it.
    pub fn with_context(self, context: Arc<impl Any + Send + Sync>) -> Self {
        Self { context, ..self }
    }

    pub fn now(&self) -> Timestamp {
        self.clock.now()
    }

    /// A connection on which each query sees the latest commit.
    pub async fn read(&self) -> Result<Conn> {
        Ok(self.conn(match &self.backend {
            Backend::Sqlite { readers, .. } => Handle::Sqlite(readers.acquire().await?),
            Backend::Postgres(pool) => Handle::Postgres(pool.acquire().await?),
        }))
    }

    /// A connection on which all queries see one moment, so that a state and its `seq` agree.
    pub async fn snapshot(&self) -> Result<Conn> {
        let backend = self.backend.clone();
        let begin = async move {
            Ok(match backend {
                Backend::Sqlite { readers, .. } => Handle::SqliteSnapshot(readers.begin().await?),
                Backend::Postgres(pool) => Handle::PostgresTx(
                    pool.begin_with("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY").await?,
                ),
            })
        };
        Ok(self.conn(uncancelled(begin).await?))
    }

    /// A transaction. On SQLite it holds the only writer, so do no slow work inside it.
    pub async fn write(&self) -> Result<Tx> {
        self.begin("BEGIN".into()).await
    }

    /// Like [`write`](Self::write) and then [`Tx::lock`] on `lock:id`, in one round trip, for queries that all find their rows by key.
    /// PostgreSQL would otherwise plan each anew, and read the whole of a table of a few thousand rows.
    /// A query that comes often joins only by [`Conn::join_by_key`], which leaves the planner no choice that statistics could sway.
    pub async fn write_by_key(&self, lock: &'static str, id: Uuid) -> Result<Tx> {
        let begin = format!(
            "BEGIN; SET LOCAL plan_cache_mode = force_generic_plan; SET LOCAL enable_seqscan = off; SET LOCAL jit = off;
             SET LOCAL enable_indexonlyscan = off; SET LOCAL enable_bitmapscan = off;
             SELECT pg_advisory_xact_lock(hashtextextended('{lock}:{id}', 0))"
        );
        let mut tx = self.begin(begin).await?;
        tx.by_key = true;
        Ok(tx)
    }

    async fn begin(&self, on_postgres: String) -> Result<Tx> {
        let backend = self.backend.clone();
        let begin = async move {
            Ok(match backend {
                Backend::Sqlite { writer, .. } => Handle::SqliteWriter(writer.begin().await?),
                Backend::Postgres(pool) => {
                    Handle::PostgresTx(pool.begin_with(AssertSqlSafe(on_postgres)).await?)
                }
            })
        };
        Ok(Tx::new(self.conn(uncancelled(begin).await?), self.signals.clone()))
    }

    /// Hears what is signalled on `topic` from now on, by any server.
    pub fn listen(&self, topic: &str) -> Listener {
        self.signals.listen(topic, signals::BACKLOG)
    }

    /// Like [`listen`](Self::listen), in a tenth of the memory, for a topic that carries only wake-ups.
    pub fn watch(&self, topic: &str) -> Listener {
        self.signals.listen(topic, 1)
    }

    /// Sends a passing frame to the topic's listeners.
    pub fn announce(&self, topic: &str, frame: &str) {
        self.signals.publish(topic, Signal::Frame(frame.into()));
    }

    /// Waits for work in progress, and closes every connection.
    pub async fn close(&self) {
        match &self.backend {
            Backend::Sqlite { readers, writer } => {
                readers.close().await;
                writer.checkpoint().await;
            }
            Backend::Postgres(pool) => pool.close().await,
        }
    }

    fn conn(&self, handle: Handle) -> Conn {
        Conn { handle, clock: self.clock.clone(), context: self.context.clone(), by_key: false }
    }
}

/// Runs `work` to its end even if the caller goes away, as a request does when its client hangs up.
/// A `BEGIN` or `COMMIT` that is dropped halfway leaves a connection in a state that nobody knows.
async fn uncancelled<T: Send + 'static>(work: impl Future<Output = Result<T>> + Send + 'static) -> Result<T> {
    tokio::spawn(work).await.map_err(|_| Error::Stopped)?
}
