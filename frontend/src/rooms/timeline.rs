//! A room's messages, oldest at the top.

use std::time::Duration;

use leptos::prelude::*;
use waggle_core::accounts::UserKind;
use waggle_core::rooms::{Message, MessageKind};

use super::{RoomContext, agent_badge, message_menu, polls, scroller, unsent};
use crate::api::{self, Done, Task};
use crate::research;
use crate::ui::{self, Ago, Empty, Icon, MoreWhenSeen};

/// One author's messages within this time share a heading.
const ONE_BREATH: Duration = Duration::from_secs(300);

pub(super) fn view(room: RoomContext) -> AnyView {
    let is_behind = Memo::new(move |_| room.is_behind());
    let last_loaded = Memo::new(move |_| is_behind.get().then(|| room.latest()));
    let later = move |_| view! { <MoreWhenSeen more=move || untrack(|| room.window.load_later(room)) /> };
    let messages = view! {
        {room.messages.more_when_seen()}
        {room.messages.show_once(move || log(room))}
        {move || last_loaded.get().map(later)}
        {room.streams.view()}
        {unsent::view(room)}
    };
    scroller::view(room, messages.into_any())
}

fn log(room: RoomContext) -> AnyView {
    let first_unread =
        room.room.with(|it| (it.unread_count > 0).then_some(it.last_position - it.unread_count + 1));
    let loaded =
        Memo::new(move |_| (room.latest(), room.messages.with(|page| page.items.len() as i64).unwrap_or(0)));
    let positions = move || {
        let (latest, count) = loaded.get();
        latest - count + 1..=latest
    };
    let entry = move |position| {
        let wording =
            Memo::new(move |_| room.message(position, |message| (message.deleted, message.edited_at)));
        move || {
            wording.get();
            untrack(|| entry(room, position, Some(position) == first_unread.flatten()))
        }
    };
    let text = t!("rooms-write-below-mention-someone");
    view! {
        {move || (loaded.get().1 == 0).then(|| view! { <Empty icon=Icon::Hash title=t!("rooms-say-first-word") text /> })}
        <div role="log"><For each=positions key=|position| *position children=entry /></div>
    }
    .into_any()
}

fn entry(room: RoomContext, position: i64, is_first_unread: bool) -> Option<AnyView> {
    let message = room.message(position, Message::clone)?;
    let goes_on = |earlier: &Message| {
        let is_close = message.created_at.since(earlier.created_at) < ONE_BREATH;
        is_close && earlier.author_id == message.author_id && earlier.kind != MessageKind::Notice
    };
    let continues =
        !is_first_unread && message.poll.is_none() && room.message(position - 1, goes_on) == Some(true);
    let divider = is_first_unread.then(|| view! { <p class="unread-line">{t!("rooms-new")}</p> });
    let cards = research::cards(message.id);
    let body = match message.kind {
        MessageKind::Notice => notice(room, message),
        MessageKind::Text | MessageKind::Poll => said(room, message, continues),
    };
    Some(view! { {divider} {body} {cards} }.into_any())
}

fn said(room: RoomContext, message: Message, continues: bool) -> AnyView {
    let menu = (!message.deleted).then(|| message_menu::menu(room, &message));
    let Message { position, author_name, author_kind, html, mentions, poll, created_at, edited_at, .. } =
        message;
    let content = match poll {
        Some(poll) => polls::card(room, position, *poll),
        None if message.deleted => {
            view! { <p class="hint tombstone">{t!("rooms-this-was-deleted")}</p> }.into_any()
        }
        // The server made this HTML from Markdown, and let none of the author's own markup through.
        None => view! { <div class="markdown" inner_html=html /> }.into_any(),
    };
    let edited = edited_at.map(|_| view! { <p class="hint">{t!("rooms-edited")}</p> });
    let heading =
        heading(author_name, author_kind == UserKind::Agent, view! { <Ago time=created_at /> }.into_any());
    view! {
        <article
            class="message" class:continues=continues class:for-me=mentions.contains(&room.viewer) data-position=position
            aria-current=move || (room.window.marked.get() == Some(position)).then_some("true")
        >
            {heading} {content} {edited} {menu}
        </article>
    }
    .into_any()
}

/// Who is speaking, and a note such as when.
pub(super) fn heading(name: String, is_agent: bool, note: AnyView) -> AnyView {
    view! {
        <header class="message-heading" class:by-agent=is_agent>
            {ui::avatar(&name)}
            <strong class="truncate" dir="auto">{name}</strong>
            {is_agent.then(agent_badge)}
            <span class="hint">{note}</span>
        </header>
    }
    .into_any()
}

fn notice(room: RoomContext, Message { id, position, author_name, text, .. }: Message) -> AnyView {
    let task = Task::new();
    let can_retry = Memo::new(move |_| room.message(position, |message| message.can_retry) == Some(true));
    let retry = move |_| task.act(api::post(format!("/api/messages/{id}/retry")), |_: Done| {});
    let button = move || view! { <button class="button small" on:click=retry>{Icon::Refresh.view()} {t!("common-retry")}</button> };
    view! {
        <article class="notice message-notice" class:accent=move || can_retry.get()>
            {Icon::Info.view()}
            <p class="grow"><strong dir="auto">{author_name}</strong> " " {agent_badge()} " " {text}</p>
            {move || can_retry.get().then(button)}
        </article>
    }
    .into_any()
}
