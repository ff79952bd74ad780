//! A research report, beside its own chat.

use leptos::prelude::*;
use waggle_core::live::Scope;
use waggle_core::research::{Document, DocumentId};
use waggle_core::rooms::RoomEvent;

use crate::api::Load;
use crate::hives::HiveContext;
use crate::rooms::RoomContext;
use crate::ui::{self, Confirm, Icon};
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
    let brief = view! { <q dir="auto">{brief}</q> }.into_any();
    let back = HiveContext::current().href(&format!("rooms/{parent_room_id}"));
    view! {
        <div class="document">
            <article class="document-text stack" tabindex="0" aria-label=t!("common-report")>
                <div class="row spread"><a class="button quiet small" href=back>{Icon::Back.view()} {t!("research-back-to-room")}</a> {crate::log::cite_button(id)}</div>
                <h1 dir="auto">{title}</h1>
                <p class="hint">{rich!("research-published-ago-from-this", brief, ago = ui::ago(created_at))}</p>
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
        let consequence = t!("research-its-chat-goes-too");
        Confirm {
            title: t!("research-delete-this-report").into(),
            consequence,
            action: t!("research-delete-report"),
        }
        .then(move || rooms::delete_and_leave(room, hive.href(&format!("rooms/{parent}"))));
    };
    view! {
        <header class="room-header">
            <h2 class="grow">{t!("research-discuss-this-report")}</h2> {super::threads_button()}
            {rooms::is_keeper(room).then(|| view! {
                <button class="button quiet square" aria-label=t!("research-delete-this-report-label") on:click=delete>{Icon::Trash.view()}</button>
            })}
        </header>
    }
    .into_any()
}
