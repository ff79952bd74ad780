//! A report as Markdown. Charts become tables, and what people wrote stays text.

use std::collections::BTreeSet;

use waggle_core::{ids::ResponseId, phrase};

use crate::{
    document::{Block, ChartRow, Document},
    line::{Excerpt, Span, Texts, excerpt, paragraphs},
    voice::Voice,
};

pub fn write(document: &Document, texts: &Texts) -> String {
    let (writer, heading) =
        (Writer { document, texts, voice: document.voice(), entries: document.entries() }, &document.heading);
    let mut parts = vec![
        format!("# {}", escape(&heading.title)),
        format!("*{} · {}* · {}", document.kind, document.dateline(), escape(&heading.hive)),
    ];
    parts.extend(heading.description.as_deref().map(|text| format!("> {}", escape(text))));
    for section in &document.sections {
        parts.push(format!("## {}{}", anchor(&section.id), writer.line(&section.heading())));
        parts.push(writer.blocks(&section.blocks));
    }
    parts.join("\n\n") + "\n"
}

/// `text` on one line, with nothing in it that Markdown would act on.
pub fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        match c {
            '<' => escaped += "&lt;",
            '&' => escaped += "&amp;",
            '\n' | '\r' => escaped.push(' '),
            '\\' | '`' | '*' | '_' | '[' | ']' | '>' | '#' | '|' | '~' | '$' => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}

fn anchor(id: &str) -> String {
    format!(r#"<a id="{id}"></a>"#)
}

fn joined(lines: impl Iterator<Item = String>, between: &str) -> String {
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join(between)
}

/// Each row is its label as Markdown, and its cells as plain text.
fn table(columns: &[String], rows: impl Iterator<Item = (String, Vec<String>)>) -> String {
    let line = |cells: Vec<String>| format!("| {} |", cells.join(" | "));
    let escaped = |cells: &[String]| cells.iter().map(|cell| escape(cell)).collect::<Vec<_>>();
    let head = [line(escaped(columns)), line(vec!["---".into(); columns.len()])];
    joined(
        head.into_iter().chain(rows.map(|(label, cells)| line([vec![label], escaped(&cells)].concat()))),
        "\n",
    )
}

struct Writer<'a> {
    document: &'a Document,
    texts: &'a Texts,
    voice: Voice,
    entries: BTreeSet<ResponseId>,
}

impl Writer<'_> {
    fn blocks(&self, blocks: &[Block]) -> String {
        joined(blocks.iter().map(|block| self.block(block)), "\n\n")
    }

    fn block(&self, block: &Block) -> String {
        match block {
            Block::Paragraph(line) => self.line(line),
            Block::Caution(text) => {
                format!("**{}** {}", self.voice.say(phrase!("report-note")), escape(text))
            }
            Block::Bullets(lines) => joined(lines.iter().map(|line| format!("- {}", self.line(line))), "\n"),
            Block::Part { anchor: id, title, blocks, .. } => {
                format!("### {}{}\n\n{}", anchor(id), self.line(title), self.blocks(blocks))
            }
            Block::Chart { columns, rows } | Block::Shares { columns, rows, .. } => {
                table(columns, rows.iter().map(|row| self.row(row)))
            }
            Block::Table { columns, rows } => {
                table(columns, rows.iter().map(|(label, cells)| (self.line(label), cells.clone())))
            }
            Block::Imported { blocks, .. } | Block::Beside(blocks) | Block::Quotes { shown: blocks, .. } => {
                self.blocks(blocks)
            }
            Block::Written { label, text } => {
                let label = label.iter().map(|label| format!("**{}**", escape(label)));
                joined(label.chain(paragraphs(text).iter().map(|words| escape(words))), "\n\n")
            }
            Block::Quoted(ids) => joined(ids.iter().map(|&id| self.entry(id)), "\n"),
            Block::Statement { id, remark, votes, excerpt } => {
                let votes = votes.iter().filter_map(|(who, counts)| {
                    Some(format!("{}: {}", escape(who), escape(&self.voice.split(*counts)?)))
                });
                let notes = [self.cite(*id), escape(remark)].into_iter().chain(votes);
                format!("> {}\n>\n> {}", self.words(*id, *excerpt), joined(notes, " · "))
            }
            Block::Evidence { cited, others } => {
                joined(cited.iter().chain(others).map(|&id| self.entry(id)), "\n")
            }
            Block::ModelProse { line, .. } => {
                format!("{} *({})*", self.line(line), self.voice.say(phrase!("report-by-model")))
            }
            Block::Key | Block::Map { .. } => String::new(),
        }
    }

    fn row(&self, row: &ChartRow) -> (String, Vec<String>) {
        let entry =
            row.entry.map(|id| format!("{}{} {}", self.target(id), self.words(id, None), self.cite(id)));
        (
            self.line(&row.label) + &entry.unwrap_or_default(),
            row.bars.iter().map(|bar| bar.label.clone()).collect(),
        )
    }

    fn line(&self, line: &[Span]) -> String {
        let span = |span: &Span| match span {
            Span::Strong(text) => {
                format!("**{}**{}", escape(text.trim_end()), &text[text.trim_end().len()..])
            }
            Span::Link { to, label } => format!("[{}]({to})", self.line(label)),
            Span::Cite(id) => format!(" ({})", self.cite(*id)),
            Span::Text(_) | Span::Quote(_) | Span::Name { .. } | Span::Imported { .. } => {
                escape(&span.plain(self.texts, self.voice.0))
            }
        };
        line.iter().map(span).collect()
    }

    fn cite(&self, id: ResponseId) -> String {
        let number = self.document.source(id).number;
        let words = self.voice.say(phrase!("report-citation", number = number.to_string()));
        if self.entries.contains(&id) { format!("[{words}](#response-{number})") } else { words }
    }

    fn target(&self, id: ResponseId) -> String {
        anchor(&format!("response-{}", self.document.source(id).number))
    }

    /// In quotation marks, so that a text such as "1. Parks" starts no list.
    fn words(&self, id: ResponseId, span: Excerpt) -> String {
        match self.texts.get(&id) {
            Some(text) => self.voice.say(phrase!("quoted", text = escape(&excerpt(text, span)))),
            None => format!("*{}*", self.voice.say(phrase!("report-text-removed"))),
        }
    }

    fn entry(&self, id: ResponseId) -> String {
        let source = self.document.source(id);
        let tally = if source.counts.total() > 0 {
            format!(" ({})", self.voice.tally(source.counts))
        } else {
            String::new()
        };
        format!("- {}**{}** {}{tally}", self.target(id), source.number, self.words(id, None))
    }
}
