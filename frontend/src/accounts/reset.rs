//! A forgotten password: asking for a link, and the page that the link opens.

use leptos::prelude::*;
use waggle_core::accounts::{NewPassword, ResetRequest, ServerInfo, Session};

use crate::api::{self, Done, Load, Task, session};
use crate::route;
use crate::ui::{self, Form, Notice, PageHeader, Submit, TextField, Tone};

pub fn reset_page(token: &str) -> AnyView {
    ui::doorway(if token.is_empty() { ask() } else { choose(token) })
}

fn ask() -> AnyView {
    let (email, sent, task) = (RwSignal::new(String::new()), RwSignal::new(false), Task::new());
    let send = move || {
        let request = api::post("/api/auth/password-resets").json(&ResetRequest { email: email.get() });
        task.run(request.bearer(None), move |_: Done| sent.set(true));
    };
    let way = move |server: ServerInfo| {
        if !server.mail {
            return view! { <p>{rich!("sign-in-this-server-sends-no", command = ui::code("waggle reset-link"))}</p> }
                .into_any();
        }
        let done = || view! { <Notice tone=Tone::Good>{t!("sign-in-if-that-address-has")}</Notice> };
        view! {
            <Form task on_submit=send>
                <TextField label=t!("common-email") kind="email" value=email autocomplete="email" required=true />
                <Submit task label=t!("sign-in-send-reset-link") />
            </Form>
            <div role="status">{move || sent.get().then(done)}</div>
        }
        .into_any()
    };
    view! {
        <PageHeader title=t!("sign-in-reset-your-password") />
        {Load::<ServerInfo>::get("/api/server").show(way)}
        <p class="hint centred"><a href="/sign-in">{t!("sign-in-back-to-sign-in")}</a></p>
    }
    .into_any()
}

fn choose(token: &str) -> AnyView {
    let (password, task) = (RwSignal::new(String::new()), Task::new());
    let path = format!("/api/password-resets/{token}/redeem");
    let save = move || {
        task.run(
            api::post(path.clone()).json(&NewPassword { password: password.get() }).bearer(None),
            |session: Session| {
                session::begin(session);
                route::redirect("/".to_owned());
            },
        );
    };
    view! {
        <PageHeader title=t!("sign-in-choose-new-password") lead=t!("sign-in-your-other-devices-will") />
        <Form task on_submit=save>
            <TextField label=t!("common-new-password") kind="password" value=password autocomplete="new-password" hint=t!("sign-in-at-least-8-characters") required=true />
            <Submit task label=t!("sign-in-save-and-sign-in") />
        </Form>
        <p class="hint centred"><a href="/reset">{t!("sign-in-ask-for-new-link")}</a></p>
    }
    .into_any()
}
