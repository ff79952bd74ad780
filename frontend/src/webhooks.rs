//! A hive's webhooks: adding one, testing it, and seeing what was delivered.

use std::time::Duration;

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::hives::Member;
use waggle_core::webhooks::{
    DeliveryStatus, NewWebhook, Webhook, WebhookDelivery, WebhookEvent, WebhookFormat,
};

use crate::api::{self, Done, Load, Task};
use crate::browser;
use crate::hives::{HiveContext, former_admin};
use crate::logic::words;
use crate::ui::{
    Ago, Choice, Choices, Confirm, CopyField, Dialog, Empty, Form, Icon, Notice, PageHeader, Submit,
    TextField, Tone,
};

type Webhooks = Load<Page<Webhook>>;

const FORMATS: &[Choice<WebhookFormat>] = &[
    Choice(WebhookFormat::Ntfy, "ntfy", "A push to your phone. Use your topic's address."),
    Choice(WebhookFormat::Slack, "Slack", "A message in a channel. Use an incoming webhook's address."),
    Choice(WebhookFormat::Json, "JSON", "Signed events for your own program, with agents' wake-ups too."),
];
/// Deliveries cause no event, so the page asks.
const DELIVERY_CHECK: Duration = Duration::from_secs(3);
const DELIVERIES_SHOWN: &str = "10";

pub fn page() -> AnyView {
    let hive = HiveContext::current();
    if !untrack(|| hive.is_admin()) {
        browser::set_title("Webhooks");
        let text = "Ask an admin to send this hive's questions to a phone or a chat channel.";
        return view! { <Empty icon=Icon::Lock title="Webhooks are for admins" text /> }.into_any();
    }
    let (webhooks, adding, made) =
        (Webhooks::get(hive.api("/webhooks")), RwSignal::new(false), RwSignal::new(None));
    let members = Load::all(hive.api("/members"));
    let cards = webhooks.show(move |page| {
        if page.items.is_empty() {
            let text =
                "Add an ntfy topic, and each question arrives on your phone with a link that opens it.";
            return view! { <Empty icon=Icon::Bell title="No webhooks yet" text /> }.into_any();
        }
        page.items
            .into_iter()
            .map(|webhook| card(hive, webhooks, members, webhook, made))
            .collect_view()
            .into_any()
    });
    view! {
        <div class="page narrow">
            <PageHeader title="Webhooks" lead="Send agents' questions to a phone, a chat channel or a program.">
                <button class="button primary" on:click=move |_| adding.set(true)>{Icon::Plus.view()} "Add webhook"</button>
            </PageHeader>
            {cards}
            <Dialog open=adding title="Add a webhook">{form(hive, webhooks, made, adding)}</Dialog>
        </div>
    }
    .into_any()
}

fn form(
    hive: HiveContext,
    webhooks: Webhooks,
    made: RwSignal<Option<Webhook>>,
    open: RwSignal<bool>,
) -> AnyView {
    let (url, format, task) = (RwSignal::new(String::new()), RwSignal::new(WebhookFormat::Ntfy), Task::new());
    let add = move || {
        let new = NewWebhook { url: url.get(), format: Some(format.get()), ..NewWebhook::default() };
        task.run(api::post(hive.api("/webhooks")).json(&new), move |webhook| {
            made.set(Some(webhook));
            webhooks.reload();
            open.set(false);
        });
    };
    view! {
        <Form task on_submit=add>
            <TextField label="Address" kind="url" value=url required=true placeholder="https://ntfy.sh/a-topic-nobody-can-guess"
                hint="Questions and agents' replies are sent there as they are written." />
            <Choices label="Format" value=format options=FORMATS />
            <Submit task label="Add" />
        </Form>
    }
    .into_any()
}

fn card(
    hive: HiveContext,
    webhooks: Webhooks,
    members: Load<Page<Member>>,
    webhook: Webhook,
    made: RwSignal<Option<Webhook>>,
) -> AnyView {
    let (Webhook { id, url, format, agent_role, set_up_by, .. }, task) = (webhook, Task::new());
    let path = move |rest: &str| hive.api(&format!("/webhooks/{id}{rest}"));
    let deliveries = Load::<Page<WebhookDelivery>>::new(move || {
        Some(api::get(path("/deliveries")).query("limit", DELIVERIES_SHOWN))
    });
    browser::every(DELIVERY_CHECK, move || {
        if untrack(|| deliveries.error()).is_none() {
            deliveries.reload();
        }
    });
    let delete = move |_| {
        let question = Confirm {
            title: "Delete this webhook?".to_owned(),
            consequence: "Nothing more is sent to it, and its deliveries are forgotten.",
            action: "Delete",
        };
        question.then(move || task.act(api::delete(path("")), move |_: Done| webhooks.reload()));
    };
    let rotated = move |webhook| {
        made.set(Some(webhook));
        webhooks.reload();
    };
    let rotate = move |_| {
        let question = Confirm {
            title: "Replace the signing secret?".to_owned(),
            consequence: "Deliveries are signed with the new one at once, so its receiver will need it.",
            action: "Replace secret",
        };
        question.then(move || task.act(api::post(path("/rotate")), rotated));
    };
    let secret = move || {
        let value = made.get().filter(|made| made.id == id && format == WebhookFormat::Json)?.secret?;
        Some(view! {
            <Notice tone=Tone::Good>"Copy the signing secret now. It is not shown again."</Notice>
            <CopyField label="Signing secret" value />
        })
    };
    let name = FORMATS.iter().find(|choice| choice.0 == format).map(|choice| choice.1);
    view! {
        <section class="card stack">
            <div class="row">
                <div class="grow webhook-name">
                    <h2>{name} {agent_role.map(|role| format!(", for {role}"))}</h2><p class="hint truncate">{url}</p>
                    {former_admin(members, set_up_by)}
                </div>
                <button class="button" on:click=move |_| task.act(api::post(path("/test")), move |_: Done| deliveries.reload())>"Send a test"</button>
                {(format == WebhookFormat::Json).then(|| view! { <button class="button quiet square" aria-label="Replace secret" on:click=rotate>{Icon::Refresh.view()}</button> })}
                <button class="button quiet square" aria-label="Delete webhook" on:click=delete>{Icon::Trash.view()}</button>
            </div>
            {secret}
            {deliveries.show(|page| match page.items.is_empty() {
                true => view! { <p class="hint">"Nothing has been sent in the last 7 days."</p> }.into_any(),
                false => view! { <ul class="deliveries" aria-label="Latest deliveries">{page.items.into_iter().map(delivery).collect_view()}</ul> }.into_any(),
            })}
        </section>
    }
    .into_any()
}

fn delivery(WebhookDelivery { event, status, attempts, error, created_at, .. }: WebhookDelivery) -> AnyView {
    let (class, state) = match status {
        DeliveryStatus::Delivered => ("badge good", "Delivered"),
        DeliveryStatus::Failed => ("badge bad", "Failed"),
        DeliveryStatus::Pending => ("badge accent", if attempts == 0 { "Sending" } else { "Will retry" }),
    };
    let what = match event {
        WebhookEvent::DecisionCreated => "A new question",
        WebhookEvent::DecisionDiscussed => "An agent's reply",
        WebhookEvent::DecisionWake => "An agent's wake-up",
        WebhookEvent::Test => "A test",
    };
    view! {
        <li class="row small">
            <span class=class>{state}</span>
            <span class="grow">{what} {error.map(|error| view! { <span class="muted">" · " {error}</span> })}</span>
            <span class="muted">{(attempts > 1).then(|| words::count(attempts, "attempt") + " · ")} <Ago time=created_at /></span>
        </li>
    }
    .into_any()
}
