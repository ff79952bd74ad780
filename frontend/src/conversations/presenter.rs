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
use super::{ConversationContext, phase};
use crate::api::{self, Done, Load, Task};
use crate::language;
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
            view! { <Empty icon=Icon::Map title=t!("facilitate-nothing-here-yet") text=t!("facilitate-what-you-write-appears") /> }.into_any()
        }
    }
    };
    let deadline = Memo::new(move |_| conversation.read().closes_at.filter(|_| !context.is_closed()));
    let countdown = |until| view! { <div><dt>{t!("facilitate-closes-in")}</dt><dd><Countdown until /></dd><dd class="deadline">{ui::deadline(until)}</dd></div> };
    view! {
        <div class="presenter">
            <header class="row">
                <h1 class="grow" dir="auto">{move || conversation.read().title_in(&language::tag()).to_owned()}</h1>
                {language::picker()}
                {move || phase::next_step(context)}
                <button class="button quiet small wide-only" on:click=|_| toggle_full_screen()>{Icon::Screen.view()} {t!("facilitate-full-screen")}</button>
                <a class="button quiet small" href=context.href("listen")>{Icon::Close.view()} {t!("facilitate-leave")}</a>
            </header>
            <div class="presenter-stage" class:decided=move || decided.get()>{stage}</div>
            <div class="stack">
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
    let (people, count, said) = match conversation.kind {
        ConversationType::Understand => {
            (t!("facilitate-taking-part"), conversation.participant_count, t!("common-responses"))
        }
        ConversationType::Decide => {
            (t!("facilitate-voters"), conversation.voter_count, t!("common-proposals"))
        }
    };
    vec![ui::figure(people, count), ui::figure(said, conversation.response_count)]
}

/// For as long as there are too few texts for a map.
fn latest_texts() -> AnyView {
    let feed = Feed::new(ConversationContext::current(), None);
    let texts = move || {
        let responses = feed.rows.items().into_iter().map(|row| row.response.get());
        let shown = responses.filter(|response| response.status == ResponseStatus::Visible).take(LATEST);
        shown.map(|response| view! { <li class="card"><p class="written clamp" dir="auto">{response.text_in(&language::tag()).to_owned()}</p></li> }).collect_view()
    };
    view! { <ul class="stack presenter-texts" aria-label=t!("facilitate-latest-texts")>{texts}</ul> }
        .into_any()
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
            Some((_, true)) if members_vote => t!("facilitate-you-can-vote-there"),
            _ if slips.with(|slips| slips.issued > slips.voided) == Some(true) => {
                t!("facilitate-to-vote-scan-your")
            }
            _ if members_vote => t!("facilitate-members-vote-with-their"),
            _ => t!("facilitate-voting-takes-personal-slip"),
        }
    };
    let code = move || {
        match link.get() {
        Some((url, _)) => view! {
            <QrCode url=url.clone() />
            <p class="centred"><strong>{t!("facilitate-scan-to-take-part")}</strong> " " {how_to_vote} <br /> <code class="hint written">{url.clone()}</code></p>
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
        <button class="button primary large" on:click=create>{t!("common-create-guest-link")}</button>
        <Dialog open=asking title=t!("facilitate-how-will-people-vote")>
            <p class="muted">
                {rich!("facilitate-guest-link-lets-people", slips = ui::link(context.href("share"), t!("facilitate-personal-ballot-slips")))}
            </p>
            {share::new_link(context, links, task)}
        </Dialog>
    }
    .into_any()
}
