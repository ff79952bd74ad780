//! A decision in full: in the inbox's flyout, and as the page at `/decisions/{id}`.

use leptos::prelude::*;
use waggle_core::decisions::{Decision, DecisionEvent};

use super::answer::Answering;
use super::list::AWAY_CHECK;
use super::{Decisions, Shown, action, history, manage, status, thread};
use crate::api::{self, Load};
use crate::hives::{self, HiveContext};
use crate::ui::{Icon, PageHeader};
use crate::{browser, route};

pub(super) fn body(shown: Shown, answering: Answering) -> AnyView {
    view! {
        {shown.context("decision-context")}
        {action::panel(shown)}
        {crate::log::precedents(shown.id)}
        {thread::discussion(shown)}
        {status::away(shown)}
        <section class="stack decision-answer"><h2>{t!("inbox-answer")}</h2> {answering.controls(().into_any())}</section>
    }
    .into_any()
}

/// The address names no hive, so the decision is read first to learn which it is in.
pub fn page() -> AnyView {
    route::switch(1, |id| {
        let first = Load::<Decision>::get(format!("/api/decisions/{}", browser::encode(id)));
        let inside =
            |first: Decision| hives::inside(&first.hive_id.to_string(), move || in_hive(first.clone()));
        first.show(inside)
    })
}

fn in_hive(first: Decision) -> AnyView {
    let (hive, id) = (HiveContext::current(), first.id);
    let latest = Load::<Decision>::get(format!("/api/decisions/{id}")).follow(
        hive.scope(),
        move |latest, event: DecisionEvent| {
            if event.decision_id() == id {
                latest.reload();
            }
        },
    );
    browser::every(AWAY_CHECK, move || latest.reload());
    let decision = Memo::new(move |_| latest.value().unwrap_or_else(|| first.clone()));
    let question = Memo::new(move |_| decision.read().question.clone());
    let shown = Shown { id, decision, refresh: UnsyncCallback::new(move |()| latest.reload()) };
    view! {
        <div class="page narrow decision-page">
            <div><a class="button quiet small" href=hive.href("inbox")>{Icon::Back.view()} {t!("common-inbox")}</a></div>
            <div class="stack">
                <div class="decision-top">{status::byline(shown)} {manage::menu(shown)}</div>
                {move || view! { <PageHeader title=question.get() /> }}
            </div>
            {body(shown, Answering::new(shown))}
            {follow_ups(hive, shown)}
        </div>
    }
    .into_any()
}

fn follow_ups(hive: HiveContext, shown: Shown) -> AnyView {
    let request = move || Some(api::get(hive.api("/decisions")).query("parentId", &shown.id.to_string()));
    let children =
        Decisions::new(request).follow(hive.scope(), |children, _: DecisionEvent| children.reload());
    let section = |items| view! { <section class="stack"><h2>{t!("inbox-follow-ups")}</h2> {history::rows(items)}</section> };
    (move || Some(children.items()).filter(|items| !items.is_empty()).map(section)).into_any()
}
