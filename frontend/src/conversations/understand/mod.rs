//! The Understand tab.

use leptos::prelude::*;

pub fn tab() -> AnyView {
    ().into_any()
}
