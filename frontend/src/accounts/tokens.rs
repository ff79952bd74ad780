//! API tokens: made, shown once, listed and revoked.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::accounts::{ApiToken, NewToken};

use crate::api::{self, Done, Load, Task};
use crate::ui::{Ago, Confirm, CopyField, Form, Notice, Panel, Submit, TextField, Tone};

const TOKENS: &str = "/api/tokens";

#[component]
pub fn Tokens() -> impl IntoView {
    let tokens = Load::<Page<ApiToken>>::all(TOKENS);
    let (name, secret, task) = (RwSignal::new(String::new()), RwSignal::new(None::<String>), Task::new());
    let create = move || {
        task.run(api::post(TOKENS).json(&NewToken { name: name.get() }), move |made: ApiToken| {
            secret.set(made.token);
            name.set(String::new());
            tokens.reload();
        });
    };
    let row = move |ApiToken { id, name, created_at, .. }| {
        let question = Confirm {
            title: format!("Revoke “{name}”?"),
            consequence: "Whatever uses this token stops working at once.",
            action: "Revoke token",
        };
        let revoked = move |_: Done| {
            secret.set(None);
            tokens.reload();
        };
        let revoke =
            move |_| question.clone().then(move || task.act(api::delete(format!("{TOKENS}/{id}")), revoked));
        view! {
            <li class="row">
                <span class="grow" dir="auto">{name}</span>
                <span class="hint"><Ago time=created_at /></span>
                <button class="button quiet small" on:click=revoke>"Revoke"</button>
            </li>
        }
    };
    let shown_once = |value| {
        view! {
            <Notice tone=Tone::Good>"Copy the token now. It is not shown again."</Notice>
            <CopyField label="New API token" value />
        }
    };
    view! {
        <Panel title="API tokens" lead="A token lets a script act as you. The API is described at /api/docs.">
            {tokens.show(move |page| view! { <ul class="list">{page.items.into_iter().map(row).collect_view()}</ul> }.into_any())}
            {move || secret.get().map(shown_once)}
            <Form task on_submit=create>
                <TextField label="Token name" value=name placeholder="Nightly export" required=true />
                <Submit task label="Create token" plain=true />
            </Form>
        </Panel>
    }
}
