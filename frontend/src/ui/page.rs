//! The frames of whole pages.

use leptos::prelude::*;

use super::{Empty, Icon};
use crate::{browser, language};

/// A page's heading, which also names the browser's tab. The children are its main actions.
#[component]
pub fn PageHeader(
    #[prop(into)] title: String,
    #[prop(optional)] lead: Option<&'static str>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    browser::set_title(&title);
    view! {
        <header class="page-header">
            <div class="stack tight grow">
                <h1 dir="auto">{title}</h1>
                {lead.map(|lead| view! { <p class="muted">{lead}</p> })}
            </div>
            {children.map(|children| view! { <div class="row no-print">{children()}</div> })}
        </header>
    }
}

/// A titled part of a page of settings.
#[component]
pub fn Panel(
    title: &'static str,
    #[prop(optional)] lead: Option<&'static str>,
    children: Children,
) -> impl IntoView {
    view! {
        <section class="panel">
            <div class="stack tight"><h2>{title}</h2>{lead.map(|lead| view! { <p class="hint">{lead}</p> })}</div>
            <div class="stack">{children()}</div>
        </section>
    }
}

pub fn brand() -> AnyView {
    view! {
        <span class="brand">
            <svg viewBox="0 0 32 32" aria-hidden="true">
                <path class="brand-cell" d="M16 3.5 27 9.75v12.5L16 28.5 5 22.25V9.75z" />
                <path class="brand-dance" d="m8.5 12.5 3.75 8L16 13l3.75 7.5 3.75-8" />
            </svg>
            "Waggle"
        </span>
    }
    .into_any()
}

/// A small page with no navigation, for someone who is not inside yet.
pub fn doorway(content: AnyView) -> AnyView {
    view! { <main class="doorway">{brand()} <div class="card stack">{content}</div> {language::picker()}</main> }.into_any()
}

pub fn not_found() -> AnyView {
    browser::set_title(t!("app-not-found"));
    view! {
        <Empty icon=Icon::Search title=t!("app-there-is-nothing-here") text=t!("app-address-may-be-mistyped")>
            <a class="button" href="/">{t!("app-go-to-start")}</a>
        </Empty>
    }
    .into_any()
}

/// The first letter of a name, as a small picture.
pub fn avatar(name: &str) -> AnyView {
    view! { <span class="avatar" aria-hidden="true">{name.chars().take(1).collect::<String>()}</span> }
        .into_any()
}

/// A number with its name, inside `<dl class="figures">`.
pub fn figure(label: &str, value: i64) -> AnyView {
    view! { <div><dt>{label.to_owned()}</dt><dd>{language::number(value)}</dd></div> }.into_any()
}
