//! Live events: writing them, filling them in for readers, and handing them out.

pub mod feed;
mod hub;

use futures_util::{FutureExt, future::BoxFuture};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use waggle_core::live::{Scope, ServerFrame};
use waggle_db::{Conn, Db, Tx, events};

pub(crate) use self::hub::Hub;
use crate::{Result, error::unless_gone, feature::Registry};

/// An event as it is stored: ids only, so that the log never keeps what was anonymous, hidden or removed.
pub trait Event: Serialize + DeserializeOwned + Send + 'static {
    /// Names this type in the log.
    const FEATURE: &'static str;

    /// The event as everyone who follows its scope may see it now, or `None` or a 404 if its subject is gone.
    fn fill(self, conn: &mut Conn) -> impl Future<Output = Result<Option<Value>>> + Send;
}

/// An [`Event`] type, as the log's readers see it.
pub(crate) struct Reader {
    feature: &'static str,
    fill: for<'a> fn(&'a mut Conn, &'a str) -> BoxFuture<'a, Result<Option<Value>>>,
}

impl Reader {
    pub const fn of<E: Event>() -> Self {
        Self {
            feature: E::FEATURE,
            fill: |conn, payload| async move { serde_json::from_str::<E>(payload)?.fill(conn).await }.boxed(),
        }
    }
}

/// Appends an event when `tx` commits.
pub fn emit<E: Event>(tx: &mut Tx, scope: Scope, event: &E) -> Result<()> {
    Ok(tx.append(scope.to_string(), E::FEATURE, event)?)
}

/// Sends a passing frame, which has no `seq` and is not stored.
pub fn announce(db: &Db, scope: Scope, frame: &impl Serialize) {
    #[derive(Serialize)]
    struct Scoped<Frame> {
        #[serde(flatten)]
        frame: Frame,
        scope: Scope,
    }
    match serde_json::to_string(&Scoped { frame, scope }) {
        Ok(frame) => db.announce(&scope.to_string(), &frame),
        Err(error) => tracing::error!(%error, "a frame could not be written"),
    }
}

/// The last event of `scope`. Read it on the snapshot that the state is read on.
pub async fn seq(conn: &mut Conn, scope: Scope) -> Result<i64> {
    Ok(events::head(conn, &scope.to_string()).await?)
}

/// The events after `after` and up to `head`, as they are stored. `None` if there are over `limit`, or some are gone or
/// of another type.
pub async fn between<E: Event>(
    conn: &mut Conn,
    scope: Scope,
    (after, head): (i64, i64),
    limit: i64,
) -> Result<Option<Vec<E>>> {
    if !(0..=limit).contains(&(head - after)) {
        return Ok(None);
    }
    let stored = events::after(conn, &scope.to_string(), after, head - after).await?;
    let own = stored.iter().filter(|event| event.feature == E::FEATURE && event.seq <= head);
    let read: Vec<E> = own.filter_map(|event| serde_json::from_str(&event.payload).ok()).collect();
    Ok((read.len() as i64 == head - after).then_some(read))
}

/// What a reader who has seen a scope up to some `seq` should be sent next.
pub struct Missed {
    pub head: i64,
    /// Each frame with the `seq` that the reader is at after it. It may stop short of `head`.
    pub frames: Vec<(i64, Value)>,
}

pub async fn missed(db: &Db, scope: Scope, after: i64, limit: i64) -> Result<Missed> {
    let mut conn = db.snapshot().await?;
    let head = seq(&mut conn, scope).await?;
    if after == head {
        return Ok(Missed { head, frames: vec![] });
    }
    let stored = events::after(&mut conn, &scope.to_string(), after, limit).await?;
    // They were pruned, or the reader is ahead of a database that was restored from a backup.
    if stored.first().is_none_or(|first| first.seq - 1 != after) {
        return Ok(Missed { head, frames: vec![(head, json!(ServerFrame::Reset { scope, seq: head }))] });
    }
    let mut frames = Vec::with_capacity(stored.len());
    for event in stored {
        let reader = Registry::of(&conn).events.iter().find(|reader| reader.feature == event.feature);
        let filled = match reader.map(|reader| reader.fill) {
            Some(fill) => unless_gone(fill(&mut conn, &event.payload).await)?.flatten(),
            None => None,
        };
        let mut frame = filled.unwrap_or_else(|| json!(ServerFrame::Redacted { scope, seq: event.seq }));
        (frame["scope"], frame["seq"]) = (json!(scope), json!(event.seq));
        frames.push((event.seq, frame));
    }
    Ok(Missed { head, frames })
}
