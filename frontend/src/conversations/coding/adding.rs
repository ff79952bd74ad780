//! The dialog that adds codes: typed, from a file, or from another conversation.

use leptos::prelude::*;
use waggle_core::Page;
use waggle_core::coding::NewCodes;
use waggle_core::conversations::{Conversation, ConversationType};

use super::Desk;
use crate::api::{self, Done, Load, Task};
use crate::browser::Draft;
use crate::ui::{Choice, Choices, Dialog, FileField, Form, Select, Submit, TextArea};

#[derive(Clone, Copy, PartialEq)]
enum From {
    Typing,
    File,
    Conversation,
}

pub(super) fn dialog(desk: Desk, open: RwSignal<bool>) -> AnyView {
    view! { <Dialog open title=t!("coding-add-codes").to_owned()>{form(desk, open)}</Dialog> }.into_any()
}

fn form(desk: Desk, open: RwSignal<bool>) -> AnyView {
    let (context, task, from) = (desk.context, Task::new(), RwSignal::new(From::Typing));
    let (text, file, other) = (
        Draft::new(&format!("codes:{}", context.id)).text,
        RwSignal::new_local(None),
        RwSignal::new(String::new()),
    );
    let request = move || {
        let post = |codes| api::post(context.api("/codebook")).json(&codes);
        match from.get() {
            From::Typing => Some(text.get())
                .filter(|text| !text.trim().is_empty())
                .map(|text| post(NewCodes::Table { text })),
            From::File => file.get().map(|file| api::post(context.api("/codebook/file")).upload(file)),
            From::Conversation => other
                .read()
                .parse()
                .ok()
                .map(|conversation_id| post(NewCodes::Conversation { conversation_id })),
        }
    };
    let save = move || {
        let Some(request) = request() else { return };
        task.run(request, move |_: Done| {
            text.set(String::new());
            open.set(false);
            desk.book.reload();
        });
    };
    let field = move || {
        match from.get() {
        From::Typing => view! { <TextArea label=t!("coding-codes-one-a-line") value=text /> }.into_any(),
        From::File => view! { <FileField label=t!("coding-choose-a-file") hint=t!("coding-file-hint") accept=".csv,.tsv,.txt,.xlsx,.xls,.ods" value=file /> }.into_any(),
        From::Conversation => untrack(|| conversations(desk, other)),
    }
    };
    let options = vec![
        Choice(From::Typing, t!("coding-from-typing"), ""),
        Choice(From::File, t!("coding-from-file"), ""),
        Choice(From::Conversation, t!("coding-from-conversation"), ""),
    ];
    let replaces = desk.book.with(|book| !book.fixed) == Some(true);
    view! {
        <Form task on_submit=save>
            <Choices label=t!("coding-where-from") value=from options />
            {field}
            <p class="hint">{if replaces { t!("coding-replaces-found") } else { t!("coding-later-codes") }}</p>
            <Submit task label=t!("coding-add-codes") disabled=Signal::derive(move || request().is_none()) />
        </Form>
    }
    .into_any()
}

fn conversations(desk: Desk, value: RwSignal<String>) -> AnyView {
    let (id, hive) = (desk.context.id, desk.context.conversation.read().hive_id);
    Load::<Page<Conversation>>::all(format!("/api/hives/{hive}/conversations")).show(move |page| {
        let others = page
            .items
            .into_iter()
            .filter(|other| other.id != id && other.kind == ConversationType::Understand);
        let none = (String::new(), t!("coding-choose-a-conversation").to_owned());
        let options: Vec<_> =
            [none].into_iter().chain(others.map(|other| (other.id.to_string(), other.title))).collect();
        view! { <Select label=t!("conversation-conversation") value options /> }.into_any()
    })
}
