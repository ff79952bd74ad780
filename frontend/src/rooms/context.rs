//! The open room, for every part of its screen.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::ids::{RoomId, UserId};
use waggle_core::live::Scope;
use waggle_core::rooms::{Message, Room, RoomAgent, RoomEvent, Timeline};

use super::streams::Streams;
use super::window::Window;
use crate::api::Load;

#[derive(Clone, Copy)]
pub struct RoomContext {
    pub id: RoomId,
    pub viewer: UserId,
    pub room: Load<Room>,
    /// Newest first, with no gap.
    pub messages: Load<Page<Message>>,
    pub(super) window: Window,
    pub(super) agents: Load<Page<RoomAgent>>,
    pub(super) streams: Streams,
    /// Whether the latest message is in view. Set it to scroll there.
    pub at_end: RwSignal<bool>,
    /// What followed `/poll`, while the dialog for a new poll is being opened.
    pub(super) poll_seed: StoredValue<String>,
    pub(super) making_poll: RwSignal<bool>,
    pub(super) choosing_agents: RwSignal<bool>,
    /// The position of the message that is being edited.
    pub(super) edited: StoredValue<i64>,
    pub(super) editing: RwSignal<bool>,
}

impl RoomContext {
    pub fn current() -> Self {
        expect_context()
    }

    pub(super) fn provide(id: RoomId, viewer: UserId) -> Self {
        let window = Window::new();
        let this = Self {
            id,
            viewer,
            room: Load::get(format!("/api/rooms/{id}")),
            messages: Load::new(move || window.request(id)),
            window,
            agents: Load::get(format!("/api/rooms/{id}/agents")),
            streams: Streams::new(),
            at_end: RwSignal::new(true),
            poll_seed: StoredValue::default(),
            making_poll: RwSignal::new(false),
            choosing_agents: RwSignal::new(false),
            edited: StoredValue::default(),
            editing: RwSignal::new(false),
        };
        this.messages.follow(Scope::Room(id), move |_, event| this.hear(event));
        window.follow_links(this);
        provide_context(this);
        this
    }

    fn hear(self, event: RoomEvent) {
        match event {
            RoomEvent::AgentStreaming(piece) => self.streams.add(piece),
            RoomEvent::MessageCreated { message } => {
                self.window.hear_of(message.position);
                self.change(|timeline| timeline.add(*message));
            }
            RoomEvent::RoomUpdated { .. } | RoomEvent::RoomDeleted { .. } => {
                self.room.reload();
                self.agents.reload();
            }
            event => self.change(|timeline| timeline.apply(event)),
        }
    }

    /// `/api/rooms/{id}` and then `rest`.
    pub fn api(self, rest: &str) -> String {
        format!("/api/rooms/{}{rest}", self.id)
    }

    pub(super) fn change(self, change: impl FnOnce(&mut Timeline)) {
        self.messages.update(|page| change(&mut Timeline { messages: &mut page.items, viewer: self.viewer }));
    }

    /// The position of the latest message that is loaded; 0 before the first.
    pub fn latest(self) -> i64 {
        self.messages.with(|page| page.items.first().map(|message| message.position)).flatten().unwrap_or(0)
    }

    /// Looks at the message at `position`, if it is loaded.
    pub fn message<R>(self, position: i64, look: impl FnOnce(&Message) -> R) -> Option<R> {
        let index = usize::try_from(self.latest() - position).ok()?;
        self.messages.with(|page| page.items.get(index).map(look))?
    }

    /// Whether later messages exist than those that are loaded.
    pub(super) fn is_behind(self) -> bool {
        self.window.is_behind(self)
    }

    pub fn is_archived(self) -> bool {
        self.room.with(|room| room.archived) == Some(true)
    }

    /// Opens the dialog for a new poll. `seed` is its question, and then any options after `|`.
    pub fn make_poll(self, seed: &str) {
        self.poll_seed.set_value(seed.to_owned());
        self.making_poll.set(true);
    }
}
