//! "Translate" under a response, where the server has a chat model.

use leptos::prelude::*;
use waggle_core::ids::ResponseId;
use waggle_core::languages::{MachineTranslation, TranslationRequest};

use super::ConversationContext;
use crate::api::{self, Task};
use crate::language;

/// Build it afresh when the response's text changes.
pub(super) fn offer(context: ConversationContext, id: ResponseId) -> AnyView {
    (move || context.can_translate.get().then(|| untrack(|| translator(id)))).into_any()
}

fn translator(id: ResponseId) -> AnyView {
    let (task, translation) = (Task::new(), RwSignal::new(None));
    let translate = move |_| {
        let request = api::post(format!("/api/responses/{id}/machine-translation"));
        let wanted = TranslationRequest { language: Some(language::tag()) };
        task.act(request.json(&wanted).read_only(), move |made| translation.set(Some(made)));
    };
    let content = move || {
        match translation.get() {
        Some(MachineTranslation { language, text }) => view! {
            <div class="quoted">
                <p class="hint">{t!("conversation-translated-by-machine-which")}</p>
                <p class="written" dir="auto" lang=language>{text}</p>
            </div>
        }
        .into_any(),
        None => view! {
            <button class="link small no-print" type="button" aria-busy=move || task.busy().to_string() on:click=translate>{t!("conversation-translate")}</button>
        }
        .into_any(),
    }
    };
    view! { <div class="machine-translation" aria-live="polite">{content}</div> }.into_any()
}
