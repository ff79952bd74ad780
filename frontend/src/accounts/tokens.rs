//! API tokens: made, shown once, listed and revoked.

use std::time::Duration;

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::accounts::{ApiToken, NewToken};
use waggle_core::hives::Hive;

use crate::api::{self, Done, Load, Task};
use crate::ui::{Ago, Check, Confirm, CopyField, Form, Notice, Panel, Select, Submit, TextField, Tone};
use crate::{browser, language};

const TOKENS: &str = "/api/tokens";

const DAY: Duration = Duration::from_secs(24 * 3_600);

#[component]
pub fn Tokens() -> impl IntoView {
    let (tokens, hives) = (Load::<Page<ApiToken>>::all(TOKENS), expect_context::<Load<Page<Hive>>>());
    let (secret, task) = (RwSignal::new(None::<String>), Task::new());
    let row = move |token: ApiToken| {
        let limits = limits_of(&token, &hives.items());
        let ApiToken { id, name, created_at, .. } = token;
        let question = Confirm {
            title: t!("account-revoke-name", name),
            consequence: t!("account-it-stops-working-at"),
            action: t!("account-revoke-token"),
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
                <button class="button quiet small" on:click=revoke>{t!("common-revoke")}</button>
            </li>
        }
    };
    let shown_once = |value| {
        view! {
            <Notice tone=Tone::Good>{t!("account-copy-token-now-it")}</Notice>
            <CopyField label=t!("account-new-api-token") value />
        }
    };
    view! {
        <Panel title=t!("account-api-tokens") lead=t!("account-token-lets-script-act")>
            {tokens.show(move |page| view! { <ul class="list">{page.items.into_iter().map(row).collect_view()}</ul> }.into_any())}
            {move || secret.get().map(shown_once)}
            {form(tokens, hives, secret)}
        </Panel>
    }
}

fn limits_of(token: &ApiToken, hives: &[Hive]) -> String {
    let reach = |id| match hives.iter().find(|hive| hive.id == id) {
        Some(hive) => t!("account-only-in-hive", hive = hive.name),
        None => t!("account-only-in-hive-that").to_owned(),
    };
    let limits = [
        Some(
            if token.read_only { t!("account-reads-only") } else { t!("account-reads-and-writes") }
                .to_owned(),
        ),
        token.hive_id.map(reach),
        token.expires_at.map(|end| t!("account-until-time", time = language::deadline(end))),
        token.parent_id.map(|_| t!("account-made-with-another-token").to_owned()),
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
        let each = hives
            .items()
            .into_iter()
            .map(|hive| (hive.id.to_string(), t!("account-only-in-hive", hive = hive.name)));
        [(String::new(), t!("account-in-all-my-hives").to_owned())]
            .into_iter()
            .chain(each)
            .collect::<Vec<_>>()
    });
    let lives = [
        ("", t!("account-never-expires")),
        ("1", t!("account-expires-in-day")),
        ("30", t!("account-expires-in-30-days")),
        ("90", t!("account-expires-in-90-days")),
        ("365", t!("account-expires-in-year")),
    ];
    let lives = lives.map(|(days, words)| (days.to_owned(), words.to_owned())).to_vec();
    view! {
        <Form task on_submit=create>
            <TextField label=t!("account-token-name") value=name placeholder=t!("account-nightly-export") required=true />
            <div class="row">
                <Select label=t!("account-where-it-works") value=hive options=reaches />
                <Select label=t!("account-when-it-expires") value=days options=lives />
            </div>
            <Check label=t!("account-read-only") value=read_only />
            <Submit task label=t!("account-create-token") plain=true />
        </Form>
    }
    .into_any()
}
