//! A research report, beside its own chat.

use leptos::prelude::*;
use waggle_core::research::{Document, DocumentId};

use crate::api::Load;
use crate::hives::HiveContext;
use crate::ui::{self, Ago, Icon};
use crate::{browser, rooms};

pub fn page(id: &str) -> AnyView {
    let Ok(id) = id.parse::<DocumentId>() else { return ui::not_found() };
    Load::<Document>::get(format!("/api/documents/{id}")).show(|document| untrack(|| view(document)))
}

fn view(Document { id, title, html, brief, room_id, parent_room_id, created_at, .. }: Document) -> AnyView {
    browser::set_title(&title);
    let back = HiveContext::current().href(&format!("rooms/{parent_room_id}"));
    let header = |_| {
        view! { <header class="room-header"><h2 class="grow">"Discuss this report"</h2> {super::threads_button()}</header> }.into_any()
    };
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
