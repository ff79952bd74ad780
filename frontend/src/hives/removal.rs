//! Removing a member: what ends with them, and the secrets that they were shown.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::agents::Agent;
use waggle_core::hives::{Member, Role};
use waggle_core::ids::UserId;
use waggle_core::overview::Lead;

use waggle_core::webhooks::{Webhook, WebhookFormat};

use super::HiveContext;
use crate::api::{self, Done, Load, Task};
use crate::language;
use crate::ui::{CopyField, Dialog, Form, Icon, Notice, Submit, Tone};

#[derive(Clone, Copy)]
struct Removal {
    hive: HiveContext,
    open: RwSignal<bool>,
    person: UserId,
    /// Only an admin can have set up what nobody is on record for.
    admin: bool,
    agents: Load<Page<Agent>>,
    webhooks: Load<Page<Webhook>>,
    task: Task,
    removed: RwSignal<bool>,
    /// Each new secret, with the name of what it is for.
    secrets: RwSignal<Vec<(String, String)>>,
}

/// It opens whenever `leaving` is set. It is apart from the list, since it outlasts the member's row.
pub(super) fn dialog(leaving: RwSignal<Option<Member>>) -> AnyView {
    let shown = move || {
        let (member, open) = (leaving.get()?, RwSignal::new(true));
        let title = t!("hives-remove-name", name = member.name);
        Some(view! { <Dialog open title>{content(&member, open)}</Dialog> })
    };
    shown.into_any()
}

fn content(member: &Member, open: RwSignal<bool>) -> AnyView {
    let hive = HiveContext::current();
    let this = Removal {
        hive,
        open,
        person: member.id,
        admin: member.role == Role::Admin,
        agents: Load::all(hive.api("/agents")),
        webhooks: Load::get(hive.api("/webhooks")),
        task: Task::new(),
        removed: RwSignal::new(false),
        secrets: RwSignal::new(Vec::new()),
    };
    let secret = |(name, value): (String, String)| {
        view! { <div class="field"><bdi class="label truncate">{name}</bdi><CopyField label=t!("hives-new-secret") value /></div> }
    };
    let secrets = move || {
        (!this.secrets.read().is_empty()).then(|| {
            view! {
                <Notice tone=Tone::Good>{t!("hives-they-are-removed-copy")}</Notice>
                {this.secrets.get().into_iter().map(secret).collect_view()}
            }
        })
    };
    view! {
        <p class="muted">
            {t!("hives-they-lose-access-to")}
        </p>
        {kept_ballots(hive, member.id)}
        {secrets}
        {this.agents.show_once(move || this.webhooks.show_once(move || this.form()))}
    }
    .into_any()
}

fn kept_ballots(hive: HiveContext, person: UserId) -> AnyView {
    Load::<Page<Lead>>::get(hive.api(&format!("/members/{person}/kept-ballots"))).show(|votes| {
        let titles: Vec<_> = votes.items.iter().map(|vote| t!("common-quoted", text = vote.title)).collect();
        let sentence = t!("hives-if-they-have-voted", votes = language::list(&titles));
        (!titles.is_empty()).then(|| view! { <Notice tone=Tone::Warning>{sentence}</Notice> }).into_any()
    })
}

impl Removal {
    fn knows(self, set_up_by: Option<UserId>) -> bool {
        set_up_by.map_or(self.admin, |maker| maker == self.person)
    }

    fn known_agents(self) -> Vec<Agent> {
        self.agents.items().into_iter().filter(|agent| !agent.hosted && self.knows(agent.set_up_by)).collect()
    }

    fn known_webhooks(self) -> Vec<Webhook> {
        self.webhooks.items().into_iter().filter(|webhook| self.knows(webhook.set_up_by)).collect()
    }

    fn knows_any(self) -> bool {
        !self.known_agents().is_empty() || !self.known_webhooks().is_empty()
    }

    fn remove(self, then: fn(Self)) {
        if self.removed.get_untracked() {
            return then(self);
        }
        self.task.run(api::delete(self.hive.api(&format!("/members/{}", self.person))), move |_: Done| {
            self.removed.set(true);
            then(self);
        });
    }

    /// One at a time, so that after a failure the same button goes on with the rest.
    fn rotate_next(self) {
        let rotated = move |name, secret: Option<String>| {
            self.secrets.update(|secrets| secrets.extend(secret.map(|secret| (name, secret))));
            self.rotate_next();
        };
        if let Some(Agent { id, .. }) = self.known_agents().pop() {
            self.task.run(api::post(self.hive.api(&format!("/agents/{id}/rotate"))), move |agent: Agent| {
                self.agents.update(|page| page.items.retain(|other| other.id != id));
                rotated(agent.name, agent.token);
            });
        } else if let Some(Webhook { id, .. }) = self.known_webhooks().pop() {
            self.task.run(
                api::post(self.hive.api(&format!("/webhooks/{id}/rotate"))),
                move |new: Webhook| {
                    self.webhooks.update(|page| page.items.retain(|other| other.id != id));
                    rotated(new.url, new.secret.filter(|_| new.format == WebhookFormat::Json));
                },
            );
        } else if self.secrets.read_untracked().is_empty() {
            self.open.set(false);
        }
    }

    fn form(self) -> AnyView {
        let task = self.task;
        let label = Signal::derive(move || match (self.removed.get(), self.knows_any()) {
            (false, false) => t!("hives-remove"),
            (false, true) => t!("hives-remove-and-rotate"),
            (true, true) => t!("hives-rotate-rest"),
            (true, false) => t!("common-done"),
        });
        let submit = move || match self.removed.get() && !self.knows_any() {
            true => self.open.set(false),
            false => self.remove(Self::rotate_next),
        };
        let remove_only = move |_| self.remove(|this| this.open.set(false));
        let others = move || {
            (!self.removed.get()).then(|| {
                view! {
                    <button class="button" type="button" on:click=move |_| self.open.set(false)>{t!("common-cancel")}</button>
                    {self.knows_any().then(|| view! { <button class="button" type="button" on:click=remove_only>{t!("hives-remove-only")}</button> })}
                }
            })
        };
        view! {
            <Form task on_submit=submit>
                {move || self.knows_any().then(|| self.list())}
                <Submit task label danger=true>{others}</Submit>
            </Form>
        }
        .into_any()
    }

    fn list(self) -> AnyView {
        let agent = |agent: Agent| {
            view! { <li class="row">{Icon::Agent.view()} <bdi class="grow">{agent.name}</bdi></li> }
        };
        let webhook = move |Webhook { id, url, .. }| {
            let path = self.hive.api(&format!("/webhooks/{id}"));
            let delete =
                move |_| self.task.run(api::delete(path.clone()), move |_: Done| self.webhooks.reload());
            view! {
                <li class="row">
                    {Icon::Link.view()} <span class="grow webhook-name truncate">{url}</span>
                    <button class="button quiet small" type="button" on:click=delete>{t!("common-delete-webhook")}</button>
                </li>
            }
        };
        let webhooks = self.known_webhooks();
        view! {
            <p>{t!("hives-they-may-hold-secrets")}</p>
            {(!webhooks.is_empty()).then(|| view! { <p class="hint">{t!("hives-webhook-goes-on-sending")}</p> })}
            <ul class="list" aria-label=t!("hives-what-they-set-up")>
                {self.known_agents().into_iter().map(agent).collect_view()}
                {webhooks.into_iter().map(webhook).collect_view()}
            </ul>
        }
        .into_any()
    }
}

/// A mark for an agent or webhook whose secret was last shown to someone who is no admin here any more.
pub fn former_admin(members: Load<Page<Member>>, set_up_by: Option<UserId>) -> AnyView {
    let is_admin = move |maker| {
        members.with(|page| page.items.iter().any(|one| one.id == maker && one.role == Role::Admin))
    };
    let mark = || view! { <span class="badge bad">{t!("hives-set-up-by-former")}</span> };
    (move || (set_up_by.and_then(is_admin) == Some(false)).then(mark)).into_any()
}
