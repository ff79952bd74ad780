//! Adds a research report to the context of an open decision or conversation.

use leptos::prelude::*;
use waggle_core::conversations::{Conversation, Phase};
use waggle_core::decisions::Decision;
use waggle_core::escalation::NewCitation;
use waggle_core::research::DocumentId;
use waggle_core::{Page, paths};

use crate::api::{self, Done, Load, Task, session};
use crate::hives::HiveContext;
use crate::ui::{Dialog, Icon, Loading};
use crate::{overview, route};

pub fn cite_button(document: DocumentId) -> AnyView {
    let open = RwSignal::new(false);
    view! {
        <button class="button" on:click=move |_| open.set(true)>{Icon::Link.view()} {t!("log-use-as-context")}</button>
        <Dialog open title=t!("log-add-this-report-to")>{subjects(document)}</Dialog>
    }
    .into_any()
}

fn subjects(document: DocumentId) -> AnyView {
    let (hive, task) = (HiveContext::current(), Task::new());
    let decisions =
        Load::<Page<Decision>>::new(move || Some(api::get(hive.api("/decisions")).query("status", "open")));
    let conversations = Load::<Page<Conversation>>::get(hive.api("/conversations"));
    let row = move |icon, title, kind: &'static str, subject: NewCitation, then: String| {
        let cite = move |_| {
            let then = then.clone();
            task.act(api::post(format!("/api/documents/{document}/cite")).json(&subject), move |_: Done| {
                route::go(&then)
            });
        };
        view! { <li><button class="list-link" on:click=cite>{overview::line(icon, title, kind.into_any(), ().into_any())}</button></li> }
    };
    let list = move || {
        let question = |Decision { id, question, .. }| {
            let subject = NewCitation { decision_id: Some(id), conversation_id: None };
            row(Icon::Question, question, t!("log-open-question"), subject, paths::decision(id))
        };
        let conversation = |Conversation { id, title, .. }| {
            let subject = NewCitation { decision_id: None, conversation_id: Some(id) };
            row(Icon::Map, title, t!("log-conversation"), subject, paths::conversation(hive.id, id, "listen"))
        };
        let me = session::user().map(|user| user.id);
        let is_mine = |talk: &Conversation| {
            talk.phase != Phase::Closed && (hive.is_admin() || Some(talk.created_by) == me)
        };
        let mine = conversations.items().into_iter().filter(is_mine).map(conversation);
        let rows: Vec<_> = decisions.items().into_iter().map(question).chain(mine).collect();
        match rows.is_empty() {
            true if decisions.busy() || conversations.busy() => view! { <Loading /> }.into_any(),
            true => view! { <p>{t!("log-no-question-is-open")}</p> }.into_any(),
            false => view! { <ul class="list">{rows}</ul> }.into_any(),
        }
    };
    view! { <p class="muted">{t!("log-its-title-summary-and")}</p> {list} }.into_any()
}
