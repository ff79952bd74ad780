//! The WebSocket: it subscribes to what is listened to, notices silence, and comes back by itself.

use std::cell::{Cell, RefCell};
use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use waggle_core::Timestamp;
use waggle_core::ids::UserId;
use waggle_core::live::{ClientFrame, Header, Scope};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{MessageEvent, WebSocket};

use super::{Connection, polling};
use crate::api::{self, ApiError, session};
use crate::{browser, language};

const TICK: Duration = Duration::from_millis(250);
const PING_AFTER: Duration = Duration::from_secs(20);
/// How long the server may take to open a socket, or to answer a ping.
const PATIENCE: Duration = Duration::from_secs(8);
const POLL_EVERY: Duration = Duration::from_secs(2);
/// The most polls between two tries of the socket.
const MOST_POLLS: u32 = 15;

struct Socket {
    socket: WebSocket,
    _on_message: Closure<dyn Fn(MessageEvent)>,
    user: Option<UserId>,
    /// The server words frames in the language that the socket was opened with.
    language: String,
    /// Sent, and taken, once the socket is open.
    token: Option<String>,
    subscribed: Vec<Scope>,
    /// One entry for each `subscribe` that is not answered yet. Until then, that scope's events are out of order.
    awaited: Vec<Scope>,
    /// Since when an answer is due.
    asked_at: Option<Timestamp>,
    heard_at: Option<Timestamp>,
}

thread_local! {
    static SOCKET: RefCell<Option<Socket>> = const { RefCell::new(None) };
    static RUNNING: Cell<bool> = const { Cell::new(false) };
}

fn with_socket<R>(act: impl FnOnce(&mut Socket) -> R) -> Option<R> {
    SOCKET.with_borrow_mut(|socket| socket.as_mut().map(act))
}

/// Brings the subscriptions in line with the listeners, once the screen that is being built has all of its own.
pub(super) fn sync_soon() {
    spawn_local(async {
        with_socket(Socket::sync);
        if !RUNNING.replace(true) {
            run().await;
            RUNNING.set(false);
        }
    });
}

/// Asks again for the events of `scope`, from the earliest that a listener lacks.
pub(super) fn replay(scope: Scope) {
    with_socket(|socket| {
        socket.unsubscribe(scope);
        socket.sync();
    });
}

/// Holds a socket for as long as anything listens, and polls between tries.
async fn run() {
    let mut failures = 0;
    while !super::scopes().is_empty() {
        let user = session::me();
        let worked = hold().await;
        if user != session::me() || super::scopes().is_empty() {
            continue;
        }
        failures = if worked { 0 } else { MOST_POLLS.min(failures + 1) };
        let mut refused = Vec::new();
        for _ in 0..(1 + failures * failures).min(MOST_POLLS) {
            let was_lost = untrack(super::connection) == Connection::Lost;
            let reached = polling::poll(&mut refused).await;
            super::set_connection(if reached { Connection::Polling } else { Connection::Lost });
            if was_lost && reached || user != session::me() {
                break;
            }
            // At a random moment, so that a room full of phones does not come back all at once.
            browser::sleep(POLL_EVERY.mul_f64(0.5 + js_sys::Math::random())).await;
        }
    }
    super::set_connection(Connection::Live);
}

/// Opens a socket and watches it until it is of no more use. Returns whether it ever worked.
async fn hold() -> bool {
    SOCKET.set(session::token().await.and_then(Socket::open));
    while with_socket(Socket::tend) == Some(true) {
        browser::sleep(TICK).await;
    }
    SOCKET.take().is_some_and(|socket| socket.heard_at.is_some())
}

fn receive(message: MessageEvent) {
    let json = message.data().as_string().unwrap_or_default();
    let Ok(header) = api::parse::<Header>(&json) else { return };
    let in_order = with_socket(|socket| socket.note(&header)) == Some(true);
    match (header.kind.as_str(), header.scope, header.seq) {
        ("subscribed", Some(scope), Some(seq)) => {
            super::begin(scope, seq);
            super::set_connection(Connection::Live);
        }
        // The subscription failed for now, and a new socket tries it again.
        ("error", ..) if ApiError::from_frame(&json).is_passing() => {
            _ = with_socket(|held| held.socket.close())
        }
        (_, Some(scope), _) if in_order => super::deliver(scope, &header, &json),
        _ => {}
    }
}

impl Socket {
    fn open(token: String) -> Option<Self> {
        let origin = window().location().origin().ok()?;
        let socket = WebSocket::new(&format!(
            "{}/api/ws?language={}",
            origin.replacen("http", "ws", 1),
            language::tag()
        ))
        .ok()?;
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(receive);
        socket.set_onmessage(Some(on_message.as_ref().unchecked_ref()));
        Some(Self {
            socket,
            _on_message: on_message,
            user: session::me(),
            language: language::tag(),
            token: Some(token),
            subscribed: Vec::new(),
            awaited: Vec::new(),
            asked_at: Some(browser::now()),
            heard_at: None,
        })
    }

    /// Does what is due, and returns whether the socket is still of use.
    fn tend(&mut self) -> bool {
        let now = browser::now();
        self.sync();
        if self.asked_at.is_none() && self.heard_at.is_some_and(|heard| now.since(heard) > PING_AFTER) {
            self.send(&ClientFrame::Ping);
            self.asked_at = Some(now);
        }
        self.socket.ready_state() <= WebSocket::OPEN
            && self.asked_at.is_none_or(|asked| now.since(asked) < PATIENCE)
            && self.user == session::me()
            && self.language == language::tag()
            && !super::scopes().is_empty()
    }

    fn sync(&mut self) {
        if self.socket.ready_state() != WebSocket::OPEN || self.user != session::me() {
            return;
        }
        if let Some(token) = self.token.take() {
            self.send(&ClientFrame::Auth { token });
        }
        let wanted = super::scopes();
        for scope in self.subscribed.clone().into_iter().filter(|scope| !wanted.contains(scope)) {
            self.unsubscribe(scope);
        }
        for scope in wanted {
            if !self.subscribed.contains(&scope) {
                self.send(&ClientFrame::Subscribe { scope, after: super::after(scope) });
                self.subscribed.push(scope);
                self.awaited.push(scope);
            }
        }
    }

    fn unsubscribe(&mut self, scope: Scope) {
        if let Some(at) = self.subscribed.iter().position(|&other| other == scope) {
            self.subscribed.remove(at);
            self.send(&ClientFrame::Unsubscribe { scope });
        }
    }

    /// Takes note of a frame, and returns whether listeners should get it.
    fn note(&mut self, header: &Header) -> bool {
        let Some(scope) = header.scope else {
            if header.kind == "pong" {
                (self.asked_at, self.heard_at) = (None, Some(browser::now()));
            }
            return false;
        };
        (self.asked_at, self.heard_at) = (None, Some(browser::now()));
        let awaited = self.awaited.iter().position(|&other| other == scope);
        if let Some(at) = awaited.filter(|_| matches!(header.kind.as_str(), "subscribed" | "error")) {
            self.awaited.remove(at);
        }
        header.seq.is_none() || !self.awaited.contains(&scope)
    }

    fn send(&self, frame: &ClientFrame) {
        _ = self.socket.send_with_str(&serde_json::to_string(frame).unwrap_or_default());
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.set_onmessage(None);
        _ = self.socket.close();
    }
}
