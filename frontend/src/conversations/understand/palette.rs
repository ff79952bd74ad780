//! The colours of themes and groups.

use leptos::prelude::*;

const COLORS: u8 = 12;

/// The design token of a place in the palette.
pub fn token(color: Option<u8>) -> String {
    color.map_or_else(|| "--series-other".to_owned(), |color| format!("--series-{}", color % COLORS))
}

pub fn css(color: Option<u8>) -> String {
    format!("var({})", token(color))
}

pub fn swatch(color: Option<u8>) -> AnyView {
    view! { <span class="swatch" style:background=css(color) /> }.into_any()
}
