//! A hive's agents: who they are, adding one, and rotating or revoking its token.

mod connect;

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::agents::{Agent, NewAgent};
use waggle_core::hives::{HiveEvent, Member};

use crate::api::{self, Done, Load, Task};
use crate::hives::{HiveContext, former_admin};
use crate::ui::{
    Ago, Choice, Choices, Confirm, Dialog, Empty, Form, Icon, Menu, MenuItem, Notice, PageHeader, Submit,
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

const KINDS: &[Choice<bool>] = &[
    Choice(false, "External", "It runs on your side, with a token: an MCP client or a script."),
    Choice(true, "Hosted", "Waggle calls a model for it, and it talks in the rooms that you add it to."),
];

pub fn page() -> AnyView {
    let (hive, adding) = (HiveContext::current(), RwSignal::new(false));
    let list = Load::all(hive.api("/agents")).follow(hive.scope(), |list, _: HiveEvent| list.reload());
    let members = Load::new(move || hive.is_admin().then(|| api::get(hive.api("/members")).all_pages()));
    let agents = Agents { hive, list, members, task: Task::new(), fresh: RwSignal::new(None) };
    let add = move || {
        hive.is_admin().then(|| view! { <button class="button primary" on:click=move |_| adding.set(true)>{Icon::Plus.view()} "Add agent"</button> })
    };
    let rows = list.show(move |page| {
        if page.items.is_empty() {
            let text = "An admin adds one here, and pastes its settings into an MCP client. Its questions then reach the inbox.";
            return view! { <Empty icon=Icon::Agent title="No agents yet" text /> }.into_any();
        }
        view! { <ul class="list" aria-label="Agents">{page.items.into_iter().map(|agent| row(agents, agent)).collect_view()}</ul> }.into_any()
    });
    view! {
        <div class="page narrow">
            <PageHeader title="Agents" lead="Agents can ask, talk and propose. Only people answer their questions.">{add}</PageHeader>
            {move || agents.fresh.get().map(|agent| connect::instructions(agent, agents.fresh))}
            {rows}
            <Dialog open=adding title="Add an agent">{form(agents, adding)}</Dialog>
        </div>
    }
    .into_any()
}

fn row(agents: Agents, agent: Agent) -> AnyView {
    let Agent { id, name, agent_role, hosted, model, checked_in_at, set_up_by, .. } = agent;
    let (path, task) = (move |rest: &str| agents.hive.api(&format!("/agents/{id}{rest}")), agents.task);
    let title = StoredValue::new(name.clone());
    let ask = move |action, consequence| Confirm {
        title: format!("{action}: {}?", title.get_value()),
        consequence,
        action,
    };
    let rotated = move |agent| {
        agents.fresh.set(Some(agent));
        agents.list.reload();
    };
    let rotate = move || {
        ask("Replace token", "The old token stops working at once.")
            .then(move || task.act(api::post(path("/rotate")), rotated));
    };
    let revoked = move |_: Done| {
        agents.fresh.update(|fresh| _ = fresh.take_if(|agent| agent.id == id));
        agents.list.reload();
    };
    let revoke = move || {
        ask("Revoke agent", "It loses access at once. Its questions wait for the next agent in its role.")
            .then(move || task.act(api::delete(path("")), revoked));
    };
    let standing = match (model, checked_in_at) {
        (Some(model), _) => format!("Hosted, on {model}").into_any(),
        (None, Some(time)) => view! { "Checked in " <Ago time /> }.into_any(),
        (None, None) => "Has not checked in yet".into_any(),
    };
    let menu = agents.hive.is_admin().then(|| {
        view! {
            <Menu label=format!("Manage {name}")>
                {(!hosted).then(|| view! { <MenuItem icon=Icon::Refresh label="Replace token" on_select=rotate /> })}
                <MenuItem icon=Icon::Trash label="Revoke" danger=true on_select=revoke />
            </Menu>
        }
    });
    view! {
        <li class="row">
            <span class="tile">{Icon::Agent.view()}</span>
            <div class="grow"><strong dir="auto">{name}</strong><p class="hint">"Role " <bdi>{agent_role}</bdi> " · " {standing}</p>{former_admin(agents.members, set_up_by.filter(|_| !hosted))}</div>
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
                <bdi>{holder.name}</bdi> " already holds this role, so both would get the same answers. "
                "That suits a replacement. Agents that work side by side need a role each."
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
                toast::say("The agent is ready. Add it to a room to talk to it.");
            } else {
                agents.fresh.set(Some(agent));
            }
            agents.list.reload();
            open.set(false);
        });
    };
    let hosting = move || {
        view! {
            <TextField label="Model" value=model hint="Its name on the model server that Waggle is set up with." required=true />
            <TextArea label="Persona (optional)" value=persona placeholder="You weigh costs, and answer in two sentences." />
        }
    };
    view! {
        <Form task on_submit=add>
            <TextField label="Name" value=name placeholder="Deploy bot" required=true />
            <TextField label="Role (optional)" value=role hint="Answers go to a role, so a replacement can take over. It defaults to the name." />
            {move || holder().map(warning)}
            <Choices label="Kind" value=hosted options=KINDS />
            {move || hosted.get().then(hosting)}
            <Submit task label="Add" />
        </Form>
    }
    .into_any()
}
