//! API tokens: made, shown once, listed and revoked.

use std::time::Duration;

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::accounts::{ApiToken, NewToken};
use waggle_core::hives::Hive;

use crate::api::{self, Done, Load, Task};
use crate::browser;
use crate::ui::{self, Ago, Check, Confirm, CopyField, Form, Notice, Panel, Select, Submit, TextField, Tone};

const TOKENS: &str = "/api/tokens";

const DAY: Duration = Duration::from_secs(24 * 3_600);
/// In days.
const LIVES: [(&str, &str); 5] = [
    ("", "Never expires"),
    ("1", "Expires in a day"),
    ("30", "Expires in 30 days"),
    ("90", "Expires in 90 days"),
    ("365", "Expires in a year"),
];

#[component]
pub fn Tokens() -> impl IntoView {
    let (tokens, hives) = (Load::<Page<ApiToken>>::all(TOKENS), expect_context::<Load<Page<Hive>>>());
    let (secret, task) = (RwSignal::new(None::<String>), Task::new());
    let row = move |token: ApiToken| {
        let limits = limits_of(&token, &hives.items());
        let ApiToken { id, name, created_at, .. } = token;
        let question = Confirm {
            title: format!("Revoke “{name}”?"),
            consequence: "It stops working at once, and so do the tokens and invitations that were made with it.",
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
                <div class="grow"><bdi>{name}</bdi><p class="hint" dir="auto">{limits}</p></div>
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
            {form(tokens, hives, secret)}
        </Panel>
    }
}

fn limits_of(token: &ApiToken, hives: &[Hive]) -> String {
    let name =
        |id| hives.iter().find(|hive| hive.id == id).map_or("a hive that you have left", |hive| &hive.name);
    let limits = [
        Some(if token.read_only { "Reads only" } else { "Reads and writes" }.to_owned()),
        token.hive_id.map(|id| format!("Only in {}", name(id))),
        token.expires_at.map(|end| format!("Until {}", ui::date_and_time(end))),
        token.parent_id.map(|_| "Made with another token".to_owned()),
    ];
    limits.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn form(tokens: Load<Page<ApiToken>>, hives: Load<Page<Hive>>, secret: RwSignal<Option<String>>) -> AnyView {
    let [name, hive, days] = [(); 3].map(|()| RwSignal::new(String::new()));
    let (read_only, task) = (RwSignal::new(false), Task::new());
    let create = move || {
        let new = NewToken {
            name: name.get(),
            expires_at: days.get().parse::<u32>().ok().map(|days| browser::now() + DAY * days),
            hive_id: hive.get().parse().ok(),
            read_only: Some(read_only.get()),
        };
        task.run(api::post(TOKENS).json(&new), move |made: ApiToken| {
            secret.set(made.token);
            name.set(String::new());
            tokens.reload();
        });
    };
    let reaches = Signal::derive(move || {
        let each =
            hives.items().into_iter().map(|hive| (hive.id.to_string(), format!("Only in {}", hive.name)));
        [(String::new(), "In all my hives".to_owned())].into_iter().chain(each).collect::<Vec<_>>()
    });
    let lives = LIVES.map(|(days, words)| (days.to_owned(), words.to_owned())).to_vec();
    view! {
        <Form task on_submit=create>
            <TextField label="Token name" value=name placeholder="Nightly export" required=true />
            <div class="row">
                <Select label="Where it works" value=hive options=reaches />
                <Select label="When it expires" value=days options=lives />
            </div>
            <Check label="Read only" value=read_only />
            <Submit task label="Create token" plain=true />
        </Form>
    }
    .into_any()
}
