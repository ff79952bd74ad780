//! One room's screen: its header, its messages and the composer.

use std::time::Duration;

use leptos::prelude::*;
use leptos::task::spawn_local;
use waggle_core::ids::RoomId;
use waggle_core::rooms::ReadMark;

use super::{RoomContext, composer, list, message_menu, polls, settings, timeline};
use crate::api::{self, Done, session};
use crate::hives::HiveContext;
use crate::ui::{Dialog, Icon, Menu, MenuItem, MenuLink, Notice};
use crate::{browser, research};

pub(super) fn page(id: RoomId) -> AnyView {
    chat(id, |room| view! { {research::to_its_report()} {header(room)} }.into_any())
}

/// A room's messages and composer, below a `header`. It fills the height that it is given.
pub fn chat(id: RoomId, header: fn(RoomContext) -> AnyView) -> AnyView {
    let Some(viewer) = session::user() else { return ().into_any() };
    let room = RoomContext::provide(id, viewer.id);
    research::provide(room);
    room.room.show_once(move || {
        keep_read_mark(room);
        let is_archived = Memo::new(move |_| room.is_archived());
        view! {
            <div class="room">
                {header(room)}
                {research::surroundings()}
                {timeline::view(room)}
                {move || if is_archived.get() { untrack(|| archived(room)) } else { untrack(|| composer::view(room)) }}
                <Dialog open=room.editing title=t!("rooms-edit-your-message")>{message_menu::editor(room)}</Dialog>
                <Dialog open=room.making_poll title=t!("rooms-new-poll")>{polls::form(room)}</Dialog>
                <Dialog open=room.choosing_agents title=t!("rooms-agents-in-this-room")>{settings::agents(room)}</Dialog>
            </div>
        }
        .into_any()
    })
}

fn archived(room: RoomContext) -> AnyView {
    let may_restore =
        settings::is_keeper(room) && room.room.with(|it| it.parent_room_id.is_none()) == Some(true);
    let restore = view! { <button class="button" on:click=move |_| settings::set_archived(room, false)>{t!("rooms-unarchive")}</button> };
    view! {
        <div class="room-composer room-archived">
            <Notice>{t!("rooms-this-room-is-archived")}</Notice> {may_restore.then_some(restore)}
        </div>
    }
    .into_any()
}

fn header(room: RoomContext) -> AnyView {
    let (hive, renaming) = (HiveContext::current(), RwSignal::new(false));
    let name = Memo::new(move |_| room.room.with(|room| room.name.clone()).unwrap_or_default());
    Effect::new(move || browser::set_title(&name.read()));
    let agents = move || match room.agents.items().iter().filter(|agent| agent.in_room).count() {
        0 => t!("common-agents").to_owned(),
        count => t!("rooms-agents-count", count),
    };
    let choose_agents = move || room.choosing_agents.set(true);
    view! {
        <header class="room-header">
            <a class="button quiet square" href=hive.href("rooms") aria-label=t!("rooms-all-rooms")>{Icon::Back.view()}</a>
            <h1 class="grow truncate" dir="auto">{move || name.get()}</h1>
            {research::threads_button()}
            <button class="button quiet wide-only" hidden=move || room.is_archived() on:click=move |_| choose_agents()>{agents}</button>
            <button class="button" hidden=move || room.is_archived() on:click=move |_| room.make_poll("")>{Icon::Chart.view()} {t!("rooms-new-poll")}</button>
            <Menu label=t!("rooms-room-menu") class="button quiet square">
                <MenuLink icon=Icon::Chart label=t!("common-poll-statistics") href=hive.href("rooms/statistics") />
                {(!room.is_archived()).then(|| view! {
                    <MenuItem icon=Icon::People label=t!("rooms-agents-in-this-room") on_select=choose_agents />
                    {research::switch()}
                    {settings::is_keeper(room).then(|| view! {
                        <MenuItem icon=Icon::Edit label=t!("common-rename") on_select=move || renaming.set(true) />
                        <MenuItem icon=Icon::Inbox label=t!("rooms-archive") on_select=move || settings::archive(room) />
                    })}
                })}
                {settings::is_keeper(room).then(|| view! {
                    <MenuItem icon=Icon::Trash label=t!("rooms-delete-room") danger=true on_select=move || settings::delete(room) />
                })}
            </Menu>
            <Dialog open=renaming title=t!("rooms-rename-room")>{settings::rename(room, name.get_untracked(), renaming)}</Dialog>
        </header>
    }
    .into_any()
}

/// Tells the server how far the viewer has read: as the room opens and closes, and between at most once a second.
fn keep_read_mark(room: RoomContext) {
    let (seen, marked) = (StoredValue::new(0), StoredValue::new(0));
    let mark = move || {
        let Some(position) = seen.try_get_value().filter(|&seen| Some(seen) > marked.try_get_value()) else {
            return;
        };
        marked.set_value(position);
        spawn_local(async move {
            match api::put(room.api("/read")).json(&ReadMark { position }).once().send::<Done>().await {
                Ok(_) => list::refresh_unread(),
                Err(error) if error.is_passing() => _ = marked.try_set_value(0),
                Err(_) => {}
            }
        });
    };
    let look = move || {
        let latest = room.latest();
        if room.at_end.get() && !document().hidden() {
            seen.set_value(latest);
        }
    };
    Effect::new(look);
    browser::every(Duration::from_secs(1), move || {
        untrack(look);
        mark();
    });
    on_cleanup(mark);
}
