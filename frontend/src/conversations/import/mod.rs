//! Responses from a file: the page that adds an import to a conversation, and undoes earlier ones.

mod picker;

use leptos::prelude::*;
pub(super) use picker::Picker;
use waggle_core::conversations::Phase;
use waggle_core::imports::{Import, ImportResult};
use waggle_core::text::joined;
use waggle_core::{ErrorCode, Page};

use super::ConversationContext;
use crate::api::{self, Done, Load, Task};
use crate::logic::words::count;
use crate::route;
use crate::ui::{Ago, Confirm, Form, Notice, Panel, Submit, toast};

pub(super) fn announce(result: &ImportResult) {
    if !result.attributes_added.is_empty() {
        return toast::say(format!("Added {} to the earlier import.", joined(&result.attributes_added)));
    }
    let hidden = (result.hidden > 0).then(|| format!(", {} of them hidden", result.hidden));
    toast::say(format!("Imported {}{}.", count(result.imported, "response"), hidden.unwrap_or_default()));
}

pub(super) fn tab() -> AnyView {
    let context = ConversationContext::current();
    let form = move || {
        match context.phase.get() {
        Phase::ListenOpen => untrack(|| form(context)),
        _ => view! { <Notice>"This conversation takes no new responses now. Its settings can open it again."</Notice> }.into_any(),
    }
    };
    view! {
        <div class="stack loose settings">
            <Panel title="Import a file" lead="Nothing is stored until you press Import, and an import can be undone.">{form}</Panel>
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
    let label = Signal::derive(move || if repeated.get() { "Import it again" } else { "Import" });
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
                title: format!("Remove these {}?", count(imported, "response")),
                consequence: "Their likes and feedback go with them, and the themes go back to how they were. You can import the file again.",
                action: "Undo the import",
            };
            question.then(move || {
                task.act(api::delete(format!("/api/imports/{id}")), move |_: Done| imports.reload())
            });
        };
        view! {
            <li class="row">
                <div class="grow">
                    <p dir="auto">{file_name.unwrap_or_else(|| "A file".to_owned())}</p>
                    <p class="hint">{count(imported, "response")} " · " <Ago time=created_at /></p>
                </div>
                <button class="button small" disabled=move || context.is_closed() on:click=undo>"Undo"</button>
            </li>
        }
    };
    let list = move |page: Page<Import>| {
        if page.items.is_empty() {
            return view! { <p class="muted">"None yet."</p> }.into_any();
        }
        view! { <ul class="list">{page.items.into_iter().map(row).collect_view()}</ul> }.into_any()
    };
    view! { <Panel title="Earlier imports" lead="To add an attribute to one, choose its file above once more, and tick the column.">{imports.show(list)}</Panel> }.into_any()
}
