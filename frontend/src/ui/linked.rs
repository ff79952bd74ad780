//! Plain text in which web addresses can be followed.

use leptos::prelude::*;
use waggle_core::text;

pub fn linked(text: &str) -> AnyView {
    let piece = |(words, address): (&str, &str)| {
        let link = (!address.is_empty()).then(|| {
            view! { <a href=address.to_owned() target="_blank" rel="noopener noreferrer nofollow">{address.to_owned()}</a> }
        });
        (words.to_owned(), link)
    };
    text::around_addresses(text).map(piece).collect_view().into_any()
}

/// For a sentence that holds a link.
pub fn link(href: String, text: &'static str) -> AnyView {
    view! { <a href=href>{text}</a> }.into_any()
}

/// For a sentence that holds a command.
pub fn code(text: &'static str) -> AnyView {
    view! { <code>{text}</code> }.into_any()
}
