//! A report as it is stored. Finished reports are read through these types for good, so only ever add to them.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use serde::{Deserialize, Serialize};
use waggle_core::{Timestamp, ids::ResponseId, responses::Counts, text};

/// The texts of the responses that may be shown.
pub type Texts = HashMap<ResponseId, String>;

pub(crate) const REMOVED: &str = "This text was removed after the report was written.";
pub(crate) const BY_MODEL: &str = "Written by a language model. Its numbers and citations were checked.";
/// The section of both kinds of report that gives the gist.
pub(crate) const SUMMARY: &str = "summary";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Heading {
    pub hive: String,
    pub title: String,
    pub description: Option<String>,
    pub version: i64,
    pub created_at: Timestamp,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Document {
    pub heading: Heading,
    /// Such as "Consultation report".
    pub(crate) kind: String,
    /// Values and labels, shown large under the title.
    pub(crate) figures: Vec<(String, String)>,
    pub(crate) sections: Vec<Section>,
    /// Every response that the document shows or leans on.
    pub(crate) sources: BTreeMap<ResponseId, Source>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Source {
    pub number: i64,
    pub counts: Counts,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Section {
    pub id: String,
    pub title: String,
    pub blocks: Vec<Block>,
}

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
    /// A theme's name. If only a response or two hold these words, it goes when one of them does.
    Name {
        text: String,
        sources: Vec<ResponseId>,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Block {
    Paragraph(Line),
    /// Something that the reader must know to read the figures rightly.
    Caution(String),
    Bullets(Vec<Line>),
    /// A theme or a group, under its own heading.
    Part {
        anchor: String,
        title: Line,
        tone: Tone,
        blocks: Vec<Block>,
    },
    Chart {
        columns: Vec<String>,
        rows: Vec<ChartRow>,
    },
    /// The key to the bars of the statements that follow.
    Key,
    /// A response, with the votes of everyone and of each group.
    Statement {
        id: ResponseId,
        remark: String,
        votes: Vec<(String, Counts)>,
    },
    /// People as dots, each at its percentages from the left and from the top.
    Map {
        caption: String,
        dots: Vec<(f32, f32, Tone)>,
        labels: Vec<(f32, f32, String)>,
    },
    /// Entries that citations lead to. Those that nothing cites are folded away, and not printed.
    Evidence {
        cited: Vec<ResponseId>,
        others: Vec<ResponseId>,
    },
    /// It goes when any of the responses that it leans on does.
    ModelProse {
        line: Line,
        sources: Vec<ResponseId>,
    },
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct ChartRow {
    /// The response whose entry this row is.
    pub entry: Option<ResponseId>,
    pub label: Line,
    /// One for each column after the first.
    pub bars: Vec<Bar>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bar {
    /// From 0 to 1.
    pub length: f64,
    pub tone: Tone,
    pub label: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tone {
    /// A place in the palette of themes and groups.
    Series(u8),
    Accent,
    Muted,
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

    fn ids(&self) -> Vec<ResponseId> {
        match self {
            Self::Text(_) | Self::Strong(_) => Vec::new(),
            Self::Link { label, .. } => label.iter().flat_map(Self::ids).collect(),
            Self::Quote(id) | Self::Cite(id) => vec![*id],
            Self::Name { sources, .. } => sources.clone(),
        }
    }

    /// Its words with no markup. A citation has none.
    pub fn plain(&self, texts: &Texts) -> String {
        const QUOTED: usize = 280;
        match self {
            Self::Text(text) | Self::Strong(text) => text.clone(),
            Self::Link { label, .. } => plain(label, texts),
            Self::Quote(id) => texts
                .get(id)
                .map_or("[removed]".into(), |text| format!("“{}”", text::shortened(text, QUOTED))),
            Self::Cite(_) => String::new(),
            Self::Name { text, sources } if sources.iter().all(|id| texts.contains_key(id)) => text.clone(),
            Self::Name { .. } => "[name removed]".into(),
        }
    }
}

pub(crate) fn plain(line: &[Span], texts: &Texts) -> String {
    line.iter().map(|span| span.plain(texts)).collect()
}

impl Block {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Paragraph(vec![Span::Text(text.into())])
    }

    /// The responses that it shows or leans on.
    pub fn ids(&self) -> Vec<ResponseId> {
        let of = |line: &Line| line.iter().flat_map(Span::ids).collect::<Vec<_>>();
        match self {
            Self::Caution(_) | Self::Key | Self::Map { .. } => Vec::new(),
            Self::Paragraph(line) => of(line),
            Self::Bullets(lines) => lines.iter().flat_map(of).collect(),
            Self::Part { title, blocks, .. } => {
                of(title).into_iter().chain(blocks.iter().flat_map(Self::ids)).collect()
            }
            Self::Chart { rows, .. } => {
                rows.iter().flat_map(|row| of(&row.label).into_iter().chain(row.entry)).collect()
            }
            Self::Statement { id, .. } => vec![*id],
            Self::Evidence { cited, others } => [&cited[..], others].concat(),
            Self::ModelProse { sources, .. } => sources.clone(),
        }
    }
}

impl Section {
    pub fn new(id: &str, title: &str, blocks: Vec<Block>) -> Self {
        Self { id: id.into(), title: title.into(), blocks }
    }
}

pub(crate) fn ids_in(sections: &[Section]) -> BTreeSet<ResponseId> {
    sections.iter().flat_map(|section| &section.blocks).flat_map(Block::ids).collect()
}

impl Document {
    /// The responses whose texts it needs.
    pub fn responses(&self) -> impl Iterator<Item = ResponseId> {
        self.sources.keys().copied()
    }

    /// The main findings, as plain text.
    pub fn summary(&self, texts: &Texts) -> String {
        self.findings().map(|line| plain(line, texts)).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn findings(&self) -> impl Iterator<Item = &Line> {
        let blocks =
            self.sections.iter().filter(|section| section.id == SUMMARY).flat_map(|section| &section.blocks);
        blocks.flat_map(|block| match block {
            Block::Bullets(lines) => lines.as_slice(),
            _ => &[],
        })
    }

    pub(crate) fn source(&self, id: ResponseId) -> Source {
        self.sources.get(&id).copied().unwrap_or_default()
    }

    pub(crate) fn dateline(&self) -> String {
        format!("Version {} · {}", self.heading.version, crate::words::date(self.heading.created_at))
    }
}
