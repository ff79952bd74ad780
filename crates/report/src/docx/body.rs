//! A document's blocks as Word's paragraphs, tables and drawings.

use std::collections::BTreeSet;

use waggle_core::{Phrase, ids::ResponseId, phrase, responses::Counts, text::shortened};

use super::{
    charts::{self, Chart},
    xml::{self, WIDTH, bookmark, link, paragraph, run},
};
use crate::{
    document::{Block, ChartRow, Document},
    line::{Excerpt, Line, QUOTATION, Span, Texts, excerpt, paragraphs, plain},
    voice::Voice,
};

/// As many figures as fit beside a label.
const COLUMNS: usize = 6;

pub struct Body<'a> {
    document: &'a Document,
    texts: &'a Texts,
    voice: Voice,
    entries: BTreeSet<ResponseId>,
    bookmarks: usize,
    /// The parts of the charts that it refers to, by their places.
    pub charts: Vec<String>,
}

impl<'a> Body<'a> {
    pub fn new(document: &'a Document, texts: &'a Texts) -> Self {
        Self {
            document,
            texts,
            voice: document.voice(),
            entries: document.entries(),
            bookmarks: 0,
            charts: Vec::new(),
        }
    }

    pub fn whole(&mut self) -> String {
        let Document { heading, kind, figures, sections, .. } = self.document;
        let mut xml = paragraph("Subtitle", &run("", &format!("{} · {kind}", heading.hive)));
        xml += &paragraph("Title", &run("", &heading.title));
        xml.extend(
            heading
                .description
                .iter()
                .flat_map(|text| paragraphs(text))
                .map(|text| paragraph("Normal", &run("", &text))),
        );
        xml += &paragraph("Note", &run("", &self.document.dateline()));
        let figure = |(value, label): &(String, String)| {
            paragraph("Figure", &run("", value)) + &paragraph("Note", &run("", label))
        };
        let widths = vec![WIDTH / figures.len().max(1); figures.len()];
        xml += &self.table("Columns", &widths, None, vec![figures.iter().map(figure).collect()]);
        xml += &paragraph("TOCHeading", &self.said(phrase!("report-contents")));
        for section in sections {
            xml += &paragraph("TOC1", &link(&format!("#{}", section.id), &self.line(&section.heading())));
        }
        for section in sections {
            let title = self.line(&section.heading());
            xml += &paragraph("Heading1", &self.marked(&section.id, &title));
            xml += &self.blocks(&section.blocks);
        }
        xml
    }

    pub fn footer(&self) -> String {
        let Document { heading, kind, .. } = self.document;
        run("", &format!("{} · {kind} · {}", shortened(&heading.title, 50), self.document.dateline()))
    }

    fn said(&self, phrase: Phrase) -> String {
        run("", &self.voice.say(phrase))
    }

    fn marked(&mut self, anchor: &str, runs: &str) -> String {
        self.bookmarks += 1;
        bookmark(self.bookmarks, anchor, runs)
    }

    fn table(
        &self,
        style: &str,
        widths: &[usize],
        head: Option<Vec<String>>,
        rows: Vec<Vec<String>>,
    ) -> String {
        xml::table(style, widths, head, rows, self.voice.0.direction() == "rtl")
    }

    fn blocks(&mut self, blocks: &[Block]) -> String {
        blocks.iter().map(|block| self.block(block)).collect()
    }

    fn block(&mut self, block: &Block) -> String {
        match block {
            Block::Paragraph(line) if matches!(line[..], [Span::Strong(_)]) => {
                paragraph("Caption", &self.line(line))
            }
            Block::Paragraph(line) => paragraph("Normal", &self.line(line)),
            Block::Caution(text) => paragraph("Caution", &run("", text)),
            Block::Bullets(lines) => {
                lines.iter().map(|line| paragraph("ListBullet", &self.line(line))).collect()
            }
            Block::Part { anchor, title, blocks, .. } => {
                let title = self.line(title);
                paragraph("Heading2", &self.marked(anchor, &title)) + &self.blocks(blocks)
            }
            Block::Chart { columns, rows } => self.chart(columns, rows, None),
            Block::Shares { columns, rows, intervals } => self.chart(columns, rows, Some(intervals)),
            Block::Table { columns, rows } => self.in_slices(columns, rows),
            Block::Beside(parts) => {
                let cells = parts.iter().map(|part| self.block(part) + &paragraph("Gap", "")).collect();
                self.table("Columns", &vec![WIDTH / parts.len().max(1); parts.len()], None, vec![cells])
            }
            Block::Imported { blocks, .. } | Block::Quotes { shown: blocks, .. } => self.blocks(blocks),
            Block::Written { label, text } => {
                let style = if label.is_some() { "Answer" } else { "Normal" };
                let label = label.iter().map(|label| run("Strong", label) + "<w:r><w:br/></w:r>");
                let mut label = label.collect::<String>();
                let one = |text: &String| paragraph(style, &(std::mem::take(&mut label) + &run("", text)));
                paragraphs(text).iter().map(one).collect()
            }
            Block::Statement { id, remark, votes, excerpt } => self.statement(*id, *excerpt, remark, votes),
            Block::Map { caption, dots, labels } => {
                self.drawing(charts::map(dots, labels), &self.voice.say(phrase!("report-map")))
                    + &paragraph("Note", &run("", caption))
            }
            Block::Quoted(ids) => ids.iter().map(|&id| self.entry(id)).collect(),
            Block::Evidence { cited, others } => {
                cited.iter().chain(others).map(|&id| self.entry(id)).collect()
            }
            Block::ModelProse { line, .. } => {
                paragraph("Normal", &self.line(line))
                    + &paragraph("Note", &self.said(phrase!("report-by-model")))
            }
            Block::Key => String::new(),
        }
    }

    fn line(&self, line: &[Span]) -> String {
        let span = |span: &Span| match span {
            Span::Strong(text) => run("Strong", text),
            Span::Link { to, label } => link(to, &self.line(label)),
            Span::Cite(id) => self.cite(*id),
            _ => run("", &span.plain(self.texts, self.voice.0)),
        };
        line.iter().map(span).collect()
    }

    fn cite(&self, id: ResponseId) -> String {
        let number = self.document.source(id).number;
        let words =
            self.voice.say(phrase!("report-citation", number = number.to_string())).replace(' ', "\u{a0}");
        let words = run("Citation", &words);
        run("", " ")
            + &if self.entries.contains(&id) { link(&format!("#response-{number}"), &words) } else { words }
    }

    fn words(&self, id: ResponseId, span: Excerpt, limit: usize) -> String {
        let words = self.texts.get(&id).map(|text| shortened(&excerpt(text, span), limit));
        words.unwrap_or_else(|| self.voice.say(phrase!("report-text-removed")))
    }

    fn statement(&self, id: ResponseId, span: Excerpt, remark: &str, votes: &[(String, Counts)]) -> String {
        let words = self.words(id, span, QUOTATION);
        let words = if self.texts.contains_key(&id) {
            self.said(phrase!("quoted", text = words))
        } else {
            run("", &words)
        };
        let remark =
            if remark.is_empty() { String::new() } else { run("Citation", &format!(" · {remark}")) };
        let vote = |(who, counts): &(String, Counts)| {
            let split =
                self.voice.split(*counts).unwrap_or_else(|| self.voice.say(phrase!("report-too-few-votes")));
            "<w:r><w:br/></w:r>".to_owned() + &run("Citation", &format!("{who}: {split}"))
        };
        paragraph("Quote", &[words, self.cite(id), remark, votes.iter().map(vote).collect()].concat())
    }

    fn entry(&mut self, id: ResponseId) -> String {
        let source = self.document.source(id);
        let number =
            self.marked(&format!("response-{}", source.number), &run("Strong", &source.number.to_string()));
        let tally = (source.counts.total() > 0)
            .then(|| run("Citation", &format!(" {}", self.voice.tally(source.counts))));
        let words = run("", &self.words(id, None, usize::MAX));
        paragraph("Entry", &format!("{number}<w:r><w:tab/></w:r>{words}{}", tally.unwrap_or_default()))
    }

    /// A table that is too wide for the page goes on below itself.
    fn in_slices(&self, columns: &[String], rows: &[(Line, Vec<String>)]) -> String {
        let Some((corner, columns)) = columns.split_first() else { return String::new() };
        let slice = |(place, heads): (usize, &[String])| {
            let row = |(label, cells): &(Line, Vec<String>)| {
                (self.line(label), cells.iter().skip(place * COLUMNS).take(COLUMNS).cloned().collect())
            };
            self.figures(&[std::slice::from_ref(corner), heads].concat(), rows.iter().map(row).collect())
        };
        columns.chunks(COLUMNS).enumerate().map(slice).collect()
    }

    /// Each row is its label as runs, and its cells as plain text.
    fn figures(&self, columns: &[String], rows: Vec<(String, Vec<String>)>) -> String {
        let count = columns.len().saturating_sub(1).max(1);
        let widest = match count {
            1 => 3_400,
            2 => 2_100,
            _ => 1_350,
        };
        let width = (WIDTH * 7 / 10 / count).min(widest);
        let widths = [vec![WIDTH - width * count], vec![width; count]].concat();
        let style = |place| if place == 0 { "TableHeading" } else { "TableHeadingFigure" };
        let head =
            columns.iter().enumerate().map(|(place, column)| paragraph(style(place), &run("", column)));
        let row = |(label, cells): (String, Vec<String>)| {
            let cells = cells.iter().map(|cell| paragraph("TableFigure", &run("", cell)));
            [paragraph("TableText", &label)].into_iter().chain(cells).collect()
        };
        self.table("Figures", &widths, Some(head.collect()), rows.into_iter().map(row).collect())
    }

    /// A table follows wherever the drawing cannot hold every figure and every word.
    fn chart(
        &mut self,
        columns: &[String],
        rows: &[ChartRow],
        intervals: Option<&[Option<(f64, f64)>]>,
    ) -> String {
        let name = |row: &ChartRow| {
            plain(&row.label, self.texts, self.voice.0)
                + &row.entry.map(|id| self.words(id, None, QUOTATION)).unwrap_or_default()
        };
        let bars: Vec<_> = rows.iter().filter_map(|row| Some((name(row), row.bars.first()?))).collect();
        let (chart, is_whole) = charts::bars(columns.get(1).map_or("", String::as_str), &bars, intervals);
        let described: Vec<_> =
            bars.iter().take(charts::MOST_BARS).map(|(name, bar)| format!("{name}: {}", bar.label)).collect();
        let mut xml = paragraph("Caption", &run("", &columns[..columns.len().min(2)].join(" · ")));
        xml += &self.drawing(chart, &described.join("; "));
        if !is_whole || columns.len() > 2 || rows.iter().any(|row| row.entry.is_some()) {
            let mut lines = Vec::new();
            for row in rows {
                let entry = row.entry.map(|id| {
                    let (anchor, words) = (
                        format!("response-{}", self.document.source(id).number),
                        self.words(id, None, usize::MAX),
                    );
                    self.marked(&anchor, &run("", &words)) + &self.cite(id)
                });
                let cells = row.bars.iter().map(|bar| bar.label.clone()).collect();
                lines.push((self.line(&row.label) + &entry.unwrap_or_default(), cells));
            }
            xml += &self.figures(columns, lines);
        }
        xml
    }

    fn drawing(&mut self, chart: Chart, description: &str) -> String {
        self.charts.push(chart.xml);
        let drawing = include_str!("parts/drawing.xml")
            .replace("{n}", &self.charts.len().to_string())
            .replace("{height}", &(chart.points * 12_700).to_string());
        paragraph("Drawing", &drawing.trim().replace("{description}", &xml::escape(description)))
    }
}
