//! The ballot's cards, a page at a time, with the search and the choice of their order.

use leptos::html::Ul;
use leptos::prelude::*;
use waggle_core::ids::ResponseId;
use waggle_core::money::Money;
use waggle_core::rules::{Method, Rules};
use waggle_core::votes::Ballot;

use super::card::card;
use super::sheet::Sheet;
use crate::conversations::feed::{Arranged, Feed, Row};
use crate::conversations::{ConversationContext, wording};
use crate::logic::ballot::best_first;
use crate::ui::{Arrivals, Empty, Icon, Select};
use crate::{browser, route};

#[derive(Clone, Copy)]
pub(super) struct List {
    pub feed: Feed,
    rules: Rules,
    dearest: RwSignal<String>,
    order: RwSignal<String>,
}

impl List {
    pub fn new(context: ConversationContext, ballot: Option<Memo<Ballot>>) -> Self {
        let (rules, dearest, order) =
            (context.rules.get(), route::filter("cost"), RwSignal::new(String::new()));
        // The votes as they were when the order was chosen, so that no card moves from under a thumb.
        let first: Memo<Vec<ResponseId>> = Memo::new(move |_| {
            let ballot = ballot.filter(|_| !order.read().is_empty());
            ballot.map(|ballot| best_first(&ballot.read_untracked(), rules.method)).unwrap_or_default()
        });
        let arranged = Memo::new(move |_| Arranged {
            first: first.get(),
            max_cost: rules.funds.and(Money::typed(&dearest.read())),
        });
        Self { feed: Feed::new(context, Some(arranged)), rules, dearest, order }
    }

    /// Without a `sheet` the cards can only be read.
    pub fn view(self, sheet: Option<Sheet>) -> AnyView {
        let Self { feed, rules, dearest, order } = self;
        let ids = move || (feed.rows.asked(), feed.rows.items().iter().map(|row| row.id.0).collect());
        let arrivals = if sheet.is_some() { Arrivals::new(ids) } else { Arrivals::while_in_use(ids) };
        let shown = move || feed.rows.items().into_iter().filter(move |row| arrivals.shows(row.id));
        let orders = [("", t!("vote-shuffled")), ("mine", t!("vote-my-votes-first"))]
            .map(|(key, text)| (key.to_owned(), text.to_owned()));
        let order = sheet
            .filter(|_| rules.method != Method::Motion)
            .map(|_| view! { <Select label=t!("vote-order") value=order options=orders.to_vec() /> });
        let list = move || {
            let list = NodeRef::<Ul>::new();
            let cards = view! {
                <ul class="list" aria-label=t!("common-proposals") node_ref=list>
                    <For each=shown key=|row: &Row| row.key.clone() children=move |row| card(row, sheet) />
                </ul>
            };
            view! { {arrivals.around(cards.into_any())} {feed.when_empty(nothing_yet)} {self.more(list)} }
                .into_any()
        };
        let count =
            Signal::derive(move || if dearest.read().is_empty() { shown().count() } else { usize::MAX });
        view! { {feed.filters(count, (cost_filter(rules, dearest), order).into_any())} {feed.rows.show_once(list)} }
            .into_any()
    }

    /// The way to the next page. Whoever presses the button goes on at the first new card.
    fn more(self, list: NodeRef<Ul>) -> AnyView {
        let (rows, pressed_after) = (self.feed.rows, StoredValue::new(None::<usize>));
        let cards = move || Some(browser::find_all(&*list.try_get_untracked()??, ".proposal > [role=group]"));
        Effect::new(move || {
            if !rows.busy()
                && let Some(count) = pressed_after.write_value().take()
            {
                request_animation_frame(move || {
                    _ = cards().and_then(|cards| cards.get(count).map(browser::focus))
                });
            }
        });
        // A ranking stands below the cards, where a page that came by itself would push it away.
        let button = rows.more(self.rules.method != Method::Ranked);
        let pressed = move |_| pressed_after.set_value(cards().map(|cards| cards.len()));
        view! { <div class="stack more-proposals" on:click=pressed>{button}</div> }.into_any()
    }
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
