//! A form that runs a [`Task`], and its button.

use leptos::prelude::*;

use super::{Notice, Tone};
use crate::api::Task;

/// Calls `on_submit` unless `task` is still running.
#[component]
pub fn Form(task: Task, #[prop(into)] on_submit: UnsyncCallback<()>, children: Children) -> impl IntoView {
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        untrack(|| {
            if !task.busy() {
                on_submit.run(());
            }
        });
    };
    view! { <form class="stack" on:submit=submit>{children()}</form> }
}

/// A form's last row: why the last try failed, any other controls, and the main button.
#[component]
pub fn Submit(
    task: Task,
    #[prop(into)] label: Signal<&'static str>,
    #[prop(optional)] danger: bool,
    /// For one of several forms on a page, where none is the main one.
    #[prop(optional)]
    plain: bool,
    #[prop(optional, into)] disabled: Signal<bool>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        {move || task.error().map(|error| view! { <Notice tone=Tone::Bad>{error.message}</Notice> })}
        <div class="row end submit">
            {children.map(|children| children())}
            <button
                class="button" class:primary=!plain class:danger=danger type="submit"
                disabled=move || disabled.get()
                aria-busy=move || task.busy().to_string()
            >
                {move || label.get()}
            </button>
        </div>
    }
}
