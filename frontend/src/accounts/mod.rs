//! Signing up, signing in, and one's own account.

mod account;
mod entry;
mod reset;
pub mod sign_on;
mod tokens;

pub use account::account_page;
pub use entry::{Entry, entry_page, setup_page, welcome_page};
use leptos::prelude::*;
pub use reset::reset_page;

use crate::api::session::{self, SignIn};
use crate::api::{self, Done, Task};
use crate::ui::{self, Loading};

/// Waits until it is known whether anyone is signed in, and tells `screen`.
pub fn with_account(screen: impl Fn(bool) -> AnyView + Send + 'static) -> AnyView {
    with_account_boxed(Box::new(screen))
}

fn with_account_boxed(screen: Box<dyn Fn(bool) -> AnyView + Send>) -> AnyView {
    let account = Memo::new(|_| match session::sign_in() {
        SignIn::Unknown => None,
        SignIn::SignedOut => Some(None),
        SignIn::SignedIn(user) => Some(Some(user.id)),
    });
    (move || match account.get() {
        Some(user) => untrack(|| screen(user.is_some())),
        None => view! { <Loading /> }.into_any(),
    })
    .into_any()
}

/// Shows `screen` to someone who is signed in. Anyone else signs in at this same address, so no link is lost.
pub fn signed_in(screen: fn() -> AnyView) -> AnyView {
    with_account(move |signed_in| {
        if signed_in {
            crate::hives::with_my_hives(screen)
        } else {
            ui::doorway(view! { <Entry /> }.into_any())
        }
    })
}

/// Runs `sign_in` after an earlier session has been restored, which would otherwise overwrite the new one.
fn once_sign_in_is_known(sign_in: impl Fn() + 'static) {
    let known = Memo::new(|_| session::sign_in() != SignIn::Unknown);
    Effect::new(move || _ = known.get().then(|| untrack(&sign_in)));
}

pub fn sign_out(task: Task) {
    task.act(api::post("/api/auth/logout"), |_: Done| session::forget());
}
