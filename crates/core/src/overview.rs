//! What looks across every feature: a hive's home page, and the one search.
//!
//! | Route | Answer |
//! |---|---|
//! | `GET /api/hives/{id}/home` | [`Home`] |
//! | `GET /api/search?q=&hiveId=` | [`Lead`]s |

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::{Timestamp, ids::HiveId, limits, log::LogEntry, macros::words, text};

words! {
    pub enum LeadKind {
        LogEntry = "log_entry",
        Decision = "decision",
        Conversation = "conversation",
        Poll = "poll",
        Room = "room",
        Document = "document",
        Member = "member",
        Message = "message",
        Response = "response",
    }
}

/// A line that leads to something.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Lead {
    pub kind: LeadKind,
    #[cfg_attr(feature = "schema", schema(example = "Open on Sundays?"))]
    pub title: String,
    #[cfg_attr(feature = "schema", schema(example = "Poll in General"))]
    pub detail: String,
    /// Where it is, in the web app.
    pub path: String,
    /// An agent is blocked on it.
    pub urgent: bool,
    pub closes_at: Option<Timestamp>,
}

impl Lead {
    pub fn new(kind: LeadKind, title: &str, detail: &str, path: String) -> Self {
        let [title, detail] = [title, detail].map(|line| text::shortened(line, limits::TITLE));
        Self { kind, title, detail, path, urgent: false, closes_at: None }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema))]
#[serde(rename_all = "camelCase")]
pub struct Home {
    /// Blocking questions first, and then by the nearest deadline.
    pub needs_me: Vec<Lead>,
    /// What is under way, and does not wait for the caller.
    pub open: Vec<Lead>,
    /// The latest five.
    pub decided: Vec<LogEntry>,
    /// The last event of the hive that this reflects.
    pub seq: i64,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::IntoParams), into_params(parameter_in = Query))]
#[serde(rename_all = "camelCase")]
pub struct SearchQuery {
    pub q: Option<String>,
    /// The hive whose matches come first.
    pub hive_id: Option<HiveId>,
}

/// The words of a search, in [`text::search_form`]. All of them must appear.
pub struct Wanted {
    pub words: Vec<String>,
}

impl Wanted {
    /// How many of one kind a hive gives.
    pub const EACH: usize = 5;

    pub fn is_in(&self, text: &str) -> bool {
        let folded = text::search_form(text);
        self.words.iter().all(|word| folded.contains(word.as_str()))
    }

    /// The first few of each hive whose titles match.
    pub fn among<Row>(&self, mut rows: Vec<Row>, title: impl Fn(&Row) -> (HiveId, &str)) -> Vec<Row> {
        let mut counts = HashMap::<HiveId, usize>::new();
        rows.retain(|row| {
            let (hive, title) = title(row);
            let count = counts.entry(hive).or_default();
            let is_taken = *count < Self::EACH && self.is_in(title);
            *count += usize::from(is_taken);
            is_taken
        });
        rows
    }

    /// A long text from a few words before its first match, on one line.
    pub fn excerpt(&self, text: &str) -> String {
        const LEAD_IN: usize = 6;
        let words: Vec<_> = text.split_whitespace().collect();
        let matches =
            |word: &&str| self.words.iter().any(|wanted| text::search_form(word).contains(wanted.as_str()));
        match words.iter().position(matches) {
            Some(first) if first > LEAD_IN => format!("…{}", words[first - LEAD_IN..].join(" ")),
            _ => words.join(" "),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_excerpt_starts_shortly_before_the_match() {
        let wanted = Wanted { words: vec!["bee".into()] };
        assert_eq!(wanted.excerpt("1 2 3 4 5 6 7 8\nBees 9"), "…3 4 5 6 7 8 Bees 9");
        assert_eq!(wanted.excerpt("Two\nbees"), "Two bees");
    }
}
