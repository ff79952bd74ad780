//! What waits: blocking questions first, then the oldest.
//!
//! A card that is settled stays in its place for this visit, so that the next one never slides under a finger.

use std::time::Duration;

use leptos::prelude::*;
use waggle_core::decisions::{Decision, DecisionEvent, DecisionHealth};
use waggle_core::ids::DecisionId;
use wasm_bindgen::JsCast;

use super::{Decisions, Shown, card, open_decisions};
use crate::api::{self, Load, Task};
use crate::browser;
use crate::hives::HiveContext;
use crate::ui::{Arrivals, Empty, Icon};

/// An agent goes away without an event, so the page has to ask.
pub(super) const AWAY_CHECK: Duration = Duration::from_secs(15);

pub(super) fn waiting() -> AnyView {
    let (hive, task) = (HiveContext::current(), Task::new());
    let list = open_decisions(hive)
        .follow(hive.scope(), move |list, event: DecisionEvent| refresh(list, task, event.decision_id()));
    browser::on_window(leptos::ev::keydown, |event| _ = shortcut(&event));

    let in_order = move || {
        let mut items = list.items();
        items.sort_by_key(|item| (!item.blocking, item.number));
        items
    };
    let arrivals = Arrivals::new(move || (list.asked(), in_order().iter().map(|item| item.id.0).collect()));
    add_orphans(hive, list, arrivals);
    let shown = move || in_order().into_iter().filter(move |item| arrivals.shows(item.id));
    let card = move |first: Decision| {
        let id = first.id;
        let find = move || list.with(|page| page.items.iter().find(|item| item.id == id).cloned()).flatten();
        let decision = Memo::new(move |_| find().unwrap_or_else(|| first.clone()));
        card::card(Shown { id, decision, refresh: UnsyncCallback::new(move |()| refresh(list, task, id)) })
    };
    list.show_once(move || {
        let cards = view! { <ul class="stack" aria-label=t!("inbox-questions")><For each=shown key=|item| item.id children=card /></ul> };
        view! {
            {arrivals.around(cards.into_any())}
            {move || if list.is_empty() { nothing_waits(hive) } else { keys() }}
        }
        .into_any()
    })
}

fn refresh(list: Decisions, task: Task, id: DecisionId) {
    task.attempt(api::get(format!("/api/decisions/{id}")), move |read| match read {
        Ok(decision) => take(list, decision),
        Err(_) => list.reload(),
    });
}

/// Reads can arrive out of order, so the one with the later `seq` stays.
fn take(list: Decisions, decision: Decision) {
    list.update(|page| match page.items.iter_mut().find(|item| item.id == decision.id) {
        Some(item) if item.seq.or(page.seq) <= decision.seq => *item = decision,
        None if decision.resolution.is_none() || decision.orphaned => page.items.push(decision),
        _ => {}
    });
}

fn add_orphans(hive: HiveContext, list: Decisions, arrivals: Arrivals) {
    let ready = Memo::new(move |_| list.with(|_| ()).is_some());
    let health =
        Load::<DecisionHealth>::new(move || ready.get().then(|| api::get(hive.api("/decisions/health"))));
    browser::every(AWAY_CHECK, move || health.reload());
    Effect::new(move |earlier: Option<Option<()>>| {
        let DecisionHealth { orphaned, seq } = health.value()?;
        for orphan in orphaned {
            // Those of the first read were there all along.
            if earlier.flatten().is_none() {
                arrivals.admit(orphan.id);
            }
            take(list, Decision { seq: Some(seq), ..orphan });
        }
        Some(())
    });
}

/// J and K move between cards. Any other key presses the control of the focused card that claims it.
fn shortcut(event: &leptos::ev::KeyboardEvent) -> Option<()> {
    let key = event.key().to_lowercase();
    if !browser::is_shortcut(event) || key.len() != 1 || !key.chars().all(char::is_alphanumeric) {
        return None;
    }
    let cards = browser::find_all(document().body()?.unchecked_ref(), ".decision-card");
    let focused = document().active_element()?;
    let place = cards.iter().position(|card| card.contains(Some(&focused)));
    match key.as_str() {
        "j" => browser::focus(cards.get(place.map_or(0, |place| place + 1))?),
        "k" => browser::focus(cards.get(place?.checked_sub(1)?)?),
        _ if event.repeat() => {}
        key => {
            browser::find_all(cards.get(place?)?, &format!("[aria-keyshortcuts='{key}']")).first()?.click()
        }
    }
    event.prevent_default();
    Some(())
}

fn keys() -> AnyView {
    view! {
        <p class="hint centred wide-only">
            <kbd>"J"</kbd> " " <kbd>"K"</kbd> " " {t!("inbox-key-move")} " · " <kbd>"Y"</kbd> " " <kbd>"N"</kbd> " " <kbd>"1"</kbd> "–"
            <kbd>"9"</kbd> " " {t!("inbox-key-answer")} " · " <kbd>"D"</kbd> " " {t!("inbox-key-discuss")}
        </p>
    }
    .into_any()
}

fn nothing_waits(hive: HiveContext) -> AnyView {
    view! {
        <Empty icon=Icon::Inbox title=t!("inbox-nothing-waits-for-you") text=t!("inbox-when-agent-needs-decision")>
            <a class="button" href=hive.href("agents")>{t!("inbox-connect-agent")}</a>
        </Empty>
    }
    .into_any()
}
