//! A closed vote from another system's file.

use leptos::prelude::*;
use waggle_core::conversations::ElectionImport;
use waggle_core::explain;
use waggle_core::rules::Allocation;

use crate::api::{self, Task};
use crate::hives::HiveContext;
use crate::ui::{FileField, Form, PageHeader, Select, Submit};
use crate::{browser, language, route};

pub(in crate::conversations) fn page() -> AnyView {
    let (hive, task) = (HiveContext::current(), Task::new());
    let (file, allocation) = (RwSignal::new_local(None), RwSignal::new(String::new()));
    let import = move || {
        let Some(form) = browser::form_of_files(&[("file", file.get())]) else { return };
        let request =
            api::post(hive.api("/election-imports")).query("allocation", &allocation.read()).upload(form);
        task.run(request, move |made: ElectionImport| {
            route::redirect(hive.href(&format!("conversations/{}/result", made.conversation_id)));
        });
    };
    let rules =
        Allocation::ALL.iter().map(|&rule| (rule.to_string(), language::say(&explain::allocation(rule))));
    let options: Vec<_> =
        [(String::new(), t!("election-own-rule").to_owned())].into_iter().chain(rules).collect();
    let label =
        Signal::derive(move || if task.busy() { t!("wizard-importing") } else { t!("wizard-import") });
    view! {
        <div class="page narrow">
            <PageHeader title=t!("election-import") lead=t!("election-import-lead") />
            <Form task on_submit=import>
                <FileField label=t!("election-file") hint=".pb .blt" accept=".pb,.blt,.gz,.txt" value=file />
                <div><Select label=t!("method-how-spent") value=allocation options /></div>
                <Submit task label disabled=Signal::derive(move || file.read().is_none())>
                    {super::back(hive)}
                </Submit>
            </Form>
        </div>
    }
    .into_any()
}
