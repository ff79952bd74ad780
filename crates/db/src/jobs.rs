//! The job queue.
//!
//! A job is inserted in the transaction that causes it, claimed with a lease and an attempt number, run outside any
//! transaction, and finished only if that number still holds. A finished job's row is deleted.

use std::time::Duration;

use serde::Serialize;
use uuid::Uuid;
use waggle_core::Timestamp;

use crate::{Conn, Db, Error, Result, Tx, sql};

/// The topic that is woken when there may be a job to claim.
pub const TOPIC: &str = "jobs";
/// How long a claim lasts unless it is renewed, and so how soon a killed server's job runs again.
pub const LEASE: Duration = Duration::from_secs(12);

#[must_use]
pub struct NewJob {
    kind: &'static str,
    payload: String,
    run_at: Option<Timestamp>,
    dedupe_key: Option<String>,
    order_key: Option<String>,
}

impl NewJob {
    pub fn new(kind: &'static str, payload: &impl Serialize) -> Result<Self> {
        Ok(Self {
            kind,
            payload: serde_json::to_string(payload)?,
            run_at: None,
            dedupe_key: None,
            order_key: None,
        })
    }

    /// It runs no earlier than `moment`.
    pub fn at(self, moment: Timestamp) -> Self {
        Self { run_at: Some(moment), ..self }
    }

    /// It is dropped if a job with this key has yet to start. That job will see this transaction's work.
    pub fn unless_waiting(self, key: impl Into<String>) -> Self {
        Self { dedupe_key: Some(key.into()), ..self }
    }

    /// Jobs with this key run one at a time, in the order in which they were queued.
    pub fn in_order(self, key: impl Into<String>) -> Self {
        Self { order_key: Some(key.into()), ..self }
    }
}

pub(crate) async fn insert(tx: &mut Tx, mut jobs: Vec<NewJob>) -> Result<()> {
    jobs.sort_by(|a, b| a.dedupe_key.cmp(&b.dedupe_key));
    for job in jobs {
        if let Some(key) = &job.dedupe_key {
            tx.lock_shared(&gate(key)).await?;
        }
        let inserted = sql!(
            "INSERT INTO jobs (id, kind, payload, run_at, dedupe_key, order_key, place)
             VALUES ($1, $2, $3, $4, $5, $6, (SELECT COALESCE(MAX(place), 0) + 1 FROM jobs WHERE order_key = $6))
             ON CONFLICT (dedupe_key) DO NOTHING",
            Uuid::new_v4(),
            job.kind,
            job.payload,
            job.run_at.unwrap_or(tx.now()),
            job.dedupe_key,
            job.order_key
        )
        .run(tx)
        .await?;
        if inserted > 0 {
            tx.wake(TOPIC);
        }
    }
    Ok(())
}

/// The lock that is shared by whoever counts on the waiting job with this key.
fn gate(dedupe_key: &str) -> String {
    format!("job:{dedupe_key}")
}

/// Whether a job that was queued [`in_order`](NewJob::in_order) with this key is waiting or running.
pub async fn is_pending(conn: &mut Conn, order_key: &str, kind: &str) -> Result<bool> {
    sql!("SELECT id FROM jobs WHERE order_key = $1 AND kind = $2", order_key, kind).exists(conn).await
}

/// How many jobs are due or running.
pub async fn due(conn: &mut Conn) -> Result<i64> {
    sql!("SELECT COUNT(*) FROM jobs WHERE run_at <= $1", conn.now()).number(conn).await
}

/// Lets the jobs with this order key run now, however long they meant to wait.
pub async fn hurry(tx: &mut Tx, order_key: &str) -> Result<()> {
    sql!("UPDATE jobs SET run_at = $2 WHERE order_key = $1 AND run_at > $2", order_key, tx.now())
        .run(tx)
        .await?;
    tx.wake(TOPIC);
    Ok(())
}

/// A claimed job, and the right to finish it.
#[derive(Debug, sqlx_macros::FromRow)]
pub struct Lease {
    pub id: Uuid,
    pub kind: String,
    pub payload: String,
    /// From 1. It counts every claim, so a job that keeps killing its server also reaches its cap.
    pub attempt: i64,
    dedupe_key: Option<String>,
}

/// The job of these kinds that is due first, by `horizon`, and has nothing ahead of it.
async fn next(conn: &mut Conn, kinds: &[&str], horizon: Timestamp) -> Result<Option<(Uuid, Timestamp)>> {
    sql!(
        "SELECT id, run_at FROM jobs job
         WHERE run_at <= $1 AND (leased_until IS NULL OR leased_until <= $2)
           AND NOT EXISTS (
             SELECT 1 FROM jobs other WHERE other.order_key = job.order_key
               AND (other.place < job.place OR (other.place = job.place AND other.id < job.id)))
           AND NOT EXISTS (SELECT 1 FROM jobs other WHERE other.leased_until > $2 AND other.order_key = job.order_key)
           AND kind IN ",
        horizon,
        conn.now()
    )
    .push_list(kinds.iter().copied())
    .push(" ORDER BY run_at LIMIT 1")
    .optional(conn)
    .await
}

/// How long until a job of these kinds can be claimed, or `longest` if that is sooner.
pub async fn time_to_next(db: &Db, kinds: &[&str], longest: Duration) -> Result<Duration> {
    let due = next(&mut db.read().await?, kinds, db.now() + longest).await?;
    Ok(due.map_or(longest, |(_, run_at)| run_at.since(db.now())))
}

pub async fn claim(db: &Db, kinds: &[&str]) -> Result<Option<Lease>> {
    let mut tx = db.write().await?;
    tx.lock(TOPIC).await?;
    let now = tx.now();
    let Some((id, _)) = next(&mut tx, kinds, now).await? else { return Ok(None) };
    let lease: Option<Lease> = sql!(
        "UPDATE jobs SET attempt = attempt + 1, leased_until = $2 WHERE id = $1
         RETURNING id, kind, payload, attempt, dedupe_key",
        id,
        now + LEASE
    )
    .optional(&mut tx)
    .await?;
    sql!("UPDATE jobs SET dedupe_key = NULL WHERE id = $1", id).run(&mut tx).await?;
    let is_postgres = tx.is_postgres();
    tx.commit().await?;

    // A transaction that saw this job waiting, and so queued none, may not have committed yet.
    if let Some(key) = lease.as_ref().and_then(|lease| lease.dedupe_key.as_ref()).filter(|_| is_postgres) {
        db.write().await?.lock(&gate(key)).await?;
    }
    Ok(lease)
}

impl Lease {
    /// Ends the job in the transaction that stores its result, so that the result is stored once.
    pub async fn finish(&self, tx: &mut Tx) -> Result<()> {
        tx.wake(TOPIC);
        held(sql!("DELETE FROM jobs WHERE id = $1 AND attempt = $2", self.id, self.attempt).run(tx).await?)
    }

    /// Extends the lease. In a transaction that stores part of a result, it proves that the job is still ours.
    pub async fn renew(&self, tx: &mut Tx) -> Result<()> {
        let until = tx.now() + LEASE;
        let sql = "UPDATE jobs SET leased_until = $3 WHERE id = $1 AND attempt = $2";
        held(sql!(sql, self.id, self.attempt, until).run(tx).await?)
    }

    /// Puts the job back, to run again after `delay`.
    pub async fn release(&self, tx: &mut Tx, delay: Duration) -> Result<()> {
        tx.wake(TOPIC);
        let sql = "UPDATE jobs SET leased_until = NULL, run_at = $3 WHERE id = $1 AND attempt = $2";
        held(sql!(sql, self.id, self.attempt, tx.now() + delay).run(tx).await?)
    }
}

fn held(rows: u64) -> Result<()> {
    if rows == 1 { Ok(()) } else { Err(Error::LeaseLost) }
}
