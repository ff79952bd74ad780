//! The one outbox, for what must not be lost: votes, feedback, poll ticks, responses and messages.
//!
//! Each is stored with its idempotency key until the server has answered, so it outlasts a lost connection, a change of
//! page and a reload, and still counts once. Those for one path go one at a time, in order. A new tab sends what it finds
//! stored, and the keys make that harmless.

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use waggle_core::Timestamp;
use waggle_core::ids::UserId;

use super::session::{self, me};
use super::{ApiError, Request, parse};
use crate::browser::{self, Draft, storage};
use crate::ui::toast;

const STORED: &str = "outbox";
/// How long the first try may stay silent, in milliseconds. After a silent one, the next gets twice as long, up to a minute.
const PATIENCE: u32 = 7_500;
const RETRY: Duration = Duration::from_millis(1_500);
/// The server forgets a key after a day, and a repeat would then count twice.
const LIFE: Duration = Duration::from_secs(23 * 3_600);
/// A request that the server itself fails on this often must not hold up the rest for ever.
const MOST_FAULTS: u32 = 5;

type Answer = Result<String, ApiError>;
type Listener = (String, Rc<dyn Fn(&Entry, &Answer)>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct Entry {
    pub key: String,
    /// Its method, path and JSON.
    request: [String; 3],
    /// What a refusal calls it, such as "vote".
    what: String,
    sender: Option<UserId>,
    /// With it, a guest's entry is sent from any page.
    guest_token: Option<String>,
    /// A draft's key, and the text that goes back there after a refusal.
    typed: Option<(String, String)>,
    made_at: Timestamp,
}

thread_local! {
    static ENTRIES: ArcRwSignal<Vec<Entry>> = ArcRwSignal::new(stored());
    /// The key of the first entry of each path that is being sent, and whether a try at it has failed.
    static SENDING: ArcRwSignal<HashMap<String, bool>> = ArcRwSignal::default();
    static LISTENERS: RefCell<Vec<(String, Listener)>> = RefCell::default();
}

impl Entry {
    pub fn new(what: &str, request: Request) -> Self {
        Self {
            key: browser::random_key(),
            request: request.into_parts(),
            what: what.to_owned(),
            sender: me(),
            guest_token: session::guest_token(),
            typed: None,
            made_at: browser::now(),
        }
    }

    /// For a body that repeats its key.
    pub fn with_key(self, key: String) -> Self {
        Self { key, ..self }
    }

    pub fn typed_in(self, draft: Draft, text: String) -> Self {
        Self { typed: Some((draft.key(), text)), ..self }
    }

    pub fn send(self) {
        change(&|entries| entries.push(self.clone()));
        resume();
    }

    pub fn body<T: DeserializeOwned>(&self) -> Option<T> {
        parse(&self.request[2]).ok()
    }

    /// Without its query.
    fn path(&self) -> &str {
        self.request[1].split('?').next().unwrap_or_default()
    }

    async fn deliver(self) {
        let answer = self.answer().await;
        // Before it leaves the list, so that no screen shows the state without it in between.
        let listeners: Vec<_> =
            LISTENERS.with_borrow(|all| all.iter().map(|(_, listener)| listener.clone()).collect());
        for (_, hear) in listeners.iter().filter(|(path, _)| path == self.path() && self.sender == me()) {
            untrack(|| hear(&self, &answer));
        }
        if let Err(refusal) = answer {
            self.typed.iter().for_each(|(draft, text)| Draft::give_back(draft, text));
            toast::fail(t!("app-not-saved", what = self.what, reason = refusal.message));
        }
        change(&|entries| entries.retain(|other| other.key != self.key));
        SENDING.with(|sending| sending.write().remove(&self.key));
        resume();
    }

    /// It tries until the server has taken or refused it.
    async fn answer(&self) -> Answer {
        let (mut tries, mut faults) = (0, 0);
        while browser::now().since(self.made_at) < LIFE {
            let request = Request::from_parts(self.request.clone(), PATIENCE << tries.min(3));
            let request = match &self.guest_token {
                Some(token) => request.bearer(Some(token.clone())),
                None if self.sender == me() => request,
                None => {
                    browser::sleep(RETRY / 5).await;
                    continue;
                }
            };
            let started = browser::now();
            let error = match request.text(self.key.clone()).await {
                Err(error) => error,
                taken => return taken,
            };
            faults += u32::from(error.status == 500);
            tries += u32::from(browser::now().since(started).as_millis() >= PATIENCE.into());
            let signed_out = error.status == 401 && self.guest_token.is_none();
            if !(error.is_passing() || signed_out) || faults == MOST_FAULTS {
                return Err(error);
            }
            SENDING.with(|sending| sending.write().insert(self.key.clone(), true));
            // At a random moment, so that a room full of phones does not come back all at once.
            browser::sleep(RETRY.mul_f64(0.5 + js_sys::Math::random())).await;
        }
        Err(ApiError::too_old())
    }
}

fn stored() -> Vec<Entry> {
    storage::get(STORED).and_then(|json| parse(&json).ok()).unwrap_or_default()
}

/// Changes this tab's list, and the stored one, which other tabs add to as well.
fn change(change: &dyn Fn(&mut Vec<Entry>)) {
    ENTRIES.with(|entries| entries.update(change));
    let mut kept = stored();
    change(&mut kept);
    storage::set(STORED, &serde_json::to_string(&kept).ok().filter(|_| !kept.is_empty()).unwrap_or_default());
}

/// Starts on the first entry of each path. The app calls it as it starts.
pub fn resume() {
    let entries = ENTRIES.with(GetUntracked::get_untracked);
    for (place, entry) in entries.iter().enumerate() {
        let is_first = !entries[..place]
            .iter()
            .any(|other| (other.sender, other.path()) == (entry.sender, entry.path()));
        if is_first && !SENDING.with(|sending| sending.read_untracked().contains_key(&entry.key)) {
            SENDING.with(|sending| sending.write().insert(entry.key.clone(), false));
            spawn_local(entry.clone().deliver());
        }
    }
}

/// What the viewer has sent to `path` that the server has yet to answer, oldest first.
pub fn waiting(path: &str) -> Vec<Entry> {
    let is_it = |entry: &&Entry| entry.path() == path && entry.sender == me();
    ENTRIES.with(|entries| entries.read().iter().filter(is_it).cloned().collect())
}

pub fn count() -> usize {
    ENTRIES.with(|entries| entries.read().len())
}

/// Whether something has failed to get through, and is being tried again.
pub fn is_stalled() -> bool {
    SENDING.with(|sending| sending.read().values().any(|&failed| failed))
}

/// What to say beside something that waits.
pub fn status() -> &'static str {
    if is_stalled() { t!("app-not-sent-yet-waggle") } else { t!("app-sending") }
}

/// Hears the answers for `path`, for as long as the current component lives. A refusal, which the outbox has reported
/// already, is `None`.
pub fn on_answer<T: DeserializeOwned>(path: String, hear: impl Fn(&Entry, Option<T>) + 'static) {
    listen((
        path,
        Rc::new(move |entry, answer| hear(entry, answer.as_ref().ok().and_then(|json| parse(json).ok()))),
    ));
}

fn listen(listener: Listener) {
    let id = browser::element_id();
    LISTENERS.with_borrow_mut(|all| all.push((id.clone(), listener)));
    on_cleanup(move || LISTENERS.with_borrow_mut(|all| all.retain(|(other, _)| *other != id)));
}
