//! A research report, beside its own chat.

use leptos::prelude::*;
use waggle_core::live::Scope;
use waggle_core::research::{Document, DocumentId};
use waggle_core::rooms::RoomEvent;

use crate::api::Load;
use crate::hives::HiveContext;
use crate::rooms::RoomContext;
use crate::ui::{self, Ago, Confirm, Icon};
use crate::{browser, live, rooms};

pub fn page(id: &str) -> AnyView {
    let Ok(id) = id.parse::<DocumentId>() else { return ui::not_found() };
    let document = Load::<Document>::get(format!("/api/documents/{id}"));
    document.show(move |shown| {
        // Its chat is renamed whenever its words change.
        let hear = move |event| {
            if let RoomEvent::RoomUpdated { .. } | RoomEvent::RoomDeleted { .. } = event {
                document.reload();
            }
        };
        live::listen(Scope::Room(shown.room_id), hear, || {});
        untrack(|| view(shown))
    })
}

fn view(Document { id, title, html, brief, room_id, parent_room_id, created_at, .. }: Document) -> AnyView {
    browser::set_title(&title);
    let back = HiveContext::current().href(&format!("rooms/{parent_room_id}"));
    view! {
        <div class="document">
            <article class="document-text stack" tabindex="0" aria-label="Report">
                <div class="row spread"><a class="button quiet small" href=back>{Icon::Back.view()} "Back to the room"</a> {crate::log::cite_button(id)}</div>
                <h1 dir="auto">{title}</h1>
                <p class="hint">"Published " <Ago time=created_at /> ", from this brief: " <q dir="auto">{brief}</q></p>
                // The server wrote this HTML, and escaped all that came from the web or a model.
                <div class="markdown" inner_html=html />
            </article>
            {rooms::chat(room_id, header)}
        </div>
    }
    .into_any()
}

fn header(room: RoomContext) -> AnyView {
    let hive = HiveContext::current();
    let delete = move |_| {
        let Some(Some(parent)) = room.room.with(|it| it.parent_room_id) else { return };
        let consequence =
            "Its chat goes too, for everyone and for good. It leaves the contexts that it was added to.";
        Confirm { title: "Delete this report?".into(), consequence, action: "Delete the report" }
            .then(move || rooms::delete_and_leave(room, hive.href(&format!("rooms/{parent}"))));
    };
    view! {
        <header class="room-header">
            <h2 class="grow">"Discuss this report"</h2> {super::threads_button()}
            {rooms::is_keeper(room).then(|| view! {
                <button class="button quiet square" aria-label="Delete this report" on:click=delete>{Icon::Trash.view()}</button>
            })}
        </header>
    }
    .into_any()
}
