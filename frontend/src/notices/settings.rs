//! Which notices a person gets, and the page that an email's unsubscribe link opens.

use std::collections::BTreeSet;

use leptos::prelude::*;
use waggle_core::accounts::ServerInfo;
use waggle_core::notices::{NoticeKind, NoticeSettings};

use crate::api::{self, Done, Load, Task};
use crate::route;
use crate::ui::{self, Form, Notice, PageHeader, Submit, Tone, toast};

const SETTINGS: &str = "/api/me/notice-settings";
fn kinds() -> [(NoticeKind, &'static str); 4] {
    [
        (NoticeKind::BlockingQuestion, t!("notices-agent-is-blocked")),
        (NoticeKind::YourTurn, t!("notices-it-is-my-turn")),
        (NoticeKind::Mention, t!("notices-someone-mentions-me")),
        (NoticeKind::VoteClosing, t!("notices-vote-closes-soon")),
    ]
}

type Way = fn(&mut NoticeSettings) -> &mut BTreeSet<NoticeKind>;

/// `?settings=open` unfolds it.
pub(super) fn fold() -> AnyView {
    let (settings, server) = (Load::<NoticeSettings>::get(SETTINGS), Load::<ServerInfo>::get("/api/server"));
    let no_mail = move || server.with(|server| !server.mail).unwrap_or(false);
    let table = move || {
        let task = Task::new();
        let save = move || {
            task.run(api::put(SETTINGS).json(&settings.value()), |_: Done| {
                toast::say(t!("notices-your-choices-are-saved"))
            })
        };
        let row = move |(kind, label): (NoticeKind, &'static str)| {
            let in_app =
                switch(settings, kind, t!("notices-switch-in-app", label), |settings| &mut settings.in_app);
            let email =
                switch(settings, kind, t!("notices-switch-by-email", label), |settings| &mut settings.email);
            view! { <tr><th scope="row">{label}</th><td>{in_app}</td><td>{email}</td></tr> }
        };
        view! {
            <Form task on_submit=save>
                <table class="table notice-settings">
                    <thead><tr><th>{t!("notices-tell-me-when")}</th><th>{t!("notices-in-app")}</th><th>{t!("notices-by-email")}</th></tr></thead>
                    <tbody>{kinds().map(row).into_iter().collect_view()}</tbody>
                </table>
                {move || no_mail().then(|| view! { <p class="hint">{t!("notices-this-server-sends-no")}</p> })}
                <Submit task label=t!("notices-save-choices") plain=true />
            </Form>
        }
        .into_any()
    };
    view! {
        <details class="card" open=route::query("settings").is_some()><summary>{t!("notices-choose-what-you-get")}</summary>{settings.show_once(table)}</details>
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
        true => view! { <div role="status"><Notice tone=Tone::Good>{t!("notices-you-will-get-no")}</Notice></div> }.into_any(),
        false => view! { <Form task on_submit=stop><Submit task label=t!("notices-stop-all-notices-by") /></Form> }.into_any(),
    }
    };
    ui::doorway(
        view! {
            <PageHeader title=t!("notices-unsubscribe") lead=t!("notices-notices-still-show-in") />
            {state}
            <p class="hint centred"><a href="/notices?settings=open">{t!("notices-choose-which-ones-you")}</a></p>
        }
        .into_any(),
    )
}
