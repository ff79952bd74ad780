//! Says when the connection is lost.

use leptos::prelude::*;

use super::{Connection, connection};
use crate::ui::Icon;

#[component]
pub fn ConnectionBanner() -> impl IntoView {
    let banner = || {
        view! {
            <p class="connection">{Icon::Refresh.view()} "Connection lost. Reconnecting… What you type is kept."</p>
        }
    };
    view! { <div class="no-print" role="status">{move || (connection() == Connection::Lost).then(banner)}</div> }
}
