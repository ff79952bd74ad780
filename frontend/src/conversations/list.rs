//! A hive's conversations, newest first.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::conversations::{Conversation, ConversationEvent, ConversationType};

use crate::api::{self, Load};
use crate::hives::HiveContext;
use crate::ui::{Ago, Empty, Icon, PageHeader};

pub(super) fn page() -> AnyView {
    let hive = HiveContext::current();
    let archived = RwSignal::new(false);
    let request = move || {
        Some(api::get(hive.api("/conversations")).query("archived", if archived.get() { "true" } else { "" }))
    };
    let conversations = Load::<Page<Conversation>>::new(request)
        .follow(hive.scope(), |conversations, _: ConversationEvent| conversations.reload());
    let list = move |page: Page<Conversation>| {
        if page.items.is_empty() {
            return match archived.get() {
                true => view! { <p class="muted">"None is archived. A conversation's settings can archive it."</p> }.into_any(),
                false => nothing_yet(hive),
            };
        }
        view! { <ul class="list">{page.items.into_iter().map(|item| row(hive, item)).collect_view()}</ul> }
            .into_any()
    };
    view! {
        <div class="page narrow">
            <PageHeader title="Conversations">
                <button class="button" aria-pressed=move || archived.get().to_string() on:click=move |_| archived.set(!archived.get())>"Archived"</button>
                <a class="button primary" href=hive.href("conversations/new")>{Icon::Plus.view()} "New conversation"</a>
            </PageHeader>
            {conversations.show(list)}
            {conversations.more_when_seen()}
        </div>
    }
    .into_any()
}

fn row(hive: HiveContext, conversation: Conversation) -> AnyView {
    let (icon, kind) = match conversation.kind {
        ConversationType::Understand => (Icon::Map, "Understand"),
        ConversationType::Decide => (Icon::Ballot, "Decide"),
    };
    let (badge, turnout) = (super::phase_badge(&conversation), super::turnout(&conversation));
    let Conversation { id, title, created_at, .. } = conversation;
    view! {
        <li>
            <a class="list-link" href=hive.href(&format!("conversations/{id}"))>
                <span class="tile wide-only">{icon.view()}</span>
                <span class="grow stack tight">
                    <strong dir="auto">{title}</strong>
                    <span class="hint">{format!("{kind} · {turnout} · ")} <Ago time=created_at /></span>
                </span>
                {badge}
            </a>
        </li>
    }
    .into_any()
}

fn nothing_yet(hive: HiveContext) -> AnyView {
    view! {
        <Empty
            icon=Icon::Chat title="Ask your first question"
            text="Gather what people think and see the themes in it. Then put proposals to a vote."
        >
            <a class="button" href=hive.href("conversations/new")>"Start a conversation"</a>
            {hive.is_admin().then(|| view! { <a class="button" href=hive.href("members")>"Invite people"</a> })}
        </Empty>
    }
    .into_any()
}
