//! Times, in the reader's own zone, that keep themselves current.

use std::time::Duration;

use js_sys::Date;
use leptos::prelude::*;
use waggle_core::Timestamp;

use crate::{browser, language};

thread_local! {
    static MINUTES: ArcTrigger = ArcTrigger::new();
}

/// Starts the one timer behind every [`Ago`].
pub fn start_clock() {
    browser::every(Duration::from_secs(60), || MINUTES.with(Notify::notify));
}

/// The value of a `datetime-local` input.
pub fn to_input(time: Timestamp) -> String {
    let offset = Date::new(&(time.millis() as f64).into()).get_timezone_offset() as i64 * 60_000;
    Timestamp::from_millis(time.millis() - offset)
        .to_string()
        .chars()
        .take("2026-03-14T18:30".len())
        .collect()
}

pub fn from_input(value: &str) -> Option<Timestamp> {
    let millis = Date::parse(value);
    millis.is_finite().then(|| Timestamp::from_millis(millis as i64))
}

#[component]
pub fn Ago(time: Timestamp) -> impl IntoView {
    let text = move || {
        MINUTES.with(Track::track);
        language::ago(browser::now().since(time)).unwrap_or_else(|| language::date(time))
    };
    view! { <time datetime=time.to_string()>{text}</time> }
}

#[component]
pub fn Countdown(until: Timestamp) -> impl IntoView {
    let left = move || language::left(until.since(browser::now()));
    let text = RwSignal::new(left());
    browser::every(Duration::from_secs(1), move || text.set(left()));
    view! { <time class="number" datetime=until.to_string()>{move || text.get()}</time> }
}

pub fn ago(time: Timestamp) -> AnyView {
    view! { <Ago time /> }.into_any()
}

/// The time that a countdown runs to, with the reader's time zone.
pub fn deadline(time: Timestamp) -> AnyView {
    view! { <time datetime=time.to_string()>{language::deadline(time)}</time> }.into_any()
}

pub fn countdown(until: Timestamp) -> AnyView {
    view! { <Countdown until /> }.into_any()
}
