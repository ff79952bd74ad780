//! Addresses. A screen is picked one part of the path at a time, by nested calls of [`switch`].

use std::cell::OnceCell;
use std::time::Duration;

use leptos::prelude::*;
use leptos_router::NavigateOptions;
use leptos_router::hooks::{use_location, use_navigate};
use leptos_router::location::{BrowserUrl, Location, LocationProvider};

type Navigate = Box<dyn Fn(&str, NavigateOptions)>;

struct Router {
    location: Location,
    navigate: Navigate,
}

thread_local! {
    static ROUTER: OnceCell<Router> = const { OnceCell::new() };
}

/// Call it once, inside `<Router>`, which turns clicks on links into navigation.
pub fn start() {
    let location = use_location();
    let (pathname, browser) = (location.pathname, use_context::<BrowserUrl>());
    // The router writes a clicked link into the history only once it hears that the screen is there.
    Effect::new(move || {
        pathname.read();
        browser.iter().for_each(BrowserUrl::ready_to_complete);
    });
    ROUTER.with(|router| _ = router.set(Router { location, navigate: Box::new(use_navigate()) }));
}

pub fn path() -> String {
    ROUTER.with(|router| router.get().map(|router| router.location.pathname.get())).unwrap_or_default()
}

/// A value from the query string, as it is now.
pub fn query(name: &str) -> Option<String> {
    ROUTER.with(|router| router.get()?.location.query.with_untracked(|query| query.get(name)))
}

/// A value from the query string, which follows the address. It is empty where there is none.
pub fn follow(name: &'static str) -> Memo<String> {
    let read = move |router: &Router| router.location.query.with(|query| query.get(name));
    Memo::new(move |_| ROUTER.with(|router| read(router.get()?)).unwrap_or_default())
}

/// Puts a value into the query string, or takes it out if it is empty. Back skips the address as it was.
pub fn keep(name: &'static str, value: &str) {
    let query = ROUTER.with(|router| Some(router.get()?.location.query.get_untracked()));
    let Some(mut query) = query.filter(|query| query.get(name).unwrap_or_default() != value) else { return };
    query.remove(name);
    let pairs = query.into_iter().chain((!value.is_empty()).then(|| (name.into(), value.to_owned())));
    let mut href = untrack(path);
    for (place, (name, value)) in pairs.enumerate() {
        href.extend([if place == 0 { "?" } else { "&" }, &name, "=", &crate::browser::encode(&value)]);
    }
    let options = NavigateOptions { replace: true, scroll: false, ..NavigateOptions::default() };
    ROUTER.with(|router| router.get().map(|router| (router.navigate)(&href, options)));
}

/// A filter that lives in the query string, so that a reload and Back keep it.
pub fn filter(name: &'static str) -> RwSignal<String> {
    let field = RwSignal::new(query(name).unwrap_or_default());
    tie(name, field, Memo::new(move |_| field.get()));
    field
}

/// Likewise for a search box. It gives what is typed, and that once it has [`settled`](crate::browser::settled).
pub fn search(name: &'static str) -> (RwSignal<String>, Memo<String>) {
    let typed = RwSignal::new(query(name).unwrap_or_default());
    let asked = crate::browser::settled(typed);
    tie(name, typed, asked);
    (typed, asked)
}

fn tie(name: &'static str, field: RwSignal<String>, kept: Memo<String>) {
    let in_address = follow(name);
    Effect::watch(move || kept.get(), move |kept, _, _| keep(name, kept), false);
    let take = move |now: &String, _: Option<&String>, _| {
        if *now != *kept.read_untracked() {
            field.set(now.clone());
        }
    };
    Effect::watch(move || in_address.get(), take, false);
}

/// Part `depth` of `path`, counted from 0. It is empty where the path is shorter.
pub fn part(path: &str, depth: usize) -> &str {
    path.split('/').nth(depth + 1).unwrap_or_default()
}

/// Shows the screen for part `depth` of the path, and builds it afresh only when that part changes.
pub fn switch<F: Fn(&str) -> AnyView + Send + 'static>(depth: usize, screen: F) -> AnyView {
    switch_boxed(depth, Box::new(screen))
}

fn switch_boxed(depth: usize, screen: Box<dyn Fn(&str) -> AnyView + Send>) -> AnyView {
    let first = untrack(path);
    let current = Memo::new(move |shown: Option<&String>| {
        let path = path();
        // When an outer part changes, this switch is about to go, and must not build a screen for the new path.
        let leaving = (0..depth).any(|outer| part(&path, outer) != part(&first, outer));
        shown.filter(|_| leaving).map_or(part(&path, depth), String::as_str).to_owned()
    });
    (move || {
        let current = current.get();
        untrack(|| screen(&current))
    })
    .into_any()
}

/// Whether the address is `href`, or one below it.
pub fn is_within(href: &str) -> bool {
    path().strip_prefix(href).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

pub fn go(href: &str) {
    navigate(href, false);
}

/// Goes to `href` in place of the current address, so that Back skips this one.
pub fn redirect(href: String) -> AnyView {
    // A moment later, when the current address has reached the history.
    set_timeout(move || navigate(&href, true), Duration::ZERO);
    ().into_any()
}

fn navigate(href: &str, replace: bool) {
    let options = NavigateOptions { replace, ..NavigateOptions::default() };
    ROUTER.with(|router| router.get().map(|router| (router.navigate)(href, options)));
}
