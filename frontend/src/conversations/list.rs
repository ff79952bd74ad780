//! A hive's conversations, newest first.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::conversations::{Conversation, ConversationEvent, ConversationType};

use crate::api::{self, Load};
use crate::hives::HiveContext;
use crate::language;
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
                true => view! { <p class="muted">{t!("conversation-none-is-archived-conversations")}</p> }
                    .into_any(),
                false => nothing_yet(hive),
            };
        }
        view! { <ul class="list">{page.items.into_iter().map(|item| row(hive, item)).collect_view()}</ul> }
            .into_any()
    };
    view! {
        <div class="page narrow">
            <PageHeader title=t!("conversation-conversations")>
                <button class="button" aria-pressed=move || archived.get().to_string() on:click=move |_| archived.set(!archived.get())>{t!("conversation-show-archived")}</button>
                <a class="button primary" href=hive.href("conversations/new")>{Icon::Plus.view()} {t!("common-new-conversation")}</a>
            </PageHeader>
            {conversations.show(list)}
            {conversations.more_when_seen()}
        </div>
    }
    .into_any()
}

fn row(hive: HiveContext, conversation: Conversation) -> AnyView {
    let (icon, kind) = match conversation.kind {
        ConversationType::Understand => (Icon::Map, t!("common-understand")),
        ConversationType::Decide => (Icon::Ballot, t!("conversation-decide")),
    };
    let (badge, turnout) = (super::phase_badge(&conversation), super::turnout(&conversation));
    let title = conversation.title_in(&language::tag()).to_owned();
    let Conversation { id, created_at, .. } = conversation;
    view! {
        <li>
            <a class="list-link" href=hive.href(&format!("conversations/{id}"))>
                <span class="tile wide-only">{icon.view()}</span>
                <span class="grow stack tight">
                    <strong dir="auto">{title}</strong>
                    <span class="hint">{[kind, &turnout, ""].join(" · ")} <Ago time=created_at /></span>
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
            icon=Icon::Chat title=t!("common-ask-your-first-question")
            text=t!("conversation-gather-what-people-think")
        >
            <a class="button" href=hive.href("conversations/new")>{t!("common-start-conversation")}</a>
            {hive.is_admin().then(|| view! { <a class="button" href=hive.href("members")>{t!("common-invite-people")}</a> })}
        </Empty>
    }
    .into_any()
}
