//! A hive's agents: who they are, adding one, and rotating or revoking its token. Beside them, policies and grants.

mod connect;
mod consent;
mod grants;
mod policies;

pub use consent::consent_page;
use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::agents::{Agent, NewAgent};
use waggle_core::hives::{HiveEvent, Member};

use crate::api::{self, Done, Load, Task};
use crate::hives::{HiveContext, former_admin};
use crate::ui::{
    self, Choice, Choices, Confirm, Dialog, Empty, Form, Icon, Menu, MenuItem, Notice, PageHeader, Submit,
    TextArea, TextField, Tone, toast,
};

#[derive(Clone, Copy)]
struct Agents {
    hive: HiveContext,
    list: Load<Page<Agent>>,
    members: Load<Page<Member>>,
    task: Task,
    /// The agent whose new token is on screen.
    fresh: RwSignal<Option<Agent>>,
}

fn kinds() -> Vec<Choice<bool>> {
    vec![
        Choice(false, t!("agents-external"), t!("agents-it-runs-on-your")),
        Choice(true, t!("agents-hosted"), t!("agents-waggle-calls-model-for")),
    ]
}

pub fn page() -> AnyView {
    let (hive, adding) = (HiveContext::current(), RwSignal::new(false));
    let list = Load::all(hive.api("/agents")).follow(hive.scope(), |list, _: HiveEvent| list.reload());
    let members =
        Load::all(hive.api("/members")).follow(hive.scope(), |members, _: HiveEvent| members.reload());
    let agents = Agents { hive, list, members, task: Task::new(), fresh: RwSignal::new(None) };
    let add = move || {
        hive.is_admin().then(|| view! { <button class="button primary" on:click=move |_| adding.set(true)>{Icon::Plus.view()} {t!("agents-add-agent")}</button> })
    };
    let rows = list.show(move |page| {
        if page.items.is_empty() {
            let text = t!("agents-admin-adds-one-here");
            return view! { <Empty icon=Icon::Agent title=t!("agents-no-agents-yet") text /> }.into_any();
        }
        view! { <ul class="list" aria-label=t!("common-agents")>{page.items.into_iter().map(|agent| row(agents, agent)).collect_view()}</ul> }.into_any()
    });
    view! {
        <div class="page narrow">
            <PageHeader title=t!("common-agents") lead=t!("agents-agents-can-ask-talk")>{add}</PageHeader>
            {move || agents.fresh.get().map(|agent| connect::instructions(agent, agents.fresh))}
            {rows}
            {policies::panel(agents)}
            {move || hive.is_admin().then(|| untrack(|| grants::panel(hive)))}
            <Dialog open=adding title=t!("agents-add-agent-label")>{form(agents, adding)}</Dialog>
        </div>
    }
    .into_any()
}

fn row(agents: Agents, agent: Agent) -> AnyView {
    let Agent { id, name, agent_role, hosted, model, checked_in_at, set_up_by, created_by_name, .. } = agent;
    let (path, task) = (move |rest: &str| agents.hive.api(&format!("/agents/{id}{rest}")), agents.task);
    let title = StoredValue::new(name.clone());
    let ask = |title, action, consequence| Confirm { title, consequence, action };
    let rotated = move |agent| {
        agents.fresh.set(Some(agent));
        agents.list.reload();
    };
    let rotate = move || {
        ask(
            t!("agents-replace-token-name", name = title.get_value()),
            t!("agents-replace-token"),
            t!("agents-old-token-stops-working"),
        )
        .then(move || task.act(api::post(path("/rotate")), rotated));
    };
    let revoked = move |_: Done| {
        agents.fresh.update(|fresh| _ = fresh.take_if(|agent| agent.id == id));
        agents.list.reload();
    };
    let revoke = move || {
        ask(
            t!("agents-revoke-agent-name", name = title.get_value()),
            t!("agents-revoke-agent"),
            t!("agents-it-loses-access-at"),
        )
        .then(move || task.act(api::delete(path("")), revoked));
    };
    let presence = match (model, checked_in_at) {
        (Some(model), _) => t!("agents-hosted-on-model", model).into_any(),
        (None, Some(time)) => rich!("agents-checked-in-ago", ago = ui::ago(time)),
        (None, None) => t!("agents-has-not-checked-in").into_any(),
    };
    let menu = agents.hive.is_admin().then(|| {
        view! {
            <Menu label=t!("agents-manage-name", name)>
                {(!hosted).then(|| view! { <MenuItem icon=Icon::Refresh label=t!("agents-replace-token") on_select=rotate /> })}
                <MenuItem icon=Icon::Trash label=t!("common-revoke") danger=true on_select=revoke />
            </Menu>
        }
    });
    view! {
        <li class="row">
            <span class="tile">{Icon::Agent.view()}</span>
            <div class="grow"><strong dir="auto">{name}</strong><p class="hint">{t!("agents-role-role", role = agent_role)} " · " {presence} {created_by_name.map(|name| (" · ", t!("agents-made-by", name)))}</p>{former_admin(agents.members, set_up_by.filter(|_| !hosted && agents.hive.is_admin()))}</div>
            {menu}
        </li>
    }
    .into_any()
}

fn form(agents: Agents, open: RwSignal<bool>) -> AnyView {
    let [name, role, model, persona] = [(); 4].map(|()| RwSignal::new(String::new()));
    let (hosted, task) = (RwSignal::new(false), Task::new());
    let holder = move || {
        let wanted = if role.read().trim().is_empty() { name.get() } else { role.get() };
        agents.list.items().into_iter().find(|agent| agent.agent_role == wanted.trim())
    };
    let warning = |holder: Agent| {
        view! {
            <Notice tone=Tone::Warning>
                {t!("agents-name-already-holds-this", name = holder.name)}
            </Notice>
        }
    };
    let add = move || {
        let if_hosted = |field: RwSignal<String>| hosted.get().then(|| field.get());
        let new = NewAgent {
            name: name.get(),
            agent_role: Some(role.get()),
            model: if_hosted(model),
            persona: if_hosted(persona),
        };
        task.run(api::post(agents.hive.api("/agents")).json(&new), move |agent: Agent| {
            if agent.hosted {
                toast::say(t!("agents-agent-is-ready-add"));
            } else {
                agents.fresh.set(Some(agent));
            }
            agents.list.reload();
            open.set(false);
        });
    };
    let hosting = move || {
        view! {
            <TextField label=t!("agents-model") value=model hint=t!("agents-its-name-on-model") required=true />
            <TextArea label=t!("agents-persona-optional") value=persona placeholder=t!("agents-you-weigh-costs-and") />
        }
    };
    view! {
        <Form task on_submit=add>
            <TextField label=t!("common-name") value=name placeholder=t!("agents-deploy-bot") required=true />
            <TextField label=t!("agents-role-optional") value=role hint=t!("agents-answers-go-to-role") />
            {move || holder().map(warning)}
            <Choices label=t!("agents-kind") value=hosted options=kinds() />
            {move || hosted.get().then(hosting)}
            <Submit task label=t!("common-add") />
        </Form>
    }
    .into_any()
}
