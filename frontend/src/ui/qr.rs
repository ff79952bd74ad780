//! A QR code, drawn in the browser so that the link goes nowhere else.

use std::fmt::Write;

use leptos::prelude::*;
use qrcodegen::QrCodeEcc;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

#[component]
pub fn QrCode(#[prop(into)] url: String) -> impl IntoView {
    // Fewer, larger modules are what a phone at the back of a hall can read.
    let code = qrcodegen::QrCode::encode_binary(url.as_bytes(), QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
            _ = write!(path, "M{x} {y}h1v1h-1z");
        }
    }
    let side = code.size() + 2 * QUIET_ZONE;
    Some(view! {
        <svg class="qr" role="img" aria-label=t!("app-qr-code-of-link") viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")>
            <path d=path />
        </svg>
    })
}
