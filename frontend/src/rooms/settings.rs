//! A room's small dialogs: its name, archiving and deleting it, and which hosted agents take part.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::rooms::{RoomAgent, RoomAgentChoice, RoomChange};

use super::{RoomContext, agent_badge};
use crate::api::{self, Done, Task};
use crate::hives::HiveContext;
use crate::route;
use crate::ui::{Confirm, Form, Submit, TextField, toast};

/// Whether the viewer made the room, or is an admin.
pub fn is_keeper(room: RoomContext) -> bool {
    HiveContext::current().is_admin() || room.room.with(|it| it.creator_id) == Some(room.viewer)
}

pub(super) fn set_archived(room: RoomContext, archived: bool) {
    api::patch(room.api("")).json(&RoomChange { archived: Some(archived), ..RoomChange::default() }).fire();
}

pub(super) fn archive(room: RoomContext) {
    let consequence = t!("rooms-it-leaves-list-of");
    Confirm { title: t!("rooms-archive-this-room").into(), consequence, action: t!("rooms-archive") }
        .then(move || set_archived(room, true));
}

pub(super) fn delete(room: RoomContext) {
    let Some((name, hive)) = room.room.with(|it| (it.name.clone(), it.hive_id)) else { return };
    let consequence = t!("rooms-its-messages-polls-and");
    Confirm { title: t!("common-delete-name", name), consequence, action: t!("rooms-delete-room") }
        .then(move || delete_and_leave(room, format!("/hives/{hive}/rooms")));
}

/// No task: the room's own event may end its screen before the answer comes.
pub fn delete_and_leave(room: RoomContext, next: String) {
    let request = api::delete(room.api(""));
    leptos::task::spawn_local(async move {
        match request.send::<Done>().await {
            Ok(_) => route::go(&next),
            Err(error) => toast::fail(error.message),
        }
    });
}

pub(super) fn rename(room: RoomContext, name: String, open: RwSignal<bool>) -> AnyView {
    let (task, name) = (Task::new(), RwSignal::new(name));
    let save = move || {
        let change = RoomChange { name: Some(name.get()), ..RoomChange::default() };
        task.run(api::patch(room.api("")).json(&change), move |_: Done| open.set(false));
    };
    view! {
        <Form task on_submit=save><TextField label=t!("common-name") value=name required=true /><Submit task label=t!("common-save") /></Form>
    }
    .into_any()
}

pub(super) fn agents(room: RoomContext) -> AnyView {
    let hive = HiveContext::current();
    room.agents.reload();
    let none = move || {
        let text = t!("rooms-this-hive-has-no");
        room.agents.is_empty().then(|| view! { <p>{text}</p> })
    };
    let rows = move || {
        let row = move |agent| agent_row(room, agent);
        view! { <ul class="list"><For each=move || room.agents.items() key=|agent| agent.id children=row /></ul> }.into_any()
    };
    view! {
        <p class="muted">
            {t!("rooms-agent-in-room-answers")}
        </p>
        {room.agents.show_once(rows)}
        {none}
        {hive.is_admin().then(|| view! { <a href=hive.href("agents")>{t!("rooms-manage-hives-agents")}</a> })}
    }
    .into_any()
}

fn agent_row(room: RoomContext, RoomAgent { id, name, .. }: RoomAgent) -> AnyView {
    let task = Task::new();
    let is_in = move |page: &Page<RoomAgent>| page.items.iter().any(|agent| agent.id == id && agent.in_room);
    let in_room = move || room.agents.with(is_in) == Some(true);
    let toggle = move |_| {
        let request = match untrack(in_room) {
            true => api::delete(room.api(&format!("/agents/{id}"))),
            false => api::post(room.api("/agents")).json(&RoomAgentChoice { agent_id: id }),
        };
        task.act(request, move |_: Done| room.agents.reload());
    };
    view! {
        <li class="row">
            <strong dir="auto">{name}</strong> <span class="grow">{agent_badge()}</span>
            <button class="button small" on:click=toggle>{move || if in_room() { t!("rooms-take-out") } else { t!("rooms-add-to-room") }}</button>
        </li>
    }
    .into_any()
}
