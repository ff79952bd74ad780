//! The fields for a proposal's cost, details, link and picture, when it is made and when it is edited.

use leptos::prelude::*;
use leptos::task::spawn_local;
use waggle_core::responses::{Response, ResponseEdit};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use crate::api::ApiError;
use crate::browser::Draft;
use crate::conversations::ConversationContext;
use crate::logic::typed;
use crate::ui::{FileField, TextArea, TextField, toast};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = shrinkPicture, catch)]
    async fn shrink(file: web_sys::File) -> Result<JsValue, JsValue>;
}

#[derive(Clone, Copy)]
pub(in crate::conversations) struct Extras {
    context: ConversationContext,
    /// The cost, the details and the link.
    drafts: [Draft; 3],
    /// Its address. A new one's is a `data:` address.
    picture: RwSignal<Option<String>>,
}

impl Extras {
    pub fn new(context: ConversationContext, of: Option<&Response>) -> Self {
        let subject = of.map_or(context.id.0, |proposal| proposal.id.0);
        let saved = of
            .map(|one| [one.cost.map(|cost| cost.to_string()), one.details.clone(), one.link.clone()])
            .unwrap_or_default();
        let drafts = std::array::from_fn(|n| {
            Draft::changing(&format!("extra-{n}:{subject}"), saved[n].clone().unwrap_or_default())
        });
        Self { context, drafts, picture: RwSignal::new(of.and_then(|one| one.picture.clone())) }
    }

    /// All of them, but for a picture that the server has already.
    pub fn edit(self) -> Result<ResponseEdit, ApiError> {
        if !self.context.is_decide() {
            return Ok(ResponseEdit::default());
        }
        let [cost, details, link] =
            self.drafts.map(|draft| Some(draft.text.get()).filter(|text| !text.trim().is_empty()));
        let cost =
            cost.map(|cost| typed::amount(&cost).ok_or_else(|| ApiError::invalid(t!("proposal-bad-cost"))));
        let picture = Some(self.picture.get())
            .filter(|picture| picture.as_ref().is_none_or(|address| address.starts_with("data:")));
        Ok(ResponseEdit {
            text: None,
            details: Some(details),
            link: Some(link),
            picture,
            cost: Some(cost.transpose()?),
        })
    }

    pub fn clear(self) {
        self.drafts.iter().for_each(|draft| draft.text.set(String::new()));
        self.picture.set(None);
    }

    pub fn forget(self) {
        self.drafts.iter().for_each(|draft| draft.forget());
    }

    pub fn view(self) -> AnyView {
        if !self.context.is_decide() {
            return ().into_any();
        }
        let ([cost, details, link], file) = (self.drafts.map(|draft| draft.text), RwSignal::new_local(None));
        Effect::new(move || {
            if let Some(file) = file.get() {
                spawn_local(async move {
                    match shrink(file).await {
                        Ok(address) => _ = self.picture.try_set(address.as_string()),
                        Err(_) => toast::fail(t!("proposal-bad-picture-file")),
                    }
                });
            }
        });
        Effect::new(move || {
            if self.picture.with(Option::is_none) {
                file.set(None);
            }
        });
        let remove = move |_| self.picture.set(None);
        let shown = move |address| {
            view! { <img class="proposal-picture" src=address alt=t!("proposal-picture") /> <div><button class="link small" type="button" on:click=remove>{t!("proposal-remove-picture")}</button></div> }
        };
        let priced = move |funds: waggle_core::money::Funds| {
            view! { <div class="row amount"><TextField label=t!("proposal-cost") value=cost /> <span>{String::from(funds.currency)}</span></div> }
        };
        view! {
            {move || self.context.rules.get().funds.map(priced)}
            <details>
                <summary class="hint">{t!("proposal-add-details")}</summary>
                <div class="stack">
                    <TextArea label=t!("proposal-details") value=details />
                    <TextField label=t!("proposal-link") kind="url" value=link />
                    <FileField label=t!("proposal-picture") hint=".jpg .png .webp" accept="image/*" value=file />
                    {move || self.picture.get().map(shown)}
                </div>
            </details>
        }
        .into_any()
    }
}
