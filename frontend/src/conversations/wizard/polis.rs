//! A whole conversation from a Polis export.

use leptos::prelude::*;
use waggle_core::ErrorCode;
use waggle_core::imports::PolisImport;

use crate::api::{self, ApiError, Task};
use crate::browser::{self, Draft};
use crate::hives::HiveContext;
use crate::route;
use crate::ui::{FileField, Form, Notice, PageHeader, Submit, TextField, Tone, toast};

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
        toast::say([summary].into_iter().chain(skipped).chain(made.notes).collect::<Vec<_>>().join(" "));
        route::redirect(hive.href(&format!("conversations/{}/understand", made.conversation_id)));
    };
    // The conversation that these files made before, and its title.
    let earlier = RwSignal::new(None::<(String, String)>);
    Effect::watch(move || (comments.track(), votes.track()), move |_, _, _| earlier.set(None), false);
    let refused = move |error: ApiError| {
        let detail = |name: &str| Some(error.details.as_ref()?[name].as_str()?.to_owned());
        match detail("conversationId").zip(detail("title")) {
            Some(made) if error.code == Some(ErrorCode::AlreadyImported) => earlier.set(Some(made)),
            _ => task.fail(error),
        }
    };
    let import = move || {
        let Some(form) = browser::form_of_files(&[("comments", comments.get()), ("votes", votes.get())])
        else {
            return;
        };
        if !title.read().trim().is_empty() {
            _ = form.append_with_str("title", &title.read());
        }
        let again = if earlier.read().is_some() { "true" } else { "" };
        let request = api::post(hive.api("/polis-imports")).query("again", again).upload(form);
        task.attempt(request, move |made| made.map_or_else(refused, imported));
    };
    let label = Signal::derive(move || match *earlier.read() {
        _ if task.busy() => t!("wizard-importing"),
        Some(_) => t!("import-import-it-again"),
        None => t!("wizard-import"),
    });
    let seen_before = move |(id, title): (String, String)| {
        let href = hive.href(&format!("conversations/{id}/understand"));
        view! { <Notice tone=Tone::Warning>{t!("import-polis-seen-before")} " " <a href=href dir="auto">{title}</a></Notice> }
    };
    view! {
        <div class="page narrow">
            <PageHeader title=t!("wizard-import-from-polis") lead=t!("wizard-statements-and-votes-of") />
            <Form task on_submit=import>
                <TextField label=t!("wizard-title-optional") value=title />
                <div class="field-pair">
                    <FileField label=t!("wizard-statements") hint="comments.csv" accept=".csv" value=comments />
                    <FileField label=t!("wizard-votes") hint=t!("wizard-votes-csv-or-participants") accept=".csv" value=votes />
                </div>
                {move || earlier.get().map(seen_before)}
                <Submit task label disabled=Signal::derive(move || comments.read().is_none() || votes.read().is_none())>
                    {super::back(hive)}
                </Submit>
            </Form>
        </div>
    }
    .into_any()
}
