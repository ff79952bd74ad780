//! What can be done with one message: linking to it, editing it and deleting it.

use leptos::prelude::*;
use waggle_core::accounts::UserKind;
use waggle_core::paths;
use waggle_core::rooms::{Message, MessageEdit, MessageKind};

use super::RoomContext;
use crate::api::{self, Done, Task};
use crate::browser::Draft;
use crate::hives::HiveContext;
use crate::research;
use crate::ui::{Confirm, Form, Icon, Menu, MenuItem, MenuLink, Submit, TextArea};

pub(super) fn menu(room: RoomContext, message: &Message) -> AnyView {
    let &Message { id, position, kind, author_id, author_kind, .. } = message;
    let (hive, is_own, is_poll) =
        (HiveContext::current(), author_id == room.viewer, kind == MessageKind::Poll);
    let edit = move || {
        room.edited.set_value(position);
        room.editing.set(true);
    };
    let delete = move || question(is_poll).then(move || api::delete(format!("/api/messages/{id}")).fire());
    let is_text = kind == MessageKind::Text;
    view! {
        <Menu label=t!("rooms-message-menu")>
            <MenuLink icon=Icon::Link label=t!("rooms-link-to-this") href=paths::message(hive.id, room.id, id) />
            {(is_text && author_kind == UserKind::Person).then(|| research::analysis_item(id))}
            {(is_text && is_own && !room.is_archived()).then(|| view! { <MenuItem icon=Icon::Edit label=t!("common-edit") on_select=edit /> })}
            {(is_own || hive.is_admin()).then(|| view! { <MenuItem icon=Icon::Trash label=t!("common-delete") danger=true on_select=delete /> })}
        </Menu>
    }
    .into_any()
}

fn question(is_poll: bool) -> Confirm {
    let (title, consequence, action) = match is_poll {
        true => (t!("rooms-delete-this-poll"), t!("rooms-its-votes-and-reasons"), t!("rooms-delete-poll")),
        false => {
            (t!("rooms-delete-this-message"), t!("rooms-its-words-also-leave"), t!("rooms-delete-message"))
        }
    };
    Confirm { title: title.into(), consequence, action }
}

pub(super) fn editor(room: RoomContext) -> Option<AnyView> {
    let (id, text) = room.message(room.edited.get_value(), |message| (message.id, message.text.clone()))?;
    let (task, draft) = (Task::new(), Draft::changing(&format!("edit:{id}"), text));
    let save = move || {
        let edit = MessageEdit { text: draft.text.get() };
        task.run(api::patch(format!("/api/messages/{id}")).json(&edit), move |_: Done| {
            draft.forget();
            room.editing.set(false);
        });
    };
    let form = view! {
        <Form task on_submit=save>
            <TextArea label=t!("rooms-message") value=draft.text hint=t!("rooms-earlier-text-is-not") required=true />
            <Submit task label=t!("common-save") />
        </Form>
    };
    Some(form.into_any())
}
