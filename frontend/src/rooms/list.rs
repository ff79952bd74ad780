//! A hive's rooms, and what is unread in them.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::rooms::{NewRoom, Room, RoomEvent};

use crate::api::{self, Load, Task};
use crate::browser::Draft;
use crate::hives::HiveContext;
use crate::route;
use crate::ui::{Dialog, Empty, Form, Icon, PageHeader, Submit, TextField};

thread_local! {
    static MARKED_READ: ArcTrigger = ArcTrigger::new();
}

/// Reading sends no event, so the lists on this page are told directly.
pub(super) fn refresh_unread() {
    MARKED_READ.with(Notify::notify);
}

fn rooms(hive: HiveContext, archived: bool) -> Load<Page<Room>> {
    let path = hive.api(if archived { "/rooms?archived=true" } else { "/rooms" });
    let rooms = Load::all(path).follow(hive.scope(), |rooms, _: RoomEvent| rooms.reload());
    Effect::watch(|| MARKED_READ.with(Track::track), move |(), _, _| rooms.reload(), false);
    rooms
}

/// What is unread in every room but the open one, for the navigation.
pub fn unread_badge() -> AnyView {
    let rooms = rooms(HiveContext::current(), false);
    (move || {
        let elsewhere =
            rooms.items().into_iter().filter(|room| !route::path().ends_with(&room.id.to_string()));
        let (all, mentions) =
            elsewhere.fold((0, 0), |sum, room| (sum.0 + room.unread_count, sum.1 + room.mention_count));
        unread(all, mentions)
    })
    .into_any()
}

fn unread(count: i64, mentions: i64) -> Option<AnyView> {
    let shown = if count > 99 { "99+".into() } else { count.to_string() };
    let badge = view! {
        <span class="badge number" class:accent={mentions > 0}>
            {(mentions > 0).then_some("@ ")} {shown} <span class="visually-hidden">" " {t!("common-unread")}</span>
        </span>
    };
    (count > 0).then(|| badge.into_any())
}

pub(super) fn page() -> AnyView {
    let (hive, adding) = (HiveContext::current(), RwSignal::new(false));
    let list = move |page: Page<Room>| {
        if page.items.is_empty() {
            let text = t!("rooms-room-is-chat-for");
            return view! {
                <Empty icon=Icon::Hash title=t!("rooms-open-your-first-room") text>
                    <button class="button" on:click=move |_| adding.set(true)>{t!("rooms-make-room")}</button>
                </Empty>
            }
            .into_any();
        }
        view! { <ul class="list">{page.items.into_iter().rev().map(|room| row(hive, room)).collect_view()}</ul> }.into_any()
    };
    view! {
        <div class="page narrow">
            <PageHeader title=t!("common-rooms")>
                <a class="button" href=hive.href("rooms/statistics")>{Icon::Chart.view()} {t!("common-poll-statistics")}</a>
                <button class="button primary" on:click=move |_| adding.set(true)>{Icon::Plus.view()} {t!("rooms-new-room")}</button>
            </PageHeader>
            {rooms(hive, false).show(list)}
            {archived(hive)}
            <Dialog open=adding title=t!("rooms-new-room")>{new_room(hive)}</Dialog>
        </div>
    }
    .into_any()
}

/// Folded away, unless the address says otherwise.
fn archived(hive: HiveContext) -> AnyView {
    let (rooms, shown) = (rooms(hive, true), route::follow("archived"));
    let toggle = move |_| route::keep("archived", if shown.read().is_empty() { "true" } else { "" });
    let list = move || {
        let rows = rooms.items().into_iter().rev().map(|room| row(hive, room)).collect_view();
        view! { <ul class="list" aria-label=t!("rooms-archived-rooms")>{rows}</ul> }
    };
    view! {
        <div class="stack" hidden=move || rooms.items().is_empty()>
            <div>
                <button class="button quiet" aria-expanded=move || (!shown.read().is_empty()).to_string() on:click=toggle>
                    {Icon::ChevronDown.view()} {move || t!("rooms-archived-count", count = rooms.items().len())}
                </button>
            </div>
            {move || (!shown.read().is_empty()).then(list)}
        </div>
    }
    .into_any()
}

fn row(hive: HiveContext, room: Room) -> AnyView {
    view! {
        <li>
            <a class="list-link" href=hive.href(&format!("rooms/{}", room.id))>
                <span class="tile">{Icon::Hash.view()}</span>
                <span class="grow stack tight">
                    <strong dir="auto">{room.name}</strong>
                    <span class="hint">{t!("count-messages", count = room.last_position)}</span>
                </span>
                {unread(room.unread_count, room.mention_count)}
            </a>
        </li>
    }
    .into_any()
}

fn new_room(hive: HiveContext) -> AnyView {
    let (task, name) = (Task::new(), Draft::new(&format!("room:{}", hive.id)).text);
    let create = move || {
        let request =
            api::post(hive.api("/rooms")).json(&NewRoom { name: name.get(), conversation_plan: None });
        task.run(request, move |room: Room| {
            name.set(String::new());
            route::go(&hive.href(&format!("rooms/{}", room.id)));
        });
    };
    view! {
        <Form task on_submit=create>
            <TextField label=t!("common-name") value=name placeholder=t!("rooms-general") required=true />
            <Submit task label=t!("rooms-make-room-label") />
        </Form>
    }
    .into_any()
}
