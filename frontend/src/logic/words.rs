//! Numbers and spans of time in plain words.

use std::time::Duration;

use waggle_core::text;

const MINUTE: u64 = 60;
const HOUR: u64 = 60 * MINUTE;
const DAY: u64 = 24 * HOUR;

/// "12,345".
pub fn number(value: i64) -> String {
    text::grouped(value)
}

/// "1 vote", "2 votes". The noun must form its plural with an s.
pub fn count(value: impl TryInto<i64>, noun: &str) -> String {
    let value = value.try_into().unwrap_or(i64::MAX);
    [number(value).as_str(), " ", noun, if value == 1 { "" } else { "s" }].concat()
}

/// "33%" for 1 of 3, as a report writes it.
pub fn percent(part: usize, whole: usize) -> String {
    text::percent(part as i64, whole as i64)
}

/// The same share as a CSS width.
pub fn width(part: usize, whole: usize) -> String {
    percent(part, whole).replace(['<', '>'], "")
}

/// "Problem" for "problem".
pub fn capitalised(word: &str) -> String {
    let mut letters = word.chars();
    letters.next().map(|first| first.to_ascii_uppercase()).into_iter().chain(letters).collect()
}

/// How long ago, or nothing once a date says it better.
pub fn ago(span: Duration) -> Option<String> {
    match span.as_secs() {
        0..MINUTE => Some("just now".to_owned()),
        seconds @ MINUTE..HOUR => Some(format!("{} min ago", seconds / MINUTE)),
        seconds @ HOUR..DAY => Some(format!("{} ago", count(seconds / HOUR, "hour"))),
        seconds => (seconds < 7 * DAY).then(|| format!("{} ago", count(seconds / DAY, "day"))),
    }
}

/// Time left: coarse while it is long, and to the second in the last hour.
pub fn left(span: Duration) -> String {
    match span.as_secs() {
        seconds @ 0..HOUR => format!("{}:{:02}", seconds / MINUTE, seconds % MINUTE),
        seconds if seconds < 2 * DAY => format!("{} h {} min", seconds / HOUR, seconds % HOUR / MINUTE),
        seconds => count(seconds / DAY, "day"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_have_separators_and_agree_with_their_noun() {
        assert_eq!([count(1, "vote"), count(0, "vote")], ["1 vote", "0 votes"]);
        assert_eq!([number(1_002_030), number(-1_005)], ["1,002,030", "-1,005"]);
    }

    #[test]
    fn a_percentage_is_rounded_and_a_share_of_nothing_is_zero() {
        assert_eq!([percent(2, 3), percent(0, 0), percent(99_999_999, 100_000_000)], ["67%", "0%", ">99%"]);
        assert_eq!([width(1, 999), width(998, 999)], ["1%", "99%"]);
    }

    #[test]
    fn a_countdown_shows_seconds_only_in_its_last_hour() {
        let texts = [65, HOUR + 300, 3 * DAY].map(|seconds| left(Duration::from_secs(seconds)));
        assert_eq!(texts, ["1:05", "1 h 5 min", "3 days"]);
    }

    #[test]
    fn after_a_week_a_date_takes_over() {
        assert_eq!(ago(Duration::from_secs(6 * DAY)).as_deref(), Some("6 days ago"));
        assert_eq!(ago(Duration::from_secs(7 * DAY)), None);
    }
}
