//! `/oauth/authorize`: an MCP client asks to connect, and an admin picks the hive and the agent.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::agents::{Agent, NewAgent};
use waggle_core::approvals::ApprovalPolicy;
use waggle_core::grants::{Consent, GrantPreview, GrantRequest, NewGrant};
use waggle_core::hives::{Hive, Role};

use crate::api::{self, Load, Task, session};
use crate::ui::{self, Form, Notice, PageHeader, SelectField, Submit, TextField, Tone};

fn request() -> String {
    window().location().search().unwrap_or_default()
}

fn leave(url: &str) {
    _ = window().location().replace(url);
}

pub fn consent_page() -> AnyView {
    let asked = Load::<GrantPreview>::new(|| {
        Some(api::post("/api/grant-requests").json(&GrantRequest { request: request() }).read_only())
    });
    ui::doorway(asked.show(|preview| {
        let hives = expect_context::<Load<Page<Hive>>>().items().into_iter().filter(|hive| hive.role == Role::Admin);
        let hives: Vec<_> = hives.map(|hive| (hive.id.to_string(), hive.name)).collect();
        let GrantPreview { client_name, published_by, returns_to, local, refusal_url } = preview;
        let destination = if local { t!("consent-goes-local", place = returns_to) } else { t!("consent-goes-to", place = returns_to) };
        let origin = published_by.map_or_else(|| t!("consent-name-unchecked").into(), |host| t!("consent-published-by", host));
        let choice = match hives.is_empty() {
            true => view! { <Notice tone=Tone::Bad>{t!("consent-needs-admin")}</Notice> }.into_any(),
            false => form(hives, client_name.clone()),
        };
        view! {
            <PageHeader title=t!("consent-title", name = client_name) lead=t!("consent-lead") />
            <Notice tone=Tone::Warning><p><strong>{destination}</strong></p><p>{origin} " " {t!("consent-only-if-you-began")}</p></Notice>
            {choice}
            <button class="button" on:click=move |_| leave(&refusal_url)>{t!("consent-refuse")}</button>
            <p class="hint centred">{t!("account-signed-in-as-email", email = session::user().and_then(|user| user.email).unwrap_or_default())}</p>
        }
        .into_any()
    }))
}

fn form(hives: Vec<(String, String)>, client_name: String) -> AnyView {
    let (task, hive) = (Task::new(), RwSignal::new(hives[0].0.clone()));
    let (agent, name, role) =
        (RwSignal::new(String::new()), RwSignal::new(client_name), RwSignal::new(String::new()));
    let path = move |rest: &str| format!("/api/hives/{}{rest}", hive.read());
    let agents = Load::<Page<Agent>>::new(move || Some(api::get(path("/agents")).all_pages()));
    let policies = Load::<Page<ApprovalPolicy>>::new(move || Some(api::get(path("/approval-policies"))));
    Effect::new(move || {
        hive.track();
        agent.set(String::new());
    });
    let options = Signal::derive(move || {
        let external = agents.items().into_iter().filter(|agent| !agent.hosted);
        let named = external.map(|agent| {
            (agent.id.to_string(), t!("consent-agent-in-role", name = agent.name, role = agent.agent_role))
        });
        Vec::from_iter([(String::new(), t!("consent-new-agent").into())].into_iter().chain(named))
    });
    let is_new = Memo::new(move |_| agent.read().is_empty());
    let guarding = move || {
        let held = agents
            .items()
            .into_iter()
            .find(|held| held.id.to_string() == *agent.read())
            .map(|held| held.agent_role);
        let role = held.unwrap_or_else(|| {
            if role.read().trim().is_empty() { name.get() } else { role.get() }.trim().into()
        });
        let is_guarded = policies.with(|page| !ApprovalPolicy::governing(&page.items, &[role]).is_empty())?;
        Some(if is_guarded { t!("consent-guarded") } else { t!("consent-unguarded") })
    };
    let allow = move || {
        let new = NewAgent { name: name.get(), agent_role: Some(role.get()), ..NewAgent::default() };
        let grant = NewGrant {
            request: request(),
            agent_id: agent.read().parse().ok(),
            agent: is_new.get().then_some(new),
        };
        task.run(api::post(path("/grants")).json(&grant), |consent: Consent| leave(&consent.url));
    };
    let making = move || {
        view! {
            <TextField label=t!("common-name") value=name required=true />
            <TextField label=t!("agents-role-optional") value=role hint=t!("agents-answers-go-to-role") />
        }
    };
    view! {
        <Form task on_submit=allow>
            <SelectField label=t!("consent-hive") value=hive options=hives />
            <SelectField label=t!("consent-agent") value=agent options />
            {move || is_new.get().then(making)}
            <p class="hint">{guarding}</p>
            <Submit task label=t!("consent-allow") />
        </Form>
    }
    .into_any()
}
