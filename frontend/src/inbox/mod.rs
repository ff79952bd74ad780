//! The decision inbox: agents' questions, answered in one tap or talked through first.

mod action;
mod answer;
mod approval;
mod card;
mod detail;
mod group;
mod history;
mod list;
mod manage;
mod status;
mod thread;

pub use detail::page as decision_page;
use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::decisions::{Decision, DecisionEvent};
use waggle_core::escalation::EscalationStatus;
use waggle_core::ids::DecisionId;

use crate::api::session::me;
use crate::api::{self, Load};
use crate::hives::HiveContext;
use crate::logic::lamp::Lamp;
use crate::ui::{self, PageHeader};
use crate::{browser, route};

type Decisions = Load<Page<Decision>>;

/// One decision on screen, kept current by whoever shows it.
#[derive(Clone, Copy)]
struct Shown {
    id: DecisionId,
    decision: Memo<Decision>,
    /// Asks for it to be read again.
    refresh: UnsyncCallback<()>,
}

impl Shown {
    /// `/api/decisions/{id}` and then `rest`.
    fn api(self, rest: &str) -> String {
        format!("/api/decisions/{}{rest}", self.id)
    }

    /// Whether the reader may answer, dismiss or escalate it now.
    fn is_theirs(self) -> Memo<bool> {
        Memo::new(move |_| {
            self.decision.with(|decision| {
                decision.resolution.is_none() && me().is_some_and(|me| decision.is_up_to(me))
            })
        })
    }

    /// The server has made its Markdown safe.
    fn context(self, class: &'static str) -> AnyView {
        let html = Memo::new(move |_| self.decision.read().context_html.clone());
        (move || html.get().map(|html| view! { <div class=format!("markdown {class}") inner_html=html /> }))
            .into_any()
    }

    fn is_open(self) -> Memo<bool> {
        Memo::new(move |_| self.decision.read().resolution.is_none())
    }
}

fn is_with_the_group(decision: &Decision) -> bool {
    decision.escalation.as_ref().is_some_and(|latest| latest.status == EscalationStatus::Open)
}

fn lamp_of(decision: &Decision) -> Lamp {
    match Lamp::of(decision.status, decision.awaiting_turn) {
        _ if is_with_the_group(decision) => Lamp::GroupsTurn,
        Lamp::YourTurn if !me().is_some_and(|me| decision.needs(me)) => Lamp::OthersTurn,
        lamp => lamp,
    }
}

fn open_decisions(hive: HiveContext) -> Decisions {
    Decisions::new(move || Some(api::get(hive.api("/decisions")).query("status", "open").all_pages()))
}

pub fn screens() -> AnyView {
    let hive = HiveContext::current();
    let segment = move |rest: &'static str, label: &'static str| {
        let current = move || (route::part(&route::path(), 3) == route::part(rest, 0)).then_some("page");
        view! { <a href=hive.href(rest) aria-current=current>{label}</a> }
    };
    let content = route::switch(3, |part| match part {
        "" => list::waiting(),
        "all" => history::all(),
        _ => ui::not_found(),
    });
    view! {
        <div class="page narrow">
            <PageHeader title=t!("common-inbox") lead=t!("inbox-your-agents-ask-here")>
                <nav class="segments" aria-label=t!("inbox-questions")>{segment("inbox", t!("inbox-waiting"))} {segment("inbox/all", t!("inbox-all"))}</nav>
            </PageHeader>
            {content}
        </div>
    }
    .into_any()
}

/// Counts the questions that wait for a person, in the navigation and in the tab's title.
pub fn badge() -> AnyView {
    let hive = HiveContext::current();
    let open = open_decisions(hive).follow(hive.scope(), |open, _: DecisionEvent| open.reload());
    let count =
        |page: &Page<Decision>| page.items.iter().filter(|item| lamp_of(item) == Lamp::YourTurn).count();
    let waiting = Memo::new(move |_| open.with(count).unwrap_or(0));
    let blocking = move || open.with(|page| page.items.iter().any(|item| item.blocking)).unwrap_or(false);
    Effect::new(move || browser::count_in_title(waiting.get()));
    on_cleanup(|| browser::count_in_title(0));
    view! {
        <span class="badge accent number" class:bad=blocking hidden=move || waiting.get() == 0>
            {move || waiting.get()} <span class="visually-hidden">" " {t!("common-waiting")}</span>
        </span>
    }
    .into_any()
}
