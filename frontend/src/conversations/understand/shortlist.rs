//! A facilitator limits the card to the statements that matter most.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::analysis::{Quote, Shortlist, ShortlistChange};
use waggle_core::responses::Response;

use crate::api::{self, Done, Load, Task};
use crate::browser;
use crate::conversations::ConversationContext;
use crate::ui::{Dialog, Form, SearchBox, Submit, toast};

pub fn editor(context: ConversationContext, changed: impl Fn() + Send + Sync + 'static) -> AnyView {
    let open = RwSignal::new(false);
    let done = Callback::new(move |()| {
        open.set(false);
        changed();
    });
    let content = move || {
        Load::<Shortlist>::get(context.api("/shortlist"))
            .show(move |shortlist| form(context, shortlist, done))
    };
    view! {
        <button class="link" on:click=move |_| open.set(true)>{t!("curate-shortlist")}</button>
        <Dialog open title=t!("curate-shortlist") wide=true>{content()}</Dialog>
    }
    .into_any()
}

fn form(
    context: ConversationContext,
    Shortlist { items, suggested }: Shortlist,
    done: Callback<()>,
) -> AnyView {
    let (task, limited) = (Task::new(), items.is_some());
    let chosen = RwSignal::new(items.unwrap_or_else(|| suggested.clone()));
    let search = RwSignal::new(String::new());
    let words = browser::settled(search);
    let found = Load::<Page<Response>>::new(move || {
        (!words.read().is_empty()).then(|| api::get(context.api("/responses")).query("q", &words.read()))
    });
    let offered = move || {
        let quote = |response: &Response| Quote { response_id: response.id, text: response.text.clone() };
        found.with(|page| page.items.iter().map(quote).collect()).unwrap_or_else(|| {
            let mut offered = chosen.get_untracked();
            offered
                .extend(suggested.iter().filter(|quote| !chosen.read_untracked().contains(quote)).cloned());
            offered
        })
    };
    let save = move |response_ids: Option<Vec<_>>| {
        let said = match &response_ids {
            Some(ids) => t!("curate-asks-about-shortlist", count = ids.len()),
            None => t!("curate-asks-about-all").to_owned(),
        };
        task.run(
            api::put(context.api("/shortlist")).json(&ShortlistChange { response_ids }),
            move |_: Done| {
                toast::say(said);
                done.run(());
            },
        );
    };
    view! {
        <Form task on_submit=move || save(Some(chosen.read().iter().map(|quote| quote.response_id).collect()))>
            <p class="muted">
                {t!("curate-few-hundred-people-cannot")}
            </p>
            <div class="filters"><SearchBox label=t!("curate-find-other-responses") value=search /></div>
            <ul class="list shortlist">
                <For each=offered key=|quote| quote.response_id children=move |quote| option(quote, chosen) />
            </ul>
            <Submit task label=t!("curate-use-this-shortlist") disabled=Signal::derive(move || chosen.read().is_empty())>
                <span class="hint grow" role="status">{move || t!("curate-count-chosen", count = chosen.read().len())}</span>
                {limited.then(|| view! { <button class="button" type="button" on:click=move |_| save(None)>{t!("curate-lift-limit")}</button> })}
            </Submit>
        </Form>
    }
    .into_any()
}

fn option(quote: Quote, chosen: RwSignal<Vec<Quote>>) -> AnyView {
    let (id, text) = (quote.response_id, quote.text.clone());
    let toggle = move |event| {
        chosen.write().retain(|other| other.response_id != id);
        chosen.write().extend(event_target_checked(&event).then(|| quote.clone()));
    };
    view! {
        <li>
            <label class="check">
                <input type="checkbox" prop:checked=move || chosen.read().iter().any(|other| other.response_id == id) on:change=toggle />
                <span class="written" dir="auto">{text}</span>
            </label>
        </li>
    }
    .into_any()
}
