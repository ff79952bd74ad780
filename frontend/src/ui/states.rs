//! What a view shows in place of its content, or beside it.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{IntersectionObserver, IntersectionObserverEntry};

use super::Icon;
use crate::api::ApiError;

#[component]
pub fn Loading() -> impl IntoView {
    view! {
        <div class="skeleton" role="status"><span class="visually-hidden">{t!("app-loading")}</span><i /><i /><i /><i /></div>
    }
}

/// Nothing here yet. `text` says what to do next, and the children are buttons that do it.
#[component]
pub fn Empty(
    icon: Icon,
    #[prop(into)] title: String,
    #[prop(into)] text: String,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="state">
            <span class="state-icon">{icon.view()}</span>
            <h2>{title}</h2>
            <p>{text}</p>
            <div class="row">{children.map(|children| children())}</div>
        </div>
    }
}

/// Something could not be loaded: why, and a way on.
#[component]
pub fn Failure(error: ApiError, #[prop(into)] retry: UnsyncCallback<()>) -> impl IntoView {
    let (icon, title) = match error.status {
        401 | 403 => (Icon::Lock, t!("app-this-is-not-open")),
        400 | 404 => (Icon::Search, t!("app-there-is-nothing-here")),
        _ => (Icon::Warning, t!("app-that-did-not-load")),
    };
    let way_on = if error.is_passing() {
        view! { <button class="button" on:click=move |_| retry.run(())>{Icon::Refresh.view()} {t!("common-try-again")}</button> }
            .into_any()
    } else {
        view! { <a class="button" href="/">{t!("app-go-to-start")}</a> }.into_any()
    };
    view! { <div role="alert"><Empty icon title text=error.message>{way_on}</Empty></div> }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Warning,
    Bad,
}

#[component]
pub fn Notice(#[prop(optional)] tone: Tone, children: Children) -> impl IntoView {
    let (class, icon) = match tone {
        Tone::Plain => ("notice", Icon::Info),
        Tone::Good => ("notice good", Icon::Check),
        Tone::Warning => ("notice accent", Icon::Warning),
        Tone::Bad => ("notice bad", Icon::Warning),
    };
    view! {
        <div class=class role=(tone == Tone::Bad).then_some("alert")>{icon.view()} <div class="grow">{children()}</div></div>
    }
}

/// The end of a long list: asks for more when it scrolls into view, or is pressed.
#[component]
pub fn MoreWhenSeen(
    #[prop(into)] more: UnsyncCallback<()>,
    #[prop(optional)] only_pressed: bool,
) -> impl IntoView {
    let button = NodeRef::<leptos::html::Button>::new();
    let seen = Closure::<dyn Fn(Vec<IntersectionObserverEntry>)>::new(
        move |entries: Vec<IntersectionObserverEntry>| {
            if entries.iter().any(IntersectionObserverEntry::is_intersecting) {
                more.try_run(());
            }
        },
    );
    if !only_pressed && let Ok(observer) = IntersectionObserver::new(seen.as_ref().unchecked_ref()) {
        let kept = StoredValue::new_local((observer.clone(), seen));
        button.on_load(move |button| observer.observe(&button));
        on_cleanup(move || _ = kept.try_with_value(|(observer, _)| observer.disconnect()));
    }
    view! { <button class="button quiet" type="button" node_ref=button on:click=move |_| more.run(())>{t!("app-show-more")}</button> }
}
