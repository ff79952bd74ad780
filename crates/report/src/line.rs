//! A line of a stored report: its words, and the responses that it quotes or leans on.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use waggle_core::{
    ids::{ImportId, ResponseId},
    phrase, text,
};
use waggle_language::Language;

/// The texts of the responses that may be shown.
pub type Texts = HashMap<ResponseId, String>;

pub(crate) type Line = Vec<Span>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Span {
    Text(String),
    Strong(String),
    /// To an anchor in the report, which starts with `#`, or to an address.
    Link {
        to: String,
        label: Line,
    },
    /// A response's words in quotation marks.
    Quote(ResponseId),
    /// A response's number, linked to its entry.
    Cite(ResponseId),
    /// A theme's name, with the responses that its words depend on.
    Name {
        text: String,
        /// It goes when any of these does.
        sources: Vec<ResponseId>,
        /// For each word that many use, a sample of those. It goes when fewer than two of a sample are left.
        #[serde(default)]
        held_by: Vec<Vec<ResponseId>>,
    },
    /// A question from these imports. It goes when one of them is undone.
    Imported {
        text: String,
        imports: Vec<ImportId>,
    },
}

/// How a document uses a response.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Use {
    /// It quotes or cites it, outside the list of responses.
    Quoted,
    /// Or else it lists it, or leans on it.
    Any,
}

impl<T: Into<String>> From<T> for Span {
    fn from(text: T) -> Self {
        Self::Text(text.into())
    }
}

impl Span {
    pub fn link(to: impl Into<String>, label: impl Into<Self>) -> Self {
        Self::Link { to: to.into(), label: vec![label.into()] }
    }

    pub fn strong(self) -> Self {
        match self {
            Self::Text(text) => Self::Strong(text),
            other => other,
        }
    }

    pub fn ids(&self, wanted: Use) -> Vec<ResponseId> {
        match self {
            Self::Link { label, .. } => label.iter().flat_map(|span| span.ids(wanted)).collect(),
            Self::Quote(id) | Self::Cite(id) => vec![*id],
            Self::Name { sources, held_by, .. } if wanted == Use::Any => {
                [&sources[..], &held_by.concat()].concat()
            }
            Self::Text(_) | Self::Strong(_) | Self::Name { .. } | Self::Imported { .. } => Vec::new(),
        }
    }

    /// Its words with no markup. A citation has none.
    pub fn plain(&self, texts: &Texts, language: Language) -> String {
        const QUOTED: usize = 280;
        match self {
            Self::Text(text) | Self::Strong(text) | Self::Name { text, .. } | Self::Imported { text, .. } => {
                text.clone()
            }
            Self::Link { label, .. } => plain(label, texts, language),
            Self::Quote(id) => language.say(&match texts.get(id) {
                Some(text) => phrase!("quoted", text = text::shortened(text, QUOTED)),
                None => phrase!("report-quote-removed"),
            }),
            Self::Cite(_) => String::new(),
        }
    }
}

pub(crate) fn plain(line: &[Span], texts: &Texts, language: Language) -> String {
    line.iter().map(|span| span.plain(texts, language)).collect()
}

/// A response's words, followed by its number.
pub(crate) fn quote(id: ResponseId) -> Line {
    vec![Span::Quote(id), Span::Cite(id)]
}

/// A longer response is cut where it is quoted, and whole in the list of responses.
pub(crate) const QUOTATION: usize = 600;

/// What blank lines part.
pub(crate) fn paragraphs(text: &str) -> Vec<String> {
    let lines: Vec<_> = text.lines().collect();
    lines
        .split(|line| line.trim().is_empty())
        .filter(|lines| !lines.is_empty())
        .map(|lines| lines.join("\n"))
        .collect()
}

/// The characters of a response from one place to another, or all of it.
pub(crate) type Excerpt = Option<(usize, usize)>;

/// With an ellipsis where it starts or stops in mid-sentence.
pub(crate) fn excerpt(text: &str, excerpt: Excerpt) -> String {
    let Some((start, end)) = excerpt else { return text.into() };
    let byte = |place| text.char_indices().nth(place).map_or(text.len(), |(at, _)| at);
    let (before, rest) = text.split_at(byte(start));
    let (words, after) = rest.split_at(byte(end.max(start)) - before.len());
    let ends = ['.', '!', '?', '\n', '。', '！', '？', '؟'];
    let opens = before.trim().is_empty() || before.trim_end_matches(' ').ends_with(ends);
    let closes = after.trim().is_empty() || words.ends_with(ends) || after.starts_with(ends);
    format!("{}{}{}", if opens { "" } else { "…" }, words.trim(), if closes { "" } else { "…" })
}
