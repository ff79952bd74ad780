//! Live events: one connection for the whole app, and any number of listeners on it.

mod banner;
mod polling;
mod socket;

use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

pub use banner::ConnectionBanner;
use leptos::prelude::*;
use serde::de::DeserializeOwned;
use waggle_core::live::{Header, Scope};

use crate::browser;
use crate::logic::cursors::{Cursors, ListenerId};

const POLLED_GAP: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Connection {
    Live,
    /// Sockets are blocked, so the app asks for events. Passing frames do not arrive.
    Polling,
    Lost,
}

/// Gets a frame's JSON, or `None` when events were lost.
type Handler = Rc<dyn Fn(Option<&str>)>;

thread_local! {
    static CONNECTION: ArcRwSignal<Connection> = ArcRwSignal::new(Connection::Live);
    static CURSORS: RefCell<Cursors> = RefCell::default();
    static HANDLERS: RefCell<HashMap<ListenerId, Handler>> = RefCell::default();
}

pub fn connection() -> Connection {
    CONNECTION.with(Get::get)
}

fn set_connection(now: Connection) {
    if untrack(connection) != now {
        CONNECTION.with(|connection| connection.set(now));
    }
}

/// Calls `then` each time a lost connection is back.
pub fn on_return(then: impl Fn() + 'static) {
    watch_returns(Box::new(then));
}

/// Calls `then` whenever passing frames may have been missed: when the socket is back, and now and then while polling.
pub fn after_gaps(then: impl Fn() + 'static) {
    watch_gaps(Rc::new(then));
}

fn watch_gaps(then: Rc<dyn Fn()>) {
    let while_polling = then.clone();
    browser::every(POLLED_GAP, move || {
        if untrack(connection) == Connection::Polling && !document().hidden() {
            untrack(&*while_polling);
        }
    });
    Effect::new(move |before: Option<Connection>| {
        let now = connection();
        if before.is_some_and(|before| before != Connection::Live) && now != Connection::Lost {
            untrack(&*then);
        }
        now
    });
}

fn watch_returns(then: Box<dyn Fn()>) {
    Effect::new(move |was_lost: Option<bool>| {
        let lost = connection() == Connection::Lost;
        if was_lost == Some(true) && !lost {
            untrack(&then);
        }
        lost
    });
}

#[derive(Clone, Copy)]
pub struct Listener(ListenerId);

impl Listener {
    /// Says that the listener's state reflects event `seq`. Later events follow, even those that went by already.
    pub fn resume_after(self, seq: i64) {
        if let Some(scope) = CURSORS.with_borrow_mut(|cursors| cursors.place(self.0, seq)) {
            socket::replay(scope);
        }
    }
}

/// Hears the frames of `scope` that are an `E`, for as long as the current component lives.
/// `on_reset` must read the state again. [`Load::follow`](crate::api::Load::follow) does that by itself.
pub fn listen<E: DeserializeOwned>(
    scope: Scope,
    on_event: impl Fn(E) + 'static,
    on_reset: impl Fn() + 'static,
) -> Listener {
    let handler = move |frame: Option<&str>| match frame {
        Some(json) => crate::api::parse(json).into_iter().for_each(&on_event),
        None => on_reset(),
    };
    add(scope, Rc::new(handler))
}

fn add(scope: Scope, handler: Handler) -> Listener {
    let id = CURSORS.with_borrow_mut(|cursors| cursors.add(scope));
    HANDLERS.with_borrow_mut(|handlers| handlers.insert(id, handler));
    socket::sync_soon();
    on_cleanup(move || {
        CURSORS.with_borrow_mut(|cursors| cursors.remove(id));
        HANDLERS.with_borrow_mut(|handlers| handlers.remove(&id));
        socket::sync_soon();
    });
    Listener(id)
}

fn scopes() -> Vec<Scope> {
    CURSORS.with_borrow(Cursors::scopes)
}

fn after(scope: Scope) -> Option<i64> {
    CURSORS.with_borrow(|cursors| cursors.after(scope))
}

fn begin(scope: Scope, seq: i64) {
    CURSORS.with_borrow_mut(|cursors| cursors.begin(scope, seq));
}

/// Hands a frame of a scope to the listeners that have not heard it.
fn deliver(scope: Scope, header: &Header, json: &str) {
    // A subscription that ended is news too: reading the state again shows why.
    let lost = matches!(header.kind.as_str(), "reset" | "error");
    let listeners = CURSORS.with_borrow_mut(|cursors| {
        if lost { cursors.reset(scope, header.seq) } else { cursors.advance(scope, header.seq) }
    });
    for id in listeners {
        if let Some(handler) = HANDLERS.with_borrow(|handlers| handlers.get(&id).cloned()) {
            untrack(|| handler((!lost).then_some(json)));
        }
    }
}
