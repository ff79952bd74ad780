//! One proposal, with the votes on it and the price of the next.

use leptos::prelude::*;
use waggle_core::ids::ResponseId;
use waggle_core::votes::{self, VoteStep};

use super::purse::Purse;
use crate::conversations::ConversationContext;
use crate::conversations::feed::Row;
use crate::conversations::response_text::ResponseText;
use crate::language;
use crate::logic::ballot::Change;
use crate::ui::Icon;

pub(super) fn card(Row { id, key, response }: Row, purse: Option<Purse>) -> AnyView {
    let (context, label) = (ConversationContext::current(), key.clone());
    let text = Memo::new(move |_| ResponseText::of(&response.read()));
    let text =
        view! { <div class="proposal-words">{move || text.get().view(context, Some(label.clone()))}</div> };
    view! {
        <li class="proposal"><div role="group" aria-labelledby=key.clone()>{text} {purse.map(|purse| controls(id, &key, purse))}</div></li>
    }
    .into_any()
}

fn controls(response_id: ResponseId, key: &str, purse: Purse) -> AnyView {
    let held = Memo::new(move |_| purse.ballot.read().on(response_id));
    // What is left, but only while it is too little, so that a click redraws few cards.
    let short = Memo::new(move |_| {
        Some(purse.ballot.read().remaining()).filter(|&left| left < votes::next_cost(held.get()))
    });
    let price = move || {
        let next = votes::next_cost(held.get());
        match short.get() {
            Some(left) => t!("vote-next-vote-too-dear", next, left),
            None => t!("vote-next-vote-costs", count = next),
        }
    };
    let spent = move || match held.get() {
        0 => String::new(),
        held => t!("vote-count-credit-spent", count = votes::cost(held)),
    };
    let price_id = format!("{key}-price");
    // `aria-disabled` keeps the keyboard's focus on a button that has just run out.
    let button = |delta: i64, label: &'static str, icon: Icon| {
        let blocked = move || if delta > 0 { short.get().is_some() } else { held.get() == 0 };
        let step = move |_| {
            if !blocked() {
                purse.change(Change::Step(VoteStep { response_id, delta }));
            }
        };
        view! {
            <button class="button square" data-repeats aria-label=label aria-describedby=price_id.clone() aria-disabled=move || blocked().to_string() on:click=step>
                {icon.view()}
            </button>
        }
    };
    let (less, more) =
        (button(-1, t!("vote-remove-vote"), Icon::Minus), button(1, t!("vote-add-vote"), Icon::Plus));
    view! {
        <p class="hint number" id=price_id><span class="spent">{spent}</span> " " <span>{price}</span></p>
        <div class="stepper" class:held=move || held.get() != 0>
            {less}
            <output class="number">
                {move || language::number(held.get())} <small>" " {move || t!("vote-unit-of-votes", count = held.get())}</small>
            </output>
            {more}
        </div>
    }
    .into_any()
}
