//! The view for a projector: the QR code, the live map, turnout, the countdown, and at last the result.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::conversations::{Conversation, ConversationType, Electorate};
use waggle_core::guests::{BallotLinks, GuestLink};
use waggle_core::responses::ResponseStatus;

use super::feed::Feed;
use super::result::Outcome;
use super::share::{self, localhost_warning};
use super::understand::LiveMap;
use super::{ConversationContext, noun, phase};
use crate::api::{self, Done, Load, Task};
use crate::logic::words::capitalised;
use crate::ui::{self, Countdown, Dialog, Empty, Icon, QrCode};

const LATEST: usize = 4;

pub(super) fn page() -> AnyView {
    let context = ConversationContext::current();
    let conversation = context.conversation;
    let decided = Memo::new(move |_| context.is_decide() && context.is_closed());
    let anything_said = Memo::new(move |_| conversation.read().response_count > 0);
    let stage = move || {
        match (decided.get(), anything_said.get()) {
        (true, _) => view! { <Outcome /> }.into_any(),
        (false, true) => view! { <LiveMap meanwhile=latest_texts /> }.into_any(),
        (false, false) => {
            view! { <Empty icon=Icon::Map title="Nothing here yet" text="What you write appears here, grouped by theme." /> }.into_any()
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

/// For as long as there are too few texts for a map.
fn latest_texts() -> AnyView {
    let feed = Feed::new(ConversationContext::current(), false);
    let texts = move || {
        let responses = feed.rows.items().into_iter().map(|row| row.response.get());
        let shown = responses.filter(|response| response.status == ResponseStatus::Visible).take(LATEST);
        shown.map(|response| view! { <li class="card"><p class="written clamp" dir="auto">{response.text}</p></li> }).collect_view()
    };
    view! { <ul class="stack presenter-texts" aria-label="The latest texts">{texts}</ul> }.into_any()
}

fn way_in(context: ConversationContext) -> AnyView {
    let links = Load::<Page<GuestLink>>::get(context.api("/guest-links")).polled();
    let slips = Load::<BallotLinks>::new(move || {
        context.is_decide().then(|| api::get(context.api("/ballot-links?limit=1")))
    })
    .polled();
    let link = Memo::new(move |_| {
        let best = links.items().into_iter().min_by_key(|link| !link.allow_voting);
        best.map(|link| (link.url, link.allow_voting))
    });
    let how_to_vote = move || {
        let members_vote = context.rules.get().electorate == Electorate::Members;
        match link.get() {
            _ if !context.is_decide() => "",
            Some((_, true)) if members_vote => "You can vote there too.",
            _ if slips.with(|slips| slips.issued > slips.voided) == Some(true) => {
                "To vote, scan your own slip."
            }
            _ if members_vote => "Members vote with their accounts.",
            _ => "Voting takes a personal slip, which has yet to be handed out.",
        }
    };
    let code = move || {
        match link.get() {
        Some((url, _)) => view! {
            <QrCode url=url.clone() />
            <p class="centred"><strong>"Scan to take part."</strong> " " {how_to_vote} <br /> <code class="hint written">{url.clone()}</code></p>
            {localhost_warning(&url)}
        }
        .into_any(),
        None => view! { <p class="centred"><strong>{how_to_vote}</strong></p> {untrack(|| create_link(context, links))} }.into_any(),
    }
    };
    links.show_once(move || code.into_any())
}

fn create_link(context: ConversationContext, links: Load<Page<GuestLink>>) -> AnyView {
    let (asking, task) = (RwSignal::new(false), Task::new());
    let create = move |_| match context.is_decide() {
        true => asking.set(true),
        false => task.act(api::post(context.api("/guest-links")), move |_: Done| links.reload()),
    };
    view! {
        <button class="button primary large" on:click=create>"Create a guest link"</button>
        <Dialog open=asking title="How will people vote?">
            <p class="muted">
                "A guest link lets people read and propose. For one vote each, also hand out "
                <a href=context.href("share")>"personal ballot slips"</a> "."
            </p>
            {share::new_link(context, links, task)}
        </Dialog>
    }
    .into_any()
}
