//! The ways in: a password, a new account, the first-account link and a one-time link.

use leptos::prelude::*;
use waggle_core::accounts::{Login, Registration, ServerInfo, Session, Signup};

use super::with_account;
use crate::api::{self, Load, Task, session};
use crate::ui::{self, Failure, Form, Loading, PageHeader, Submit, TextField};
use crate::{language, route};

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
    let shown = RwSignal::new(if new { "new" } else { "known" }.to_owned());
    language::keep_typed("entry", shown);
    let new = Memo::new(move |_| shown.get() == "new" && may_sign_up());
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
            (t!("sign-in-create-your-account"), t!("sign-in-from-what-group-thinks"))
        } else {
            (t!("sign-in-sign-in"), t!("sign-in-welcome-back"))
        };
        view! { <PageHeader title=title.clone().unwrap_or_else(|| own.to_owned()) lead /> }
    };
    let password_field = move || {
        let (autocomplete, hint) = if new.get() {
            ("new-password", t!("sign-in-at-least-8-characters"))
        } else {
            ("current-password", "")
        };
        view! { <TextField label=t!("common-password") kind="password" value=password autocomplete hint required=true /> }
    };
    let other_way = move || {
        if !may_sign_up() {
            return t!("sign-in-new-here-ask-hives").into_any();
        }
        let (question, action) = if new.get() {
            (t!("sign-in-have-account"), t!("sign-in-sign-in"))
        } else {
            (t!("sign-in-new-here"), t!("sign-in-create-account"))
        };
        view! { {question} " " <button class="link" on:click=move |_| shown.set(if new.get() { "known" } else { "new" }.to_owned())>{action}</button> }.into_any()
    };
    view! {
        {heading}
        <Form task on_submit=submit>
            {move || new.get().then(|| view! { <TextField label=t!("common-name") value=name autocomplete="name" required=true /> })}
            <TextField label=t!("common-email") kind="email" value=email autocomplete="email" required=true />
            {password_field}
            <Submit task label=Signal::derive(move || if new.get() { t!("sign-in-create-account-label") } else { t!("sign-in-sign-in") }) />
        </Form>
        {through_provider}
        <p class="hint centred">{other_way}</p>
        {move || (!new.get()).then(|| view! { <p class="hint centred"><a href="/reset">{t!("sign-in-forgot-your-password")}</a></p> })}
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
        view! { <Entry new=true invite=token.clone() title=t!("sign-in-set-up-waggle").to_owned() /> }
            .into_any()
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
    super::once_sign_in_is_known(redeem);
    let state = move || match task.error() {
        Some(error) => view! { <Failure error retry=redeem /> }.into_any(),
        None => view! { <Loading /> }.into_any(),
    };
    ui::doorway(state.into_any())
}
