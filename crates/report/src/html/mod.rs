//! A report as HTML, with no script and no inline style, so that it shows under a strict content security policy.
//!
//! Every text is escaped as it is written. The allow-list that the whole then passes is a second line of defence.

mod charts;
mod markup;

use std::{
    collections::{BTreeSet, HashMap, HashSet},
    sync::LazyLock,
};

use waggle_core::{Phrase, ids::ResponseId, phrase, text::shortened};
use waggle_language::Language;

use self::markup::each;
pub use self::markup::escape;
use crate::{
    document::{Block, ChartRow, Document, Section},
    line::{Excerpt, Line, QUOTATION, Span, Texts, excerpt, paragraphs},
    voice::Voice,
};

/// It starts with the web app's design tokens, so that a report looks the same inside the app and outside it.
pub const STYLESHEET: &str =
    concat!(include_str!("../../../../frontend/styles/base/tokens.css"), include_str!("report.css"));

static ALLOWED: LazyLock<ammonia::Builder<'static>> = LazyLock::new(|| {
    let tags = "article header nav section div h1 h2 h3 p ul li dl dt dd strong span bdi a figure figcaption \
        blockquote table thead tbody tr th td details summary svg rect circle text";
    let attributes = [
        ("a", "href target"),
        ("th", "scope"),
        ("div", "tabindex"),
        ("rect", "x y width height"),
        ("circle", "cx cy r"),
        ("text", "x y"),
    ];
    let mut builder = ammonia::Builder::empty();
    builder
        .tags(tags.split(' ').collect())
        .generic_attributes(HashSet::from([
            "class",
            "id",
            "lang",
            "dir",
            "role",
            "aria-label",
            "aria-hidden",
        ]))
        .tag_attributes(HashMap::from(attributes.map(|(tag, names)| (tag, names.split(' ').collect()))))
        .url_schemes(HashSet::from(["http", "https"]))
        .link_rel(None);
    builder
});

/// To be shown with [`STYLESHEET`].
pub fn fragment(document: &Document, texts: &Texts) -> String {
    ALLOWED
        .clean(&Writer { document, texts, voice: document.voice(), entries: document.entries() }.article())
        .to_string()
}

/// A whole page. With no `stylesheet` address, the styles are inside it, as a saved file needs.
pub fn page(document: &Document, texts: &Texts, stylesheet: Option<&str>) -> String {
    shell(document.heading.language, &document.heading.title, &fragment(document, texts), stylesheet)
}

/// A page that says why there is no report to show.
pub fn notice(language: Language, title: &str, sentence: &str, stylesheet: &str) -> String {
    let body =
        format!(r#"<article class="rp"><h1>{}</h1><p>{}</p></article>"#, escape(title), escape(sentence));
    shell(language, title, &body, Some(stylesheet))
}

fn shell(language: Language, title: &str, body: &str, stylesheet: Option<&str>) -> String {
    let styles = match stylesheet {
        Some(address) => format!(r#"<link rel="stylesheet" href="{}">"#, escape(address)),
        None => format!("<style>{STYLESHEET}</style>"),
    };
    format!(
        "<!doctype html>\n<html lang=\"{}\" dir=\"{}\"><head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\
         <meta name=\"color-scheme\" content=\"light dark\"><meta name=\"robots\" content=\"noindex\">\
         <link rel=\"icon\" href=\"data:,\"><title>{}</title>{styles}</head>\n\
         <body class=\"rp-page\"><main>{body}</main></body></html>\n",
        language.tag(),
        language.direction(),
        escape(title)
    )
}

/// `target` keeps the web app's router from taking a jump within the report for a change of screen.
fn link(to: &str, class: &str, label: &str) -> String {
    format!(r#"<a class="{class}" href="{}" target="_self">{label}</a>"#, escape(to))
}

fn written(label: Option<&str>, text: &str) -> String {
    let paragraphs =
        each(paragraphs(text), |words| format!(r#"<p class="rp-words" dir="auto">{}</p> "#, escape(&words)));
    match label {
        Some(label) => {
            format!(r#"<div class="rp-answer"><p><strong>{}</strong></p> {paragraphs}</div>"#, escape(label))
        }
        None => paragraphs,
    }
}

struct Writer<'a> {
    document: &'a Document,
    texts: &'a Texts,
    voice: Voice,
    entries: BTreeSet<ResponseId>,
}

impl Writer<'_> {
    fn article(&self) -> String {
        let Document { heading, kind, figures, sections, .. } = self.document;
        let description = each(&heading.description, |text| {
            format!(r#"<p class="rp-lede" dir="auto">{}</p>"#, escape(text))
        });
        let figures = each(figures, |(value, label)| {
            format!("<div><dt>{}</dt> <dd>{}</dd></div> ", escape(label), escape(value))
        });
        let contents = each(sections, |section| {
            format!("<li>{}</li> ", link(&format!("#{}", section.id), "rp-link", &escape(&section.title)))
        });
        format!(
            r#"<article class="rp" lang="{}" dir="{}"><header><p class="rp-kicker"><bdi>{}</bdi> · {}</p> <h1 dir="auto">{}</h1> {description}
<p class="rp-small">{}</p> <dl class="rp-figures">{figures}</dl></header>
<nav class="rp-contents" aria-label="{}"><ul>{contents}</ul></nav>{}</article>"#,
            heading.language.tag(),
            heading.language.direction(),
            escape(&heading.hive),
            escape(kind),
            escape(&heading.title),
            escape(&self.document.dateline()),
            self.said(phrase!("report-contents")),
            each(sections, |section| self.section(section)),
        )
    }

    fn said(&self, phrase: Phrase) -> String {
        escape(&self.voice.say(phrase))
    }

    fn section(&self, section: &Section) -> String {
        let Section { id, blocks, .. } = section;
        format!(
            "\n<section id=\"{id}\" class=\"rp-{id}\"><h2>{}</h2>{}</section>",
            self.line(&section.heading()),
            self.blocks(blocks)
        )
    }

    fn blocks(&self, blocks: &[Block]) -> String {
        each(blocks, |block| format!("\n{}", self.block(block)))
    }

    fn block(&self, block: &Block) -> String {
        let items = |lines: &[Line]| each(lines, |line| format!("<li>{}</li>\n", self.line(line)));
        match block {
            Block::Paragraph(line) => format!("<p>{}</p>", self.line(line)),
            Block::Caution(text) => format!(r#"<p class="rp-caution">{}</p>"#, escape(text)),
            Block::Bullets(lines) => format!("<ul>{}</ul>", items(lines)),
            Block::Part { anchor, title, tone, blocks } => format!(
                r#"<div id="{anchor}" class="rp-part {}"><h3>{}</h3>{}</div>"#,
                charts::class(*tone),
                self.line(title),
                self.blocks(blocks)
            ),
            Block::Chart { columns, rows } => charts::bars(columns, rows, |row| self.label(row)),
            Block::Shares { columns, rows, intervals } => {
                charts::shares(columns, rows, intervals, |row| self.label(row))
            }
            Block::Beside(blocks) => format!(r#"<div class="rp-beside">{}</div>"#, self.blocks(blocks)),
            Block::Written { label, text } => written(label.as_deref(), text),
            Block::Quoted(ids) => self.entries(ids),
            Block::Table { columns, rows } => charts::table(columns, rows, |label| self.line(label)),
            Block::Imported { blocks, .. } | Block::Quotes { shown: blocks, .. } => self.blocks(blocks),
            Block::Key => charts::key(self.voice),
            Block::Statement { id, remark, votes, excerpt } => format!(
                r#"<figure class="rp-statement"><blockquote dir="auto">{}</blockquote> <figcaption>{}{}</figcaption>{}</figure>"#,
                self.words(*id, *excerpt, QUOTATION),
                self.cite(*id),
                if remark.is_empty() { String::new() } else { format!(" · {}", escape(remark)) },
                charts::votes(self.voice, votes)
            ),
            Block::Map { caption, dots, labels } => charts::map(self.voice, caption, dots, labels),
            Block::Evidence { cited, others } if others.is_empty() => self.entries(cited),
            Block::Evidence { cited, others } => format!(
                "{}<details><summary>{}</summary>{}</details>",
                self.entries(cited),
                self.said(phrase!("report-more-responses", count = others.len())),
                self.entries(others)
            ),
            Block::ModelProse { line, .. } => {
                format!(
                    r#"<div class="rp-model"><p>{}</p> <p class="rp-small">{}</p></div>"#,
                    self.line(line),
                    self.said(phrase!("report-by-model"))
                )
            }
        }
    }

    fn line(&self, line: &[Span]) -> String {
        each(line, |span| match span {
            Span::Text(text) => escape(text),
            Span::Strong(text) => format!("<strong>{}</strong>", escape(text)),
            Span::Link { to, label } => link(to, "rp-link", &self.line(label)),
            Span::Cite(id) => self.cite(*id),
            Span::Quote(_) | Span::Name { .. } | Span::Imported { .. } => {
                format!("<bdi>{}</bdi>", escape(&span.plain(self.texts, self.voice.0)))
            }
        })
    }

    fn label(&self, row: &ChartRow) -> String {
        self.line(&row.label) + &each(row.entry, |id| self.words(id, None, usize::MAX) + &self.cite(id))
    }

    fn cite(&self, id: ResponseId) -> String {
        let number =
            self.said(phrase!("report-citation", number = self.document.source(id).number.to_string()));
        match self.entries.contains(&id) {
            true => format!(" {}", link(&format!("#response-{id}"), "rp-cite", &number)),
            false => format!(r#" <span class="rp-small">{number}</span>"#),
        }
    }

    fn words(&self, id: ResponseId, span: Excerpt, limit: usize) -> String {
        match self.texts.get(&id) {
            Some(text) => {
                format!(r#"<bdi class="rp-words">{}</bdi>"#, escape(&shortened(&excerpt(text, span), limit)))
            }
            None => {
                format!(r#"<span class="rp-removed">{}</span>"#, self.said(phrase!("report-text-removed")))
            }
        }
    }

    fn entries(&self, ids: &[ResponseId]) -> String {
        let entries = each(ids, |&id| {
            let source = self.document.source(id);
            let tally = if source.counts.total() > 0 {
                escape(&self.voice.tally(source.counts))
            } else {
                String::new()
            };
            format!(
                "<li id=\"response-{id}\"><strong>{}</strong> <p>{} <span class=\"rp-small\">{tally}</span></p></li>\n",
                source.number,
                self.words(id, None, usize::MAX)
            )
        });
        if ids.is_empty() { entries } else { format!(r#"<ul class="rp-entries">{entries}</ul>"#) }
    }
}
