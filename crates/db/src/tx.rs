//! A transaction, with the events, jobs and wake-ups that it causes.

use std::{
    mem,
    ops::{Deref, DerefMut},
    sync::Arc,
};

use serde::Serialize;

use crate::{
    Conn, Error, Result,
    conn::Handle,
    events::{self, NewEvent},
    jobs::{self, NewJob},
    signals::{Signal, Signals},
    sql, uncancelled,
};

/// Dropping it without [`commit`](Self::commit) undoes everything.
pub struct Tx {
    conn: Conn,
    signals: Arc<Signals>,
    events: Vec<NewEvent>,
    jobs: Vec<NewJob>,
    topics: Vec<String>,
}

impl Tx {
    pub(crate) fn new(conn: Conn, signals: Arc<Signals>) -> Self {
        Self { conn, signals, events: vec![], jobs: vec![], topics: vec![] }
    }

    /// Keeps out every other transaction that locks `key`, until this one ends. Lock before you read what you
    /// validate. SQLite runs one command at a time, so there it does nothing.
    pub async fn lock(&mut self, key: &str) -> Result<()> {
        self.advise("SELECT pg_advisory_xact_lock(hashtextextended($1, 0))", key).await
    }

    /// Keeps out [`lock`](Self::lock) on `key`, but not other sharers. Never take both in one transaction.
    pub async fn lock_shared(&mut self, key: &str) -> Result<()> {
        self.advise("SELECT pg_advisory_xact_lock_shared(hashtextextended($1, 0))", key).await
    }

    async fn advise(&mut self, sql: &'static str, key: &str) -> Result<()> {
        if self.is_postgres() {
            sql!(sql, key).run(self).await?;
        }
        Ok(())
    }

    pub(crate) fn is_postgres(&self) -> bool {
        matches!(self.conn.handle, Handle::PostgresTx(_))
    }

    /// Appends an event to `scope` at the commit, and wakes the topic of that name.
    pub fn append(&mut self, scope: String, feature: &'static str, payload: &impl Serialize) -> Result<()> {
        self.topics.push(scope.clone());
        self.events.push(NewEvent { scope, feature, payload: serde_json::to_string(payload)? });
        Ok(())
    }

    /// Queues a job at the commit.
    pub fn enqueue(&mut self, job: NewJob) {
        self.jobs.push(job);
    }

    /// Wakes the listeners of `topic` after the commit.
    pub fn wake(&mut self, topic: impl Into<String>) {
        self.topics.push(topic.into());
    }

    /// Returns once the work is durable.
    ///
    /// Jobs and events are written last and in a fixed order, so their shared rows are held briefly and can never
    /// be part of a deadlock.
    pub async fn commit(mut self) -> Result<()> {
        let (jobs, events) = (mem::take(&mut self.jobs), mem::take(&mut self.events));
        jobs::insert(&mut self, jobs).await?;
        events::insert(&mut self, events).await?;
        let Self { conn, signals, topics, .. } = self;
        match conn.handle {
            Handle::SqliteWriter(turn) => turn.commit(topics).await,
            Handle::PostgresTx(transaction) => {
                uncancelled(async move {
                    transaction.commit().await?;
                    topics.iter().for_each(|topic| signals.publish(topic, Signal::Wake));
                    Ok(())
                })
                .await
            }
            Handle::Sqlite(_) | Handle::SqliteSnapshot(_) | Handle::Postgres(_) => Err(Error::Stopped),
        }
    }
}

impl Deref for Tx {
    type Target = Conn;

    fn deref(&self) -> &Conn {
        &self.conn
    }
}

impl DerefMut for Tx {
    fn deref_mut(&mut self) -> &mut Conn {
        &mut self.conn
    }
}
