//! A response's words. A translation is always marked, and its original is at hand.

use leptos::prelude::*;
use waggle_core::ids::ResponseId;
use waggle_core::languages::{MachineTranslation, TranslationRequest};
use waggle_core::responses::Response;

use super::ConversationContext;
use crate::api::{self, Task};
use crate::language;

/// It changes only when the words do, so a view that follows it keeps a translation open while likes arrive.
#[derive(Clone, PartialEq)]
pub(super) struct ResponseText {
    id: ResponseId,
    shown: String,
    /// Set where `shown` is a facilitator's translation.
    original: Option<String>,
}

impl ResponseText {
    pub(super) fn of(response: &Response) -> Self {
        let shown = response.text_in(&language::tag()).to_owned();
        Self { id: response.id, original: (shown != response.text).then(|| response.text.clone()), shown }
    }

    /// `element_id` is for what the words are the label of.
    pub(super) fn view(self, context: ConversationContext, element_id: Option<String>) -> AnyView {
        let id = self.id;
        let note = match self.original {
            Some(original) => view! {
                <details class="translation">
                    <summary class="hint">{t!("conversation-translated-by-facilitator")}</summary>
                    <p class="quoted written" dir="auto">{original}</p>
                </details>
            }
            .into_any(),
            None => (move || context.can_translate.get().then(|| untrack(|| translator(id)))).into_any(),
        };
        view! { <p class="written" dir="auto" id=element_id>{self.shown}</p> {note} }.into_any()
    }
}

/// "Translate", where the server has a chat model.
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
            <button class="link small no-print" type="button" aria-busy=move || task.busy().to_string() on:click=translate>
                {t!("conversation-translate")}
            </button>
        }
        .into_any(),
    }
    };
    view! { <div class="translation" aria-live="polite">{content}</div> }.into_any()
}
