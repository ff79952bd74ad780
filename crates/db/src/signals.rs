//! Wake-ups and passing frames, by topic. They are hints: the tables are the truth.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::sync::{broadcast, mpsc};

/// How many signals a listener may fall behind before it gets one wake-up in their place.
pub(crate) const BACKLOG: usize = 64;
/// A listener is woken this often whatever happens, in case a signal from another server was lost.
const SLOW_POLL: Duration = Duration::from_secs(30);

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Signal {
    /// Something may have changed: look.
    Wake,
    /// Something that is not stored, and may be missed.
    Frame(Arc<str>),
}

pub(crate) struct Signals {
    topics: Mutex<HashMap<String, broadcast::Sender<Signal>>>,
    /// The way to the other servers, if there can be any.
    outbox: Option<mpsc::Sender<(String, Signal)>>,
}

impl Signals {
    pub fn new(outbox: Option<mpsc::Sender<(String, Signal)>>) -> Self {
        Self { topics: Mutex::default(), outbox }
    }

    pub fn listen(self: &Arc<Self>, topic: &str, backlog: usize) -> Listener {
        let receiver =
            self.topics().entry(topic.into()).or_insert_with(|| broadcast::Sender::new(backlog)).subscribe();
        Listener { receiver, _interest: Interest { signals: self.clone(), topic: topic.into() } }
    }

    pub fn publish(&self, topic: &str, signal: Signal) {
        if let Some(outbox) = &self.outbox {
            outbox.try_send((topic.into(), signal.clone())).ok();
        }
        self.deliver(topic, signal);
    }

    /// To this server's listeners only.
    pub fn deliver(&self, topic: &str, signal: Signal) {
        if let Some(listeners) = self.topics().get(topic) {
            listeners.send(signal).ok();
        }
    }

    pub fn wake_all(&self) {
        for listeners in self.topics().values() {
            listeners.send(Signal::Wake).ok();
        }
    }

    fn topics(&self) -> MutexGuard<'_, HashMap<String, broadcast::Sender<Signal>>> {
        self.topics.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Listen first, then read the tables, then wait: in that order nothing is missed.
pub struct Listener {
    // Fields drop in order, so the receiver is gone when the interest counts those that are left.
    receiver: broadcast::Receiver<Signal>,
    _interest: Interest,
}

impl Listener {
    /// The next signal. It is safe to cancel.
    pub async fn next(&mut self) -> Signal {
        tokio::time::timeout(SLOW_POLL, self.signalled()).await.unwrap_or(Signal::Wake)
    }

    /// Like [`next`](Self::next), for a caller that looks now and then by itself.
    pub async fn signalled(&mut self) -> Signal {
        self.receiver.recv().await.unwrap_or(Signal::Wake)
    }

    /// Forgets the signals that wait, before a look that will cover them all.
    pub fn clear(&mut self) {
        self.receiver = self.receiver.resubscribe();
    }
}

/// Takes a topic off the table when its last listener goes.
struct Interest {
    signals: Arc<Signals>,
    topic: String,
}

impl Drop for Interest {
    fn drop(&mut self) {
        let mut topics = self.signals.topics();
        if topics.get(&self.topic).is_some_and(|listeners| listeners.receiver_count() == 0) {
            topics.remove(&self.topic);
        }
    }
}
