//! The Vote tab: a wallet or a meter that stays in view, and a card for each proposal.

mod card;
mod explainer;
mod news;
mod purse;
mod ranking;
mod sheet;

use std::cmp::Reverse;

use leptos::prelude::*;
use waggle_core::conversations::Electorate;
use waggle_core::ids::ResponseId;
use waggle_core::money::Money;
use waggle_core::responses::{Response, ResponseStatus};
use waggle_core::rules::{Method, Rules};
use waggle_core::votes::{self, Ballot, Costs, Wallet};

use self::purse::Purse;
pub(super) use self::{purse::gauge, ranking::ranking, sheet::Sheet};
use super::feed::{Feed, Row};
use super::{ConversationContext, proposal, result, wording};
use crate::api::{Load, session};
use crate::ui::{Arrivals, Empty, Icon, Notice, Select};
use crate::{language, route};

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
    let (feed, purse) = (Feed::new(context, true), Purse::new(context, wallet));
    news::follow(context, wallet, purse);
    let elsewhere = Memo::new(move |_| wallet.with(|wallet: &Wallet| wallet.cast_elsewhere) == Some(true));
    // A search narrows the feed, while the meter and the ranking speak of the whole ballot.
    let (all, rules) = (proposal::all(context, !context.rules.get().is_plain()), context.rules.get());
    let costs =
        Memo::new(move |_| all.items().iter().filter_map(|one| Some((one.id, one.cost?))).collect::<Costs>());
    let name = Callback::new(move |id: ResponseId| {
        let text = |one: &Response| one.text_in(&language::tag()).to_owned();
        all.with(|page| page.items.iter().find(|one| one.id == id).map(text)).flatten().unwrap_or_default()
    });
    let unpriced = Memo::new(move |_| proposal::unconfirmed(context, all) > 0);
    let content = move |elsewhere: bool, unpriced: bool| {
        if elsewhere {
            return view! { {news::elsewhere(context, wallet)} {proposals(feed, None)} }.into_any();
        }
        if unpriced {
            return view! { {proposal::costs_notice(context)} {proposals(feed, None)} }.into_any();
        }
        let sheet = purse.sheet(costs);
        let ranked = (rules.method == Method::Ranked).then(|| ranking(sheet, name));
        view! { {purse.header(sheet)} {news::refunds(wallet, feed)} {proposals(feed, Some(sheet))} {ranked} }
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

fn proposals(feed: Feed, sheet: Option<Sheet>) -> AnyView {
    let (rules, dearest) = (ConversationContext::current().rules.get(), route::filter("cost"));
    let (voter, order) = (session::user().map(|user| user.id), RwSignal::new(String::new()));
    // The votes as they were when the order was chosen, so that no card moves from under a thumb.
    let sorted_by = Memo::new(move |_| {
        sheet
            .filter(|_| !order.read().is_empty())
            .map_or_else(Ballot::default, |sheet| sheet.ballot.get_untracked())
    });
    let rows = move || {
        let (mut rows, ballot) = (feed.rows.items(), sorted_by.read());
        let most = Money::typed(&dearest.read()).filter(|_| rules.funds.is_some());
        rows.retain(|row| {
            row.response.with(|one| {
                one.status == ResponseStatus::Visible && most.is_none_or(|most| one.cost <= Some(most))
            })
        });
        rows.sort_unstable_by_key(|row| match rules.method {
            // Motions are an agenda, in which one may lean on the last.
            Method::Motion => (Reverse(0), Some(row.response.read().number as u64)),
            method => {
                let mark =
                    ballot.get(row.id).map_or(0, |n| if method == Method::Ranked { i64::MAX - n } else { n });
                (Reverse(mark), voter.map(|voter| votes::shuffle_key(voter, row.id)))
            }
        });
        rows
    };
    let filtered =
        Memo::new(move |before: Option<&u32>| dearest.with(|_| before.map_or(0, |count| count + 1)));
    let ids =
        move || (feed.rows.asked().wrapping_add(filtered.get()), rows().iter().map(|row| row.id.0).collect());
    let arrivals = if sheet.is_some() { Arrivals::new(ids) } else { Arrivals::while_in_use(ids) };
    let shown = move || rows().into_iter().filter(move |row| arrivals.shows(row.id));
    let orders = [("", t!("vote-shuffled")), ("mine", t!("vote-my-votes-first"))]
        .map(|(key, text)| (key.to_owned(), text.to_owned()));
    let order = sheet
        .filter(|_| rules.method != Method::Motion)
        .map(|_| view! { <Select label=t!("vote-order") value=order options=orders.to_vec() /> });
    let order = (cost_filter(rules, dearest), order);
    let list = move || {
        let cards = view! {
            <ul class="list" aria-label=t!("common-proposals")>
                <For each=shown key=|row: &Row| row.key.clone() children=move |row| card::card(row, sheet) />
            </ul>
        };
        view! { {arrivals.around(cards.into_any())} {feed.when_empty(nothing_yet)} }.into_any()
    };
    view! { {feed.filters(Signal::derive(move || if dearest.read().is_empty() { shown().count() } else { usize::MAX }), order.into_any())} {feed.rows.show_once(list)} }.into_any()
}

/// Ceilings at parts of the funds.
fn cost_filter(rules: Rules, dearest: RwSignal<String>) -> Option<AnyView> {
    let units = rules.funds?.amount.0 / Money::UNIT;
    let ceilings = [100, 20, 10, 4, 2]
        .into_iter()
        .map(|part| Money(units / part * Money::UNIT))
        .filter(|most| most.0 > 0);
    let ceilings =
        ceilings.map(|most| (most.to_string(), t!("vote-cost-up-to", amount = wording::money(rules, most))));
    let options: Vec<_> =
        [(String::new(), t!("vote-any-cost").to_owned())].into_iter().chain(ceilings).collect();
    Some(view! { <Select label=t!("vote-filter-by-cost") value=dearest options /> }.into_any())
}

fn nothing_yet(context: ConversationContext) -> AnyView {
    view! {
        <Empty icon=Icon::Ballot title=t!("vote-nothing-to-vote-on") text=t!("vote-proposals-appear-here-as")>
            <a class="button" href=context.href("listen")>{t!("vote-make-proposal")}</a>
        </Empty>
    }
    .into_any()
}
