//! The browser's own services. All of them work over plain HTTP, and with storage switched off.

pub mod storage;

use std::cell::Cell;
use std::time::Duration;
pub use storage::Draft;

use leptos::ev::EventDescriptor;
use leptos::prelude::*;
use waggle_core::Timestamp;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, Element, File, FormData, HtmlAnchorElement, HtmlElement, Url};

/// An id that no other element of the page has.
pub fn element_id() -> String {
    thread_local!(static LAST: Cell<u32> = const { Cell::new(0) });
    LAST.set(LAST.get() + 1);
    format!("e{}", LAST.get())
}

/// 128 random bits as text. `crypto.randomUUID` would need a secure origin.
pub fn random_key() -> String {
    let mut bytes = [0; 16];
    _ = window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    uuid::Uuid::from_bytes(bytes).to_string()
}

pub fn now() -> Timestamp {
    Timestamp::from_millis(js_sys::Date::now() as i64)
}

/// Text made safe to stand in a query string.
pub fn encode(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}

pub async fn sleep(duration: Duration) {
    let promise = js_sys::Promise::new(&mut |resolve, _| {
        set_timeout(move || _ = resolve.call0(&resolve), duration);
    });
    _ = JsFuture::from(promise).await;
}

/// Aborts a request after this many milliseconds, in browsers that can.
pub fn deadline(millis: u32) -> Option<web_sys::AbortSignal> {
    let class = js_sys::Reflect::get(&window(), &"AbortSignal".into()).ok()?;
    js_sys::Reflect::has(&class, &"timeout".into())
        .ok()?
        .then(|| web_sys::AbortSignal::timeout_with_u32(millis))
}

/// Calls `tick` at each interval, for as long as the current component lives.
pub fn every(interval: Duration, tick: impl Fn() + 'static) {
    if let Ok(handle) = set_interval_with_handle(Box::new(tick) as Box<dyn Fn()>, interval) {
        on_cleanup(move || handle.clear());
    }
}

/// Listens on the window, for as long as the current component lives.
pub fn on_window<E>(event: E, listener: impl Fn(E::EventType) + 'static)
where
    E: EventDescriptor + 'static,
    E::EventType: JsCast,
{
    let handle = window_event_listener(event, listener);
    on_cleanup(move || handle.remove());
}

/// Follows `source` once it has stood still for a moment, so that typing does not send a request per key.
pub fn settled(source: RwSignal<String>) -> Memo<String> {
    let latest = RwSignal::new(source.get_untracked());
    Effect::new(move |waiting: Option<Option<TimeoutHandle>>| {
        if let Some(waiting) = waiting.flatten() {
            waiting.clear();
        }
        let text = source.get();
        set_timeout_with_handle(move || latest.set(text), Duration::from_millis(250)).ok()
    });
    Memo::new(move |_| latest.get().trim().to_owned())
}

/// Names the browser's tab after the current screen.
pub fn set_title(title: &str) {
    TITLE.with_borrow_mut(|(name, _)| title.clone_into(name));
    show_title();
}

/// Puts the number of things that wait before every screen's title.
pub fn count_in_title(waiting: usize) {
    TITLE.with_borrow_mut(|(_, count)| *count = waiting);
    show_title();
}

thread_local! {
    static TITLE: std::cell::RefCell<(String, usize)> = const { std::cell::RefCell::new((String::new(), 0)) };
}

fn show_title() {
    document().set_title(&TITLE.with_borrow(|title| match title {
        (name, 0) => format!("{name} · Waggle"),
        (name, count) => format!("({count}) {name} · Waggle"),
    }));
}

pub fn focus(element: &HtmlElement) {
    _ = element.focus();
}

/// When the current component goes, focus returns to where it is now.
pub fn restore_focus_on_cleanup() {
    let before = StoredValue::new_local(document().active_element());
    on_cleanup(move || {
        if let Some(element) = before.try_get_value().flatten() {
            request_animation_frame(move || focus(element.unchecked_ref()));
        }
    });
}

pub fn find_all(within: &Element, selector: &str) -> Vec<HtmlElement> {
    let Ok(found) = within.query_selector_all(selector) else { return Vec::new() };
    (0..found.length()).filter_map(|index| found.get(index)?.dyn_into().ok()).collect()
}

/// Whether a key press is meant for the page's shortcuts, rather than a field, a dialog or the browser.
pub fn is_shortcut(event: &leptos::ev::KeyboardEvent) -> bool {
    let busy = "input:not([type=checkbox], [type=radio]), textarea, select, dialog, [role=menu]";
    let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
    let typing = target.is_some_and(|target| matches!(target.closest(busy), Ok(Some(_))));
    !(typing || event.ctrl_key() || event.meta_key() || event.alt_key())
}

/// A multipart form of these fields, once each has its file.
pub fn form_of_files(fields: &[(&str, Option<File>)]) -> Option<FormData> {
    let form = FormData::new().ok()?;
    for (name, file) in fields {
        form.append_with_blob(name, file.as_ref()?).ok()?;
    }
    Some(form)
}

/// Hands a file to the browser's downloads.
pub fn save(name: &str, content: &[u8]) {
    let parts = js_sys::Array::of1(&js_sys::Uint8Array::from(content));
    let url =
        Blob::new_with_u8_array_sequence(&parts).and_then(|blob| Url::create_object_url_with_blob(&blob));
    let (Ok(url), Ok(link)) = (url, document().create_element("a")) else { return };
    let link = link.unchecked_into::<HtmlAnchorElement>();
    link.set_href(&url);
    link.set_download(name);
    link.click();
    set_timeout(move || _ = Url::revoke_object_url(&url), Duration::from_secs(60));
}
