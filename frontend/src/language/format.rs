//! Numbers, times and lists, as the reader's locale writes them.

use std::time::Duration;

use waggle_core::Timestamp;
use waggle_core::money::{Currency, Money};

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

mod intl {
    use wasm_bindgen::prelude::wasm_bindgen;

    #[wasm_bindgen(js_namespace = waggleLanguage)]
    extern "C" {
        pub fn number(value: f64, options: &str) -> String;
        pub fn date(millis: f64, options: &str) -> String;
        pub fn ago(count: f64, unit: &str) -> String;
        pub fn list(items: Vec<String>) -> String;
    }
}

pub fn number(value: i64) -> String {
    intl::number(value as f64, "{}")
}

/// With two decimal places.
pub fn decimal(value: f64) -> String {
    intl::number(value, r#"{"minimumFractionDigits":2,"maximumFractionDigits":2}"#)
}

/// With up to five decimal places, as in a ranked count.
pub fn fraction(value: f64) -> String {
    intl::number(value, r#"{"maximumFractionDigits":5}"#)
}

pub fn money(amount: Money, currency: Currency) -> String {
    let style = if currency == Currency::UNKNOWN { "decimal" } else { "currency" };
    let (code, digits) = (currency.as_str(), if amount.has_cents() { "2" } else { "0" });
    let options = format!(
        r#"{{"style":"{style}","currency":"{code}","minimumFractionDigits":{digits},"maximumFractionDigits":2}}"#
    );
    intl::number(amount.units(), &options)
}

/// A rate from 0 to 1, as a percentage.
pub fn share(rate: f64) -> String {
    intl::number(rate, r#"{"style":"percent"}"#)
}

/// Never 0% of something, nor 100% of less than all.
pub fn percent(part: usize, whole: usize) -> String {
    let rounded = crate::logic::meter::hundredths(part, whole);
    match rounded {
        0 if part > 0 && whole > 0 => ["<", &share(0.01)].concat(),
        100 if part < whole => [">", &share(0.99)].concat(),
        _ => share(rounded as f64 / 100.0),
    }
}

/// "12% (9–16%)", or "12%" where it is exact.
pub fn interval(estimate: waggle_core::coding::Estimate) -> String {
    let digits = if estimate.high < 0.1 {
        r#"{"style":"percent","maximumFractionDigits":1}"#
    } else {
        r#"{"style":"percent"}"#
    };
    let [share, low, high] =
        [estimate.share, estimate.low, estimate.high].map(|rate| intl::number(rate, digits));
    if low == high { share } else { t!("understand-interval", share, low, high) }
}

/// "A, B and C".
pub fn list(items: &[String]) -> String {
    intl::list(items.to_vec())
}

pub fn date(time: Timestamp) -> String {
    intl::date(time.millis() as f64, r#"{"dateStyle":"medium"}"#)
}

pub fn date_and_time(time: Timestamp) -> String {
    intl::date(time.millis() as f64, r#"{"dateStyle":"medium","timeStyle":"short"}"#)
}

pub fn to_the_second(time: Timestamp) -> String {
    intl::date(time.millis() as f64, r#"{"dateStyle":"medium","timeStyle":"medium"}"#)
}

/// In the reader's time zone, which it names.
pub fn deadline(time: Timestamp) -> String {
    let style = r#"{"year":"numeric","month":"short","day":"numeric","hour":"numeric","minute":"2-digit","timeZoneName":"short"}"#;
    intl::date(time.millis() as f64, style)
}

/// "3 minutes ago". After a week a date says more, and this is `None`.
pub fn ago(span: Duration) -> Option<String> {
    let (count, unit) = match span.as_secs() {
        0..MINUTE => return Some(t!("app-just-now").to_owned()),
        seconds @ MINUTE..HOUR => (seconds / MINUTE, "minute"),
        seconds @ HOUR..DAY => (seconds / HOUR, "hour"),
        seconds if seconds < 7 * DAY => (seconds / DAY, "day"),
        _ => return None,
    };
    Some(intl::ago(count as f64, unit))
}

/// What a countdown shows. It has seconds only in its last hour.
pub fn left(span: Duration) -> String {
    match span.as_secs() {
        seconds @ 0..HOUR => {
            let (minutes, seconds) = ((seconds / MINUTE) as i64, (seconds % MINUTE) as f64);
            [number(minutes), intl::number(seconds, r#"{"minimumIntegerDigits":2}"#)].join(":")
        }
        seconds if seconds < 2 * DAY => {
            t!("app-hours-left", hours = seconds / HOUR, minutes = seconds % HOUR / MINUTE)
        }
        seconds => measure(seconds / DAY, "day", "short"),
    }
}

/// A length of time, in the largest unit of which it has two.
pub fn span(seconds: f64) -> String {
    let seconds = seconds as u64;
    let units = [(DAY, "day"), (HOUR, "hour"), (MINUTE, "minute")];
    let (length, unit) = units.into_iter().find(|(length, _)| seconds >= 2 * length).unwrap_or((1, "second"));
    measure(seconds / length, unit, "long")
}

fn measure(count: u64, unit: &str, display: &str) -> String {
    intl::number(count as f64, &format!(r#"{{"style":"unit","unit":"{unit}","unitDisplay":"{display}"}}"#))
}
