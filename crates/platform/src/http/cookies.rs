//! The cookies of signing in. No other route reads one, so no other route can be forged across sites.

use std::time::Duration;

use axum::http::{HeaderMap, header::COOKIE};

use crate::App;

pub fn get<'h>(headers: &'h HeaderMap, name: &str) -> Option<&'h str> {
    let lines = headers.get_all(COOKIE).iter().filter_map(|line| line.to_str().ok());
    lines
        .flat_map(|line| line.split(';'))
        .find_map(|cookie| cookie.trim().strip_prefix(name)?.strip_prefix('='))
}

/// A `Set-Cookie` value. It is `Secure` only under HTTPS, because a browser on a plain local network would drop it.
pub fn set(app: &App, name: &str, value: &str, life: Duration) -> String {
    let secure = if app.settings.public_url.starts_with("https:") { "; Secure" } else { "" };
    format!("{name}={value}; Path=/api/auth; Max-Age={}; HttpOnly; SameSite=Strict{secure}", life.as_secs())
}
