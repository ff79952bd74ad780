//! Where a facilitator confirms what each proposal costs.

use leptos::prelude::*;
use waggle_core::responses::{Response, ResponseEdit};

use super::{ConversationContext, proposal, wording};
use crate::api::{self, ApiError, Done, Task};
use crate::logic::typed;
use crate::ui::{Empty, Form, Icon, Notice, Panel, Submit, TextField, Tone};

pub(super) fn tab() -> AnyView {
    let context = ConversationContext::current();
    let all = proposal::all(context);
    let state = move || {
        match proposal::unconfirmed(context, all) {
        _ if context.voting_began.get() => view! { <Notice>{t!("costs-fixed")}</Notice> }.into_any(),
        _ if all.is_empty() => view! { <Empty icon=Icon::Ballot title=t!("vote-nothing-to-vote-on") text=t!("vote-proposals-appear-here-as") /> }.into_any(),
        0 => view! { <Notice tone=Tone::Good>{t!("costs-all-confirmed")}</Notice> }.into_any(),
        count => view! { <Notice tone=Tone::Warning>{t!("costs-waiting", count)}</Notice> }.into_any(),
    }
    };
    let list = move || {
        let each = move || all.items().into_iter().rev();
        view! {
            <div role="status">{state}</div>
            <fieldset disabled=move || context.voting_began.get() || context.is_closed()>
                <ul class="list"><For each key=|one| (one.id, one.edited_at) children=move |one| row(context, one) /></ul>
            </fieldset>
        }
        .into_any()
    };
    view! { <div class="stack loose settings"><Panel title=t!("costs-title") lead=t!("costs-lead")>{all.show_once(list)}</Panel></div> }.into_any()
}

fn row(context: ConversationContext, proposal: Response) -> AnyView {
    let Response { id, text, cost, cost_confirmed, .. } = proposal;
    let (typed, task) = (RwSignal::new(cost.map(|cost| cost.to_string()).unwrap_or_default()), Task::new());
    let confirmed = RwSignal::new(cost.filter(|_| cost_confirmed));
    let confirm = move || {
        let Some(cost) = typed::amount(&typed.read()) else {
            return task.fail(ApiError::invalid(t!("proposal-bad-cost")));
        };
        let edit = ResponseEdit { cost: Some(Some(cost)), ..ResponseEdit::default() };
        task.run(api::patch(format!("/api/responses/{id}")).json(&edit), move |_: Done| {
            confirmed.set(Some(cost))
        });
    };
    let badge = move |cost| view! { <span class="badge good">{Icon::Check.view()} {t!("costs-confirmed", amount = wording::money(context.rules.get(), cost))}</span> };
    view! {
        <li class="stack tight cost-row">
            <p class="written clamp" dir="auto">{text}</p>
            <Form task on_submit=confirm>
                <TextField label=t!("proposal-cost") value=typed required=true />
                <Submit task label=t!("costs-confirm") plain=true>{move || confirmed.get().map(badge)}</Submit>
            </Form>
        </li>
    }
    .into_any()
}
