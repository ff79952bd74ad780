//! Invitation links: making and revoking them, and the page that one opens.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::hives::{Hive, Invite, InvitePreview};

use super::HiveContext;
use crate::accounts::{Entry, with_account};
use crate::api::{self, Done, Load, Task};
use crate::route;
use crate::ui::{self, Confirm, CopyField, Form, Icon, PageHeader, Submit};

#[component]
pub(super) fn Invitations() -> impl IntoView {
    let (hive, task) = (HiveContext::current(), Task::new());
    let invites = Load::<Page<Invite>>::all(hive.api("/invites"));
    let changed = move |_: Done| invites.reload();
    let row = move |Invite { id, url, expires_at, .. }| {
        let revoke = move |_| {
            let question = Confirm {
                title: "Revoke this link?".to_owned(),
                consequence: "Nobody else can join with it. Those who have joined stay.",
                action: "Revoke link",
            };
            question.then(move || task.act(api::delete(hive.api(&format!("/invites/{id}"))), changed));
        };
        view! {
            <div class="stack tight">
                <CopyField label="Invitation link" value=url />
                <div class="row spread">
                    <span class="hint">"Works until " {ui::date(expires_at)}</span>
                    <button class="button quiet small" on:click=revoke>"Revoke"</button>
                </div>
            </div>
        }
    };
    view! {
        <section class="card stack">
            <div class="row spread">
                <div><h2>"Invite people"</h2><p class="hint">"Anyone who has the link can join as a member."</p></div>
                <button class="button primary" on:click=move |_| task.act(api::post(hive.api("/invites")), changed)>
                    {Icon::Link.view()} "New invitation link"
                </button>
            </div>
            {invites.show(move |page| page.items.into_iter().map(row).collect_view().into_any())}
        </section>
    }
}

pub fn invitation_page(token: &str) -> AnyView {
    let token = token.to_owned();
    let preview = Load::<InvitePreview>::get(format!("/api/invites/{token}"));
    ui::doorway(preview.show(move |preview| {
        let (token, title) = (token.clone(), format!("Join {}", preview.hive_name));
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
        <PageHeader title lead="You are invited to become a member of this hive." />
        <Form task on_submit=join><Submit task label="Join hive" /></Form>
    }
    .into_any()
}
