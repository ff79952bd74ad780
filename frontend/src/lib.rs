//! Waggle's web app. Only [`logic`] builds on the host, where its tests run; the rest needs a browser.

#[cfg(target_arch = "wasm32")]
#[macro_use]
pub mod language;
#[cfg(target_arch = "wasm32")]
#[macro_use]
pub mod later;
pub mod logic;

/// Whether this is the small build that guests download. What hangs on this being false is left out of it.
pub const GUEST_BUILD: bool = cfg!(feature = "guest");

#[cfg(target_arch = "wasm32")]
pub mod accounts;
#[cfg(target_arch = "wasm32")]
pub mod agents;
#[cfg(target_arch = "wasm32")]
pub mod api;
#[cfg(target_arch = "wasm32")]
mod app;
#[cfg(target_arch = "wasm32")]
pub mod audit;
#[cfg(target_arch = "wasm32")]
pub mod browser;
#[cfg(target_arch = "wasm32")]
pub mod conversations;
#[cfg(target_arch = "wasm32")]
pub mod hives;
#[cfg(target_arch = "wasm32")]
pub mod inbox;
#[cfg(target_arch = "wasm32")]
pub mod live;
#[cfg(target_arch = "wasm32")]
pub mod log;
#[cfg(target_arch = "wasm32")]
pub mod notices;
#[cfg(target_arch = "wasm32")]
pub mod overview;
#[cfg(target_arch = "wasm32")]
pub mod research;
#[cfg(target_arch = "wasm32")]
pub mod rooms;
#[cfg(target_arch = "wasm32")]
pub mod route;
#[cfg(target_arch = "wasm32")]
pub mod ui;
#[cfg(target_arch = "wasm32")]
pub mod webhooks;
