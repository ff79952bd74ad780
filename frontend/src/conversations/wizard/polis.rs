//! A whole conversation from a Polis export.

use leptos::prelude::*;
use waggle_core::imports::PolisImport;

use crate::api::{self, Task};
use crate::browser::{self, Draft};
use crate::hives::HiveContext;
use crate::logic::words::count;
use crate::route;
use crate::ui::{FileField, Form, Icon, PageHeader, Submit, TextField, toast};

pub(in crate::conversations) fn page() -> AnyView {
    let (hive, task) = (HiveContext::current(), Task::new());
    let (comments, votes) = (RwSignal::new_local(None), RwSignal::new_local(None));
    let title = Draft::new(&format!("new-title:{}", hive.id)).text;
    let imported = move |made: PolisImport| {
        title.set(String::new());
        let [statements, votes, people] =
            [(made.responses, "statement"), (made.votes, "vote"), (made.participants, "participant")]
                .map(|(number, noun)| count(number, noun));
        let skipped = made.skipped.first().map(|first| {
            format!(" Left out: {}. Row {}: {}", count(made.skipped.len(), "row"), first.row, first.reason)
        });
        toast::say(format!("Imported {statements}, and {votes} by {people}.{}", skipped.unwrap_or_default()));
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
    let label = Signal::derive(move || if task.busy() { "Importing…" } else { "Import" });
    view! {
        <div class="page narrow">
            <PageHeader title="Import from Polis" lead="The statements and votes of a Polis export become an understand conversation." />
            <Form task on_submit=import>
                <TextField label="Title (optional)" value=title />
                <div class="field-pair">
                    <FileField label="Statements" hint="comments.csv" accept=".csv" value=comments />
                    <FileField label="Votes" hint="votes.csv or participants-votes.csv" accept=".csv" value=votes />
                </div>
                <Submit task label disabled=Signal::derive(move || comments.read().is_none() || votes.read().is_none())>
                    <a class="button quiet first" href=hive.href("conversations/new")>{Icon::Back.view()} "Back"</a>
                </Submit>
            </Form>
        </div>
    }
    .into_any()
}
