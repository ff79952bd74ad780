//! A decision's discussion: the timeline, and the composer under it.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::decisions::{DecisionEvent, DecisionMessage, DiscussionSide, NewDecisionMessage};

use super::{Shown, answer};
use crate::api::{self, Done, Load, Task};
use crate::browser::Draft;
use crate::hives::HiveContext;
use crate::ui::{self, Ago, Confirm, Form, Icon, Notice, Submit, TextArea, Tone};

type Messages = Load<Page<DecisionMessage>>;

pub(super) fn discussion(shown: Shown) -> AnyView {
    let hive = HiveContext::current();
    let messages =
        Messages::all(shown.api("/messages")).follow(hive.scope(), move |messages, event: DecisionEvent| {
            if event.decision_id() == shown.id {
                messages.reload();
            }
        });
    let timeline = messages.show_once(move || {
        view! { <ol class="timeline" aria-live="polite"><For each=move || messages.items() key=|message| (message.id, message.removed_by_name.is_some()) children=entry /></ol> }
            .into_any()
    });
    let (is_open, draft) = (shown.is_open(), Draft::new(&format!("discussion:{}", shown.id)));
    let long = move || {
        view! {
            <Notice tone=Tone::Warning>
                {rich!("inbox-this-has-gone-many", moving = ui::link(hive.href("rooms"), t!("inbox-moving-to-room")))}
            </Notice>
        }
    };
    view! {
        <section class="stack" aria-label=t!("inbox-discussion")>
            {timeline}
            {move || (is_open.get() && shown.decision.read().soft_cap_reached).then(long)}
            {move || if is_open.get() { Some(untrack(|| composer(shown, messages, draft))) } else { answer::unsent(draft) }}
        </section>
    }
    .into_any()
}

fn entry(message: DecisionMessage) -> AnyView {
    let DecisionMessage {
        id, decision_id, author_name, author_kind, body, removed_by_name, created_at, ..
    } = message;
    let remove = move |_| {
        let consequence = t!("inbox-its-place-stays-and");
        Confirm {
            title: t!("inbox-remove-this-message").into(),
            consequence,
            action: t!("inbox-remove-message"),
        }
        .then(move || api::delete(format!("/api/decisions/{decision_id}/messages/{id}")).fire());
    };
    let remove = (removed_by_name.is_none() && HiveContext::current().is_admin()).then(|| {
        view! { <button class="button quiet square small" aria-label=t!("inbox-remove-this-message-label") on:click=remove>{Icon::Trash.view()}</button> }
    });
    let words = match removed_by_name {
        Some(name) => view! { <p class="hint tombstone">{t!("inbox-removed-by-name", name)}</p> }.into_any(),
        None => view! { <p class="written" dir="auto">{ui::linked(&body)}</p> }.into_any(),
    };
    let agent = author_kind == DiscussionSide::Daemon;
    let face = match agent {
        true => view! { <span class="avatar machine">{Icon::Agent.view()}</span> }.into_any(),
        false => ui::avatar(&author_name),
    };
    view! {
        <li>
            {face}
            <div class="grow">
                <p class="row small">
                    <strong dir="auto">{author_name}</strong>
                    {agent.then(|| view! { <span class="badge">{t!("common-agent")}</span> })}
                    <span class="muted"><Ago time=created_at /></span>
                </p>
                {words}
            </div>
            {remove}
        </li>
    }
    .into_any()
}

fn composer(shown: Shown, messages: Messages, draft: Draft) -> AnyView {
    let task = Task::new();
    let send = move || {
        let message = NewDecisionMessage { body: draft.text.get(), seen_message_id: None };
        task.run(api::post(shown.api("/messages")).json(&message), move |_: Done| {
            draft.sent(&message.body);
            messages.reload();
            shown.refresh.run(());
        });
    };
    view! {
        <Form task on_submit=send>
            <TextArea label=t!("inbox-message-to-agent") placeholder=t!("inbox-ask-what-it-means") value=draft.text required=true />
            <Submit task label=t!("common-send") plain=true><p class="hint grow">{t!("inbox-message-does-not-answer")}</p></Submit>
        </Form>
    }
    .into_any()
}
