//! The Listen tab: the composer on one side, and the live feed on the other.

mod bulk;
mod composer;
mod dialogs;
mod item;
mod linked_report;

use leptos::prelude::*;
use waggle_core::conversations::Phase;

use self::dialogs::Dialogs;
use super::feed::Feed;
use super::{ConversationContext, proposal};
use crate::api::Task;
use crate::ui::{Empty, Icon, Notice};

pub(super) fn tab() -> AnyView {
    let context = ConversationContext::current();
    let feed = Feed::new(context, None);
    let (dialogs, task) = (Dialogs::new(feed), Task::new());
    feed.keep_counts();
    feed.hear_of_declined();
    let list = move || {
        let rows = view! {
            <ul class="list feed">
                <For each=move || feed.shown() key=|row| row.key.clone() children=move |row| item::item(row, feed, dialogs, task) />
            </ul>
        };
        view! {
            {feed.arrivals.around(rows.into_any())}
            {feed.when_empty(nothing_yet)}
            {feed.rows.more_when_seen()}
        }
        .into_any()
    };
    let archived = Memo::new(move |_| context.conversation.read().archived);
    let is_fixed = Memo::new(move |_| context.voting_began.get() && !context.rules.get().is_plain());
    let costs_wait = context.is_facilitator().then(|| proposal::costs_wait(context));
    let unpriced =
        move || (!context.is_closed() && costs_wait?.get()).then(|| proposal::costs_notice(context));
    let writing = move || match context.phase.get() {
        _ if archived.get() => ().into_any(),
        Phase::ListenOpen if is_fixed.get() => no_more_writing(context, Phase::VoteOpen),
        Phase::ListenOpen => untrack(|| composer::composer(context, feed)),
        phase => no_more_writing(context, phase),
    };
    view! {
        <div class="listen">
            <div class="stack listen-side">{linked_report::card(context)} {unpriced} {writing} {composer::unsent(context, feed)}</div>
            <section class="stack" aria-label=if context.is_decide() { t!("common-proposals") } else { t!("common-responses") }>
                {feed.filters(Signal::derive(move || feed.shown().len()), ().into_any())}
                {feed.rows.show_once(list)}
            </section>
        </div>
        {dialogs.view()}
    }
    .into_any()
}

fn no_more_writing(context: ConversationContext, phase: Phase) -> AnyView {
    let (text, tab, link) = match (phase, context.is_decide()) {
        (Phase::Closed, _) => (t!("listen-this-conversation-is-closed"), "result", t!("common-see-result")),
        (_, true) => (t!("listen-proposals-are-in-and"), "vote", t!("common-go-to-vote")),
        (_, false) => (t!("listen-responses-are-in"), "understand", t!("listen-say-which-you-agree")),
    };
    view! { <Notice>{text} " " <a href=context.href(tab)>{link}</a></Notice> }.into_any()
}

fn nothing_yet(context: ConversationContext) -> AnyView {
    if context.viewer.get().guest && context.conversation.read().response_count > 0 {
        return view! { <Empty icon=Icon::Lock title=t!("listen-nothing-to-read-here") text=super::not_for_guests() /> }.into_any();
    }
    let title = t!("listen-none-yet", kind = super::noun(context.kind));
    let text = if context.phase.get() == Phase::ListenOpen {
        t!("listen-write-first-one-what")
    } else {
        t!("listen-nobody-wrote-one-while")
    };
    let share = context
        .is_facilitator()
        .then(|| view! { <a class="button" href=context.href("share")>{t!("listen-share-link")}</a> });
    view! { <Empty icon=Icon::Chat title text>{share}</Empty> }.into_any()
}
