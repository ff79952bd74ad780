//! A form that runs a [`Task`], and its button.

use leptos::prelude::*;

use super::{Notice, Tone};
use crate::api::Task;

/// Calls `on_submit` unless `task` is still running. An error goes when a field changes, or the connection is back.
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
    crate::live::on_return(move || {
        if task.error().is_some_and(|error| error.is_passing()) {
            task.forget_error();
        }
    });
    let mended = move |_| task.forget_error();
    view! { <form class="stack" on:submit=submit on:input=mended>{children()}</form> }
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
