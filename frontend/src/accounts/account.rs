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
                <PageHeader title=t!("common-your-account") />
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
            toast::say(t!("account-your-name-is-saved"));
        });
    };
    view! {
        <Panel title=t!("account-profile") lead=t!("account-others-see-your-name")>
            <p class="muted">{t!("account-signed-in-as-email", email = user.and_then(|user| user.email).unwrap_or_default())}</p>
            <Form task on_submit=save>
                <TextField label=t!("common-name") value=name autocomplete="name" required=true />
                <Submit task label=t!("account-save-name") plain=true />
            </Form>
        </Panel>
    }
}

#[component]
fn Password() -> impl IntoView {
    let (current, new, task) = (RwSignal::new(String::new()), RwSignal::new(String::new()), Task::new());
    let save = move || {
        let change = AccountChange {
            password: Some(new.get()),
            current_password: Some(current.get()),
            ..AccountChange::default()
        };
        task.run(api::patch(ME).json(&change), move |_: Done| {
            current.set(String::new());
            new.set(String::new());
            toast::say(t!("account-your-password-is-changed"));
        });
    };
    view! {
        <Panel title=t!("common-password") lead=t!("account-changing-it-signs-out")>
            <Form task on_submit=save>
                <TextField label=t!("account-current-password") kind="password" value=current autocomplete="current-password" required=true />
                <TextField label=t!("common-new-password") kind="password" value=new autocomplete="new-password" required=true />
                <Submit task label=t!("account-change-password") plain=true />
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
            view! { <div><button class="button" on:click=make>{Icon::Link.view()} {t!("account-make-sign-in-link")}</button></div> }.into_any()
        }
        url => view! { <div class="qr-small"><QrCode url=url.clone() /></div> <CopyField label=t!("account-sign-in-link") value=url /> }.into_any(),
    }
    };
    view! {
        <Panel title=t!("account-another-device") lead=t!("account-link-that-signs-you")>{content}</Panel>
    }
}

#[component]
fn YourData() -> impl IntoView {
    let task = Task::new();
    let delete = move |_| {
        let question = Confirm {
            title: t!("account-delete-your-account").to_owned(),
            consequence: t!("account-you-leave-every-hive"),
            action: t!("account-delete-my-account"),
        };
        question.then(move || task.act(api::delete(ME), |_: Done| session::forget()));
    };
    view! {
        <Panel title=t!("account-your-data") lead=t!("account-take-copy-of-everything")>
            <div class="row">
                <button class="button" on:click=|_| api::get("/api/me/export").download("waggle-account.json")>
                    {Icon::Download.view()} {t!("account-export-my-data")}
                </button>
                <button class="button danger" on:click=delete>{Icon::Trash.view()} {t!("account-delete-account")}</button>
            </div>
        </Panel>
    }
}
