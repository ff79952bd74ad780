//! Short messages at the foot of the screen, which go away by themselves.

use std::rc::Rc;
use std::time::Duration;

use leptos::prelude::*;

use super::Icon;
use crate::browser;

const MOST_AT_ONCE: usize = 3;
const SHORT: Duration = Duration::from_secs(4);
/// Long enough to read a reason, or to reach Undo.
const LONG: Duration = Duration::from_secs(10);

thread_local! {
    static TOASTS: ArcRwSignal<Vec<Toast>> = ArcRwSignal::new(Vec::new());
}

#[derive(Clone)]
struct Toast {
    id: String,
    text: String,
    failed: bool,
    undo: Option<Rc<dyn Fn()>>,
}

pub fn say(text: impl Into<String>) {
    show(text.into(), false, None);
}

pub fn fail(text: impl Into<String>) {
    show(text.into(), true, None);
}

/// `undo` may run after the screen that made the toast is gone, so it must not read that screen's signals.
pub fn offer_undo(text: impl Into<String>, undo: impl Fn() + 'static) {
    show(text.into(), false, Some(Rc::new(undo)));
}

fn show(text: String, failed: bool, undo: Option<Rc<dyn Fn()>>) {
    let id = browser::element_id();
    let stay = if failed || undo.is_some() { LONG } else { SHORT };
    TOASTS.with(|toasts| {
        toasts.update(|toasts| {
            toasts.retain(|toast| toast.text != text);
            toasts.push(Toast { id: id.clone(), text, failed, undo });
            toasts.drain(..toasts.len().saturating_sub(MOST_AT_ONCE));
        });
    });
    set_timeout(move || dismiss(&id), stay);
}

fn dismiss(id: &str) {
    TOASTS.with(|toasts| toasts.update(|toasts| toasts.retain(|toast| toast.id != id)));
}

/// Shows the toasts. The app has one.
#[component]
pub fn Toasts() -> impl IntoView {
    crate::live::on_return(|| {
        let cause = crate::api::ApiError::unreachable().message;
        TOASTS.with(|toasts| toasts.write().retain(|toast| toast.text != cause));
    });
    let ids = || TOASTS.with(Get::get).into_iter().map(|toast| toast.id).collect::<Vec<_>>();
    let toast = |id| {
        TOASTS.with(GetUntracked::get_untracked).into_iter().find(|toast| toast.id == id).map(toast_view)
    };
    view! {
        <div class="toasts no-print" role="status" aria-atomic="false">
            <For each=ids key=String::clone children=toast />
        </div>
    }
}

fn toast_view(Toast { id, text, failed, undo }: Toast) -> AnyView {
    let undo = undo.map(|undo| {
        let id = id.clone();
        let click = move |_| {
            dismiss(&id);
            undo();
        };
        view! { <button class="button quiet small" on:click=click>{t!("app-undo")}</button> }
    });
    view! {
        <div class="toast" class:bad=failed>
            <span class="grow">{text}</span>
            {undo}
            <button class="button quiet small square" aria-label=t!("app-dismiss") on:click=move |_| dismiss(&id)>
                {Icon::Close.view()}
            </button>
        </div>
    }
    .into_any()
}
