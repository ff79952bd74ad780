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
use crate::ui::{
    Ago, Choice, Choices, Confirm, CopyField, Dialog, Empty, Form, Icon, Notice, PageHeader, Submit,
    TextField, Tone,
};

type Webhooks = Load<Page<Webhook>>;

fn formats() -> Vec<Choice<WebhookFormat>> {
    vec![
        Choice(WebhookFormat::Ntfy, "ntfy", t!("webhooks-push-to-your-phone")),
        Choice(WebhookFormat::Slack, "Slack", t!("webhooks-message-in-channel-use")),
        Choice(WebhookFormat::Json, "JSON", t!("webhooks-signed-events-for-your")),
    ]
}

/// Deliveries cause no event, so the page asks.
const DELIVERY_CHECK: Duration = Duration::from_secs(3);
const DELIVERIES_SHOWN: &str = "10";

pub fn page() -> AnyView {
    let hive = HiveContext::current();
    if !untrack(|| hive.is_admin()) {
        browser::set_title(t!("common-webhooks"));
        let text = t!("webhooks-ask-admin-to-send");
        return view! { <Empty icon=Icon::Lock title=t!("webhooks-webhooks-are-for-admins") text /> }
            .into_any();
    }
    let (webhooks, adding, made) =
        (Webhooks::get(hive.api("/webhooks")), RwSignal::new(false), RwSignal::new(None));
    let members = Load::all(hive.api("/members"));
    let cards = webhooks.show(move |page| {
        if page.items.is_empty() {
            let text = t!("webhooks-add-ntfy-topic-and");
            return view! { <Empty icon=Icon::Bell title=t!("webhooks-no-webhooks-yet") text /> }.into_any();
        }
        page.items
            .into_iter()
            .map(|webhook| card(hive, webhooks, members, webhook, made))
            .collect_view()
            .into_any()
    });
    view! {
        <div class="page narrow">
            <PageHeader title=t!("common-webhooks") lead=t!("webhooks-send-agents-questions-to")>
                <button class="button primary" on:click=move |_| adding.set(true)>{Icon::Plus.view()} {t!("webhooks-add-webhook")}</button>
            </PageHeader>
            {cards}
            <Dialog open=adding title=t!("webhooks-add-webhook-label")>{form(hive, webhooks, made, adding)}</Dialog>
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
            <TextField label=t!("webhooks-address") kind="url" value=url required=true placeholder="https://ntfy.sh/a-topic-nobody-can-guess"
                hint=t!("webhooks-questions-and-agents-replies") />
            <Choices label=t!("webhooks-format") value=format options=formats() />
            <Submit task label=t!("common-add") />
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
            title: t!("webhooks-delete-this-webhook").to_owned(),
            consequence: t!("webhooks-nothing-more-is-sent"),
            action: t!("common-delete"),
        };
        question.then(move || task.act(api::delete(path("")), move |_: Done| webhooks.reload()));
    };
    let rotated = move |webhook| {
        made.set(Some(webhook));
        webhooks.reload();
    };
    let rotate = move |_| {
        let question = Confirm {
            title: t!("webhooks-replace-signing-secret").to_owned(),
            consequence: t!("webhooks-deliveries-are-signed-with"),
            action: t!("webhooks-replace-secret"),
        };
        question.then(move || task.act(api::post(path("/rotate")), rotated));
    };
    let secret = move || {
        let value = made.get().filter(|made| made.id == id && format == WebhookFormat::Json)?.secret?;
        Some(view! {
            <Notice tone=Tone::Good>{t!("webhooks-copy-signing-secret-now")}</Notice>
            <CopyField label=t!("webhooks-signing-secret") value />
        })
    };
    let name = formats().iter().find(|choice| choice.0 == format).map_or("", |choice| choice.1);
    let name = agent_role.map_or_else(|| name.to_owned(), |role| t!("webhooks-for-role", name, role));
    view! {
        <section class="card stack">
            <div class="row">
                <div class="grow webhook-name">
                    <h2>{name}</h2><p class="hint truncate">{url}</p>
                    {former_admin(members, set_up_by)}
                </div>
                <button class="button" on:click=move |_| task.act(api::post(path("/test")), move |_: Done| deliveries.reload())>{t!("webhooks-send-test")}</button>
                {(format == WebhookFormat::Json).then(|| view! { <button class="button quiet square" aria-label=t!("webhooks-replace-secret") on:click=rotate>{Icon::Refresh.view()}</button> })}
                <button class="button quiet square" aria-label=t!("common-delete-webhook") on:click=delete>{Icon::Trash.view()}</button>
            </div>
            {secret}
            {deliveries.show(|page| match page.items.is_empty() {
                true => view! { <p class="hint">{t!("webhooks-nothing-has-been-sent")}</p> }.into_any(),
                false => view! { <ul class="deliveries" aria-label=t!("webhooks-latest-deliveries")>{page.items.into_iter().map(delivery).collect_view()}</ul> }.into_any(),
            })}
        </section>
    }
    .into_any()
}

fn delivery(WebhookDelivery { event, status, attempts, error, created_at, .. }: WebhookDelivery) -> AnyView {
    let (class, state) = match status {
        DeliveryStatus::Delivered => ("badge good", t!("webhooks-delivered")),
        DeliveryStatus::Failed => ("badge bad", t!("webhooks-failed")),
        DeliveryStatus::Pending => {
            ("badge accent", if attempts == 0 { t!("webhooks-sending") } else { t!("webhooks-will-retry") })
        }
    };
    let what = match event {
        WebhookEvent::DecisionCreated => t!("webhooks-new-question"),
        WebhookEvent::DecisionDiscussed => t!("webhooks-agents-reply"),
        WebhookEvent::DecisionWake => t!("webhooks-agents-wake-up"),
        WebhookEvent::Test => t!("webhooks-test"),
    };
    view! {
        <li class="row small">
            <span class=class>{state}</span>
            <span class="grow">{what} {error.map(|error| view! { <span class="muted">" · " {error}</span> })}</span>
            <span class="muted">{(attempts > 1).then(|| t!("count-attempts", count = attempts) + " · ")} <Ago time=created_at /></span>
        </li>
    }
    .into_any()
}
