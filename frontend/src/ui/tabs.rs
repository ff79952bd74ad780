//! Tabs that are links, so that each has an address.

use leptos::prelude::*;

use super::Icon;
use crate::route;

#[component]
pub fn Tabs(label: &'static str, children: Children) -> impl IntoView {
    view! { <nav class="tabs no-print" aria-label=label>{children()}</nav> }
}

/// A link that is marked while the address is its own, or one below it.
#[component]
pub fn NavLink(href: String, icon: Icon, children: Children) -> impl IntoView {
    let target = href.clone();
    view! {
        <a href=href aria-current=move || route::is_within(&target).then_some("page")>{icon.view()} {children()}</a>
    }
}
