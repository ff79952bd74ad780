//! A hive's home: what needs me now, what is open, and what was lately decided.

use leptos::prelude::*;
use serde::de::IgnoredAny;
use waggle_core::overview::{Home, Lead};

use crate::api::Load;
use crate::hives::HiveContext;
use crate::log;
use crate::ui::{Empty, Icon, PageHeader};

pub fn page() -> AnyView {
    let hive = HiveContext::current();
    let home = Load::<Home>::get(hive.api("/home")).follow(hive.scope(), |home, _: IgnoredAny| home.reload());
    // Each list is built again only when it changes, so a busy room does not take the focus away.
    let needs_me = Memo::new(move |_| home.with(|home| home.needs_me.clone()).unwrap_or_default());
    let open = Memo::new(move |_| home.with(|home| home.open.clone()).unwrap_or_default());
    let decided = Memo::new(move |_| home.with(|home| home.decided.clone()).unwrap_or_default());
    let is_new =
        Memo::new(move |_| needs_me.read().is_empty() && open.read().is_empty() && decided.read().is_empty());
    let parts = move || {
        if is_new.get() {
            return first_steps(hive);
        }
        let whole_log =
            view! { <a class="button quiet small" href=hive.href("log")>{t!("home-whole-log")}</a> };
        let outcomes = move || {
            or_else(log::rows(decided.get()), decided.read().is_empty(), t!("home-outcomes-will-appear-here"))
        };
        view! {
            {part(t!("home-needs-you"), ().into_any(), (move || leads(needs_me.get(), t!("home-nothing-waits-for-you"))).into_any())}
            {part(t!("home-open"), ().into_any(), (move || leads(open.get(), t!("home-nothing-else-is-under"))).into_any())}
            {part(t!("home-lately-decided"), whole_log.into_any(), outcomes.into_any())}
        }
        .into_any()
    };
    view! {
        <div class="page narrow">
            <PageHeader title=hive.hive.get_untracked().name>
                <a class="button primary" href=hive.href("conversations/new")>{Icon::Plus.view()} {t!("common-new-conversation")}</a>
            </PageHeader>
            {home.show_once(move || parts.into_any())}
        </div>
    }
    .into_any()
}

fn part(title: &'static str, action: AnyView, content: AnyView) -> AnyView {
    view! {
        <section class="stack home-part" aria-label=title><div class="row spread"><h2>{title}</h2>{action}</div>{content}</section>
    }
    .into_any()
}

fn leads(leads: Vec<Lead>, when_empty: &'static str) -> AnyView {
    let row = |lead: Lead| {
        let href = lead.path.clone();
        view! { <li><a class="list-link" href=href>{super::face(lead)}</a></li> }
    };
    let is_empty = leads.is_empty();
    or_else(
        view! { <ul class="list">{leads.into_iter().map(row).collect_view()}</ul> }.into_any(),
        is_empty,
        when_empty,
    )
}

fn or_else(list: AnyView, is_empty: bool, sentence: &'static str) -> AnyView {
    if is_empty { view! { <p class="muted home-empty">{sentence}</p> }.into_any() } else { list }
}

fn first_steps(hive: HiveContext) -> AnyView {
    view! {
        <Empty
            icon=Icon::Hive title=t!("common-ask-your-first-question")
            text=t!("home-what-needs-you-what")
        >
            <a class="button" href=hive.href("conversations/new")>{t!("common-start-conversation")}</a>
            {hive.is_admin().then(|| view! { <a class="button" href=hive.href("members")>{t!("common-invite-people")}</a> })}
        </Empty>
    }
    .into_any()
}
