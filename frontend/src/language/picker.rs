//! Changing the language. The screen is built afresh in place, and what was typed is carried over.

use std::cell::{Cell, RefCell};

use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

use super::{PLAIN, name_of, tag, tags};
use crate::api::session::{self, SignIn};
use crate::api::{self, ApiError};
use crate::conversations::guests;
use crate::ui::{Icon, toast};
use crate::{browser, route};

#[wasm_bindgen(js_namespace = waggleLanguage)]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn choose(tag: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = isChosen)]
    fn is_chosen() -> bool;
    fn nearest(tag: &str) -> Option<String>;
}

thread_local! {
    static PICKED: Cell<bool> = const { Cell::new(false) };
    static CHANGED: ArcTrigger = ArcTrigger::new();
    /// The fields on screen, by the key of their label.
    static FIELDS: RefCell<Vec<(&'static str, RwSignal<String>)>> = RefCell::default();
    /// What they held at the last change, and the address where that was.
    static TYPED: RefCell<(String, Vec<(&'static str, String)>)> = RefCell::default();
}

/// Makes the caller run again when the language has changed.
pub fn track() {
    CHANGED.with(Track::track);
}

/// Gives a field what the field with the same `label` held before the language changed.
pub fn keep_typed(label: &'static str, value: RwSignal<String>) {
    let is_it = |(key, text): (&&'static str, &&'static str)| std::ptr::eq(*text, label).then_some(*key);
    let key = PLAIN.with_borrow(|known| known.iter().find_map(is_it)).unwrap_or(label);
    let typed = TYPED.with_borrow_mut(|(path, typed)| {
        let place = typed.iter().position(|(other, _)| *other == key && *path == untrack(route::path))?;
        Some(typed.remove(place).1)
    });
    typed.into_iter().for_each(|typed| value.set(typed));
    FIELDS.with_borrow_mut(|fields| fields.push((key, value)));
    on_cleanup(move || FIELDS.with_borrow_mut(|fields| fields.retain(|field| *field != (key, value))));
}

async fn change_to(tag: &str) -> bool {
    if choose(tag).await.is_err() {
        toast::fail(ApiError::unreachable().message);
        return false;
    }
    let held = |(key, value): &(&'static str, RwSignal<String>)| Some((*key, value.try_get_untracked()?));
    TYPED.set((untrack(route::path), FIELDS.with_borrow(|fields| fields.iter().filter_map(held).collect())));
    PLAIN.take();
    CHANGED.with(Notify::notify);
    true
}

/// The account keeps the choice, for mail and for other devices. A choice made on this page is the newer one.
pub fn follow_account() {
    let saved = Memo::new(|_| match session::sign_in() {
        SignIn::SignedIn(user) if guests::visited().is_none() => Some(user.language),
        _ => None,
    });
    let last_sent = StoredValue::new(None);
    Effect::new(move || {
        track();
        let Some(saved) = saved.get() else { return };
        match saved.filter(|_| !PICKED.get()) {
            Some(saved) if nearest(&saved).is_some_and(|nearest| nearest != tag()) => {
                spawn_local(async move { _ = change_to(&saved).await })
            }
            None if is_chosen() && last_sent.get_value() != Some(tag()) => {
                last_sent.set_value(Some(tag()));
                api::patch("/api/me").json(&serde_json::json!({ "language": tag() })).fire();
            }
            _ => {}
        }
    });
}

pub fn picker() -> AnyView {
    let option = |own: String| {
        view! { <option value=own.clone() lang=own.clone() prop:selected=own == tag()>{name_of(&own)}</option> }
    };
    let change = |event| {
        let select = event_target::<web_sys::HtmlSelectElement>(&event);
        PICKED.set(true);
        spawn_local(async move {
            if !change_to(&select.value()).await {
                return select.set_value(&tag());
            }
            request_animation_frame(|| {
                if let Ok(Some(picker)) = document().query_selector(".language select") {
                    browser::focus(picker.unchecked_ref());
                }
            });
        });
    };
    view! {
        <label class="language no-print">
            {Icon::Globe.view()}
            <select aria-label=t!("app-language") on:change=change>{tags().into_iter().map(option).collect_view()}</select>
        </label>
    }
    .into_any()
}
