//! Charts as inline SVG. Every figure stands beside its bar as text too, so nothing depends on colour or sight.

use waggle_core::{phrase, responses::Counts};

use super::markup::{each, escape};
use crate::{
    document::{Bar, ChartRow, Tone},
    line::Line,
    voice::{Voice, ratio},
};

pub fn key(voice: Voice) -> String {
    let [agree, pass, disagree] =
        [phrase!("report-agree"), phrase!("report-pass"), phrase!("report-disagree")]
            .map(|word| escape(&voice.say(word)));
    format!(
        r#"<p class="rp-key" aria-hidden="true"><span class="rp-agree">{agree}</span> <span class="rp-pass">{pass}</span> <span class="rp-disagree">{disagree}</span></p>"#
    )
}

pub fn class(tone: Tone) -> String {
    match tone {
        Tone::Series(place) => format!("rp-series-{}", place % 12),
        Tone::Accent => "rp-accent".into(),
        Tone::Muted => "rp-muted".into(),
    }
}

/// Segments from the left, each with its class and its share of the whole length, and a line over an interval.
fn bar(segments: &[(&str, f64)], interval: Option<(f64, f64)>) -> String {
    let (mut from, mut rects) = (0.0, String::new());
    for (class, share) in segments {
        rects += &format!(
            r#"<rect class="{class}" x="{from:.1}%" width="{:.1}%" height="100%"></rect>"#,
            share * 100.0
        );
        from += share * 100.0;
    }
    rects += &each(interval, |(low, high)| {
        let (from, width) = (low * 100.0, (high - low) * 100.0);
        format!(
            r#"<rect class="rp-interval" x="{from:.1}%" y="40%" width="{width:.1}%" height="20%"></rect>"#
        )
    });
    format!(r#"<svg class="rp-bar" aria-hidden="true">{rects}</svg>"#)
}

pub fn bars(columns: &[String], rows: &[ChartRow], label: impl Fn(&ChartRow) -> String) -> String {
    let kind = if columns.len() > 2 { "rp-chart rp-wide" } else { "rp-chart" };
    chart(kind, columns, rows, label, |_, cell| bar(&[(&class(cell.tone), cell.length)], None))
}

pub fn shares(
    columns: &[String],
    rows: &[ChartRow],
    intervals: &[Option<(f64, f64)>],
    label: impl Fn(&ChartRow) -> String,
) -> String {
    let lengths = rows.iter().flat_map(|row| &row.bars).map(|bar| bar.length);
    let most = lengths.chain(intervals.iter().flatten().map(|&(_, high)| high)).fold(f64::EPSILON, f64::max);
    chart("rp-chart rp-shares", columns, rows, label, |place, cell| {
        let interval = intervals.get(place).copied().flatten().map(|(low, high)| (low / most, high / most));
        bar(&[(&class(cell.tone), cell.length / most)], interval)
    })
}

fn chart(
    kind: &str,
    columns: &[String],
    rows: &[ChartRow],
    label: impl Fn(&ChartRow) -> String,
    draw: impl Fn(usize, &Bar) -> String,
) -> String {
    let head = each(columns, |column| format!(r#"<th scope="col">{}</th> "#, escape(column)));
    let body = each(rows.iter().enumerate(), |(place, row)| {
        let id = each(row.entry, |id| format!(r#" id="response-{id}""#));
        let cells = each(&row.bars, |cell| {
            format!(r#" <td><div>{}<span>{}</span></div></td>"#, draw(place, cell), escape(&cell.label))
        });
        format!("<tr{id}><th scope=\"row\">{}</th>{cells}</tr>\n", label(row))
    });
    format!(r#"<table class="{kind}"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"#)
}

/// On a narrow screen it scrolls sideways, so a keyboard must be able to reach it.
pub fn table(columns: &[String], rows: &[(Line, Vec<String>)], label: impl Fn(&Line) -> String) -> String {
    let head = each(columns, |column| format!(r#"<th scope="col"><bdi>{}</bdi></th> "#, escape(column)));
    let body = each(rows, |(line, cells)| {
        let cells = each(cells, |cell| format!(" <td>{}</td>", escape(cell)));
        format!("<tr><th scope=\"row\">{}</th>{cells}</tr>\n", label(line))
    });
    let name = each(columns.first(), |name| escape(name));
    format!(
        r#"<div class="rp-table" tabindex="0" role="group" aria-label="{name}"><table class="rp-chart"><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"#
    )
}

pub fn votes(voice: Voice, rows: &[(String, Counts)]) -> String {
    let lines = each(rows, |(who, counts)| {
        let share = |part| ratio(part, counts.total());
        let segments = [
            ("rp-agree", share(counts.agree)),
            ("rp-pass", share(counts.pass)),
            ("rp-disagree", share(counts.disagree)),
        ];
        let (segments, text) = voice
            .split(*counts)
            .map_or((&[][..], voice.say(phrase!("report-too-few-votes"))), |text| (&segments[..], text));
        format!(" <dt>{}</dt> <dd>{}<span>{}</span></dd>", escape(who), bar(segments, None), escape(&text))
    });
    if rows.is_empty() { lines } else { format!(r#"<dl class="rp-votes">{lines}</dl>"#) }
}

pub fn map(voice: Voice, caption: &str, dots: &[(f32, f32, Tone)], labels: &[(f32, f32, String)]) -> String {
    let radius = if dots.len() > 150 { 3 } else { 5 };
    let circles = each(dots, |&(x, y, tone)| {
        format!(r#"<circle class="{}" cx="{x:.1}%" cy="{y:.1}%" r="{radius}"></circle>"#, class(tone))
    });
    let names =
        each(labels, |(x, y, name)| format!(r#"<text x="{x:.1}%" y="{y:.1}%">{}</text> "#, escape(name)));
    format!(
        r#"<figure class="rp-map"><svg role="img" aria-label="{}">{circles}{names}</svg><figcaption>{}</figcaption></figure>"#,
        escape(&voice.say(phrase!("report-map"))),
        escape(caption)
    )
}
