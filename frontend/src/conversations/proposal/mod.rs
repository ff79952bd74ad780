//! What a proposal has beyond its text: a cost, details, a picture, a link, and the arguments on it.

mod arguments;
mod fields;

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::conversations::ConversationEvent;
use waggle_core::proposals::ProposalSearch;
use waggle_core::responses::{Response, ResponseStatus};

pub(super) use self::arguments::argument;
pub(super) use self::fields::Extras;
use super::{ConversationContext, wording};
use crate::api::{self, Done, Load};
use crate::ui::{self, Notice, Tone};

pub(super) fn search(context: ConversationContext, search: &ProposalSearch) -> api::Request {
    api::post(context.api("/proposal-search")).json(search).read_only()
}

/// Every proposal, kept current.
pub(super) fn all(context: ConversationContext) -> Load<Page<Response>> {
    let all = Load::all(context.api("/responses"));
    all.follow(context.scope(), |all, event| match event {
        // After the first ballot only the arguments change, and a crowd must not read the list again for each.
        ConversationEvent::ResponseUpdated { response } => all.update(|page: &mut Page<Response>| {
            page.items
                .iter_mut()
                .filter(|one| one.id == response.id)
                .for_each(|one| *one = (*response).clone())
        }),
        ConversationEvent::ResponseCreated { .. }
        | ConversationEvent::ResponseRemoved { .. }
        | ConversationEvent::ResponsesChanged => all.reload(),
        _ => {}
    })
}

/// Whether a cost keeps the vote from opening.
pub(super) fn costs_wait(context: ConversationContext) -> Memo<bool> {
    // The first ballot fixes the costs, so a crowd does not ask again with each new argument.
    let may_wait = Memo::new(move |_| context.rules.get().funds.is_some() && !context.voting_began.get());
    let one = Load::<Page<Done>>::new(move || {
        let unconfirmed = ProposalSearch { unconfirmed: true, ..ProposalSearch::default() };
        may_wait.get().then(|| search(context, &unconfirmed).query("limit", "1"))
    })
    .follow(context.scope(), |one, event| {
        if let ConversationEvent::ResponseCreated { .. }
        | ConversationEvent::ResponseUpdated { .. }
        | ConversationEvent::ResponseRemoved { .. }
        | ConversationEvent::ResponsesChanged = event
        {
            one.reload();
        }
    });
    Memo::new(move |_| one.with(|page| !page.items.is_empty()) == Some(true))
}

/// How many costs keep the vote from opening.
pub(super) fn unconfirmed(context: ConversationContext, all: Load<Page<Response>>) -> usize {
    let waits = |one: &&Response| one.status == ResponseStatus::Visible && !one.cost_confirmed;
    context
        .rules
        .get()
        .funds
        .and_then(|_| all.with(|page| page.items.iter().filter(waits).count()))
        .unwrap_or(0)
}

pub(super) fn costs_notice(context: ConversationContext) -> AnyView {
    let link =
        context.is_facilitator().then(|| ui::link(context.href("costs"), t!("proposal-confirm-costs")));
    view! { <Notice tone=Tone::Warning>{t!("proposal-costs-wait")} " " {link}</Notice> }.into_any()
}

pub(super) fn cost(context: ConversationContext, response: RwSignal<Response>) -> AnyView {
    let line = Memo::new(move |_| {
        let (rules, one) = (context.rules.get(), response.read());
        let amount = wording::money(rules, rules.funds.and(one.cost)?);
        Some(if one.cost_confirmed { t!("proposal-costs", amount) } else { t!("proposal-may-cost", amount) })
    });
    (move || line.get().map(|line| view! { <p class="cost number">{line}</p> })).into_any()
}

/// It is folded, and built only when it is opened, since a ballot may hold hundreds.
pub(super) fn more(context: ConversationContext, response: RwSignal<Response>) -> AnyView {
    let (open, count) = (RwSignal::new(false), Memo::new(move |_| response.read().comment_count));
    let about =
        Memo::new(move |_| response.with(|one| (one.picture.clone(), one.details.clone(), one.link.clone())));
    let label = move || match about.get() {
        (None, None, None) => t!("proposal-arguments", count = count.get()),
        _ => t!("proposal-details-and-arguments", count = count.get()),
    };
    let described = move || {
        let (picture, details, link) = about.get();
        view! {
            {picture.map(|address| view! { <img class="proposal-picture" src=address alt=t!("proposal-picture") /> })}
            {details.into_iter().chain(link).map(|text| view! { <p class="written small" dir="auto">{ui::linked(&text)}</p> }).collect_view()}
        }
    };
    let content = move || {
        open.get().then(|| view! { <div class="stack">{described} {untrack(|| arguments_on(context, response, count))}</div> })
    };
    view! { <details class="proposal-more" on:toggle=move |_| _ = (!open.get()).then(|| open.set(true))><summary class="hint">{label}</summary> {content}</details> }.into_any()
}

later!(writing: fn arguments_on(context: ConversationContext, proposal: RwSignal<Response>, count: Memo<i64>) -> AnyView {
    arguments::list(context, proposal, count)
});
