//! One socket's view of one scope: every event once and in order, from the hub or else from the table.

use std::collections::VecDeque;

use axum::extract::ws::Utf8Bytes;
use futures_util::{
    StreamExt,
    stream::{self, BoxStream},
};
use tokio::sync::broadcast::Receiver;
use waggle_core::live::Scope;

use super::{
    hub::{self, Frame},
    missed,
};
use crate::{App, Result, reader};

const CATCH_UP: i64 = 100;

struct Feed {
    app: App,
    scope: Scope,
    /// The last event that was passed on.
    seq: i64,
    hub: Receiver<Frame>,
    /// Whether the table may hold events that the hub will not send.
    behind: bool,
    read: VecDeque<(i64, serde_json::Value)>,
}

/// The frames of `scope` after `seq`. It never ends.
pub fn follow(app: &App, scope: Scope, seq: i64, head: i64) -> BoxStream<'static, Result<Utf8Bytes>> {
    let hub = hub::join(app, scope, head);
    let feed = Feed { app: app.clone(), scope, seq, hub, behind: true, read: VecDeque::new() };
    stream::unfold(feed, async |mut feed| Some((feed.next().await, feed))).boxed()
}

impl Feed {
    async fn next(&mut self) -> Result<Utf8Bytes> {
        loop {
            if let Some((seq, frame)) = self.read.pop_front() {
                self.seq = seq;
                return Ok(frame.to_string().into());
            }
            if self.behind {
                self.catch_up().await?;
                continue;
            }
            match self.hub.recv().await {
                Ok(Frame::Passing(text)) => return Ok(text),
                Ok(Frame::Event(seq, text)) if seq == self.seq + 1 => {
                    self.seq = seq;
                    return Ok(text);
                }
                Ok(Frame::Event(seq, _)) if seq <= self.seq => {}
                Ok(_) | Err(_) => self.behind = true,
            }
        }
    }

    async fn catch_up(&mut self) -> Result<()> {
        let (db, scope, seq) = (self.app.db.clone(), self.scope, self.seq);
        // In a task of its own: a stalled socket stops polling its feeds, and must not hold a connection then.
        let missed = tokio::spawn(reader::speaking(reader::asked(), async move {
            missed(&db, scope, seq, CATCH_UP).await
        }))
        .await??;
        self.behind = missed.frames.last().is_some_and(|(seq, _)| *seq < missed.head);
        self.read = missed.frames.into();
        Ok(())
    }
}
