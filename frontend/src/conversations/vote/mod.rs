//! The Vote tab: a wallet that stays in view, and a card for each proposal.

mod card;
mod explainer;
mod news;
mod purse;

use std::cmp::Reverse;

use leptos::prelude::*;
use waggle_core::conversations::Electorate;
use waggle_core::responses::ResponseStatus;
use waggle_core::votes::{self, Ballot, Wallet};

use self::purse::Purse;
use super::feed::{Feed, Row};
use super::{ConversationContext, result};
use crate::api::{Load, session};
use crate::ui::{Arrivals, Empty, Icon, Notice, Select};

pub(super) fn tab() -> AnyView {
    let context = ConversationContext::current();
    let state = Memo::new(move |_| {
        let opens = context.rules.get().voting_opens;
        (
            context.is_closed(),
            context.phase.get().check_takes_votes(opens).is_ok(),
            context.viewer.get().elector,
        )
    });
    let content = move || {
        let state = state.get();
        untrack(|| match state {
            (true, ..) => closed(context),
            (false, true, true) => voting(context),
            (false, open, _) => watching(context, open),
        })
    };
    view! { <div class="vote"><div class="stack">{content}</div> {explainer::explainer(context)}</div> }
        .into_any()
}

fn voting(context: ConversationContext) -> AnyView {
    let wallet = Load::get(context.api("/votes"));
    let (feed, purse) = (Feed::new(context, true), Purse::new(context, wallet));
    news::follow(context, wallet, purse);
    let elsewhere = Memo::new(move |_| wallet.with(|wallet: &Wallet| wallet.cast_elsewhere) == Some(true));
    let content = move |elsewhere: bool| {
        if elsewhere {
            return view! { {news::elsewhere(context, wallet)} {proposals(feed, None)} }.into_any();
        }
        view! { {purse.header()} {news::refunds(wallet, feed)} {proposals(feed, Some(purse))} }.into_any()
    };
    wallet.show_once(move || {
        (move || {
            let elsewhere = elsewhere.get();
            untrack(|| content(elsewhere))
        })
        .into_any()
    })
}

fn closed(context: ConversationContext) -> AnyView {
    view! { <Notice>{t!("vote-vote-is-closed")} " " <a href=context.href("result")>{t!("common-see-result")}</a></Notice> {result::audit(context)} }.into_any()
}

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
    view! { <Notice>{reason}</Notice> {proposals(Feed::new(context, true), None)} }.into_any()
}

fn proposals(feed: Feed, purse: Option<Purse>) -> AnyView {
    let (voter, order) = (session::user().map(|user| user.id), RwSignal::new(String::new()));
    // The votes as they were when the order was chosen, so that no card moves from under a thumb.
    let sorted_by = Memo::new(move |_| {
        purse
            .filter(|_| !order.read().is_empty())
            .map_or_else(Ballot::default, |purse| purse.ballot.get_untracked())
    });
    let rows = move || {
        let (mut rows, ballot) = (feed.rows.items(), sorted_by.read());
        rows.retain(|row| row.response.read().status == ResponseStatus::Visible);
        rows.sort_unstable_by_key(|row| {
            (Reverse(ballot.on(row.id)), voter.map(|voter| votes::shuffle_key(voter, row.id)))
        });
        rows
    };
    let ids = move || (feed.rows.asked(), rows().iter().map(|row| row.id.0).collect());
    let arrivals = if purse.is_some() { Arrivals::new(ids) } else { Arrivals::while_in_use(ids) };
    let shown = move || rows().into_iter().filter(move |row| arrivals.shows(row.id));
    let orders = [("", t!("vote-shuffled")), ("mine", t!("vote-my-votes-first"))]
        .map(|(key, text)| (key.to_owned(), text.to_owned()));
    let order =
        purse.map(|_| view! { <Select label=t!("vote-order") value=order options=orders.to_vec() /> });
    let list = move || {
        let cards = view! {
            <ul class="list" aria-label=t!("common-proposals")>
                <For each=shown key=|row: &Row| row.key.clone() children=move |row| card::card(row, purse) />
            </ul>
        };
        view! { {arrivals.around(cards.into_any())} {feed.when_empty(nothing_yet)} }.into_any()
    };
    view! { {feed.filters(Signal::derive(move || shown().count()), order.into_any())} {feed.rows.show_once(list)} }.into_any()
}

fn nothing_yet(context: ConversationContext) -> AnyView {
    view! {
        <Empty icon=Icon::Ballot title=t!("vote-nothing-to-vote-on") text=t!("vote-proposals-appear-here-as")>
            <a class="button" href=context.href("listen")>{t!("vote-make-proposal")}</a>
        </Empty>
    }
    .into_any()
}
