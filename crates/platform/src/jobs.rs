//! Runs background jobs: claims them, keeps their leases, and retries them with back-off.

use std::{collections::HashMap, panic::AssertUnwindSafe, time::Duration};

use futures_util::{FutureExt, future::BoxFuture};
use serde::{Serialize, de::DeserializeOwned};
use tokio::{task::JoinSet, time::sleep};
use tracing::Instrument;
use waggle_core::ErrorCode;
use waggle_db::{
    Tx,
    jobs::{self, LEASE, Lease, NewJob},
};

use crate::{App, Error, Result};

/// How often an idle worker looks for a job whose server has died.
const IDLE_POLL: Duration = Duration::from_secs(2);
/// How long a running job may go on after a stop was asked for. Then it is put back for the next start.
const STOP_GRACE: Duration = Duration::from_secs(3);
const LONGEST_BACK_OFF: Duration = Duration::from_secs(3_600);
/// How many claims a job gets beyond its attempts, for servers that die under it. The job may be what kills them.
const INTERRUPTIONS: i64 = 8;

/// Work that outlives its request. Its fields are stored, so they hold ids and never people's text.
pub trait Job: Serialize + DeserializeOwned + Send + Sync + 'static {
    const KIND: &'static str;
    const ATTEMPTS: i64 = 5;
    /// How many of this kind one server runs at a time.
    const AT_ONCE: usize = 4;

    /// It may be cut off and run again. To store a result exactly once, call `lease.finish` in the same transaction.
    fn run(&self, app: &App, lease: &Lease) -> impl Future<Output = Result<()>> + Send;

    /// Records that the last attempt failed too.
    fn give_up(&self, _tx: &mut Tx) -> impl Future<Output = Result<()>> + Send {
        async { Ok(()) }
    }

    /// What to pass to `tx.enqueue`.
    fn job(&self) -> Result<NewJob> {
        Ok(NewJob::new(Self::KIND, self)?)
    }
}

/// A [`Job`] type, as the worker sees it.
#[derive(Clone, Copy)]
pub struct Handler {
    kind: &'static str,
    attempts: i64,
    at_once: usize,
    run: for<'a> fn(&'a App, &'a Lease) -> BoxFuture<'a, Result<()>>,
    give_up: for<'a> fn(&'a mut Tx, &'a Lease) -> BoxFuture<'a, Result<()>>,
}

impl Handler {
    pub fn of<J: Job>() -> Self {
        Self {
            kind: J::KIND,
            attempts: J::ATTEMPTS,
            at_once: J::AT_ONCE,
            run: |app, lease| {
                async move { serde_json::from_str::<J>(&lease.payload)?.run(app, lease).await }.boxed()
            },
            give_up: |tx, lease| {
                async move { serde_json::from_str::<J>(&lease.payload)?.give_up(tx).await }.boxed()
            },
        }
    }
}

/// The kinds that this app can run.
pub fn kinds(app: &App) -> impl Iterator<Item = &'static str> {
    app.registry.jobs.iter().map(|handler| handler.kind)
}

/// Works until the app is stopping, and then waits for the running jobs.
pub async fn work(app: App) {
    let handlers = &app.registry.jobs;
    let mut queued = app.db.listen(jobs::TOPIC);
    let (mut running, mut busy) = (JoinSet::new(), HashMap::<&str, usize>::new());
    while !app.stopping.is_cancelled() {
        queued.clear();
        let has_room =
            |handler: &Handler| busy.get(handler.kind).is_none_or(|&count| count < handler.at_once);
        let free: Vec<Handler> = handlers.iter().copied().filter(has_room).collect();
        let pause = match next(&app, &free).await {
            Ok(Next::Run(handler, lease)) => {
                *busy.entry(handler.kind).or_default() += 1;
                running.spawn(attempt(app.clone(), handler, lease).map(move |()| handler.kind));
                continue;
            }
            Ok(Next::Wait(pause)) => pause,
            Err(error) => {
                tracing::warn!(%error, "the job queue could not be read");
                IDLE_POLL
            }
        };
        tokio::select! {
            Some(Ok(kind)) = running.join_next() => *busy.entry(kind).or_insert(1) -= 1,
            _ = queued.next() => {}
            () = sleep(pause) => {}
            () = app.stopping.cancelled() => {}
        }
    }
    running.join_all().await;
}

/// Runs the jobs that are due, one by one, and answers how many. Tests use it in place of [`work`].
pub async fn run_due(app: &App) -> Result<usize> {
    let mut count = 0;
    while let Next::Run(handler, lease) = next(app, &app.registry.jobs).await? {
        attempt(app.clone(), handler, lease).await;
        count += 1;
    }
    Ok(count)
}

enum Next {
    Run(Handler, Lease),
    Wait(Duration),
}

async fn next(app: &App, handlers: &[Handler]) -> Result<Next> {
    let kinds: Vec<&str> = handlers.iter().map(|handler| handler.kind).collect();
    // Looking costs a read, and claiming a write, so look first.
    let pause = jobs::time_to_next(&app.db, &kinds, IDLE_POLL).await?;
    let lease = if pause.is_zero() { jobs::claim(&app.db, &kinds).await? } else { None };
    let with_handler =
        |lease: Lease| Some(Next::Run(*handlers.iter().find(|h| h.kind == lease.kind)?, lease));
    Ok(lease.and_then(with_handler).unwrap_or(Next::Wait(pause)))
}

async fn attempt(app: App, handler: Handler, lease: Lease) {
    let span = tracing::info_span!("job", kind = handler.kind, id = %lease.id, attempt = lease.attempt);
    let whole = async {
        let outcome = run(&app, handler, &lease).await;
        app.metrics.job_attempt(
            handler.kind,
            outcome.as_ref().map_or("stopped", |run| if run.is_ok() { "done" } else { "failed" }),
        );
        match settle(&app, handler, &lease, outcome).await {
            // The job finished itself, or another worker has it now.
            Ok(()) | Err(Error::Storage(waggle_db::Error::LeaseLost)) => {}
            Err(error) => tracing::error!(%error, "a job's outcome could not be stored"),
        }
    };
    whole.instrument(span).await;
}

/// `None` when it was cut off by a stop.
async fn run(app: &App, handler: Handler, lease: &Lease) -> Option<Result<()>> {
    if lease.attempt > handler.attempts + INTERRUPTIONS {
        return Some(Err(Error::internal("its server stopped during each attempt")));
    }
    tokio::select! {
        biased;
        outcome = caught((handler.run)(app, lease)) => Some(match outcome {
            // What it was to work on has been deleted.
            Err(Error::Refused(refusal)) if refusal.code == ErrorCode::NotFound => Ok(()),
            outcome => outcome,
        }),
        () = keep_lease(app, lease) => Some(Err(waggle_db::Error::LeaseLost.into())),
        () = app.stopping.cancelled().then(|()| sleep(STOP_GRACE)) => None,
    }
}

/// Returns only when the lease is lost.
async fn keep_lease(app: &App, lease: &Lease) {
    loop {
        sleep(LEASE / 4).await;
        let renewal = async {
            let mut tx = app.db.write().await?;
            lease.renew(&mut tx).await?;
            tx.commit().await
        };
        if matches!(renewal.await, Err(waggle_db::Error::LeaseLost)) {
            return;
        }
    }
}

async fn settle(app: &App, handler: Handler, lease: &Lease, outcome: Option<Result<()>>) -> Result<()> {
    let pause = match outcome {
        None => Some(Duration::ZERO),
        Some(Ok(())) => None,
        // Like a server that dies under it, that is an interruption, and no failure of the job.
        Some(Err(Error::Storage(error))) if error.is_unavailable() => Some(back_off(1)),
        Some(Err(error)) if lease.attempt < handler.attempts => {
            tracing::warn!(%error, "a job failed, and will be tried again");
            Some(back_off(lease.attempt))
        }
        Some(Err(error)) => {
            tracing::error!(%error, "a job failed for good");
            match caught(give_up(app, handler, lease)).await {
                Ok(()) => return Ok(()),
                Err(Error::Storage(error)) if error.is_unavailable() => return Err(error.into()),
                // It ends all the same, or it would be claimed for ever, and hold up the jobs behind it.
                Err(error) => tracing::error!(%error, "a job's failure could not be recorded"),
            }
            None
        }
    };
    let mut tx = app.db.write().await?;
    match pause {
        Some(pause) => lease.release(&mut tx, pause).await?,
        None => lease.finish(&mut tx).await?,
    }
    Ok(tx.commit().await?)
}

async fn give_up(app: &App, handler: Handler, lease: &Lease) -> Result<()> {
    let mut tx = app.db.write().await?;
    lease.finish(&mut tx).await?;
    (handler.give_up)(&mut tx, lease).await?;
    Ok(tx.commit().await?)
}

async fn caught(work: impl Future<Output = Result<()>>) -> Result<()> {
    AssertUnwindSafe(work).catch_unwind().await.unwrap_or_else(|_| Err(Error::internal("the job panicked")))
}

/// 1, 4, 16, 64 … seconds.
fn back_off(attempt: i64) -> Duration {
    Duration::from_secs(4u64.pow((attempt - 1).clamp(0, 8) as u32)).min(LONGEST_BACK_OFF)
}
