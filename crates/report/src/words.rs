//! Numbers and dates as a report writes them. A share always comes with its base.

use waggle_core::{
    Timestamp,
    agreement::FEWEST,
    responses::Counts,
    text::{counting, grouped},
};
pub use waggle_core::{agreement::SMALL_SAMPLE, text::percent};

use crate::document::{Line, Span};

pub fn ratio(part: i64, whole: i64) -> f64 {
    if whole == 0 { 0.0 } else { part as f64 / whole as f64 }
}

/// "41 of 58 (71%)".
pub fn share(part: i64, whole: i64) -> String {
    format!("{} of {} ({})", grouped(part), grouped(whole), percent(part, whole))
}

/// "41 agree, 5 pass, 12 disagree".
pub fn tally(counts: Counts) -> String {
    format!(
        "{} agree, {} pass, {} disagree",
        grouped(counts.agree),
        grouped(counts.pass),
        grouped(counts.disagree)
    )
}

/// "71% agree, 21% disagree (58 votes)". The votes of one or two people are not given away.
pub fn split(counts: Counts) -> Option<String> {
    let total = counts.total();
    let (agree, disagree) = (percent(counts.agree, total), percent(counts.disagree, total));
    (total >= FEWEST).then(|| format!("{agree} agree, {disagree} disagree ({})", votes(total)))
}

pub fn people(count: impl ToString) -> String {
    counting(count, "person", "people")
}

pub fn responses(count: impl ToString) -> String {
    counting(count, "response", "responses")
}

pub fn votes(count: impl ToString) -> String {
    counting(count, "vote", "votes")
}

/// A value and its label, from a phrase such as "58 people".
pub fn figure(phrase: String) -> (String, String) {
    let (value, label) = phrase.split_once(' ').unwrap_or((&phrase, ""));
    (value.into(), label.into())
}

/// "a, b and c".
pub fn series(items: Vec<Line>) -> Line {
    let last = items.len().saturating_sub(1);
    let joint = |place| match place {
        0 => None,
        _ => Some(Span::from(if place == last { " and " } else { ", " })),
    };
    items.into_iter().enumerate().flat_map(|(place, item)| joint(place).into_iter().chain(item)).collect()
}

/// In UTC.
pub fn date(time: Timestamp) -> String {
    jiff::Timestamp::from_millisecond(time.millis()).unwrap_or_default().strftime("%-d %B %Y").to_string()
}
