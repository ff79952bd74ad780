//! Who must approve each role's questions. Everyone sees it, and an admin sets it.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::accounts::UserKind;
use waggle_core::approvals::{ApprovalPolicy, EVERY_ROLE, PolicyRules};
use waggle_core::ids::UserId;

use super::Agents;
use crate::api::{self, Done, Load, Task};
use crate::ui::{Confirm, Dialog, Form, Icon, Panel, SelectField, Submit, TextField};
use crate::{browser, language};

type Policies = Load<Page<ApprovalPolicy>>;

pub(super) fn panel(agents: Agents) -> AnyView {
    let policies = Policies::get(agents.hive.api("/approval-policies")).polled();
    let (open, role) = (RwSignal::new(false), RwSignal::new(String::new()));
    let row = move |name: String| {
        let own = policies.items().into_iter().find(|policy| policy.role == name);
        let title = title(&name);
        let has_default = policies.items().iter().any(|policy| policy.role == EVERY_ROLE);
        let summary = match &own {
            Some(policy) => summary(agents, policy),
            None if has_default => t!("policy-follows-default").into(),
            None => t!("policy-anyone").into(),
        };
        let is_short = own.is_some_and(|policy| policy.approvers.len() < policy.required as usize);
        let label = t!("policy-change-for", role = title);
        let change = move |_| {
            role.set(name.clone());
            open.set(true);
        };
        view! {
            <li class="row">
                <div class="grow policy-words">
                    <strong dir="auto">{title}</strong><p class="hint">{summary}</p>
                    {is_short.then(|| view! { <span class="badge bad">{t!("policy-short")}</span> })}
                </div>
                {agents.hive.is_admin().then(|| view! { <button class="button small" aria-label=label on:click=change>{t!("policy-change")}</button> })}
            </li>
        }
    };
    let rows = move || {
        let held =
            agents.list.items().into_iter().filter(|agent| !agent.hosted).map(|agent| agent.agent_role);
        let mut roles: Vec<_> = held
            .chain(policies.items().into_iter().map(|policy| policy.role))
            .chain([EVERY_ROLE.into()])
            .collect();
        roles.sort_by_key(|role| (role != EVERY_ROLE, role.clone()));
        roles.dedup();
        roles.into_iter().map(row).collect_view()
    };
    view! {
        <Panel title=t!("policy-heading") lead=t!("policy-lead")>
            {policies.show_once(move || view! { <ul class="list" aria-label=t!("policy-heading")>{rows}</ul> }.into_any())}
        </Panel>
        <Dialog open title=Signal::derive(move || t!("policy-title", role = title(&role.read())))>{untrack(|| form(agents, policies, role.get(), open))}</Dialog>
    }
    .into_any()
}

fn title(role: &str) -> String {
    if role == EVERY_ROLE { t!("policy-default").into() } else { role.into() }
}

fn summary(agents: Agents, policy: &ApprovalPolicy) -> String {
    let members = agents.members.items();
    let names = |people: &[UserId]| {
        language::list(&Vec::from_iter(
            members.iter().filter(|member| people.contains(&member.id)).map(|member| member.name.clone()),
        ))
    };
    let first = t!("policy-summary", count = policy.required, names = names(&policy.approvers));
    match policy.standby_after_seconds.filter(|_| !policy.standby.is_empty()) {
        Some(seconds) => [
            first,
            t!("policy-summary-standby", minutes = seconds.div_ceil(60), names = names(&policy.standby)),
        ]
        .join(" "),
        None => first,
    }
}

fn people(
    agents: Agents,
    legend: &'static str,
    chosen: RwSignal<Vec<UserId>>,
    but: Option<RwSignal<Vec<UserId>>>,
) -> AnyView {
    let offered = move || {
        let members = agents.members.items().into_iter();
        members.filter(move |member| {
            member.kind == UserKind::Person && but.is_none_or(|but| !but.read().contains(&member.id))
        })
    };
    let tick = move |member: waggle_core::hives::Member| {
        let toggle = move |event| {
            let mut chosen = chosen.write();
            chosen.retain(|other| *other != member.id);
            chosen.extend(event_target_checked(&event).then_some(member.id));
        };
        view! { <label class="check"><input type="checkbox" prop:checked=move || chosen.read().contains(&member.id) on:change=toggle /><bdi>{member.name}</bdi></label> }
    };
    view! { <fieldset class="field"><legend class="label">{legend}</legend><div class="policy-people"><For each=offered key=|member| member.id children=tick /></div></fieldset> }.into_any()
}

fn form(agents: Agents, policies: Policies, role: String, open: RwSignal<bool>) -> AnyView {
    let saved = policies.items().into_iter().find(|policy| policy.role == role);
    let (task, exists) = (Task::new(), saved.is_some());
    let path = StoredValue::new(agents.hive.api(&format!("/approval-policies/{}", browser::encode(&role))));
    let (approvers, standby, required, seconds) = saved.map_or((vec![], vec![], 1, None), |saved| {
        (saved.approvers, saved.standby, saved.required, saved.standby_after_seconds)
    });
    let (approvers, standby, required) =
        (RwSignal::new(approvers), RwSignal::new(standby), RwSignal::new(required.to_string()));
    let minutes = RwSignal::new(seconds.unwrap_or(900).div_ceil(60).to_string());
    let counts = Signal::derive(move || {
        Vec::from_iter(
            (1..=approvers.read().len().max(1))
                .map(|count| (count.to_string(), language::number(count as i64))),
        )
    });
    let done = move |_: Done| {
        policies.reload();
        open.set(false);
    };
    let save = move || {
        let standby = Some(standby.get()).filter(|standby| !standby.is_empty());
        let rules = PolicyRules {
            required: required
                .read()
                .parse::<u32>()
                .ok()
                .map(|count| count.min(approvers.read().len() as u32)),
            approvers: approvers.get(),
            standby_after_seconds: minutes
                .read()
                .parse::<u32>()
                .ok()
                .filter(|_| standby.is_some())
                .map(|minutes| minutes.saturating_mul(60)),
            standby,
        };
        task.run(api::put(path.get_value()).json(&rules), done);
    };
    let remove = move |_| {
        Confirm {
            title: t!("policy-remove-title").into(),
            consequence: t!("policy-remove-consequence"),
            action: t!("policy-remove"),
        }
        .then(move || task.run(api::delete(path.get_value()), done));
    };
    view! {
        <Form task on_submit=save>
            {people(agents, t!("policy-approvers"), approvers, None)}
            <SelectField label=t!("policy-how-many") value=required options=counts />
            {people(agents, t!("policy-standby"), standby, Some(approvers))}
            {move || (!standby.read().is_empty()).then(|| view! { <TextField label=t!("policy-standby-minutes") kind="number" value=minutes required=true /> })}
            <Submit task label=t!("policy-save") disabled=Signal::derive(move || approvers.read().is_empty())>
                {exists.then(|| view! { <button class="button danger" type="button" on:click=remove>{Icon::Trash.view()} {t!("policy-remove")}</button> })}
            </Submit>
        </Form>
    }
    .into_any()
}
