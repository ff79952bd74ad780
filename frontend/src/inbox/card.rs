//! One question in the inbox, with its answers a tap away and its discussion in a flyout.

use leptos::prelude::*;

use super::answer::Answering;
use super::{Shown, action, detail, manage, status};
use crate::ui::{Dialog, Icon};

pub(super) fn card(shown: Shown) -> AnyView {
    let (first, is_open) = (shown.decision.get_untracked(), shown.is_open());
    let (answering, flyout) = (Answering::new(shown), RwSignal::new(false));
    let label = move || match (shown.decision.read().message_count, is_open.get()) {
        (0, true) => t!("inbox-discuss").to_owned(),
        (0, false) => t!("inbox-details").to_owned(),
        (count, true) => t!("inbox-discuss-count", count),
        (count, false) => t!("inbox-discussion-count", count),
    };
    let title = Memo::new(move |_| shown.decision.read().question.clone());
    view! {
        <li class="card stack decision-card" class:blocking=move || first.blocking && is_open.get() tabindex="-1">
            <div class="decision-top">{status::byline(shown)} {manage::menu(shown)}</div>
            <div class="stack tight">
                <h2 dir="auto">{move || title.get()}</h2>
                {shown.context("muted decision-glimpse")}
            </div>
            {action::panel(shown)}
            {answering.controls(view! {
                <button class="button quiet" type="button" aria-keyshortcuts="d" on:click=move |_| flyout.set(true)>
                    {Icon::Chat.view()} {label}
                </button>
            }.into_any())}
            // These come later than the card, so they stand below its answers.
            {status::away(shown)}
            {first.resolution.is_none().then(|| crate::log::precedents(shown.id))}
            <Dialog open=flyout title=title><div class="stack flyout">{status::byline(shown)} {detail::body(shown, answering)}</div></Dialog>
        </li>
    }
    .into_any()
}
