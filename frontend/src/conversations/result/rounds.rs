//! What a facilitator can do after the close: hold a run-off or another round, or draw lots.

use leptos::prelude::*;
use waggle_core::conversations::{Conversation, NextRound};
use waggle_core::ids::ResponseId;
use waggle_core::paths;
use waggle_core::results::Results;
use waggle_core::rules::{Method, Rules, RulesChange};

use super::outcome::proposal_text;
use crate::api::{self, ApiError, Done, Task};
use crate::conversations::rules::RuleFields;
use crate::conversations::{ConversationContext, deadline_field};
use crate::route;
use crate::ui::{self, Confirm, Dialog, Form, Submit};

fn go_to(next: Conversation) {
    route::go(&paths::conversation(next.hive_id, next.id, "vote"));
}

pub(super) fn actions(context: ConversationContext, results: &Results) -> AnyView {
    let (tied, open, kept) =
        (results.tied_ids.clone(), RwSignal::new(false), StoredValue::new(results.clone()));
    let is_tied = !tied.is_empty();
    let run_off = move |_| {
        let round = NextRound { response_ids: tied.clone(), rules: None, closes_at: None };
        context.task.act(api::post(context.api("/next-round")).json(&round), go_to);
    };
    let draw = move |_| {
        let question = Confirm {
            title: t!("rounds-lot-question").to_owned(),
            consequence: t!("rounds-lot-means"),
            action: t!("rounds-draw-lots"),
        };
        question.then(move || context.task.act(api::post(context.api("/lot")), |_: Done| ()));
    };
    view! {
        <div class="row no-print" hidden=move || context.conversation.read().next_round_id.is_some()>
            {is_tied.then(|| view! {
                <button class="button primary" on:click=run_off>{t!("rounds-run-off")}</button>
                <button class="button" on:click=draw>{t!("rounds-draw-lots")}</button>
            })}
            <button class="button" on:click=move |_| open.set(true)>{t!("rounds-next")}</button>
        </div>
        <Dialog open title=t!("rounds-next") wide=true>{kept.with_value(|results| form(context, results))}</Dialog>
    }
    .into_any()
}

fn form(context: ConversationContext, results: &Results) -> AnyView {
    let (chosen, deadline, task) =
        (RwSignal::new(Vec::<ResponseId>::new()), RwSignal::new(String::new()), Task::new());
    let last = Rules {
        method: if results.method == Method::Points { Method::Approval } else { results.method },
        ..results.rules
    };
    let rules = RuleFields::new(
        &format!("after-{}", context.id),
        last.into(),
        context.conversation.read().results_visibility.into(),
    );
    let start = move || match rules.change() {
        _ if chosen.read().is_empty() => task.fail(ApiError::invalid(t!("rounds-choose-some"))),
        Ok(change) => {
            // The server would otherwise take a round on the tied for a run-off, with other places than the form shows.
            let funds = change.funds.or(Some(last.funds));
            let change = RulesChange { winners: change.winners.or(Some(last.winners)), funds, ..change };
            let round = NextRound {
                response_ids: chosen.get(),
                rules: Some(change),
                closes_at: ui::time::from_input(&deadline.get()),
            };
            task.run(api::post(context.api("/next-round")).json(&round), move |next| {
                rules.discard();
                go_to(next);
            });
        }
        Err(refusal) => task.fail(refusal),
    };
    let option = |(id, text): (ResponseId, String)| {
        let tick = move |event| {
            chosen.write().retain(|&other| other != id);
            chosen.write().extend(event_target_checked(&event).then_some(id));
        };
        view! { <label class="check"><input type="checkbox" on:change=tick /><bdi class="clamp">{text}</bdi></label> }
    };
    let items: Vec<_> = results
        .items
        .iter()
        .flatten()
        .filter(|item| !item.removed)
        .map(|item| (item.response_id, proposal_text(item)))
        .collect();
    let options = items.into_iter().map(option).collect_view();
    view! {
        <Form task on_submit=start>
            <p class="muted">{t!("rounds-next-means")}</p>
            <fieldset class="stack"><legend class="label">{t!("common-proposals")}</legend>{options}</fieldset>
            <details><summary>{t!("rounds-change-rules")}</summary><div class="stack">{rules.method_view()}</div></details>
            {deadline_field(deadline)}
            <Submit task label=t!("rounds-start") />
        </Form>
    }
    .into_any()
}
