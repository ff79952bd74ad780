//! The viewer's messages that are in the outbox.

use leptos::prelude::*;
use waggle_core::rooms::{Message, NewMessage};

use super::RoomContext;
use crate::api;
use crate::api::outbox::{self, Entry};
use crate::browser::{self, Draft};

/// Its key is its `clientId` too, by which it is known when its event comes before its answer.
pub(super) fn send(room: RoomContext, draft: Draft, text: String) {
    let key = browser::random_key();
    let request = api::post(room.api("/messages"))
        .json(&NewMessage { text: text.clone(), client_id: Some(key.clone()) });
    Entry::new("message", request).with_key(key).typed_in(draft, text).send();
}

pub(super) fn view(room: RoomContext) -> AnyView {
    outbox::on_answer(room.api("/messages"), move |_, answer: Option<Message>| {
        answer.into_iter().for_each(|message| room.change(|timeline| timeline.add(message)));
    });
    let has_arrived = move |entry: &Entry| {
        let is_it = |message: &Message| message.client_id.as_ref() == Some(&entry.key);
        room.messages.with(|page| page.items.iter().any(is_it)) == Some(true)
    };
    let row = |NewMessage { text, .. }| {
        view! { <article class="message waiting"><p class="written" dir="auto">{text}</p><p class="hint">{outbox::status}</p></article> }
    };
    let rows = move || {
        let waiting = outbox::waiting(&room.api("/messages"));
        waiting.iter().filter(|entry| !has_arrived(entry)).filter_map(Entry::body).map(row).collect_view()
    };
    view! { <div>{rows}</div> }.into_any()
}
