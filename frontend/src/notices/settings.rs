//! Which notices a person gets, and the page that an email's unsubscribe link opens.

use std::collections::BTreeSet;

use leptos::prelude::*;
use waggle_core::accounts::ServerInfo;
use waggle_core::notices::{NoticeKind, NoticeSettings};

use crate::api::{self, Done, Load, Task};
use crate::route;
use crate::ui::{self, Form, Notice, PageHeader, Submit, Tone, toast};

const SETTINGS: &str = "/api/me/notice-settings";
const KINDS: [(NoticeKind, &str); 4] = [
    (NoticeKind::BlockingQuestion, "An agent is blocked"),
    (NoticeKind::YourTurn, "It is my turn"),
    (NoticeKind::Mention, "Someone mentions me"),
    (NoticeKind::VoteClosing, "A vote closes soon"),
];

type Way = fn(&mut NoticeSettings) -> &mut BTreeSet<NoticeKind>;

/// `?settings=open` unfolds it.
pub(super) fn fold() -> AnyView {
    let (settings, server) = (Load::<NoticeSettings>::get(SETTINGS), Load::<ServerInfo>::get("/api/server"));
    let no_mail = move || server.with(|server| !server.mail).unwrap_or(false);
    let table = move || {
        let task = Task::new();
        let save = move || {
            task.run(api::put(SETTINGS).json(&settings.value()), |_: Done| {
                toast::say("Your choices are saved.")
            })
        };
        let row = move |(kind, label): (NoticeKind, &'static str)| {
            let in_app =
                switch(settings, kind, format!("{label}: in the app"), |settings| &mut settings.in_app);
            let email = switch(settings, kind, format!("{label}: by email"), |settings| &mut settings.email);
            view! { <tr><th scope="row">{label}</th><td>{in_app}</td><td>{email}</td></tr> }
        };
        view! {
            <Form task on_submit=save>
                <table class="table notice-settings">
                    <thead><tr><th>"Tell me when"</th><th>"In the app"</th><th>"By email"</th></tr></thead>
                    <tbody>{KINDS.map(row).into_iter().collect_view()}</tbody>
                </table>
                {move || no_mail().then(|| view! { <p class="hint">"This server sends no email until its operator sets that up."</p> })}
                <Submit task label="Save choices" plain=true />
            </Form>
        }
        .into_any()
    };
    view! {
        <details class="card" open=route::query("settings").is_some()><summary>"Choose what you get"</summary>{settings.show_once(table)}</details>
    }
    .into_any()
}

fn switch(settings: Load<NoticeSettings>, kind: NoticeKind, label: String, way: Way) -> AnyView {
    let is_on = move || settings.value().is_some_and(|mut settings| way(&mut settings).contains(&kind));
    let flip =
        move |_| settings.update(|settings| _ = way(settings).remove(&kind) || way(settings).insert(kind));
    view! { <label class="check"><input type="checkbox" aria-label=label prop:checked=is_on on:change=flip /></label> }.into_any()
}

pub fn unsubscribe_page(token: &str) -> AnyView {
    let (task, done, path) =
        (Task::new(), RwSignal::new(false), StoredValue::new(format!("/api/unsubscribe/{token}")));
    let stop = move || task.run(api::post(path.get_value()).bearer(None), move |_: Done| done.set(true));
    let state = move || {
        match done.get() {
        true => view! { <div role="status"><Notice tone=Tone::Good>"You will get no more notices by email."</Notice></div> }.into_any(),
        false => view! { <Form task on_submit=stop><Submit task label="Stop all notices by email" /></Form> }.into_any(),
    }
    };
    ui::doorway(
        view! {
            <PageHeader title="Unsubscribe" lead="Notices still show in the app." />
            {state}
            <p class="hint centred"><a href="/notices?settings=open">"Choose which ones you get"</a></p>
        }
        .into_any(),
    )
}
