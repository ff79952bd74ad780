//! Every question that the hive was asked, newest first.

use leptos::prelude::*;
use waggle_core::decisions::{Decision, DecisionEvent};
use waggle_core::paths;

use super::{Decisions, status};
use crate::hives::HiveContext;
use crate::ui::{self, Ago, Empty, Icon};

pub(super) fn all() -> AnyView {
    let hive = HiveContext::current();
    let list =
        Decisions::get(hive.api("/decisions")).follow(hive.scope(), |list, _: DecisionEvent| list.reload());
    let shown = ui::steady(
        list,
        |decision| decision.id.0,
        |decisions| {
            if decisions.is_empty() {
                return view! { <Empty icon=Icon::Inbox title=t!("inbox-no-questions-yet") text=t!("inbox-what-your-agents-ask") /> }
                .into_any();
            }
            rows(decisions)
        },
    );
    view! { {shown} {list.more_when_seen()} }.into_any()
}

pub(super) fn rows(decisions: Vec<Decision>) -> AnyView {
    let row = |decision: Decision| {
        let (lamp, answer) = (status::lamp(&decision), status::answer(&decision));
        view! {
            <li>
                <a class="list-link decision-row" href=paths::decision(decision.id)>
                    <span class="stack tight grow">
                        <strong dir="auto">{decision.question}</strong>
                        <span class="hint truncate">
                            <bdi>{decision.asked_by.name}</bdi> " · " <Ago time=decision.created_at />
                            {answer.map(|answer| view! { " · " <bdi>{answer}</bdi> })}
                        </span>
                    </span>
                    {lamp}
                </a>
            </li>
        }
    };
    view! { <ul class="list">{decisions.into_iter().map(row).collect_view()}</ul> }.into_any()
}
