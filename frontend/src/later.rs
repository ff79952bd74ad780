//! Screens whose code a guest's phone fetches only when it shows them.

use std::pin::Pin;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::api::ApiError;
use crate::live::{self, Connection};
use crate::ui::{Failure, Loading};

/// Defines a screen in a `part` of the guests' build, which then holds all that only its screens use. In any other
/// build it is a plain function.
macro_rules! later {
    ($part:ident: $visibility:vis fn $name:ident($($argument:ident: $kind:ty),*) -> AnyView $body:block) => {
        #[cfg(not(feature = "guest"))]
        $visibility fn $name($($argument: $kind),*) -> AnyView $body

        #[cfg(feature = "guest")]
        #[allow(unsafe_code, clippy::type_complexity)]
        $visibility fn $name($($argument: $kind),*) -> AnyView {
            #[wasm_split_helpers::wasm_split($part, fallible)]
            fn $name() -> Result<fn($($kind),*) -> AnyView, wasm_split_helpers::SplitLoaderError> {
                Ok(|$($argument),*| $body)
            }
            crate::later::fetched(Box::new(move || Box::pin(async move {
                let screen = $name().await.ok()?;
                Some(Box::new(move || screen($($argument),*)) as crate::later::Screen)
            })))
        }
    };
}

pub type Screen = Box<dyn Fn() -> AnyView + Send + Sync>;
type Fetch = Box<dyn Fn() -> Pin<Box<dyn Future<Output = Option<Screen>>>>>;

/// Fetches the part `writing` once a guest has begun, so that they can still write after the connection drops.
#[cfg(feature = "guest")]
#[allow(unsafe_code)]
pub fn fetch_after_first_tap() {
    #[wasm_split_helpers::wasm_split(writing, fallible)]
    fn fetch_writing() -> Result<(), wasm_split_helpers::SplitLoaderError> {
        Ok(())
    }
    crate::browser::on_window(leptos::ev::click, |_| spawn_local(async { _ = fetch_writing().await }));
}

/// The loading or error state, and then the screen.
pub fn fetched(fetch: Fetch) -> AnyView {
    let (fetch, outcome) = (StoredValue::new_local(fetch), RwSignal::new(None::<Option<Screen>>));
    let start = move |or_reload: bool| {
        let fetching = fetch.with_value(|fetch| fetch());
        outcome.set(None);
        spawn_local(async move {
            let screen = fetching.await;
            // An upgraded server no longer has this page's parts. Drafts and the outbox outlast a reload.
            if screen.is_none() && or_reload && untrack(live::connection) == Connection::Live {
                _ = window().location().reload();
            }
            outcome.try_set(Some(screen));
        });
    };
    start(false);
    live::on_return(move || {
        if outcome.with(|outcome| matches!(outcome, Some(None))) {
            start(false);
        }
    });
    (move || match &*outcome.read() {
        None => view! { <Loading /> }.into_any(),
        Some(None) => {
            view! { <Failure error=ApiError::unreachable() retry=move || start(true) /> }.into_any()
        }
        Some(Some(screen)) => untrack(screen),
    })
    .into_any()
}
