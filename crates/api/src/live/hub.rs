//! Reads and serialises each event once per server, however many sockets follow its scope.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::broadcast::{Receiver, Sender};
use waggle_core::live::Scope;
use waggle_db::{Listener, Signal};

use super::missed;
use crate::App;

/// How many frames a socket may fall behind before it catches up from the table instead.
const BACKLOG: usize = 64;
const BATCH: i64 = 16;
const RETRY: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub struct Frame {
    /// `None` for a passing frame.
    pub seq: Option<i64>,
    pub text: Utf8Bytes,
}

#[derive(Default)]
pub struct Hub(Mutex<HashMap<Scope, Sender<Frame>>>);

impl Hub {
    fn scopes(&self) -> MutexGuard<'_, HashMap<Scope, Sender<Frame>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The scope's frames from about now on. `head` is a `seq` that the scope has reached.
pub fn join(app: &App, scope: Scope, head: i64) -> Receiver<Frame> {
    let start = || {
        let sockets = Sender::new(BACKLOG);
        tokio::spawn(pump(app.clone(), scope, head, app.db.listen(&scope.to_string()), sockets.clone()));
        sockets
    };
    app.hub.scopes().entry(scope).or_insert_with(start).subscribe()
}

/// Feeds a scope's sockets until the last one leaves.
async fn pump(app: App, scope: Scope, mut seq: i64, mut signals: Listener, sockets: Sender<Frame>) {
    let mut signal = Signal::Wake;
    loop {
        match signal {
            Signal::Wake => seq = forward(&app, scope, seq, &sockets).await,
            Signal::Frame(text) => drop(sockets.send(Frame { seq: None, text: (*text).into() })),
        }
        signal = tokio::select! {
            biased;
            () = sockets.closed() => {
                let mut scopes = app.hub.scopes();
                if sockets.receiver_count() == 0 {
                    scopes.remove(&scope);
                    return;
                }
                Signal::Wake
            }
            signal = signals.next() => signal,
        };
    }
}

/// Sends everything after `seq`, and answers where that ended.
async fn forward(app: &App, scope: Scope, mut seq: i64, sockets: &Sender<Frame>) -> i64 {
    loop {
        match missed(&app.db, scope, seq, BATCH).await {
            Ok(missed) => {
                for (next, frame) in missed.frames {
                    sockets.send(Frame { seq: Some(next), text: frame.to_string().into() }).ok();
                    seq = next;
                }
                if seq == missed.head {
                    return seq;
                }
            }
            Err(_) if sockets.receiver_count() == 0 => return seq,
            Err(error) => {
                tracing::warn!(%error, "events could not be read");
                tokio::time::sleep(RETRY).await;
            }
        }
    }
}
