//! A hive's audit: who did what and when, filtered and exported.

use std::time::Duration;

use leptos::prelude::*;
use serde_json::Value;
use waggle_core::accounts::UserKind;
use waggle_core::audit::{AuditAction, AuditEntry};
use waggle_core::hives::Member;
use waggle_core::{Page, paths};

use crate::api::{self, Load, Request};
use crate::hives::HiveContext;
use crate::ui::{self, Empty, Icon, PageHeader, SelectField, TextField};
use crate::{language, route};

type Members = Load<Page<Member>>;

pub fn page() -> AnyView {
    let hive = HiveContext::current();
    let members = Members::all(hive.api("/members"));
    let [person, agent, from, to] = ["person", "agent", "from", "to"].map(route::filter);
    let request = move |ending: &str| -> Request {
        // The reader's own days, and not those of UTC.
        let instant = |day: RwSignal<String>, time: &str| {
            ui::time::from_input(&[&*day.read(), time].concat()).filter(|_| !day.read().is_empty())
        };
        let span = [
            instant(from, "T00:00"),
            instant(to, "T23:59").map(|minute| minute + Duration::from_millis(59_999)),
        ];
        let [first, last] = span.map(|end| end.map(|end| end.to_string()).unwrap_or_default());
        let request = api::get(hive.api(&format!("/audit{ending}")));
        request
            .query("personId", &person.read())
            .query("agentId", &agent.read())
            .query("from", &first)
            .query("to", &last)
    };
    let entries = Load::<Page<AuditEntry>>::new(move || Some(request("")));
    let of_kind = move |kind: UserKind| {
        Signal::derive(move || {
            let named = members
                .items()
                .into_iter()
                .filter(|member| member.kind == kind)
                .map(|member| (member.id.to_string(), member.name));
            Vec::from_iter([(String::new(), t!("audit-any").to_owned())].into_iter().chain(named))
        })
    };
    let list = entries.show(move |page| match page.items.is_empty() {
        true => view! { <Empty icon=Icon::Shield title=t!("audit-empty") text=t!("audit-empty-hint") /> }.into_any(),
        false => view! { <ol class="list" aria-label=t!("audit-heading")>{page.items.into_iter().map(|entry| row(members, entry)).collect_view()}</ol> }.into_any(),
    });
    view! {
        <div class="page narrow">
            <PageHeader title=t!("audit-heading") lead=t!("audit-lead")>
                <button class="button" on:click=move |_| request(".csv").query("bom", "true").download("audit.csv")>{Icon::Download.view()} "CSV"</button>
                <button class="button" on:click=move |_| request(".jsonl").download("audit.jsonl")>{Icon::Download.view()} "JSON Lines"</button>
            </PageHeader>
            <div class="audit-filters">
                <SelectField label=t!("audit-person") value=person options=of_kind(UserKind::Person) />
                <SelectField label=t!("common-agent") value=agent options=of_kind(UserKind::Agent) />
                <TextField label=t!("audit-from") kind="date" value=from />
                <TextField label=t!("audit-to") kind="date" value=to />
            </div>
            {list}
            {entries.more_when_seen()}
        </div>
    }
    .into_any()
}

fn row(members: Members, entry: AuditEntry) -> AnyView {
    use AuditAction::*;
    let AuditEntry { at, action, actor, target, subject_id, subject, outcome, details, .. } = entry;
    let of_a_question = action.as_str().starts_with("question_")
        || matches!(action, ApprovalGiven | ApprovalVoided | ActionStarted | ActionFinished);
    let target = target
        .filter(|target| actor.as_ref().is_none_or(|actor| actor.id != target.id))
        .map(|target| target.name);
    let subject = subject.map(|subject| match subject_id.filter(|_| of_a_question) {
        Some(id) => view! { <a href=paths::decision(id.into()) dir="auto">{subject}</a> }.into_any(),
        None => view! { <bdi>{subject}</bdi> }.into_any(),
    });
    let facts =
        move || target.clone().into_iter().chain(facts(members, &details)).collect::<Vec<_>>().join(" · ");
    view! {
        <li class="audit-entry">
            <time class="hint" datetime=at.to_string()>{language::to_the_second(at)}</time>
            <div>
                <p><strong><bdi>{actor.map_or_else(|| "Waggle".into(), |actor| actor.name)}</bdi></strong> " · " {t!("audit-action", action = action.as_str())}</p>
                <p class="written">{subject} {outcome.map(|outcome| view! { " · " <strong><bdi>{outcome}</bdi></strong> })}</p>
                <p class="hint" dir="auto">{facts}</p>
            </div>
        </li>
    }
    .into_any()
}

/// Those that a reader asks for first. The exports have them all.
fn facts(members: Members, details: &Value) -> Vec<String> {
    let words = |name: &str| details[name].as_str().map(String::from);
    let name = |id: &Value| {
        let known = members.with(|page| {
            page.items.iter().find(|member| *id == member.id.to_string()).map(|member| member.name.clone())
        });
        known.flatten().unwrap_or_else(|| t!("audit-former-member").into())
    };
    let approvers =
        details["approvers"].as_array().map(|ids| language::list(&Vec::from_iter(ids.iter().map(name))));
    let facts = [
        words("role").map(|role| {
            if role == waggle_core::approvals::EVERY_ROLE {
                t!("policy-default").into()
            } else {
                t!("agents-role-role", role)
            }
        }),
        approvers.zip(details["required"].as_i64()).map(|(names, count)| t!("policy-summary", count, names)),
        words("name"),
        words("client"),
        words("returnsTo"),
        words("host"),
        details["edited"].as_bool().map(|_| t!("approval-yes-with-edits").into()),
        details["exitStatus"].as_i64().map(|status| t!("audit-exit-status", status = status.to_string())),
        words("actionDigest").map(|digest| digest.chars().take(12).collect()),
    ];
    facts.into_iter().flatten().collect()
}
