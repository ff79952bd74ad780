//! The user's hives, and the form that makes one.

use leptos::prelude::*;
use waggle_core::hives::{Hive, HiveName};

use super::{LAST_HIVE, MyHives};
use crate::api::{self, Task};
use crate::browser::storage;
use crate::route;
use crate::ui::{Form, Icon, PageHeader, Submit, TextField};

/// Goes on to the hive of the last visit.
pub fn start_page() -> AnyView {
    let (hives, last) = (expect_context::<MyHives>().items(), storage::get(LAST_HIVE));
    let hive = hives.iter().find(|hive| Some(&hive.slug) == last.as_ref()).or(hives.first());
    route::redirect(hive.map_or_else(|| "/hives".to_owned(), |hive| format!("/hives/{}", hive.slug)))
}

pub(super) fn page() -> AnyView {
    let hives = expect_context::<MyHives>();
    let (name, task) = (RwSignal::new(String::new()), Task::new());
    let create = move || {
        task.run(api::post("/api/hives").json(&HiveName { name: name.get() }), move |hive: Hive| {
            let href = format!("/hives/{}", hive.slug);
            hives.update(|page| {
                page.items.retain(|other| other.id != hive.id);
                page.items.insert(0, hive);
            });
            route::go(&href);
        });
    };
    let row = |hive: Hive| {
        view! {
            <li>
                <a class="list-link" href=format!("/hives/{}", hive.slug)>
                    <span class="hive-mark">{Icon::Hive.view()}</span>
                    <strong class="grow" dir="auto">{hive.name}</strong>
                    <span class="badge">{super::role_name(hive.role)}</span>
                </a>
            </li>
        }
    };
    view! {
        <div class="page narrow">
            <PageHeader title=t!("common-your-hives") lead=t!("hives-hive-is-team-or") />
            <ul class="list">{move || hives.items().into_iter().map(row).collect_view()}</ul>
            <section class="card stack">
                <h2>{move || if hives.is_empty() { t!("hives-make-your-first-hive") } else { t!("hives-make-hive") }}</h2>
                <Form task on_submit=create>
                    <TextField
                        label=t!("hives-hive-name") value=name placeholder=t!("hives-riverside-residents") required=true
                        hint=t!("hives-to-join-hive-that")
                    />
                    <Submit task label=t!("hives-create-hive") />
                </Form>
            </section>
        </div>
    }
    .into_any()
}
