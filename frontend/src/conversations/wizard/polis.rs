//! A whole conversation from a Polis export.

use leptos::prelude::*;
use waggle_core::imports::PolisImport;

use crate::api::{self, Task};
use crate::browser::{self, Draft};
use crate::hives::HiveContext;
use crate::route;
use crate::ui::{FileField, Form, Icon, PageHeader, Submit, TextField, toast};

pub(in crate::conversations) fn page() -> AnyView {
    let (hive, task) = (HiveContext::current(), Task::new());
    let (comments, votes) = (RwSignal::new_local(None), RwSignal::new_local(None));
    let title = Draft::new(&format!("new-title:{}", hive.id)).text;
    let imported = move |made: PolisImport| {
        title.set(String::new());
        let summary = t!(
            "wizard-polis-imported",
            statements = made.responses,
            votes = made.votes,
            people = made.participants
        );
        let skipped = made.skipped.first().map(|first| {
            t!("wizard-polis-left-out", count = made.skipped.len(), row = first.row, reason = first.reason)
        });
        toast::say([summary].into_iter().chain(skipped).collect::<Vec<_>>().join(" "));
        route::redirect(hive.href(&format!("conversations/{}/understand", made.conversation_id)));
    };
    let import = move || {
        let Some(form) = browser::form_of_files(&[("comments", comments.get()), ("votes", votes.get())])
        else {
            return;
        };
        if !title.read().trim().is_empty() {
            _ = form.append_with_str("title", &title.read());
        }
        task.run(api::post(hive.api("/polis-imports")).upload(form), imported);
    };
    let label =
        Signal::derive(move || if task.busy() { t!("wizard-importing") } else { t!("wizard-import") });
    view! {
        <div class="page narrow">
            <PageHeader title=t!("wizard-import-from-polis") lead=t!("wizard-statements-and-votes-of") />
            <Form task on_submit=import>
                <TextField label=t!("wizard-title-optional") value=title />
                <div class="field-pair">
                    <FileField label=t!("wizard-statements") hint="comments.csv" accept=".csv" value=comments />
                    <FileField label=t!("wizard-votes") hint=t!("wizard-votes-csv-or-participants") accept=".csv" value=votes />
                </div>
                <Submit task label disabled=Signal::derive(move || comments.read().is_none() || votes.read().is_none())>
                    <a class="button quiet first" href=hive.href("conversations/new")>{Icon::Back.view()} {t!("common-back")}</a>
                </Submit>
            </Form>
        </div>
    }
    .into_any()
}
