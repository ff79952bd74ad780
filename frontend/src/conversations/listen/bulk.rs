//! A facilitator's ways to add many responses at once.

use leptos::prelude::*;
use waggle_core::responses::NewResponses;

use crate::api::{self, Done, Task};
use crate::browser::Draft;
use crate::conversations::{ConversationContext, noun};
use crate::logic::{typed, words};
use crate::ui::{Dialog, Form, Icon, Submit, TextArea, toast};

pub(super) fn more_ways(context: ConversationContext) -> AnyView {
    let (open, task, pasted) =
        (RwSignal::new(false), Task::new(), Draft::new(&format!("list:{}", context.id)));
    let texts = move || typed::list_items(&pasted.text.read());
    let counted = move || words::count(texts().len(), noun(context.kind));
    let add = move || {
        let (sent, added) = (pasted.text.get(), format!("Added {}.", counted()));
        task.run(
            api::post(context.api("/responses/bulk")).json(&NewResponses { texts: texts() }),
            move |_: Done| {
                pasted.sent(&sent);
                open.set(false);
                toast::say(added);
            },
        );
    };
    view! {
        <div class="row">
            <button class="button quiet small" on:click=move |_| open.set(true)>{Icon::Plus.view()} "Paste a list"</button>
            {(!context.is_decide()).then(|| view! { <a class="button quiet small" href=context.href("import")>{Icon::Upload.view()} "Import a file"</a> })}
        </div>
        <Dialog open title="Paste a list">
            <Form task on_submit=add>
                <TextArea label="One on each line" value=pasted.text required=true hint="Bullets and numbers at the start of a line are dropped." />
                <Submit task label="Add all"><span class="hint grow">{counted}</span></Submit>
            </Form>
        </Dialog>
    }
    .into_any()
}
