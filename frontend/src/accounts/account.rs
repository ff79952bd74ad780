//! One's own account: name, password, data and deletion.

use leptos::prelude::*;
use waggle_core::accounts::{AccountChange, SignInLink, User};

use super::tokens::Tokens;
use crate::api::{self, Done, Task, session};
use crate::hives;
use crate::ui::{Confirm, CopyField, Form, Icon, PageHeader, Panel, QrCode, Submit, TextField, toast};

const ME: &str = "/api/me";

pub fn account_page() -> AnyView {
    hives::outside_a_hive(|| {
        view! {
            <div class="page narrow">
                <PageHeader title="Your account" />
                <Profile />
                <Password />
                <OtherDevice />
                <Tokens />
                <YourData />
            </div>
        }
        .into_any()
    })
}

#[component]
fn Profile() -> impl IntoView {
    let user = untrack(session::user);
    let name = RwSignal::new(user.as_ref().map(|user| user.name.clone()).unwrap_or_default());
    let task = Task::new();
    let save = move || {
        let change = AccountChange { name: Some(name.get()), ..AccountChange::default() };
        task.run(api::patch(ME).json(&change), |user: User| {
            session::update_user(user);
            toast::say("Your name is saved.");
        });
    };
    view! {
        <Panel title="Profile" lead="Others see your name, and never your email address.">
            <p class="muted">"Signed in as " {user.and_then(|user| user.email)}</p>
            <Form task on_submit=save>
                <TextField label="Name" value=name autocomplete="name" required=true />
                <Submit task label="Save name" plain=true />
            </Form>
        </Panel>
    }
}

#[component]
fn Password() -> impl IntoView {
    let (current, new, task) = (RwSignal::new(String::new()), RwSignal::new(String::new()), Task::new());
    let save = move || {
        let change =
            AccountChange { name: None, password: Some(new.get()), current_password: Some(current.get()) };
        task.run(api::patch(ME).json(&change), move |_: Done| {
            current.set(String::new());
            new.set(String::new());
            toast::say("Your password is changed.");
        });
    };
    view! {
        <Panel title="Password" lead="Changing it signs out your other devices.">
            <Form task on_submit=save>
                <TextField label="Current password" kind="password" value=current autocomplete="current-password" required=true />
                <TextField label="New password" kind="password" value=new autocomplete="new-password" required=true />
                <Submit task label="Change password" plain=true />
            </Form>
        </Panel>
    }
}

#[component]
fn OtherDevice() -> impl IntoView {
    let (url, task) = (RwSignal::new(String::new()), Task::new());
    let make =
        move |_| task.act(api::post("/api/auth/sign-in-links"), move |link: SignInLink| url.set(link.url));
    let content = move || {
        match url.get() {
        url if url.is_empty() => {
            view! { <div><button class="button" on:click=make>{Icon::Link.view()} "Make a sign-in link"</button></div> }.into_any()
        }
        url => view! { <div class="qr-small"><QrCode url=url.clone() /></div> <CopyField label="Sign-in link" value=url /> }.into_any(),
    }
    };
    view! {
        <Panel title="Another device" lead="A link that signs you in once, within a day. Keep it to yourself.">{content}</Panel>
    }
}

#[component]
fn YourData() -> impl IntoView {
    let task = Task::new();
    let delete = move |_| {
        let question = Confirm {
            title: "Delete your account?".to_owned(),
            consequence: "You leave every hive, and your name and email address are erased. What you wrote stays \
                          without your name, and closed counts stay whole. This cannot be undone.",
            action: "Delete my account",
        };
        question.then(move || task.act(api::delete(ME), |_: Done| session::forget()));
    };
    view! {
        <Panel title="Your data" lead="Take a copy of everything that Waggle holds about you, or leave for good.">
            <div class="row">
                <button class="button" on:click=|_| api::get("/api/me/export").download("waggle-account.json")>
                    {Icon::Download.view()} "Export my data"
                </button>
                <button class="button danger" on:click=delete>{Icon::Trash.view()} "Delete account"</button>
            </div>
        </Panel>
    }
}
