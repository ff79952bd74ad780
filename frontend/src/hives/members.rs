//! Who is in a hive, their roles, and the hive's own settings.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::accounts::UserKind;
use waggle_core::hives::{HiveEvent, HiveName, Member, Role, RoleChange};

use super::invitations::Invitations;
use super::{HiveContext, MyHives, removal};
use crate::api::{self, Done, Load, Task, session};
use crate::route;
use crate::ui::{
    self, Confirm, Dialog, Form, Icon, Menu, MenuItem, PageHeader, Panel, Submit, TextField, toast,
};

type Members = Load<Page<Member>>;

pub(super) fn page() -> AnyView {
    let (hive, task, leaving) = (HiveContext::current(), Task::new(), RwSignal::new(None));
    let members = Members::new(move || Some(api::get(hive.api("/members"))))
        .follow(hive.scope(), |members, _: HiveEvent| members.reload());
    let admin = Memo::new(move |_| hive.is_admin());
    let rows = move || {
        members.items().into_iter().map(|member| row(hive, members, task, leaving, member)).collect_view()
    };
    view! {
        <div class="page narrow">
            <PageHeader title=t!("common-members") lead=t!("hives-members-can-see-and") />
            {move || admin.get().then(|| view! { <Invitations /> })}
            {members.show_once(move || view! { <ul class="list" aria-label=t!("common-members")>{rows}</ul> {members.more_when_seen()} }.into_any())}
            <Panel title=t!("hives-this-hive")>
                {move || admin.get().then(|| view! { <Rename /> })}
                <div class="row"><Leave /> {move || admin.get().then(|| view! { <Delete /> })}</div>
            </Panel>
            {removal::dialog(leaving)}
        </div>
    }
    .into_any()
}

fn row(
    hive: HiveContext,
    members: Members,
    task: Task,
    leaving: RwSignal<Option<Member>>,
    member: Member,
) -> AnyView {
    let whole = StoredValue::new(member.clone());
    let Member { id, name, kind, role, .. } = member;
    let is_me = session::user().is_some_and(|user| user.id == id);
    let (path, changed) = (move || hive.api(&format!("/members/{id}")), move |_: Done| members.reload());
    let (other_role, label) = match role {
        Role::Admin => (Role::Member, t!("hives-make-member")),
        Role::Member => (Role::Admin, t!("hives-make-admin")),
    };
    let change_role = move || task.act(api::patch(path()).json(&RoleChange { role: other_role }), changed);
    let remove = move || leaving.set(Some(whole.get_value()));
    let person = kind == UserKind::Person;
    let menu = (hive.is_admin() && person).then(|| {
        view! {
            <Menu label=t!("hives-manage-name", name)>
                <MenuItem icon=Icon::Shield label on_select=change_role />
                {(!is_me).then(|| view! { <MenuItem icon=Icon::Trash label=t!("hives-remove-from-hive") danger=true on_select=remove /> })}
            </Menu>
        }
    });
    view! {
        <li class="row">
            {ui::avatar(&name)}
            <span class="grow"><bdi>{name}</bdi> {is_me.then(|| view! { <span class="muted">" " {t!("hives-you")}</span> })}</span>
            <span class="badge" class:accent=role == Role::Admin>
                {if person { super::role_name(role) } else { t!("common-agent") }}
            </span>
            {menu}
        </li>
    }
    .into_any()
}

#[component]
fn Rename() -> impl IntoView {
    let (hive, hives) = (HiveContext::current(), expect_context::<MyHives>());
    let (name, task) = (RwSignal::new(hive.hive.get_untracked().name), Task::new());
    let save = move || {
        task.run(api::patch(hive.api("")).json(&HiveName { name: name.get() }), move |_: Done| {
            hives.reload();
            toast::say(t!("hives-hive-is-renamed"));
        });
    };
    view! {
        <Form task on_submit=save>
            <TextField label=t!("hives-hive-name") value=name required=true />
            <Submit task label=t!("common-rename") plain=true />
        </Form>
    }
}

#[component]
fn Leave() -> impl IntoView {
    let (hive, hives, task) = (HiveContext::current(), expect_context::<MyHives>(), Task::new());
    let left = move |_: Done| {
        hives.reload();
        route::go("/hives");
    };
    let leave = move |_| {
        let question = Confirm {
            title: t!("hives-leave-this-hive").to_owned(),
            consequence: t!("hives-invitation-links-that-you"),
            action: t!("hives-leave"),
        };
        question.then(move || task.act(api::post(hive.api("/leave")), left));
    };
    view! { <div><button class="button danger" on:click=leave>{Icon::SignOut.view()} {t!("hives-leave-hive")}</button></div> }
}

/// Everyone loses everything, so it asks for the hive's name.
#[component]
fn Delete() -> impl IntoView {
    let (hive, hives, task) = (HiveContext::current(), expect_context::<MyHives>(), Task::new());
    let (open, typed) = (RwSignal::new(false), RwSignal::new(String::new()));
    let delete = move || {
        task.run(api::delete(hive.api("")), move |_: Done| {
            hives.reload();
            route::go("/hives");
        });
    };
    let title = Signal::derive(move || t!("common-delete-name", name = hive.hive.read().name));
    let unconfirmed = Signal::derive(move || typed.read().trim() != hive.hive.read().name);
    view! {
        <button class="button danger" on:click=move |_| open.set(true)>{Icon::Trash.view()} {t!("hives-delete-hive")}</button>
        <Dialog open title>
            <p class="muted">{t!("hives-its-conversations-rooms-decisions")}</p>
            <Form task on_submit=delete>
                <TextField label=t!("hives-type-hives-name") value=typed />
                <Submit task label=t!("hives-delete-everything") danger=true disabled=unconfirmed />
            </Form>
        </Dialog>
    }
}
