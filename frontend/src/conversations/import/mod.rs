//! Responses from a file: the page that adds an import to a conversation, and undoes earlier ones.

mod format;
mod grid;
mod outcome;
mod picker;
mod picks;

use leptos::prelude::*;
pub(super) use picker::Picker;
use waggle_core::conversations::Phase;
use waggle_core::imports::{Import, ImportResult};

use waggle_core::{ErrorCode, Page};

use super::ConversationContext;
use crate::api::{self, Done, Load, Task};
use crate::ui::{Ago, Confirm, Form, Notice, Panel, Submit, toast};
use crate::{language, route};

pub(super) fn announce(result: &ImportResult) {
    if !result.attributes_added.is_empty() {
        return toast::say(t!(
            "import-added-attributes-to-earlier",
            attributes = language::list(&result.attributes_added)
        ));
    }
    toast::say(match result.hidden {
        0 => t!("import-imported", count = result.imported),
        hidden => t!("import-imported-some-hidden", hidden, count = result.imported),
    });
}

pub(super) fn tab() -> AnyView {
    let context = ConversationContext::current();
    let form = move || match context.phase.get() {
        Phase::ListenOpen => untrack(|| form(context)),
        _ => view! { <Notice>{t!("import-this-conversation-takes-no")}</Notice> }.into_any(),
    };
    view! {
        <div class="stack loose settings import-page">
            <Panel title=t!("common-import-file") lead=t!("import-nothing-is-stored-until")>{form}</Panel>
            {earlier(context)}
        </div>
    }
    .into_any()
}

fn form(context: ConversationContext) -> AnyView {
    let (picker, task) = (Picker::new(context.api("/imports?dryRun=true")), Task::new());
    let repeated =
        Memo::new(move |_| task.error().is_some_and(|error| error.code == Some(ErrorCode::AlreadyImported)));
    let import = move || {
        let Some(request) = picker.request(context.api("/imports")) else { return };
        task.run(
            request.query("again", if repeated.get() { "true" } else { "" }),
            move |result: ImportResult| {
                announce(&result);
                route::go(&context.href("listen"));
            },
        );
    };
    let label =
        Signal::derive(
            move || if repeated.get() { t!("import-import-it-again") } else { t!("import-import") },
        );
    view! {
        <Form task on_submit=import>{picker.view()} <Submit task label disabled=Signal::derive(move || !picker.is_ready()) /></Form>
    }
    .into_any()
}

fn earlier(context: ConversationContext) -> AnyView {
    let (imports, task) = (Load::<Page<Import>>::all(context.api("/imports")), Task::new());
    let row = move |Import { id, file_name, imported, created_at }| {
        let undo = move |_| {
            let question = Confirm {
                title: t!("import-remove-responses", count = imported),
                consequence: t!("import-their-likes-and-feedback"),
                action: t!("import-undo-import"),
            };
            question.then(move || {
                task.act(api::delete(format!("/api/imports/{id}")), move |_: Done| imports.reload())
            });
        };
        view! {
            <li class="row">
                <div class="grow">
                    <p dir="auto">{file_name.unwrap_or_else(|| t!("import-file").to_owned())}</p>
                    <p class="hint">{t!("count-responses", count = imported)} " · " <Ago time=created_at /></p>
                </div>
                <button class="button small" disabled=move || context.is_closed() on:click=undo>{t!("import-undo")}</button>
            </li>
        }
    };
    let list = move |page: Page<Import>| {
        if page.items.is_empty() {
            return view! { <p class="muted">{t!("import-none-yet")}</p> }.into_any();
        }
        view! { <ul class="list">{page.items.into_iter().map(row).collect_view()}</ul> }.into_any()
    };
    view! { <Panel title=t!("import-earlier-imports") lead=t!("import-to-add-attribute-to")>{imports.show(list)}</Panel> }.into_any()
}
