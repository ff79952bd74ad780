//! A facilitator's ways to add many responses at once.

use leptos::prelude::*;
use waggle_core::responses::NewResponses;

use crate::api::{self, Done, Task};
use crate::browser::Draft;
use crate::conversations::{ConversationContext, counted, noun};
use crate::logic::typed;
use crate::ui::{Dialog, Form, Icon, Submit, TextArea, toast};

pub(super) fn more_ways(context: ConversationContext) -> AnyView {
    let (open, task, pasted) =
        (RwSignal::new(false), Task::new(), Draft::new(&format!("list:{}", context.id)));
    let texts = move || typed::list_items(&pasted.text.read());
    let so_far = move || counted(context.kind, texts().len() as i64);
    let add = move || {
        let (sent, added) =
            (pasted.text.get(), t!("facilitate-added", count = texts().len(), kind = noun(context.kind)));
        let new = match context.rules.get().funds {
            Some(_) => {
                let (texts, costs) = texts().iter().map(|item| typed::with_cost(item)).unzip();
                NewResponses { texts, costs: Some(costs) }
            }
            None => NewResponses { texts: texts(), costs: None },
        };
        task.run(api::post(context.api("/responses/bulk")).json(&new), move |_: Done| {
            pasted.sent(&sent);
            open.set(false);
            toast::say(added);
        });
    };
    view! {
        <div class="row">
            <button class="button quiet small" on:click=move |_| open.set(true)>{Icon::Plus.view()} {t!("facilitate-paste-list")}</button>
            {(!context.is_decide()).then(|| view! { <a class="button quiet small" href=context.href("import")>{Icon::Upload.view()} {t!("common-import-file")}</a> })}
        </div>
        <Dialog open title=t!("facilitate-paste-list")>
            <Form task on_submit=add>
                <TextArea label=t!("facilitate-one-on-each-line") value=pasted.text required=true hint=t!("facilitate-bullets-and-numbers-at") />
                {context.rules.get().funds.map(|_| view! { <p class="hint">{t!("costs-paste-hint")}</p> })}
                <Submit task label=t!("facilitate-add-all")><span class="hint grow">{so_far}</span></Submit>
            </Form>
        </Dialog>
    }
    .into_any()
}
