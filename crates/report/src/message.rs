//! A message's Markdown as HTML that is safe to show.
//!
//! Markup of the author's own stays text, an image becomes a link, and a link leads only to the web, to an email
//! address or within the app.

use pulldown_cmark::{
    Alignment, CodeBlockKind, CowStr, Event, Options, Parser, Tag, TagEnd, TextMergeStream, html,
};
use waggle_core::{
    rooms::mentions::Roster,
    text::{around_addresses, diff_line},
};

use crate::html::escape;

/// Reference links can blow a short text up. Past this many bytes it is shown as it was typed.
const LARGEST: usize = 100_000;
/// Quotes and lists that are nested deeper leave no room for their text.
const DEEPEST: usize = 16;
/// The parser fills in a row's missing cells, before it gives its first event. A table that may have more stays text.
const MOST_CELLS: usize = 5_000;

fn parse(text: &str) -> impl Iterator<Item = Event<'_>> {
    let mut options = Options::ENABLE_STRIKETHROUGH;
    options.set(Options::ENABLE_TABLES, most_cells(text) <= MOST_CELLS);
    TextMergeStream::new(Parser::new_ext(text, options))
}

/// A table has as many columns as its rule of dashes, and no more rows than the text has lines.
fn most_cells(text: &str) -> usize {
    let lines = || text.split(['\n', '\r']).filter(|line| !line.is_empty());
    let rules = lines().filter(|line| line.contains('-'));
    rules.map(|rule| rule.matches('|').count() + 1).max().unwrap_or(0) * lines().count()
}

fn is_literal(tag: &Tag) -> bool {
    matches!(tag, Tag::CodeBlock(_) | Tag::HtmlBlock | Tag::Link { .. } | Tag::Image { .. })
}

/// Each event, with the depth of its nesting and whether it lies in code or a link, where nobody is mentioned.
fn walk(text: &str) -> impl Iterator<Item = (Event<'_>, usize, bool)> {
    let mut literal = Vec::new();
    parse(text).map(move |event| {
        let within = literal.last() == Some(&true);
        match &event {
            Event::Start(tag) => literal.push(within || is_literal(tag)),
            Event::End(_) => drop(literal.pop()),
            _ => {}
        }
        (event, literal.len(), within)
    })
}

/// The runs of text in which a mention counts.
pub fn prose(text: &str) -> Vec<String> {
    let runs = walk(text).filter_map(|(event, _, literal)| match event {
        Event::Text(run) if !literal => Some(run),
        _ => None,
    });
    runs.flat_map(|run| around_addresses(&run).map(|(words, _)| words.to_owned()).collect::<Vec<_>>())
        .collect()
}

pub fn html(text: &str, roster: &Roster) -> String {
    let (mut events, mut closers, mut in_diff) = (Vec::new(), Vec::new(), false);
    for (event, depth, literal) in walk(text) {
        match event {
            _ if depth > DEEPEST => return verbatim(text),
            Event::Start(tag) => {
                in_diff = matches!(&tag, Tag::CodeBlock(CodeBlockKind::Fenced(kind)) if ["diff", "patch"].contains(&&**kind));
                let (opener, closer) = tamed(tag);
                events.push(opener);
                closers.push(closer);
            }
            Event::End(_) => {
                in_diff = false;
                events.extend(closers.pop());
            }
            Event::Text(lines) if in_diff => events.push(markup(diff(&lines))),
            Event::Text(run) if !literal => events.push(markup(decorated(&run, roster))),
            Event::Html(raw) | Event::InlineHtml(raw) => events.push(Event::Text(raw)),
            Event::SoftBreak => events.push(Event::HardBreak),
            other => events.push(other),
        }
    }
    let mut rendered = String::new();
    html::push_html(&mut rendered, events.into_iter());
    // A text that is only a link's definition renders as nothing.
    if rendered.is_empty() || rendered.len() > LARGEST { verbatim(text) } else { rendered }
}

fn diff(lines: &str) -> String {
    lines
        .lines()
        .map(|line| format!("<span class=\"diff-line {}\">{}\n</span>", diff_line(line), escape(line)))
        .collect()
}

pub fn verbatim(text: &str) -> String {
    format!(r#"<p dir="auto" class="verbatim">{}</p>"#, escape(text))
}

fn markup<'t>(html: impl Into<CowStr<'t>>) -> Event<'t> {
    Event::InlineHtml(html.into())
}

/// What opens and what closes an element.
fn tamed(tag: Tag<'_>) -> (Event<'_>, Event<'_>) {
    let (opener, closer): (String, _) = match tag {
        Tag::Paragraph => (r#"<p dir="auto">"#.into(), "</p>"),
        Tag::HtmlBlock => (r#"<p dir="auto" class="verbatim">"#.into(), "</p>"),
        // A message's headings would break the outline of the page around it.
        Tag::Heading { .. } => (r#"<p dir="auto"><strong>"#.into(), "</strong></p>"),
        Tag::Link { link_type: pulldown_cmark::LinkType::Email, dest_url, .. } => {
            (anchor(&format!("mailto:{dest_url}")), "</a>")
        }
        Tag::Link { dest_url, .. } if is_safe(&dest_url) => (anchor(&dest_url), "</a>"),
        Tag::Image { dest_url, .. } if is_safe(&dest_url) => (anchor(&dest_url) + "Image: ", "</a>"),
        Tag::Link { .. } | Tag::Image { .. } => (String::new(), ""),
        // An alignment is written as a `style` attribute, which the content security policy forbids.
        Tag::Table(columns) => {
            return (
                Event::Start(Tag::Table(vec![Alignment::None; columns.len()])),
                Event::End(TagEnd::Table),
            );
        }
        other => {
            let end = other.to_end();
            return (Event::Start(other), Event::End(end));
        }
    };
    (markup(opener), markup(closer))
}

fn is_safe(address: &str) -> bool {
    let address = address.to_ascii_lowercase();
    let within_app = address.strip_prefix('/').is_some_and(|path| path.starts_with(char::is_alphanumeric));
    within_app || ["https://", "http://", "mailto:"].iter().any(|scheme| address.starts_with(scheme))
}

fn anchor(address: &str) -> String {
    format!(r#"<a href="{}" target="_blank" rel="noopener noreferrer nofollow">"#, escape(address))
}

/// A run of text, with its mentions marked and its bare web addresses as links.
fn decorated(run: &str, roster: &Roster) -> String {
    let mut html = String::new();
    for (words, address) in around_addresses(run) {
        let mut done = 0;
        for mention in roster.find(words) {
            html += &escape(&words[done..mention.span.start]);
            done = mention.span.end;
            html += &format!(r#"<span class="mention">{}</span>"#, escape(&words[mention.span]));
        }
        html += &escape(&words[done..]);
        if !address.is_empty() {
            html += &format!("{}{}</a>", anchor(address), escape(address));
        }
    }
    html
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn rendered(text: &str) -> String {
        html(text, &Roster::of_handles([]))
    }

    #[test]
    fn raw_html_shows_as_text() {
        let html = rendered("<script>alert(1)</script>\n\na <b onclick=x>b</b>");
        assert!(html.contains("&lt;script&gt;alert(1)") && html.contains("&lt;b onclick=x&gt;"), "{html}");
    }

    #[test]
    fn an_image_is_a_link_and_a_script_link_is_only_its_words() {
        let html =
            rendered("![a cat](https://example.org/cat.png) [here](JaVaScript:alert(1)) [x](//example.org)");
        assert_eq!((html.matches("<a ").count(), html.contains("<img")), (1, false), "{html}");
    }

    #[test]
    fn a_bare_address_is_a_link_without_the_full_stop_after_it() {
        assert!(
            rendered("See https://example.org/a?b=1&c=2.")
                .contains(r#"href="https://example.org/a?b=1&amp;c=2""#)
        );
    }

    #[test]
    fn code_and_addresses_mention_nobody() {
        assert!(!prose("`@all`\n\n    @all\n\nhttps://example.org/@all").concat().contains('@'));
    }

    #[test]
    fn a_text_that_would_blow_up_is_shown_as_typed() {
        let links = format!("{}\n\n[a]: http://{}", "[a]".repeat(1_000), "&".repeat(4_000));
        for text in [links, ">".repeat(5_000) + " deep"] {
            assert_eq!(rendered(&text), verbatim(&text));
        }
    }

    #[test]
    fn a_table_of_mostly_missing_cells_is_never_built() {
        let table = |columns, rows, end: &str| {
            ["|a".repeat(columns), "|-".repeat(columns), format!("|x{end}").repeat(rows)].join(end)
        };
        for end in ["\n", "\r\n", "\r"] {
            let wide = table(1_000, 1_000, end);
            assert!(parse(&wide).count() < wide.len());
        }
        assert_eq!(rendered(&table(12, 200, "\n")).matches("<td").count(), 2_400);
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Default::default() })]

        #[test]
        fn only_known_elements_and_safe_links_come_out(
            text in r#"(<img src=x>|<script>|\[a\]|!|\(javascript:x\)|\(http://e"on=x\)|http://|```|[<>"*#|:\n @-]|all|é){0,24}"#
        ) {
            let known = "p a br hr em strong del span code pre blockquote ul ol li table thead tbody tr th td";
            for tag in rendered(&text).split('<').skip(1).map(|rest| rest.split('>').next().unwrap()) {
                let name = tag.trim_start_matches('/').split(' ').next().unwrap();
                prop_assert!(known.split(' ').any(|known| known == name), "{tag}");
                prop_assert!(!tag.starts_with("a ") || (tag.starts_with("a href=\"http") && tag.matches('"').count() == 6), "{tag}");
            }
        }
    }
}
