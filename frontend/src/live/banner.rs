//! Says when the connection is lost, and how much waits to be sent.

use leptos::prelude::*;

use super::{Connection, connection};
use crate::api::outbox;
use crate::language;
use crate::ui::Icon;

#[component]
pub fn ConnectionBanner() -> impl IntoView {
    let text = Memo::new(|_| {
        language::track();
        match (connection() == Connection::Lost, outbox::is_stalled(), outbox::count()) {
            (true, _, 0) => Some(t!("app-connection-lost-reconnecting").to_owned()),
            (true, _, count) => Some(t!("app-connection-lost-count-change", count)),
            (false, true, count @ 1..) => Some(t!("app-count-change-waiting-to", count)),
            (false, ..) => None,
        }
    });
    let banner = |text| view! { <p class="connection">{Icon::Refresh.view()} {text}</p> };
    view! { <div class="no-print" role="status">{move || text.get().map(banner)}</div> }
}
