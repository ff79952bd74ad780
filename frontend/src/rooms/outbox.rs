//! Messages on their way. Each is stored with its idempotency key until the server has it, so it outlasts a lost
//! connection or a reload, and still arrives once.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use waggle_core::rooms::{Message, NewMessage};

use super::RoomContext;
use crate::api::{self, ApiError};
use crate::browser::{self, Draft, storage};
use crate::ui::toast;

const RETRY: Duration = Duration::from_secs(2);

/// A message's key, and its text.
type Waiting = (String, String);

#[derive(Clone, Copy)]
pub(super) struct Outbox {
    room: RoomContext,
    /// What is in the composer.
    pub draft: Draft,
    waiting: RwSignal<Vec<Waiting>>,
    sending: StoredValue<bool>,
    stalled: RwSignal<bool>,
}

impl Outbox {
    pub fn new(room: RoomContext) -> Self {
        let draft = Draft::new(&format!("message:{}", room.id));
        let this = Self {
            room,
            draft,
            waiting: RwSignal::default(),
            sending: StoredValue::new(false),
            stalled: RwSignal::new(false),
        };
        this.change(&|_| {});
        this.flush();
        browser::every(RETRY, move || this.flush());
        this
    }

    pub fn send(self, text: String) {
        self.change(&|waiting| waiting.push((browser::random_key(), text.clone())));
        self.flush();
    }

    /// It starts from what is stored, which another tab may have added to.
    fn change(self, change: &dyn Fn(&mut Vec<Waiting>)) {
        let key = format!("outbox:{}:{}", self.room.viewer, self.room.id);
        let mut waiting: Vec<Waiting> =
            storage::get(&key).and_then(|json| api::parse(&json).ok()).unwrap_or_default();
        change(&mut waiting);
        storage::set(
            &key,
            &serde_json::to_string(&waiting).ok().filter(|_| !waiting.is_empty()).unwrap_or_default(),
        );
        self.waiting.try_set(waiting);
    }

    /// One at a time, so that they keep their order.
    fn flush(self) {
        let first = self.waiting.try_with_untracked(|waiting| waiting.first().cloned()).flatten();
        let Some((key, text)) = first.filter(|_| !self.sending.get_value()) else { return };
        self.sending.set_value(true);
        let message = NewMessage { text: text.clone(), client_id: Some(key.clone()) };
        let answer = api::post(self.room.api("/messages")).json(&message).once().text(key.clone());
        spawn_local(async move { self.settle((key, text), answer.await.and_then(|json| api::parse(&json))) });
    }

    fn settle(self, (key, text): Waiting, answer: Result<Message, ApiError>) {
        let is_on_screen = self.sending.try_set_value(false).is_none();
        let must_wait =
            answer.as_ref().is_err_and(|error| error.is_passing() || error.status == 401 || !is_on_screen);
        self.stalled.try_set(must_wait);
        match answer {
            _ if must_wait => return,
            Ok(message) => self.room.change(|timeline| timeline.add(message)),
            Err(refusal) => {
                self.draft.text.update(|typed| *typed = [&text, "\n", typed].concat().trim_end().to_owned());
                toast::fail(refusal.message);
            }
        }
        self.change(&|waiting| waiting.retain(|(other, _)| *other != key));
        self.flush();
    }

    pub fn view(self) -> AnyView {
        let has_arrived = move |key: &String| {
            let is_it = |message: &Message| message.client_id.as_ref() == Some(key);
            self.room.messages.with(|page| page.items.iter().any(is_it)) == Some(true)
        };
        let row = move |(_, text): Waiting| {
            let state =
                move || if self.stalled.get() { "Not sent yet. Waggle keeps trying." } else { "Sending…" };
            view! { <article class="message waiting"><p class="written" dir="auto">{text}</p><p class="hint">{state}</p></article> }
        };
        let rows = move || {
            self.waiting.get().into_iter().filter(|(key, _)| !has_arrived(key)).map(row).collect_view()
        };
        view! { <div>{rows}</div> }.into_any()
    }
}
