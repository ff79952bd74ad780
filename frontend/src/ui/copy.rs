//! A link or secret with a button that copies it.

use std::time::Duration;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{HtmlDocument, HtmlInputElement};

use super::Icon;

#[component]
pub fn CopyField(label: &'static str, #[prop(into)] value: String) -> impl IntoView {
    let input = NodeRef::<leptos::html::Input>::new();
    let copied = RwSignal::new(false);
    let copy = move |_| {
        copied.set(input.get_untracked().is_some_and(|input| copy_from(&input)));
        set_timeout(move || copied.set(false), Duration::from_secs(2));
    };
    view! {
        <div class="copy-field">
            <input
                class="input" readonly aria-label=label value=value node_ref=input
                on:focus=move |_| input.get_untracked().iter().for_each(HtmlInputElement::select)
            />
            <button class="button" type="button" aria-live="polite" on:click=copy>
                {move || if copied.get() { (Icon::Check.view(), t!("app-copied")) } else { (Icon::Copy.view(), t!("app-copy")) }}
            </button>
        </div>
    }
}

/// `navigator.clipboard` is missing over plain HTTP, and the older command works everywhere.
/// Should it fail, the text is at least selected.
fn copy_from(input: &HtmlInputElement) -> bool {
    input.select();
    document().unchecked_into::<HtmlDocument>().exec_command("copy").unwrap_or(false)
}
