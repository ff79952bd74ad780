//! The voter's ranking in its order, which buttons and dragging change.

use leptos::prelude::*;
use waggle_core::ids::ResponseId;
use waggle_core::rules::Method;
use wasm_bindgen::JsCast;

use super::sheet::Sheet;
use crate::logic::ballot::moved;
use crate::ui::Icon;
use crate::{browser, language};

const HEADING: &str = "your-ranking";

fn focus(id: &str) {
    document().get_element_by_id(id).inspect(|element| browser::focus(element.unchecked_ref()));
}

/// The ranking stands below the proposals, so that it pushes none away as it grows.
pub(super) fn shortcut() -> AnyView {
    view! { <button class="button small" on:click=|_| focus(HEADING)>{t!("vote-your-ranking")}</button> }
        .into_any()
}

pub(in crate::conversations) fn ranking(sheet: Sheet, name: Callback<ResponseId, String>) -> AnyView {
    let dragged = StoredValue::new(None::<ResponseId>);
    let row = move |id: ResponseId| {
        let (place, words) =
            (move || (sheet.ballot.read().on(id) - 1).max(0) as usize, format!("ranked-{id}"));
        let shift = |step: isize, class: &'static str, label: &'static str| {
            let (own, to) = (format!("{words}-{step}"), move || {
                place().checked_add_signed(step).filter(|&to| to < sheet.ballot.read().len())
            });
            let again = own.clone();
            let press = move |_| {
                to().inspect(|&to| sheet.set(|ballot| moved(ballot, id, to)));
                // A row that moves in the page loses the focus.
                let again = again.clone();
                request_animation_frame(move || focus(&again));
            };
            view! {
                <button class=class type="button" id=own aria-label=label aria-describedby=words.clone() aria-disabled=move || to().is_none().to_string() on:click=press>
                    {Icon::ChevronDown.view()}
                </button>
            }
        };
        let (up, down) = (
            shift(-1, "button square up", t!("vote-move-up")),
            shift(1, "button square", t!("vote-move-down")),
        );
        let remove = move |_| {
            focus(HEADING);
            sheet.set(|ballot| ballot.only(Method::Ranked, &|other| other != id));
        };
        let start = move |event: leptos::ev::DragEvent| {
            // Firefox drags nothing that carries no data.
            event.data_transfer().inspect(|data| _ = data.set_data("text/plain", " "));
            dragged.set_value(Some(id));
        };
        let land = move |event: leptos::ev::DragEvent| {
            event.prevent_default();
            dragged.get_value().inspect(|&one| sheet.set(|ballot| moved(ballot, one, place())));
        };
        view! {
            <li class="row" draggable="true" on:dragstart=start on:dragover=|event| event.prevent_default() on:drop=land on:dragend=move |_| dragged.set_value(None)>
                <strong class="rank number">{move || language::number(place() as i64 + 1)}</strong>
                <span class="grow written" dir="auto" id=words.clone()>{move || name.run(id)}</span>
                {up} {down}
                <button class="button quiet square" type="button" aria-label=t!("vote-take-out") aria-describedby=words.clone() on:click=remove>{Icon::Close.view()}</button>
            </li>
        }
    };
    view! {
        <section class="stack tight own-ranking" aria-labelledby=HEADING>
            <h2 id=HEADING tabindex="-1">{t!("vote-your-ranking")}</h2>
            <p class="hint">{t!("vote-ranking-how")}</p>
            <ol class="list" aria-live="polite"><For each=move || sheet.ballot.read().ranking() key=|id| *id children=row /></ol>
        </section>
    }
    .into_any()
}
