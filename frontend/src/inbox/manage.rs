//! What else a person can do with a question: hand it to another role, dismiss it, or blank it.

use leptos::prelude::*;
use waggle_core::agents::Agent;
use waggle_core::decisions::{DecisionStatus, Reassignment, ResolutionKind};
use waggle_core::{Page, paths};

use super::Shown;
use crate::api::session::me;
use crate::api::{self, Done, Load, Task};
use crate::hives::HiveContext;
use crate::ui::{Confirm, Dialog, Form, Icon, Menu, MenuItem, MenuLink, Select, Submit};

pub(super) fn menu(shown: Shown) -> AnyView {
    let (task, reassigning, is_theirs) = (Task::new(), RwSignal::new(false), shown.is_theirs());
    let dismiss = move || {
        let question = Confirm {
            title: t!("inbox-dismiss-this-question").to_owned(),
            consequence: t!("inbox-agent-is-told-that"),
            action: t!("inbox-dismiss"),
        };
        question
            .then(move || task.act(api::post(shown.api("/dismiss")), move |_: Done| shown.refresh.run(())));
    };
    let (hive, id) = (HiveContext::current(), shown.id);
    let blank = move || {
        let question = Confirm {
            title: t!("inbox-remove-this-questions-text").to_owned(),
            consequence: t!("inbox-its-question-context-options"),
            action: t!("inbox-remove-text"),
        };
        question.then(move || api::post(format!("/api/decisions/{id}/blank")).fire());
    };
    let blankable = move || hive.is_admin() && shown.decision.read().removal.is_none();
    let movable = move || {
        let decision = shown.decision.read();
        let withdrawn =
            decision.resolution.as_ref().is_some_and(|ended| ended.kind == ResolutionKind::Withdrawn);
        decision.status != DecisionStatus::Acked
            && !withdrawn
            && me().is_some_and(|me| decision.is_up_to(me) || decision.passes_over(me))
    };
    view! {
        <Menu label=t!("inbox-more")>
            <MenuLink icon=Icon::Link label=t!("inbox-open-as-page") href=paths::decision(shown.id) />
            {movable().then(|| view! { <MenuItem icon=Icon::Agent label=t!("inbox-reassign") on_select=move || reassigning.set(true) /> })}
            {is_theirs.get().then(|| view! { <MenuItem icon=Icon::Close label=t!("inbox-dismiss") danger=true on_select=dismiss /> })}
            {blankable().then(|| view! { <MenuItem icon=Icon::Trash label=t!("inbox-remove-its-text") danger=true on_select=blank /> })}
        </Menu>
        <Dialog open=reassigning title=t!("inbox-reassign-this-question")>{reassign(shown, reassigning)}</Dialog>
    }
    .into_any()
}

fn reassign(shown: Shown, open: RwSignal<bool>) -> AnyView {
    let (agents, task) = (Load::<Page<Agent>>::all(HiveContext::current().api("/agents")), Task::new());
    let present = shown.decision.read_untracked().assigned_to.clone();
    let role = RwSignal::new(present.clone());
    let roles = Signal::derive(move || {
        let external = agents.items().into_iter().filter(|agent| !agent.hosted);
        let mut roles: Vec<_> = external.map(|agent| agent.agent_role).chain([present.clone()]).collect();
        roles.sort();
        roles.dedup();
        roles.into_iter().map(|role| (role.clone(), role)).collect::<Vec<_>>()
    });
    let save = move || {
        task.run(
            api::post(shown.api("/reassign")).json(&Reassignment { assigned_to: role.get() }),
            move |_: Done| {
                shown.refresh.run(());
                open.set(false);
            },
        );
    };
    view! {
        <Form task on_submit=save>
            <p class="muted">{t!("inbox-agent-in-role-that")}</p>
            <Select label=t!("inbox-role") value=role options=roles />
            <Submit task label=t!("inbox-reassign") />
        </Form>
    }
    .into_any()
}
