//! Reads and serialises each event once per server, however many sockets follow its scope.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use axum::extract::ws::Utf8Bytes;
use tokio::sync::{
    Mutex as AsyncMutex,
    broadcast::{self, Receiver, Sender},
};
use waggle_core::live::Scope;
use waggle_db::{Listener, Signal};
use waggle_language::Language;

use super::missed;
use crate::{App, reader};

/// How many frames a socket may fall behind before it catches up from the table instead.
const BACKLOG: usize = 64;
/// How many sockets are woken at a time. With 128, a crowd keeps both cores from the database's threads.
const GROUP: usize = 32;
const BATCH: i64 = 16;
const RETRY: Duration = Duration::from_secs(1);

#[derive(Clone)]
pub enum Frame {
    /// With its `seq`.
    Event(i64, Utf8Bytes),
    Passing(Utf8Bytes),
    /// Frames were left out here.
    Gap,
}

#[derive(Default)]
pub struct Hub(Mutex<HashMap<Key, Audience>>);

/// Frames go from the scope's pump to each group's relay, and from there to its sockets.
struct Audience {
    relays: Sender<Frame>,
    groups: Vec<Sender<Frame>>,
    turn: Arc<AsyncMutex<()>>,
}

/// An event may hold the server's own words, so each language that follows a scope has an audience of its own.
type Key = (Scope, Language);

impl Hub {
    fn scopes(&self) -> MutexGuard<'_, HashMap<Key, Audience>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The scope's frames from about now on. `head` is a `seq` that the scope has reached.
pub fn join(app: &App, scope: Scope, head: i64) -> Receiver<Frame> {
    let key = (scope, reader::language());
    let start = || {
        let relays = Sender::new(BACKLOG);
        tokio::spawn(pump(app.clone(), key, head, app.db.listen(&scope.to_string()), relays.clone()));
        Audience { relays, groups: Vec::new(), turn: Arc::default() }
    };
    let mut scopes = app.hub.scopes();
    let Audience { relays, groups, turn } = scopes.entry(key).or_insert_with(start);
    if let Some(group) = groups.iter().rfind(|group| group.receiver_count() < GROUP) {
        return group.subscribe();
    }
    let (group, socket) = broadcast::channel(BACKLOG);
    tokio::spawn(relay(app.clone(), key, relays.subscribe(), group.clone(), turn.clone()));
    groups.push(group);
    socket
}

/// Feeds a group's sockets until the last one leaves.
///
/// Groups take turns. Were a whole crowd woken at once, every request would queue behind it. And a group gets all that
/// came while it waited in one write, so the delay does not grow with the number of frames.
async fn relay(
    app: App,
    key: Key,
    mut frames: Receiver<Frame>,
    group: Sender<Frame>,
    turn: Arc<AsyncMutex<()>>,
) {
    loop {
        tokio::select! {
            biased;
            () = group.closed() => {
                let mut scopes = app.hub.scopes();
                if let Some(audience) = scopes.get_mut(&key).filter(|_| group.receiver_count() == 0) {
                    return audience.groups.retain(|other| !other.same_channel(&group));
                }
            }
            first = frames.recv() => {
                let _turn = turn.lock().await;
                group.send(first.unwrap_or(Frame::Gap)).ok();
                for _ in 0..frames.len().min(BACKLOG) {
                    group.send(frames.try_recv().unwrap_or(Frame::Gap)).ok();
                }
                tokio::task::yield_now().await;
            }
        }
    }
}

/// Feeds a scope's relays until the last one ends.
async fn pump(app: App, key: Key, mut seq: i64, mut signals: Listener, relays: Sender<Frame>) {
    let mut signal = Signal::Wake;
    loop {
        match signal {
            Signal::Wake => seq = forward(&app, key, seq, &relays).await,
            Signal::Frame(text) => drop(relays.send(Frame::Passing((*text).into()))),
        }
        signal = tokio::select! {
            biased;
            () = relays.closed() => {
                let mut scopes = app.hub.scopes();
                if relays.receiver_count() == 0 {
                    scopes.remove(&key);
                    return;
                }
                Signal::Wake
            }
            signal = signals.next() => signal,
        };
    }
}

/// Sends everything after `seq`, and answers where that ended.
async fn forward(app: &App, (scope, language): Key, mut seq: i64, relays: &Sender<Frame>) -> i64 {
    loop {
        match reader::speaking(Some(language), missed(&app.db, scope, seq, BATCH)).await {
            Ok(missed) => {
                for (next, frame) in missed.frames {
                    relays.send(Frame::Event(next, frame.to_string().into())).ok();
                    seq = next;
                }
                if seq == missed.head {
                    return seq;
                }
            }
            Err(_) if relays.receiver_count() == 0 => return seq,
            Err(error) => {
                tracing::warn!(%error, "events could not be read");
                tokio::time::sleep(RETRY).await;
            }
        }
    }
}
