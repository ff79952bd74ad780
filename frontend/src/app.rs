//! Starts the app, and picks the screen by the first part of the address.

use std::time::Duration;

use leptos::prelude::*;
use leptos_router::components::Router;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::accounts::{self, signed_in};
use crate::api::{outbox, session};
use crate::conversations::guests;
use crate::live::ConnectionBanner;
use crate::ui::{self, ConfirmDialog, toast::Toasts};
use crate::{agents, hives, inbox, language, notices, route};

#[wasm_bindgen(start)]
pub fn start() {
    std::panic::set_hook(Box::new(|panic| leptos::logging::error!("{panic}")));
    mount_to_body(|| view! { <Router>{app()}</Router> });
}

fn app() -> AnyView {
    route::start();
    ui::start_clock();
    session::restore();
    outbox::resume();
    #[cfg(feature = "guest")]
    crate::later::fetch_after_first_tap();
    let visited = Memo::new(|_| guests::visited());
    if !crate::GUEST_BUILD {
        language::follow_account();
    }
    let page = move || {
        language::track();
        visited.get().map_or_else(|| route::switch(0, screen), |id| untrack(|| guests::page(id)))
    };
    view! {
        <div id="app">
            {page}
        </div>
        <ConnectionBanner />
        <ConfirmDialog />
        <Toasts />
    }
    .into_any()
}

fn screen(first: &str) -> AnyView {
    match first {
        "join" => route::switch(1, guests::join_page),
        _ if crate::GUEST_BUILD => load_the_whole_app(),
        "" => signed_in(hives::start_page),
        "account" => signed_in(accounts::account_page),
        "decisions" => signed_in(inbox::decision_page),
        "hives" => signed_in(hives::screens),
        "invite" => route::switch(1, hives::invitation_page),
        "notices" => signed_in(|| hives::outside_a_hive(notices::page)),
        "oauth" => signed_in(agents::consent_page),
        "reset" => route::switch(1, accounts::reset_page),
        "setup" => route::switch(1, accounts::setup_page),
        "sign-in" => accounts::entry_page(false),
        "sign-on" => accounts::sign_on::return_page(),
        "sign-up" => accounts::entry_page(true),
        "unsubscribe" => route::switch(1, notices::unsubscribe_page),
        "welcome" => route::switch(1, accounts::welcome_page),
        _ => ui::doorway(ui::not_found()),
    }
}

/// `start.js` picks the build by the address, so the page is loaded again once the address has reached the history.
fn load_the_whole_app() -> AnyView {
    set_timeout(|| _ = window().location().reload(), Duration::from_millis(50));
    ().into_any()
}
