//! Moderation: a list for each status, and the log of who did what.

mod queue;
mod queue_view;

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::comments::Comment;
use waggle_core::live::Scope;
use waggle_core::moderation::{ModerationAction, ModerationEntry, ModerationEvent};
use waggle_core::responses::ResponseStatus;
use waggle_core::rules::Method;

use super::{ConversationContext, proposal};
use crate::api::{self, Done, Load};
use crate::ui::{self, Empty, Icon, NavLink};
use crate::{language, route};

/// What hiding a proposal does to the votes on it, if anything.
pub(super) fn cost_of_hiding(context: ConversationContext) -> Option<&'static str> {
    match (context.is_decide(), context.is_closed()) {
        (true, true) => Some(t!("moderation-vote-is-closed-so")),
        (true, false) if context.voting_began.get() && context.rules.get().method != Method::Quadratic => {
            Some(t!("moderation-leaves-every-ballot"))
        }
        (true, false) if context.voting_began.get() => Some(t!("moderation-its-voters-get-their")),
        _ => None,
    }
}

/// How many responses wait for approval, while any do.
pub(super) fn waiting_badge(context: ConversationContext) -> AnyView {
    let waiting =
        [("/moderation", true), ("/waiting-comments", context.is_decide())].map(|(path, wanted)| {
            Load::<Page<Done>>::new(move || wanted.then(|| api::get(context.api(path))))
                .follow(Scope::Moderation(context.id), |waiting, _: ModerationEvent| waiting.reload())
        });
    let badge = move || {
        let count: usize = waiting.iter().filter_map(|list| list.with(|page| page.items.len())).sum();
        let more = waiting.iter().any(|list| list.with(|page| page.next_cursor.is_some()) == Some(true));
        let text = format!("{count}{}", if more { "+" } else { "" });
        (count > 0).then(|| view! { <span class="badge accent">{text} <span class="visually-hidden">" " {t!("common-waiting")}</span></span> })
    };
    badge.into_any()
}

/// Those that wait for approval, while any do.
fn arguments(context: ConversationContext) -> AnyView {
    let waiting = Load::<Page<Comment>>::all(context.api("/waiting-comments"))
        .follow(Scope::Moderation(context.id), |waiting, _: ModerationEvent| waiting.reload());
    let (all, changed) = (proposal::all(context), Callback::new(move |()| waiting.reload()));
    let row = move |comment: Comment| {
        let id = comment.response_id;
        let on =
            move || all.with(|page| page.items.iter().find(|one| one.id == id).map(|one| one.text.clone()));
        view! { <li class="stack tight"><p class="hint clamp" dir="auto">{on}</p><ul class="arguments">{proposal::argument(context, comment, changed)}</ul></li> }
    };
    view! {
        <section class="stack tight" hidden=move || waiting.items().is_empty()>
            <h2>{t!("moderation-arguments")}</h2>
            <ul class="list"><For each=move || waiting.items() key=|comment| comment.id children=row /></ul>
        </section>
    }
    .into_any()
}

pub(super) fn tab() -> AnyView {
    let context = ConversationContext::current();
    let href = move |list: &str| context.href(&format!("moderate/{list}"));
    let list = move |name: &str| match name {
        "" => route::redirect(href(if context.conversation.read().requires_approval {
            "waiting"
        } else {
            "visible"
        })),
        "waiting" => (
            context.is_decide().then(|| arguments(context)),
            queue_view::list(context, ResponseStatus::Pending),
        )
            .into_any(),
        "visible" => queue_view::list(context, ResponseStatus::Visible),
        "hidden" => queue_view::list(context, ResponseStatus::Hidden),
        "log" => log(context),
        _ => ui::not_found(),
    };
    view! {
        <div class="stack settings">
            <nav class="segments" aria-label=t!("moderation-moderation")>
                <NavLink href=href("waiting") icon=Icon::Clock>{t!("moderation-waiting")}</NavLink>
                <NavLink href=href("visible") icon=Icon::Eye>{t!("moderation-visible")}</NavLink>
                <NavLink href=href("hidden") icon=Icon::Hidden>{t!("moderation-hidden")}</NavLink>
                <NavLink href=href("log") icon=Icon::Document>{t!("moderation-history")}</NavLink>
            </nav>
            {route::switch(5, list)}
        </div>
    }
    .into_any()
}

fn did(name: String, action: ModerationAction) -> AnyView {
    let name = view! { <strong><bdi>{name}</bdi></strong> }.into_any();
    match action {
        ModerationAction::Approved => rich!("moderation-name-approved-this", name),
        ModerationAction::Hid => rich!("moderation-name-hid-this", name),
        ModerationAction::Restored => rich!("moderation-name-restored-this", name),
        ModerationAction::Requeued => rich!("moderation-name-requeued-this", name),
        ModerationAction::Merged => rich!("moderation-name-merged-this", name),
        ModerationAction::Deleted => rich!("moderation-name-deleted-this", name),
    }
}

fn log(context: ConversationContext) -> AnyView {
    let log = Load::<Page<ModerationEntry>>::get(context.api("/moderation/log"))
        .follow(Scope::Moderation(context.id), |log, _: ModerationEvent| log.reload());
    let entry = |ModerationEntry { comment_id, text, action, reason, by, created_at, .. }| {
        view! {
            <li class="stack tight">
                <p class="small">
                    {did(by.map_or_else(|| t!("moderation-deleted-account").to_owned(), |by| by.name), action)} <span class="muted">" · " {language::date_and_time(created_at)}</span>
                    {comment_id.map(|_| view! { " " <span class="badge">{t!("moderation-argument")}</span> })}
                </p>
                <blockquote class="quoted written clamp" dir="auto">{text.unwrap_or_else(|| t!("moderation-text-is-gone").to_owned())}</blockquote>
                {reason.map(|reason| view! { <p class="hint">{t!("moderation-reason-reason", reason)}</p> })}
            </li>
        }
    };
    let list = move |page: Page<ModerationEntry>| {
        if page.items.is_empty() {
            return view! { <Empty icon=Icon::Document title=t!("moderation-nothing-on-record") text=t!("moderation-who-approved-hid-or") /> }
                .into_any();
        }
        view! { <ul class="list">{page.items.into_iter().map(entry).collect_view()}</ul> }.into_any()
    };
    view! { {log.show(list)} {log.more_when_seen()} }.into_any()
}
