//! A facilitator's codebook, and checking responses against it.

mod adding;
mod check;
mod codes;
mod editing;
mod questions;

use leptos::prelude::*;
use waggle_core::coding::{Checks, Codebook, Edit, NewCode, NewCodes, Offer};
use waggle_core::conversations::ConversationEvent;
use waggle_core::ids::ResponseId;

pub use self::check::check;
use super::ConversationContext;
use crate::api::{self, Done, Load, Task};
use crate::ui::{self, Icon, MenuItem, NavLink, Panel};
use crate::{language, route};

fn follow<T: serde::de::DeserializeOwned + 'static>(context: ConversationContext, path: &str) -> Load<T> {
    let load = Load::<T>::get(context.api(path));
    let hear = move |event: ConversationEvent| {
        if event == ConversationEvent::AnalysisUpdated {
            load.reload();
        }
    };
    crate::live::listen(context.scope(), hear, move || load.reload());
    load
}

#[derive(Clone, Copy)]
struct Desk {
    context: ConversationContext,
    book: Load<Codebook>,
    task: Task,
}

impl Desk {
    fn part<T: Default + PartialEq + Send + Sync + 'static>(self, pick: fn(&Codebook) -> T) -> Memo<T> {
        Memo::new(move |_| self.book.with(pick).unwrap_or_default())
    }

    fn act(self, request: api::Request) {
        self.task.act(request, move |_: Done| self.book.reload());
    }
}

pub fn tool(context: ConversationContext) -> AnyView {
    view! { <NavLink href=context.href("codebook") icon=Icon::Book>{t!("coding-codebook")}</NavLink> }
        .into_any()
}

/// The way from unchecked counts to checked ones.
pub fn next_step(context: ConversationContext, has_codebook: bool) -> AnyView {
    let (tab, icon, label) = match has_codebook {
        true => ("check", Icon::Check, t!("coding-check-responses")),
        false => ("codebook", Icon::Book, t!("coding-make-a-codebook")),
    };
    view! { <a class="button small" href=context.href(tab)>{icon.view()} {label}</a> }.into_any()
}

pub fn check_item(context: ConversationContext, id: ResponseId) -> AnyView {
    let check = move || route::go(&context.href(&format!("check?response={id}")));
    view! { <MenuItem icon=Icon::Check label=t!("coding-check-its-codes") on_select=check /> }.into_any()
}

pub fn codebook() -> AnyView {
    let context = ConversationContext::current();
    let desk = Desk { context, book: follow(context, "/codebook"), task: Task::new() };
    let content = move || {
        let (fixed, adding) = (desk.part(|book| book.fixed), RwSignal::new(false));
        view! {
            {move || if fixed.get() { untrack(|| in_use(desk, adding)) } else { start(desk, adding) }}
            {adding::dialog(desk, adding)}
            {offers(desk)}
            {questions::panel(context)}
            {history(desk)}
        }
        .into_any()
    };
    view! { <div class="stack">{desk.book.show_once(content)}</div> }.into_any()
}

fn start(desk: Desk, adding: RwSignal<bool>) -> AnyView {
    let adopt = move |_| desk.act(api::post(desk.context.api("/codebook")).json(&NewCodes::Themes {}));
    view! {
        <section class="card stack">
            <h2>{t!("coding-make-a-codebook")}</h2>
            <p class="muted">{t!("coding-why-a-codebook")}</p>
            <div class="row">
                <button class="button primary" aria-busy=move || desk.task.busy().to_string() on:click=adopt>{t!("coding-adopt-the-themes")}</button>
                <button class="button" on:click=move |_| adding.set(true)>{t!("coding-use-your-own")}</button>
            </div>
        </section>
    }
    .into_any()
}

fn in_use(desk: Desk, adding: RwSignal<bool>) -> AnyView {
    let (checks, href) = (desk.part(|book| book.checks), move |rest| desk.context.href(rest));
    let weakest = desk.part(|book| {
        book.codes.iter().find(|code| Some(code.id) == book.weakest).map(|code| code.name.clone())
    });
    let sentences = move || {
        let Checks { checked, sampled, matched, checked_twice, agreement } = checks.get();
        let sentences = [
            Some(if checked == 0 {
                t!("coding-none-checked").to_owned()
            } else {
                t!("coding-so-many-checked", checked, sampled)
            }),
            matched.map(|matched| t!("coding-model-matched", share = language::share(matched))),
            agreement.map(|kappa| {
                t!("coding-people-agreed", count = checked_twice, kappa = language::decimal(kappa))
            }),
            weakest.get().map(|name| t!("coding-needs-more-checks", name)),
        ];
        sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
    };
    view! {
        <section class="stack">
            <div class="row spread">
                <h2>{t!("coding-codebook")}</h2>
                <div class="row">
                    <a class="button primary" href=href("check")>{Icon::Check.view()} {t!("coding-check-responses")}</a>
                    <a class="button" href=href("check?purpose=second")>{t!("coding-check-blind")}</a>
                    <button class="button" on:click=move |_| adding.set(true)>{Icon::Plus.view()} {t!("coding-add-codes")}</button>
                </div>
            </div>
            <p class="muted" role="status">{sentences}</p>
            {codes::table(desk)}
            <p class="hint">{t!("coding-intervals-explained")}</p>
        </section>
    }
    .into_any()
}

fn offers(desk: Desk) -> AnyView {
    let offers = desk.part(|book| book.offers.clone());
    let row = move |Offer { id, name, question, size, quotes }| {
        let code = NewCode { name: name.clone(), question, offer_id: Some(id), ..NewCode::default() };
        let quotes =
            quotes.into_iter().map(|quote| view! { <q class="hint truncate" dir="auto">{quote.text}</q> });
        view! {
            <li class="row">
                <div class="grow suggested-code"><p><strong dir="auto">{name}</strong> " " <span class="hint">{t!("count-responses", count = size)}</span></p> {quotes.collect_view()}</div>
                <button class="button small" on:click=move |_| desk.act(api::post(desk.context.api("/codes")).json(&code))>{t!("coding-add-as-code")}</button>
            </li>
        }
    };
    let any = Memo::new(move |_| !offers.read().is_empty());
    let panel = move || view! { <Panel title=t!("coding-offers") lead=t!("coding-offers-explained")><ul class="list">{move || offers.get().into_iter().map(row).collect_view()}</ul></Panel> };
    (move || any.get().then(panel)).into_any()
}

fn history(desk: Desk) -> AnyView {
    let edits = desk.part(|book| book.edits.clone());
    let row = move |(nth, Edit { number, summary, author, created_at }): (usize, Edit)| {
        let undo = move |_| desk.act(api::delete(desk.context.api(&format!("/codebook/edits/{number}"))));
        view! {
            <li class="row">
                <div class="grow">
                    <p class="written" dir="auto">{summary}</p>
                    <p class="hint">{author.map(|author| view! { <bdi>{author}</bdi> {t!("app-between-facts")} })} {ui::ago(created_at)}</p>
                </div>
                {(nth == 0).then(|| view! { <button class="button small" on:click=undo>{t!("coding-undo")}</button> })}
            </li>
        }
    };
    let any = Memo::new(move |_| !edits.read().is_empty());
    let panel = move || view! { <Panel title=t!("coding-edits") lead=t!("coding-edits-explained")><ul class="list">{move || edits.get().into_iter().enumerate().map(row).collect_view()}</ul></Panel> };
    (move || any.get().then(panel)).into_any()
}
