//! Which of a room's messages are loaded: the latest, or those around the one that the address leads to.

use leptos::prelude::*;
use waggle_core::ids::RoomId;
use waggle_core::limits;
use waggle_core::rooms::Message;

use super::RoomContext;
use crate::api::{self, Request, Task};
use crate::route;

const PAGE: i64 = limits::PAGE_DEFAULT as i64;

#[derive(Clone, Copy, PartialEq)]
struct Span {
    /// `None` reaches to the room's end.
    before: Option<i64>,
    count: i64,
}

const LATEST: Span = Span { before: None, count: PAGE };

#[derive(Clone, Copy)]
pub(super) struct Window {
    /// `None` until the place of the linked message is known.
    span: RwSignal<Option<Span>>,
    /// The latest position that an event told of.
    heard: RwSignal<i64>,
    /// The position of the linked message.
    pub marked: RwSignal<Option<i64>>,
}

impl Window {
    pub fn new() -> Self {
        let span = route::query("at").is_none().then_some(LATEST);
        Self { span: RwSignal::new(span), heard: RwSignal::new(0), marked: RwSignal::new(None) }
    }

    pub fn request(self, room: RoomId) -> Option<Request> {
        let Span { before, count } = self.span.get()?;
        let text = |number: Option<i64>| number.map(|number| number.to_string()).unwrap_or_default();
        let request = api::get(format!("/api/rooms/{room}/messages")).query("before", &text(before));
        Some(request.query("limit", &text(Some(count).filter(|&count| count != PAGE))))
    }

    /// Goes to the message that `?at=` names, whenever that changes. Without it, the room shows its end.
    pub fn follow_links(self, room: RoomContext) {
        let (at, task) = (route::follow("at"), Task::new());
        Effect::new(move || {
            let id = at.get();
            self.marked.set(None);
            if id.is_empty() {
                return room.at_end.set(true);
            }
            room.at_end.set(false);
            let request = api::get(format!("/api/messages/{}", crate::browser::encode(&id)));
            task.attempt(request, move |found: Result<Message, _>| match found {
                _ if at.get() != id => {}
                Ok(message) if message.room_id == room.id => self.show(room, message.position),
                _ => room.at_end.set(true),
            });
        });
        Effect::new(move || {
            if room.at_end.get() && (self.span.read().is_none() || untrack(|| room.is_behind())) {
                self.span.set(Some(LATEST));
            }
        });
    }

    fn show(self, room: RoomContext, position: i64) {
        if room.message(position, |_| ()).is_none() {
            self.span.set(Some(Span { before: Some(position + PAGE / 2), count: PAGE }));
        }
        room.at_end.set(false);
        self.marked.set(Some(position));
    }

    pub fn hear_of(self, position: i64) {
        self.heard.update(|heard| *heard = position.max(*heard));
    }

    /// The position of the room's latest message, loaded or not.
    pub fn end(self, room: RoomContext) -> i64 {
        room.room.with(|room| room.last_position).unwrap_or(0).max(self.heard.get()).max(room.latest())
    }

    pub fn is_behind(self, room: RoomContext) -> bool {
        let stops_short = self.span.read().is_some_and(|span| span.before.is_some());
        stops_short && room.latest() < self.end(room)
    }

    /// The loaded messages are read again with the later ones, so that all of them reflect one moment.
    pub fn load_later(self, room: RoomContext) {
        let (latest, loaded) =
            (room.latest(), room.messages.with(|page| page.items.len() as i64).unwrap_or(0));
        let before = Some(latest + PAGE + 1).filter(|&before| before <= self.end(room));
        self.span.set(Some(Span { before, count: (loaded + PAGE).min(limits::PAGE_MAX.into()) }));
    }
}
