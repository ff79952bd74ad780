//! A small ballot to try, with the very controls that voters get.

use leptos::prelude::*;
use waggle_core::ids::ResponseId;
use waggle_core::money::{Currency, Funds, Money};
use waggle_core::rules::{Method, Rules};
use waggle_core::votes::{Ballot, Costs};

use crate::browser;
use crate::conversations::vote::{Sheet, gauge, ranking};
use crate::conversations::wording;
use crate::logic::ballot::Change;

/// Hundredths of the funds. The three together cost too much.
const SHARES: [i64; 3] = [60, 35, 20];

/// `sample` is the rules as far as they are typed, and whether they are to have funds.
pub(super) fn example(method: Memo<Method>, sample: Memo<(Rules, bool)>) -> AnyView {
    let rules = Memo::new(move |_| {
        let ((rules, is_budget), usual) =
            (sample.get(), Funds { amount: Money(10_000_000), currency: Currency::UNKNOWN });
        Rules { funds: rules.funds.or(is_budget.then_some(usual)), ..rules }
    });
    let content = move || {
        let method = method.get();
        untrack(|| ballot(method, rules))
    };
    view! { <section class="example stack" aria-label=t!("method-example")><p class="label">{t!("method-example")}</p> {content}</section> }.into_any()
}

fn ballot(method: Method, rules: Memo<Rules>) -> AnyView {
    let names = match method {
        Method::Ranked => [t!("method-sample-ada"), t!("method-sample-ben"), t!("method-sample-cy")],
        _ => [t!("method-sample-playground"), t!("method-sample-trees"), t!("method-sample-benches")],
    };
    let (id, marks) =
        (|place: usize| ResponseId(uuid::Uuid::from_u128(place as u128)), RwSignal::new(Ballot::default()));
    let costs = Memo::new(move |_| {
        let cost =
            |share: i64| Some(Money(rules.get().funds?.amount.0 / Money::UNIT * share / 100 * Money::UNIT));
        (0..3).filter_map(|place| Some((id(place), cost(SHARES[place])?))).collect::<Costs>()
    });
    let change = Callback::new(move |change: Change| {
        _ = change.applied_to(&marks.get(), rules.get()).map(|after| marks.set(after))
    });
    let sheet = Sheet { ballot: Memo::new(move |_| marks.get()), rules, costs, change };
    let card = |place: usize| {
        let key = browser::element_id();
        let cost = move || {
            costs
                .read()
                .get(&id(place))
                .map(|&cost| t!("proposal-costs", amount = wording::money(rules.get(), cost)))
        };
        let words = view! { <div class="proposal-words"><p id=key.clone()>{names[place]}</p><p class="cost">{cost}</p></div> };
        view! { <li class="proposal"><div role="group" aria-labelledby=key.clone()>{words} {sheet.controls(id(place), &key)}</div></li> }
    };
    let (words, bar) = gauge(sheet, Signal::stored(3));
    let name = Callback::new(move |id: ResponseId| names[id.0.as_u128() as usize].to_owned());
    view! {
        <div class="wallet"><p role="status">{words}</p> {bar}</div>
        <ul class="list">{(0..3).map(card).collect_view()}</ul>
        {(method == Method::Ranked).then(|| ranking(sheet, name))}
    }
    .into_any()
}
