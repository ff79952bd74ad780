//! A modal dialog. The browser's `<dialog>` keeps focus inside and closes on Escape.

use leptos::prelude::*;

use super::Icon;
use crate::browser;

/// Its children exist only while it is open, so each opening starts afresh.
#[component]
pub fn Dialog(
    open: RwSignal<bool>,
    #[prop(into)] title: Signal<String>,
    #[prop(optional)] wide: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let is_open = Memo::new(move |_| open.get());
    move || is_open.get().then(|| untrack(|| modal(open, title, wide, children())))
}

fn modal(open: RwSignal<bool>, title: Signal<String>, wide: bool, content: AnyView) -> AnyView {
    let dialog = NodeRef::<leptos::html::Dialog>::new();
    dialog.on_load(|dialog| _ = dialog.show_modal());
    browser::restore_focus_on_cleanup();
    let title_id = browser::element_id();
    // The close button comes last, so that focus starts on the first field.
    view! {
        <dialog class="dialog" class:wide=wide node_ref=dialog aria-labelledby=title_id.clone() on:close=move |_| open.set(false)>
            <div class="dialog-body stack">
                <h2 class="dialog-title" id=title_id.clone() dir="auto">{move || title.get()}</h2>
                {content}
                <button class="button quiet square dialog-close" type="button" aria-label=t!("common-close") on:click=move |_| open.set(false)>
                    {Icon::Close.view()}
                </button>
            </div>
        </dialog>
    }
    .into_any()
}
