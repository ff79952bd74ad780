//! A report as it is stored. Finished reports are read through these types for good, so only ever add to them.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use waggle_core::{
    Timestamp,
    attributes::ValueCounts,
    ids::{ImportId, ResponseId},
    phrase,
    responses::Counts,
};
use waggle_language::Language;

use crate::{
    line::{Excerpt, Line, Span, Texts, Use, plain},
    voice::Voice,
};

/// The section of both kinds of report that gives the gist.
pub(crate) const SUMMARY: &str = "summary";
pub(crate) const EVIDENCE: &str = "evidence";
pub(crate) const WHO: &str = "who";
/// What the id of a question's section starts with.
pub(crate) const QUESTION: &str = "question-";
pub(crate) const METHOD: &str = "method";
pub(crate) const BACKGROUND: &str = "background";
/// That of a document which is written now. See [`Document::upgrade`].
pub(crate) const FORMAT: u32 = 1;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Heading {
    pub hive: String,
    pub title: String,
    pub description: Option<String>,
    pub version: i64,
    pub created_at: Timestamp,
    /// What it is written in.
    #[serde(default)]
    pub language: Language,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Attribute {
    pub name: String,
    pub imports: Vec<ImportId>,
    /// Where a report has several questions, the section of the one whose responses it counts. `None` counts them all.
    #[serde(default)]
    pub section: Option<String>,
    /// The version of the report for which it was counted.
    pub version: i64,
    /// How many people wrote the responses that it counts.
    pub writers: i64,
    pub values: Vec<ValueCounts>,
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
    /// The counts behind its tables of attributes, which later versions compare theirs with. They are never shown whole.
    #[serde(default)]
    pub attributes: Vec<Attribute>,
    #[serde(default)]
    pub(crate) format: u32,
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
    /// A longer one, for where there is room.
    #[serde(default)]
    pub full_title: Option<Line>,
    pub blocks: Vec<Block>,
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
    /// A chart with one bar a row, whose length is a share. Each may have the ends of its interval.
    Shares {
        columns: Vec<String>,
        rows: Vec<ChartRow>,
        intervals: Vec<Option<(f64, f64)>>,
    },
    /// Parts that stand side by side.
    Beside(Vec<Block>),
    /// The statements that its part quotes, and those that a facilitator could have instead.
    Quotes {
        shown: Vec<Block>,
        spares: Vec<Block>,
    },
    /// A facilitator's own words, perhaps under a label.
    Written {
        label: Option<String>,
        text: String,
    },
    /// The entries of all that the other sections quote.
    Quoted(Vec<ResponseId>),
    /// Figures under `columns`, the first of which heads the rows' labels.
    Table {
        columns: Vec<String>,
        rows: Vec<(Line, Vec<String>)>,
    },
    /// It holds labels from these imports, and goes when one of them is undone.
    Imported {
        imports: Vec<ImportId>,
        blocks: Vec<Block>,
    },
    /// The key to the bars of the statements that follow.
    Key,
    /// A response, with the votes of everyone and of each group.
    Statement {
        id: ResponseId,
        remark: String,
        votes: Vec<(String, Counts)>,
        #[serde(default)]
        excerpt: Excerpt,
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

impl Block {
    pub fn text(text: impl Into<String>) -> Self {
        Self::Paragraph(vec![Span::Text(text.into())])
    }

    pub fn ids(&self, wanted: Use) -> Vec<ResponseId> {
        let of = |line: &Line| line.iter().flat_map(|span| span.ids(wanted)).collect::<Vec<_>>();
        let within = |blocks: &[Self]| blocks.iter().flat_map(|block| block.ids(wanted)).collect::<Vec<_>>();
        match self {
            Self::Paragraph(line) => of(line),
            Self::Bullets(lines) => lines.iter().flat_map(of).collect(),
            Self::Part { title, blocks, .. } => [of(title), within(blocks)].concat(),
            Self::Quotes { shown, spares } if wanted == Use::Any => [within(shown), within(spares)].concat(),
            Self::Imported { blocks, .. } | Self::Beside(blocks) | Self::Quotes { shown: blocks, .. } => {
                within(blocks)
            }
            Self::Chart { rows, .. } | Self::Shares { rows, .. } => {
                rows.iter().flat_map(|row| of(&row.label).into_iter().chain(row.entry)).collect()
            }
            Self::Table { rows, .. } => rows.iter().flat_map(|(label, _)| of(label)).collect(),
            Self::Statement { id, .. } => vec![*id],
            Self::Evidence { cited, others } if wanted == Use::Any => [&cited[..], others].concat(),
            Self::ModelProse { sources, .. } if wanted == Use::Any => sources.clone(),
            Self::ModelProse { line, .. } => of(line),
            Self::Caution(_)
            | Self::Key
            | Self::Map { .. }
            | Self::Evidence { .. }
            | Self::Written { .. }
            | Self::Quoted(_) => Vec::new(),
        }
    }

    /// Its own lines, without those of the blocks inside it.
    pub fn lines(&mut self) -> Vec<&mut Line> {
        match self {
            Self::Paragraph(line) | Self::Part { title: line, .. } | Self::ModelProse { line, .. } => {
                vec![line]
            }
            Self::Bullets(lines) => lines.iter_mut().collect(),
            Self::Chart { rows, .. } | Self::Shares { rows, .. } => {
                rows.iter_mut().map(|row| &mut row.label).collect()
            }
            Self::Table { rows, .. } => rows.iter_mut().map(|(label, _)| label).collect(),
            _ => Vec::new(),
        }
    }
}

/// Hands each block to `change`, and then the blocks inside it.
pub(crate) fn each_block(blocks: &mut [Block], change: &mut dyn FnMut(&mut Block)) {
    for block in blocks {
        change(block);
        if let Block::Part { blocks, .. }
        | Block::Imported { blocks, .. }
        | Block::Beside(blocks)
        | Block::Quotes { shown: blocks, .. } = block
        {
            each_block(blocks, change);
        }
    }
}

/// Hands each span to `change`, those in links too.
pub(crate) fn each_span(blocks: &mut [Block], change: &mut dyn FnMut(&mut Span)) {
    each_block(blocks, &mut |block| {
        for span in block.lines().into_iter().flatten() {
            match span {
                Span::Link { label, .. } => label.iter_mut().for_each(&mut *change),
                span => change(span),
            }
        }
    });
}

impl Section {
    pub fn new(id: &str, title: String, blocks: Vec<Block>) -> Self {
        Self { id: id.into(), title, full_title: None, blocks }
    }

    pub fn heading(&self) -> Line {
        self.full_title.clone().unwrap_or_else(|| vec![self.title.as_str().into()])
    }
}

pub(crate) fn ids_in(sections: &[Section], wanted: Use) -> BTreeSet<ResponseId> {
    sections.iter().flat_map(|section| &section.blocks).flat_map(|block| block.ids(wanted)).collect()
}

impl Document {
    /// The responses whose texts it needs.
    pub fn responses(&self) -> impl Iterator<Item = ResponseId> {
        self.sources.keys().copied()
    }

    /// The responses that have an entry, to which their citations can lead.
    pub(crate) fn entries(&self) -> BTreeSet<ResponseId> {
        fn within(blocks: &[Block]) -> Vec<ResponseId> {
            let own = |block: &Block| match block {
                Block::Part { blocks, .. } => within(blocks),
                Block::Quoted(ids) => ids.clone(),
                Block::Evidence { cited, others } => [&cited[..], others].concat(),
                Block::Chart { rows, .. } => rows.iter().filter_map(|row| row.entry).collect(),
                _ => Vec::new(),
            };
            blocks.iter().flat_map(own).collect()
        }
        self.sections.iter().flat_map(|section| within(&section.blocks)).collect()
    }

    /// Lists what is quoted now, by number, and takes it out of the lists of the rest.
    pub(crate) fn list_quoted(&mut self) {
        let quoted = ids_in(&self.sections, Use::Quoted);
        let mut by_number = Vec::from_iter(quoted.iter().copied());
        by_number.sort_by_key(|&id| self.source(id).number);
        for section in &mut self.sections {
            let Some(Block::Quoted(ids)) =
                section.blocks.iter_mut().find(|block| matches!(block, Block::Quoted(_)))
            else {
                continue;
            };
            ids.clone_from(&by_number);
            each_block(&mut section.blocks, &mut |block| {
                if let Block::Evidence { others, .. } = block {
                    others.retain(|id| !quoted.contains(id));
                }
            });
        }
    }

    /// The main findings, as plain text.
    pub fn summary(&self, texts: &Texts) -> String {
        self.findings()
            .map(|line| plain(line, texts, self.heading.language))
            .collect::<Vec<_>>()
            .join(&self.heading.language.between_sentences())
    }

    /// Its own sentences and headings as plain text, without the responses that it quotes.
    pub fn into_passages(mut self) -> Vec<String> {
        let (mut passages, no_texts) = (Vec::new(), Texts::new());
        for section in &mut self.sections {
            each_block(&mut section.blocks, &mut |block| {
                for line in block.lines() {
                    line.retain(|span| span.ids(Use::Quoted).is_empty());
                    passages.push(plain(line, &no_texts, self.heading.language));
                }
            });
        }
        passages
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
        let Heading { version, created_at, .. } = self.heading;
        self.voice().say(phrase!("report-dateline", version = version, date = created_at))
    }

    pub(crate) fn voice(&self) -> Voice {
        Voice(self.heading.language)
    }
}
