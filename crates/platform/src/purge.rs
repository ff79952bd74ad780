//! Getting rid of what was deleted: its rows a chunk at a time, and then their traces in the database's files.
//!
//! A feature hides the thing in the request's transaction, and queues a job of its own that calls [`run`].

use std::time::Duration;

use serde::{Deserialize, Serialize};
use uuid::Uuid;
use waggle_db::{Tx, jobs::Lease, sql};

use crate::{
    App, Result,
    jobs::{Handler, Job},
};

/// For a job that purges. Nobody sees it fail, so it outlasts a long fault of the database.
pub const ATTEMPTS: i64 = 30;
/// Rows per transaction, so that voters never wait long.
const CHUNK: usize = 500;
/// In bytes. Up to this size, writing the file afresh is too quick to hold anyone up.
const SMALL_FILE: i64 = 16 << 20;
/// A larger file waits until nobody has changed anything for this long.
const QUIET: Duration = Duration::from_secs(15 * 60);
/// It folds a burst of removals into one scrub.
const PAUSE: Duration = Duration::from_secs(1);

pub(crate) fn jobs() -> Vec<Handler> {
    vec![Handler::of::<Scrub>()]
}

/// The rows of one table that go. In its condition, `$1` is the id of what was deleted.
pub struct Step {
    table: &'static str,
    condition: &'static str,
    /// The column that is emptied, where the rows themselves stay.
    unlink: Option<&'static str>,
}

impl Step {
    pub const fn delete(table: &'static str, condition: &'static str) -> Self {
        Self { table, condition, unlink: None }
    }

    /// For rows that refer to what goes, and either stay or go in no fixed order.
    pub const fn unlink(table: &'static str, column: &'static str, condition: &'static str) -> Self {
        Self { table, condition, unlink: Some(column) }
    }

    fn sql(&self, tx: &Tx) -> String {
        let Self { table, condition, unlink } = self;
        match unlink {
            None => format!("DELETE FROM {table} {}", tx.where_some(table, condition, CHUNK)),
            Some(column) => {
                let linked = format!("{column} IS NOT NULL AND ({condition})");
                format!("UPDATE {table} SET {column} = NULL {}", tx.where_some(table, &linked, CHUNK))
            }
        }
    }
}

/// Takes the steps in order, and finishes the job. If it is cut off, running it again does the rest.
pub async fn run(app: &App, lease: &Lease, id: impl Into<Uuid>, steps: &[&[Step]]) -> Result<()> {
    let (id, mut tx, mut written): (Uuid, _, _) = (id.into(), app.db.write().await?, 0);
    for list in steps {
        for step in *list {
            loop {
                let rows = sql!(step.sql(&tx), id).run(&mut tx).await?;
                if rows == 0 {
                    break;
                }
                written += rows as usize;
                if written >= CHUNK {
                    tx.commit().await?;
                    (tx, written) = (app.db.write().await?, 0);
                }
            }
        }
    }
    scrub(&mut tx)?;
    lease.finish(&mut tx).await?;
    Ok(tx.commit().await?)
}

/// Has what this transaction deletes or overwrites taken out of the database's files.
pub fn scrub(tx: &mut Tx) -> Result<()> {
    Scrub::Soon.queue(tx, PAUSE)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Scrub {
    Soon,
    /// The rewriting of a large file.
    WhenQuiet,
}

impl Scrub {
    fn queue(self, tx: &mut Tx, delay: Duration) -> Result<()> {
        tx.enqueue(self.job()?.unless_waiting(format!("scrub:{self:?}")).at(tx.now() + delay));
        Ok(())
    }
}

impl Job for Scrub {
    const KIND: &'static str = "scrub";
    const ATTEMPTS: i64 = ATTEMPTS;
    const AT_ONCE: usize = 1;

    async fn run(&self, app: &App, _: &Lease) -> Result<()> {
        let Some(size) = app.db.file_size().await? else { return Ok(()) };
        let rewrites = size <= SMALL_FILE || (*self == Self::WhenQuiet && is_quiet(app).await?);
        if rewrites {
            app.db.rewrite().await?;
        }
        let emptied = app.db.empty_log().await?;
        let mut tx = app.db.write().await?;
        if !emptied {
            Self::Soon.queue(&mut tx, 10 * PAUSE)?;
        }
        if !rewrites {
            Self::WhenQuiet.queue(&mut tx, QUIET)?;
        }
        Ok(tx.commit().await?)
    }
}

/// Feedback stores no event, but the web app sends it with a key. Votes change a tally.
async fn is_quiet(app: &App) -> Result<bool> {
    let lately = "SELECT 1 FROM events WHERE created_at > $1 UNION ALL SELECT 1 FROM idempotency_keys WHERE created_at > $1
                  UNION ALL SELECT 1 FROM tallies WHERE changed_at > $1";
    Ok(!sql!(lately, app.db.now() - QUIET).exists(&mut app.db.read().await?).await?)
}
