//! Who is using the app: an account, renewed through its cookie, or a guest with a lasting token.

use std::cell::RefCell;
use std::time::Duration;

use js_sys::Promise;
use leptos::prelude::*;
use leptos::task::spawn_local;
use waggle_core::Timestamp;
use waggle_core::accounts::{Session, User};
use waggle_core::ids::UserId;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, future_to_promise};

use crate::browser::{self, storage};

/// The cookie is out of a script's sight. This entry says whether there is one to try.
const HAS_COOKIE: &str = "signed-in";
/// A little less than a token lasts.
const RENEW_AFTER: Duration = Duration::from_secs(13 * 60);

#[derive(Clone, PartialEq)]
pub enum SignIn {
    /// The server has not answered yet.
    Unknown,
    SignedOut,
    SignedIn(User),
}

#[derive(Default)]
struct Credentials {
    account: Option<(String, Timestamp)>,
    guest: Option<Session>,
    /// The renewal under way, which every request that needs one waits for.
    renewal: Option<Promise>,
}

thread_local! {
    static SIGN_IN: ArcRwSignal<SignIn> = ArcRwSignal::new(SignIn::Unknown);
    static CREDENTIALS: RefCell<Credentials> = RefCell::default();
}

pub fn sign_in() -> SignIn {
    SIGN_IN.with(Get::get)
}

fn set_sign_in(sign_in: SignIn) {
    if untrack(self::sign_in) != sign_in {
        SIGN_IN.with(|current| current.set(sign_in));
    }
}

/// The guest while a guest's page is open, and otherwise the account.
pub fn user() -> Option<User> {
    CREDENTIALS.with_borrow(|held| Some(held.guest.as_ref()?.user.clone())).or_else(|| match sign_in() {
        SignIn::SignedIn(user) => Some(user),
        SignIn::Unknown | SignIn::SignedOut => None,
    })
}

/// The id of the [`user`]. It does not make the caller run again when that changes.
pub fn me() -> Option<UserId> {
    untrack(user).map(|user| user.id)
}

/// Picks up the session of an earlier visit, and keeps trying while the server is out of reach.
pub fn restore() {
    if storage::works() && storage::get(HAS_COOKIE).is_none() {
        return set_sign_in(SignIn::SignedOut);
    }
    spawn_local(async {
        while !refresh().await && untrack(sign_in) == SignIn::Unknown {
            browser::sleep(Duration::from_secs(3)).await;
        }
    });
}

pub fn begin(Session { token, user }: Session) {
    storage::set(HAS_COOKIE, "1");
    CREDENTIALS.with_borrow_mut(|held| held.account = Some((token, browser::now())));
    update_user(user);
}

pub fn update_user(user: User) {
    set_sign_in(SignIn::SignedIn(user));
}

/// Forgets all that this browser knows, and starts the app afresh.
pub fn forget() {
    storage::clear();
    _ = window().location().assign("/");
}

/// Acts as this guest for as long as the current component lives.
pub fn act_as_guest(guest: Session) {
    CREDENTIALS.with_borrow_mut(|held| held.guest = Some(guest));
    on_cleanup(|| CREDENTIALS.with_borrow_mut(|held| held.guest = None));
}

pub(super) fn guest_token() -> Option<String> {
    CREDENTIALS.with_borrow(|held| Some(held.guest.as_ref()?.token.clone()))
}

pub(crate) async fn token() -> Option<String> {
    if let Some(token) = guest_token() {
        return Some(token);
    }
    let account = || CREDENTIALS.with_borrow(|held| held.account.clone());
    if browser::now().since(account()?.1) > RENEW_AFTER {
        refresh().await;
    }
    Some(account()?.0)
}

/// After a token was refused: whether there is now a new one to try.
pub(crate) async fn renew() -> bool {
    CREDENTIALS.with_borrow(|held| held.guest.is_none() && held.account.is_some()) && refresh().await
}

async fn refresh() -> bool {
    let start = || {
        future_to_promise(async {
            let answer = super::post("/api/auth/refresh").bearer(None).send::<Session>().await;
            CREDENTIALS.with_borrow_mut(|held| held.renewal = None);
            let renewed = answer.is_ok();
            match answer {
                Ok(session) => begin(session),
                Err(error) if error.is_passing() => {}
                Err(_) => end(),
            }
            Ok(JsValue::from(renewed))
        })
    };
    let renewal = CREDENTIALS.with_borrow_mut(|held| held.renewal.get_or_insert_with(start).clone());
    JsFuture::from(renewal).await.is_ok_and(|renewed| renewed.is_truthy())
}

/// The session ran out. Drafts stay, for when the same person signs in again.
fn end() {
    storage::set(HAS_COOKIE, "");
    CREDENTIALS.with_borrow_mut(|held| held.account = None);
    set_sign_in(SignIn::SignedOut);
}
