//! Invitation links: making and revoking them, and the page that one opens.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::accounts::ServerInfo;
use waggle_core::hives::{Hive, HiveEvent, Invite, InvitePreview, NewInvite};

use super::HiveContext;
use crate::accounts::{Entry, with_account};
use crate::api::{self, Done, Load, Task};
use crate::ui::{self, Confirm, CopyField, Form, Icon, PageHeader, Submit, TextField, toast};
use crate::{language, route};

#[component]
pub(super) fn Invitations() -> impl IntoView {
    let (hive, task) = (HiveContext::current(), Task::new());
    let invites = Load::<Page<Invite>>::all(hive.api("/invites"))
        .follow(hive.scope(), |invites, _: HiveEvent| invites.reload());
    let changed = move |_: Done| invites.reload();
    let row = move |Invite { id, url, email, expires_at, .. }| {
        let revoke = move |_| {
            let question = Confirm {
                title: t!("common-revoke-this-link").to_owned(),
                consequence: t!("hives-nobody-else-can-join"),
                action: t!("common-revoke-link"),
            };
            question.then(move || task.act(api::delete(hive.api(&format!("/invites/{id}"))), changed));
        };
        view! {
            <div class="stack tight">
                <CopyField label=t!("hives-invitation-link") value=url />
                <div class="row spread">
                    <span class="hint line">{email.map(|email| t!("hives-sent-to-email", email) + " · ")} {t!("hives-works-until-date", date = language::deadline(expires_at))}</span>
                    <button class="button quiet small" on:click=revoke>{t!("common-revoke")}</button>
                </div>
            </div>
        }
    };
    view! {
        <section class="card stack">
            <div class="row spread">
                <div><h2>{t!("common-invite-people")}</h2><p class="hint">{t!("hives-anyone-who-has-link")}</p></div>
                <button class="button primary" on:click=move |_| task.act(api::post(hive.api("/invites")), changed)>
                    {Icon::Link.view()} {t!("hives-new-invitation-link")}
                </button>
            </div>
            {by_email(hive, invites)}
            {invites.show(move |page| page.items.into_iter().map(row).collect_view().into_any())}
        </section>
    }
}

/// It shows only where the server sends email.
fn by_email(hive: HiveContext, invites: Load<Page<Invite>>) -> AnyView {
    let (server, email, task) =
        (Load::<ServerInfo>::get("/api/server"), RwSignal::new(String::new()), Task::new());
    let send = move || {
        let invite = NewInvite { email: Some(email.get()), expires_at: None };
        task.run(api::post(hive.api("/invites")).json(&invite), move |_: Done| {
            email.set(String::new());
            toast::say(t!("hives-invitation-is-on-its"));
            invites.reload();
        });
    };
    let form = move || {
        view! {
            <Form task on_submit=send>
                <TextField label=t!("hives-or-invite-by-email") kind="email" value=email required=true />
                <Submit task label=t!("hives-send-invitation") plain=true />
            </Form>
        }
    };
    (move || server.with(|server| server.mail).unwrap_or(false).then(form)).into_any()
}

pub fn invitation_page(token: &str) -> AnyView {
    let token = token.to_owned();
    let preview = Load::<InvitePreview>::get(format!("/api/invites/{token}"));
    ui::doorway(preview.show(move |preview| {
        let (token, title) = (token.clone(), t!("hives-join-hive", hive = preview.hive_name));
        // Someone who signs in on this page has said yes already.
        let came_signed_out = StoredValue::new(false);
        with_account(move |signed_in| {
            if signed_in {
                return accept(&token, title.clone(), came_signed_out.get_value());
            }
            came_signed_out.set_value(true);
            view! { <Entry new=true invite=token.clone() title=title.clone() /> }.into_any()
        })
    }))
}

fn accept(token: &str, title: String, at_once: bool) -> AnyView {
    let (task, path) = (Task::new(), format!("/api/invites/{token}/accept"));
    let join = move || {
        task.run(api::post(path.clone()), |hive: Hive| _ = route::redirect(format!("/hives/{}", hive.slug)))
    };
    if at_once {
        join();
    }
    view! {
        <PageHeader title lead=t!("hives-you-are-invited-to") />
        <Form task on_submit=join><Submit task label=t!("hives-join-hive-label") /></Form>
    }
    .into_any()
}
