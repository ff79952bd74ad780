//! The ways in: a password, a new account, the first-account link and a one-time link.

use leptos::prelude::*;
use waggle_core::accounts::{Login, Registration, ServerInfo, Session, Signup};

use super::with_account;
use crate::api::{self, Load, Task, session};
use crate::route;
use crate::ui::{self, Failure, Form, Loading, PageHeader, Submit, TextField};

/// The form that signs someone in, or up.
#[component]
pub fn Entry(
    /// Whether it starts as the form for a new account.
    #[prop(optional)]
    new: bool,
    /// The token that lets a new account in.
    #[prop(optional)]
    invite: Option<String>,
    /// What stands above both forms in place of their own titles.
    #[prop(optional)]
    title: Option<String>,
) -> impl IntoView {
    let server = Load::<ServerInfo>::get("/api/server");
    let invited = invite.is_some();
    let may_sign_up = move || invited || server.with(|server| server.signup == Signup::Open).unwrap_or(true);
    let wants_new = RwSignal::new(new);
    let new = Memo::new(move |_| wants_new.get() && may_sign_up());
    let [name, email, password] = [(); 3].map(|()| RwSignal::new(String::new()));
    let task = Task::new();
    let provider = move || server.with(|server| server.single_sign_on.clone()).flatten();
    let through_provider = {
        let invite = invite.clone();
        move || provider().map(|provider| super::sign_on::button(provider, invite.clone()))
    };
    let submit = move || {
        let (email, password) = (email.get(), password.get());
        let request = if new.get() {
            api::post("/api/auth/register").json(&Registration {
                email,
                password,
                name: name.get(),
                invite: invite.clone(),
            })
        } else {
            api::post("/api/auth/login").json(&Login { email, password })
        };
        task.run(request.bearer(None), session::begin);
    };
    let heading = move || {
        let (own, lead) = if new.get() {
            ("Create your account", "From what a group thinks to a decision on record.")
        } else {
            ("Sign in", "Welcome back.")
        };
        view! { <PageHeader title=title.clone().unwrap_or_else(|| own.to_owned()) lead /> }
    };
    let password_field = move || {
        let (autocomplete, hint) =
            if new.get() { ("new-password", "At least 8 characters.") } else { ("current-password", "") };
        view! { <TextField label="Password" kind="password" value=password autocomplete hint required=true /> }
    };
    let other_way = move || {
        if !may_sign_up() {
            return "New here? Ask a hive's admin for an invitation link.".into_any();
        }
        let (question, action) =
            if new.get() { ("Have an account? ", "Sign in") } else { ("New here? ", "Create an account") };
        view! { {question} <button class="link" on:click=move |_| wants_new.set(!new.get())>{action}</button> }.into_any()
    };
    view! {
        {heading}
        <Form task on_submit=submit>
            {move || new.get().then(|| view! { <TextField label="Name" value=name autocomplete="name" required=true /> })}
            <TextField label="Email" kind="email" value=email autocomplete="email" required=true />
            {password_field}
            <Submit task label=Signal::derive(move || if new.get() { "Create account" } else { "Sign in" }) />
        </Form>
        {through_provider}
        <p class="hint centred">{other_way}</p>
        {move || (!new.get()).then(|| view! { <p class="hint centred"><a href="/reset">"Forgot your password?"</a></p> })}
    }
}

fn entry_or_home(form: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    with_account(
        move |signed_in| if signed_in { route::redirect("/".to_owned()) } else { ui::doorway(form()) },
    )
}

pub fn entry_page(new: bool) -> AnyView {
    entry_or_home(move || view! { <Entry new /> }.into_any())
}

pub fn setup_page(token: &str) -> AnyView {
    let token = token.to_owned();
    entry_or_home(move || {
        view! { <Entry new=true invite=token.clone() title="Set up Waggle".to_owned() /> }.into_any()
    })
}

pub fn welcome_page(token: &str) -> AnyView {
    let (task, path) = (Task::new(), StoredValue::new(format!("/api/sign-in-links/{token}/redeem")));
    let redeem = move || {
        task.run(api::post(path.get_value()).bearer(None), |session: Session| {
            session::begin(session);
            route::redirect("/".to_owned());
        });
    };
    super::once_standing_is_known(redeem);
    let state = move || match task.error() {
        Some(error) => view! { <Failure error retry=redeem /> }.into_any(),
        None => view! { <Loading /> }.into_any(),
    };
    ui::doorway(state.into_any())
}
