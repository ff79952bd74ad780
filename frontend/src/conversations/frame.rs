//! A conversation's heading and tabs, around the tab that the address names.

use leptos::prelude::*;
use waggle_core::conversations::Phase;
use waggle_core::ids::ConversationId;

use super::{ConversationContext, guests, listen, phase, result, tools, understand, vote};
use crate::ui::{self, Icon, NavLink, Notice, Tabs};
use crate::{browser, language, route};

pub(super) fn page() -> AnyView {
    let context = ConversationContext::current();
    let archived = Memo::new(move |_| context.conversation.read().archived);
    let notice = || view! { <div class="no-print"><Notice>{t!("conversation-this-conversation-is-archived")}</Notice></div> };
    view! {
        <div class="page conversation">
            {heading(context)}
            {move || archived.get().then(notice)}
            {rounds(context)}
            <Tabs label=t!("conversation-conversation")>
                <NavLink href=context.href("listen") icon=Icon::Chat>{t!("conversation-listen")}</NavLink>
                <NavLink href=context.href("understand") icon=Icon::Map>{t!("common-understand")}</NavLink>
                {context.is_decide().then(|| view! { <NavLink href=context.href("vote") icon=Icon::Ballot>{t!("conversation-vote")}</NavLink> })}
                <NavLink href=context.href("result") icon=Icon::Chart>{t!("conversation-result")}</NavLink>
            </Tabs>
            {route::switch(4, move |name| tab(context, name))}
        </div>
    }
    .into_any()
}

/// The way to the round before, and to the next.
fn rounds(context: ConversationContext) -> AnyView {
    let around = Memo::new(move |_| {
        context.conversation.with(|own| (own.round, own.previous_round_id, own.next_round_id))
    });
    let link = move |id: ConversationId, label| {
        guests::admit_to_round(context.id, id);
        ui::link(context.href("").replace(&context.id.to_string(), &id.to_string()), label)
    };
    let notice = move || {
        let (round, previous, next) = around.get();
        previous.or(next)?;
        let (previous, next) = (
            previous.map(|id| link(id, t!("conversation-last-round"))),
            next.map(|id| link(id, t!("conversation-next-round"))),
        );
        let words = language::say(&waggle_core::phrase!("count-round", round = round));
        Some(
            view! { <div class="no-print"><Notice><span class="row">{words} {next} {previous}</span></Notice></div> },
        )
    };
    notice.into_any()
}

fn tab(context: ConversationContext, name: &str) -> AnyView {
    match name {
        "" => route::redirect(context.href(first_tab(context))),
        "listen" => listen_tab(),
        "understand" => understand::tab(),
        "vote" if context.is_decide() => vote::tab(),
        "result" => result_tab(),
        _ => tools::tab(context, name),
    }
}

later!(writing: fn listen_tab() -> AnyView { listen::tab() });
later!(result: fn result_tab() -> AnyView { result::tab() });

/// Where there is most to do for someone who has just arrived.
fn first_tab(context: ConversationContext) -> &'static str {
    let conversation = context.conversation.get();
    let (viewer, anything_said) = (context.viewer.get(), conversation.response_count > 0);
    let may_vote =
        viewer.elector && conversation.phase.check_takes_votes(conversation.rules.voting_opens).is_ok();
    match (conversation.phase, context.is_decide()) {
        (Phase::Closed, _) => "result",
        (Phase::VoteOpen, true) => "vote",
        (_, true) if viewer.elector && guests::has_ballot_link(context.id) => "vote",
        (Phase::VoteOpen, false) => "understand",
        (Phase::ListenOpen, true) if viewer.guest && anything_said && may_vote => "vote",
        (Phase::ListenOpen, false) if viewer.guest && anything_said => "understand",
        (Phase::ListenOpen, _) => "listen",
    }
}

fn heading(context: ConversationContext) -> AnyView {
    let conversation = context.conversation;
    let title = Memo::new(move |_| conversation.read().title_in(&language::tag()).to_owned());
    Effect::new(move || browser::set_title(&title.get()));
    let deadline = Memo::new(move |_| conversation.read().closes_at.filter(|_| !context.is_closed()));
    let countdown = |until| view! { <span class="badge">{Icon::Clock.view()} {rich!("conversation-closes-in-countdown", countdown = ui::countdown(until))}</span> {ui::deadline(until)} };
    view! {
        <header class="page-header no-print">
            <div class="stack tight grow">
                <h1 dir="auto">{move || title.get()}</h1>
                {description(Memo::new(move |_| conversation.read().description_in(&language::tag()).unwrap_or_default().to_owned()))}
                <div class="row hint conversation-facts">
                    {move || super::phase_badge(&conversation.read())}
                    {move || deadline.get().map(countdown)}
                    {conversation.read_untracked().imported.then(|| view! { <span class="badge">{t!("conversation-imported-election")}</span> })}
                    <span>{move || super::turnout(&conversation.read())}</span>
                    {move || context.is_facilitator().then(|| phase::next_step(context))}
                </div>
            </div>
            {move || context.is_facilitator().then(|| untrack(|| tools::links(context)))}
        </header>
    }
    .into_any()
}

/// A long description starts folded, so that a phone shows something to do on its first screen.
fn description(text: Memo<String>) -> AnyView {
    const SHORT: usize = 200;
    let unfolded = RwSignal::new(false);
    let long = move || text.with(|text| text.chars().count() > SHORT || text.lines().count() > 3);
    let label =
        move || if unfolded.get() { t!("conversation-show-less") } else { t!("conversation-read-more") };
    view! {
        <p class="muted written conversation-description" class:clamp=move || long() && !unfolded.get() dir="auto">
            {move || text.get()}
        </p>
        {move || long().then(|| view! { <div><button class="link small" on:click=move |_| unfolded.set(!unfolded.get())>{label}</button></div> })}
    }
    .into_any()
}
