//! Rooms: a hive's chats, with their polls and hosted agents.

mod composer;
mod context;
mod list;
mod message_menu;
mod polls;
mod room;
mod scroller;
mod settings;
mod streams;
mod timeline;
mod unsent;
mod window;

pub use context::RoomContext;
use leptos::prelude::*;
pub use list::unread_badge;
pub use room::chat;
pub use settings::{delete_and_leave, is_keeper};

use crate::{research, route, ui};

/// Everything under `/hives/{hive}/rooms`.
pub fn screens() -> AnyView {
    route::switch(3, |part| match part {
        "" => list::page(),
        "reports" => route::switch(4, research::document_page),
        "statistics" => polls::statistics_page(),
        id => id.parse().map_or_else(|_| ui::not_found(), room::page),
    })
}

/// Agents are always marked as agents.
fn agent_badge() -> AnyView {
    view! { <span class="badge agent-badge">{t!("common-agent")}</span> }.into_any()
}
