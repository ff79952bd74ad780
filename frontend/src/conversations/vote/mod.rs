//! The Vote tab: a wallet or a meter that stays in view, and a card for each proposal.

mod card;
mod explainer;
mod list;
mod marked;
mod news;
mod purse;
mod ranking;
mod sheet;

use leptos::prelude::*;
use waggle_core::conversations::Electorate;
use waggle_core::rules::Method;

use self::list::List;
use self::marked::Marked;
use self::purse::Purse;
pub(super) use self::{purse::gauge, ranking::ranking, sheet::Sheet};
use super::{ConversationContext, proposal, result};
use crate::api::Load;
use crate::ui::Notice;

pub(super) fn tab() -> AnyView {
    let context = ConversationContext::current();
    let state = Memo::new(move |_| {
        let opens = context.rules.get().voting_opens;
        (
            context.is_closed(),
            context.phase.get().check_takes_votes(opens).is_ok(),
            context.viewer.get().elector,
            context.rules.get(),
        )
    });
    let content = move || {
        let state = state.get();
        untrack(|| match state {
            (true, ..) => closed(context),
            (false, true, true, _) => voting(context),
            (false, open, ..) => watching(context, open),
        })
    };
    view! { <div class="vote"><div class="stack">{content}</div> {explainer::explainer(context)}</div> }
        .into_any()
}

fn voting(context: ConversationContext) -> AnyView {
    let wallet = Load::get(context.api("/votes"));
    let purse = Purse::new(context, wallet);
    let list = List::new(context, Some(purse.ballot));
    let marked = Marked::new(context, list.feed, purse.ballot, wallet);
    news::follow(context, wallet, purse);
    let elsewhere = Memo::new(move |_| wallet.with(|wallet| wallet.cast_elsewhere) == Some(true));
    let (unpriced, method) = (proposal::costs_wait(context), context.rules.get().method);
    let content = move |elsewhere: bool, unpriced: bool| {
        if elsewhere {
            return view! { {news::elsewhere(context, wallet)} {list.view(None)} }.into_any();
        }
        if unpriced {
            return view! { {proposal::costs_notice(context)} {list.view(None)} }.into_any();
        }
        let sheet = purse.sheet(marked.costs());
        let name = Callback::new(move |id| marked.text(id).unwrap_or_default());
        let ranked = (method == Method::Ranked).then(|| ranking(sheet, name));
        view! { {purse.header(sheet)} {news::refunds(wallet, marked)} {list.view(Some(sheet))} {ranked} }
            .into_any()
    };
    wallet.show_once(move || {
        (move || {
            let (elsewhere, unpriced) = (elsewhere.get(), unpriced.get());
            untrack(|| content(elsewhere, unpriced))
        })
        .into_any()
    })
}

fn closed(context: ConversationContext) -> AnyView {
    view! { <Notice>{t!("vote-vote-is-closed")} " " <a href=context.href("result")>{t!("common-see-result")}</a></Notice> {audit(context)} }.into_any()
}

later!(result: fn audit(context: ConversationContext) -> AnyView { result::audit(context) });

/// The proposals without a wallet, and the reason for that.
fn watching(context: ConversationContext, open: bool) -> AnyView {
    let reason = match (open, context.rules.get().electorate) {
        (false, _) => t!("vote-voting-opens-when-facilitator"),
        (true, Electorate::BallotLinks) => {
            t!("vote-this-vote-is-by")
        }
        (true, Electorate::Members) => {
            t!("vote-you-can-read-and")
        }
    };
    view! { <Notice>{reason}</Notice> {List::new(context, None).view(None)} }.into_any()
}
