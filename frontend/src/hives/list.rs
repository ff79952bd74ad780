//! The user's hives, and the form that makes one.

use leptos::prelude::*;
use waggle_core::hives::{Hive, HiveName};

use super::{LAST_HIVE, MyHives};
use crate::api::{self, Task};
use crate::browser::storage;
use crate::logic::words;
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
                    <span class="badge">{words::capitalised(hive.role.as_str())}</span>
                </a>
            </li>
        }
    };
    view! {
        <div class="page narrow">
            <PageHeader title="Your hives" lead="A hive is a team or a community. Its members listen, discuss and decide together." />
            <ul class="list">{move || hives.items().into_iter().map(row).collect_view()}</ul>
            <section class="card stack">
                <h2>{move || if hives.is_empty() { "Make your first hive" } else { "Make a hive" }}</h2>
                <Form task on_submit=create>
                    <TextField
                        label="Hive name" value=name placeholder="Riverside residents" required=true
                        hint="To join a hive that exists, ask one of its admins for an invitation link."
                    />
                    <Submit task label="Create hive" />
                </Form>
            </section>
        </div>
    }
    .into_any()
}
