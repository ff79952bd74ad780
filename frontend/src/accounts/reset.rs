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
            return view! { <p>"This server sends no email. Ask whoever runs it for a link: they make one with " <code>"waggle reset-link"</code> "."</p> }
                .into_any();
        }
        let done = || view! { <Notice tone=Tone::Good>"If that address has an account, a link is on its way. It works for two hours."</Notice> };
        view! {
            <Form task on_submit=send>
                <TextField label="Email" kind="email" value=email autocomplete="email" required=true />
                <Submit task label="Send a reset link" />
            </Form>
            <div role="status">{move || sent.get().then(done)}</div>
        }
        .into_any()
    };
    view! {
        <PageHeader title="Reset your password" />
        {Load::<ServerInfo>::get("/api/server").show(way)}
        <p class="hint centred"><a href="/sign-in">"Back to sign in"</a></p>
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
        <PageHeader title="Choose a new password" lead="Your other devices will be signed out." />
        <Form task on_submit=save>
            <TextField label="New password" kind="password" value=password autocomplete="new-password" hint="At least 8 characters." required=true />
            <Submit task label="Save and sign in" />
        </Form>
        <p class="hint centred"><a href="/reset">"Ask for a new link"</a></p>
    }
    .into_any()
}
