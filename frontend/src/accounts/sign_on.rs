//! Single sign-on: the button that leaves for the provider, and the page that the browser comes back to.

use leptos::prelude::*;
use waggle_core::accounts::{ProviderReturn, ProviderVisit, Session};

use crate::api::{self, Task, session};
use crate::browser::storage;
use crate::route;
use crate::ui::{self, Loading, PageHeader};

/// What must outlast the visit to the provider.
const RETURN_TO: &str = "sign-on:return";
const INVITE: &str = "sign-on:invite";

pub fn button(provider: String, invite: Option<String>) -> AnyView {
    let task = Task::new();
    let leave = move |_| {
        let here = window().location();
        storage::set(RETURN_TO, &[here.pathname(), here.search()].map(Result::unwrap_or_default).concat());
        storage::set(INVITE, invite.as_deref().unwrap_or_default());
        task.act(api::post("/api/auth/oidc/start").bearer(None), |visit: ProviderVisit| {
            _ = window().location().assign(&visit.url);
        });
    };
    view! { <button class="button" on:click=leave>{t!("sign-in-continue-with-provider", provider)}</button> }
        .into_any()
}

pub fn return_page() -> AnyView {
    let query = leptos_router::hooks::use_query_map().get_untracked();
    let Some((code, state)) = query.get("code").zip(query.get("state")) else {
        return ui::doorway(failed(t!("sign-in-provider-did-not-sign").to_owned()));
    };
    let (task, returned) = (Task::new(), ProviderReturn { code, state, invite: storage::get(INVITE) });
    super::once_sign_in_is_known(move || {
        task.run(api::post("/api/auth/oidc/finish").json(&returned).bearer(None), |session: Session| {
            session::begin(session);
            let own = |path: &String| path.starts_with('/') && !path.starts_with("//");
            route::redirect(storage::get(RETURN_TO).filter(own).unwrap_or_else(|| "/".to_owned()));
        });
    });
    let state =
        move || task.error().map_or_else(|| view! { <Loading /> }.into_any(), |error| failed(error.message));
    ui::doorway(state.into_any())
}

fn failed(reason: String) -> AnyView {
    view! {
        <PageHeader title=t!("sign-in-you-are-not-signed") />
        <p role="alert">{reason}</p>
        <a class="button" href="/">{t!("sign-in-back-to-sign-in-label")}</a>
    }
    .into_any()
}
