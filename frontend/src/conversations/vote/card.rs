//! One proposal on the ballot.

use leptos::prelude::*;

use super::sheet::Sheet;
use crate::conversations::feed::Row;
use crate::conversations::response_text::ResponseText;
use crate::conversations::{ConversationContext, proposal};

pub(super) fn card(Row { id, key, response }: Row, sheet: Option<Sheet>) -> AnyView {
    let (context, label, response) = (ConversationContext::current(), key.clone(), RwSignal::from(response));
    let text = Memo::new(move |_| ResponseText::of(&response.read()));
    let words = view! {
        <div class="proposal-words">{move || text.get().view(context, Some(label.clone()))} {proposal::cost(context, response)}</div>
    };
    view! {
        <li class="proposal">
            <div role="group" tabindex="-1" aria-labelledby=key.clone()>{words} {sheet.map(|sheet| sheet.controls(id, &key))}</div>
            {proposal::more(context, response)}
        </li>
    }
    .into_any()
}
