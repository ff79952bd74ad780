//! The view for a projector: the QR code, the live map, turnout, the countdown, and at last the result.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::conversations::{Conversation, ConversationType, Electorate};
use waggle_core::guests::GuestLink;

use super::result::Outcome;
use super::share::localhost_warning;
use super::understand::LiveMap;
use super::{ConversationContext, noun, phase};
use crate::api::{self, Done, Load, Task};
use crate::logic::words::capitalised;
use crate::ui::{self, Countdown, Empty, Icon, QrCode};

pub(super) fn page() -> AnyView {
    let context = ConversationContext::current();
    let conversation = context.conversation;
    let decided = Memo::new(move |_| context.is_decide() && context.is_closed());
    let anything_said = Memo::new(move |_| conversation.read().response_count > 0);
    let stage = move || {
        match (decided.get(), anything_said.get()) {
        (true, _) => view! { <Outcome /> }.into_any(),
        (false, true) => view! { <LiveMap /> }.into_any(),
        (false, false) => {
            view! { <Empty icon=Icon::Map title="Scan the code to take part" text="What you write appears here, grouped by theme." /> }.into_any()
        }
    }
    };
    let deadline = Memo::new(move |_| conversation.read().closes_at.filter(|_| !context.is_closed()));
    let countdown = |until| view! { <div><dt>"Closes in"</dt><dd><Countdown until /></dd></div> };
    view! {
        <div class="presenter">
            <header class="row">
                <h1 class="grow" dir="auto">{move || conversation.read().title.clone()}</h1>
                {move || phase::next_step(context)}
                <button class="button quiet small wide-only" on:click=|_| toggle_full_screen()>{Icon::Screen.view()} "Full screen"</button>
                <a class="button quiet small" href=context.href("listen")>{Icon::Close.view()} "Leave"</a>
            </header>
            <div class="presenter-stage" class:decided=move || decided.get()>{stage}</div>
            <div class="stack presenter-side">
                {move || (!context.is_closed()).then(|| untrack(|| way_in(context)))}
                <dl class="figures">{move || turnout(&conversation.read())} {move || deadline.get().map(countdown)}</dl>
            </div>
        </div>
    }
    .into_any()
}

fn toggle_full_screen() {
    match document().document_element() {
        Some(page) if document().fullscreen_element().is_none() => _ = page.request_fullscreen(),
        _ => document().exit_fullscreen(),
    }
}

fn turnout(conversation: &Conversation) -> Vec<AnyView> {
    let said = format!("{}s", capitalised(noun(conversation.kind)));
    let people = match conversation.kind {
        ConversationType::Understand => ("Taking part", conversation.participant_count),
        ConversationType::Decide => ("Voters", conversation.voter_count),
    };
    vec![ui::figure(people.0, people.1), ui::figure(&said, conversation.response_count)]
}

fn way_in(context: ConversationContext) -> AnyView {
    let (links, task) = (Load::<Page<GuestLink>>::get(context.api("/guest-links")), Task::new());
    let create = move |_| task.act(api::post(context.api("/guest-links")), move |_: Done| links.reload());
    links.show(move |page| {
        let Some(GuestLink { url, allow_voting, .. }) = page.items.into_iter().next() else {
            return view! { <button class="button primary large" on:click=create>"Create a guest link"</button> }.into_any();
        };
        let votes_here = allow_voting && context.rules.get().electorate == Electorate::Members;
        let by_slip = (context.is_decide() && !votes_here).then_some(" To vote, scan your own slip.");
        view! {
            <QrCode url=url.clone() />
            <p class="centred"><strong>"Scan to take part."</strong> {by_slip} <br /> <code class="hint written">{url.clone()}</code></p>
            {localhost_warning(&url)}
        }
        .into_any()
    })
}
