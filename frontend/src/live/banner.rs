//! Says when the connection is lost, and how much waits to be sent.

use leptos::prelude::*;

use super::{Connection, connection};
use crate::api::outbox;
use crate::logic::words::count;
use crate::ui::Icon;

#[component]
pub fn ConnectionBanner() -> impl IntoView {
    let text =
        Memo::new(|_| match (connection() == Connection::Lost, outbox::is_stalled(), outbox::count()) {
            (true, _, 0) => Some("Connection lost. Reconnecting…".to_owned()),
            (true, _, waiting) => Some(format!("Connection lost. {} waiting.", count(waiting, "change"))),
            (false, true, waiting @ 1..) => Some(format!("{} waiting to be sent.", count(waiting, "change"))),
            (false, ..) => None,
        });
    let banner = |text| view! { <p class="connection">{Icon::Refresh.view()} {text}</p> };
    view! { <div class="no-print" role="status">{move || text.get().map(banner)}</div> }
}
