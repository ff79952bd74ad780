//! Word's own charts, which hold their figures themselves and need no workbook.

use waggle_core::text::shortened;

use super::xml::escape;
use crate::{
    document::{Bar, Tone},
    html::STYLESHEET,
};

pub const TYPE: &str = r#"<Override PartName="/word/charts/chart{n}.xml" ContentType="application/vnd.openxmlformats-officedocument.drawingml.chart+xml"/>"#;
pub const RELATION: &str = r#"<Relationship Id="chart{n}" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/chart" Target="charts/chart{n}.xml"/>"#;

/// As many as fit a page with room to spare.
pub const MOST_BARS: usize = 26;
const LABEL: usize = 40;
/// The height of a bar with its gap, in points.
const ROW: usize = 18;
const SHOWN: &str = r#"<c:showLegendKey val="0"/><c:showVal val="1"/><c:showCatName val="0"/><c:showSerName val="0"/><c:showPercent val="0"/><c:showBubbleSize val="0"/>"#;

pub struct Chart {
    pub xml: String,
    /// Its height.
    pub points: usize,
}

/// In the light colours of the report's stylesheet.
fn fill(tone: Tone) -> String {
    let token = match tone {
        Tone::Series(place) => format!("--series-{}: #", place % 12),
        Tone::Accent => "--accent: #".into(),
        Tone::Muted => "--series-other: #".into(),
    };
    let colour = STYLESHEET.split_once(&token).and_then(|(_, rest)| rest.get(..6)).unwrap_or("000000");
    format!(
        r#"<c:spPr><a:solidFill><a:srgbClr val="{colour}"/></a:solidFill><a:ln><a:noFill/></a:ln></c:spPr>"#
    )
}

fn points(values: impl ExactSizeIterator<Item = String>) -> String {
    let count = format!(r#"<c:ptCount val="{}"/>"#, values.len());
    values.enumerate().fold(count, |all, (at, value)| {
        format!(r#"{all}<c:pt idx="{at}"><c:v>{}</c:v></c:pt>"#, escape(&value))
    })
}

fn numbers(values: impl ExactSizeIterator<Item = f64>) -> String {
    format!(
        "<c:numLit><c:formatCode>0%</c:formatCode>{}</c:numLit>",
        points(values.map(|value| format!("{value:.4}")))
    )
}

fn label(place: usize, position: &str, text: &str) -> String {
    format!(
        r#"<c:dLbl><c:idx val="{place}"/><c:tx><c:rich><a:bodyPr wrap="none"/><a:p><a:r><a:rPr sz="900"/><a:t>{}</a:t></a:r></a:p></c:rich></c:tx><c:dLblPos val="{position}"/>{SHOWN}</c:dLbl>"#,
        escape(text)
    )
}

/// With `intervals`, the bars are shares on an axis. Otherwise each has its figure beside it. It also answers whether
/// the chart says all that a table would.
pub fn bars(unit: &str, all: &[(String, &Bar)], intervals: Option<&[Option<(f64, f64)>]>) -> (Chart, bool) {
    let bars = &all[..all.len().min(MOST_BARS)];
    let each = |write: &dyn Fn(usize, &Bar) -> String| -> String {
        bars.iter().enumerate().map(|(place, (_, bar))| write(place, bar)).collect()
    };
    let colours = each(&|place, bar| {
        format!(r#"<c:dPt><c:idx val="{place}"/><c:invertIfNegative val="0"/>{}</c:dPt>"#, fill(bar.tone))
    });
    let marks = match intervals {
        None => format!(
            r#"<c:dLbls>{}<c:dLblPos val="outEnd"/>{SHOWN}</c:dLbls>"#,
            each(&|place, bar| label(place, "outEnd", &bar.label))
        ),
        Some(intervals) if intervals.iter().all(Option::is_none) => String::new(),
        Some(intervals) => {
            let reach = |end: fn((f64, f64)) -> f64| {
                let one = |(place, (_, bar)): (usize, &(String, &Bar))| {
                    intervals.get(place).copied().flatten().map_or(0.0, |ends| (end(ends) - bar.length).abs())
                };
                numbers(bars.iter().enumerate().map(one))
            };
            format!(
                r#"<c:errBars><c:errBarType val="both"/><c:errValType val="cust"/><c:noEndCap val="0"/><c:plus>{}</c:plus><c:minus>{}</c:minus><c:spPr><a:ln w="9525"><a:solidFill><a:srgbClr val="211D15"/></a:solidFill></a:ln></c:spPr></c:errBars>"#,
                reach(|(_, high)| high),
                reach(|(low, _)| low)
            )
        }
    };
    let series = format!(
        r#"<c:tx><c:v>{}</c:v></c:tx>{}<c:invertIfNegative val="0"/>{colours}{marks}<c:cat><c:strLit>{}</c:strLit></c:cat><c:val>{}</c:val>"#,
        escape(unit),
        fill(Tone::Accent),
        points(bars.iter().map(|(name, _)| shortened(name, LABEL))),
        numbers(bars.iter().map(|(_, bar)| bar.length))
    );
    // With no axis, the longest bar leaves room for its figure.
    let (axis, end) = if intervals.is_some() { ("0", "") } else { ("1", r#"<c:max val="2"/>"#) };
    let plot = ROW * bars.len();
    let height = plot + if intervals.is_some() { 22 } else { 4 };
    let xml = include_str!("parts/bars.xml")
        .replace("{hidden}", axis)
        .replace("{share}", &format!("{:.3}", plot as f64 / height as f64))
        .replace("{end}", end)
        .replace("{series}", &series);
    let is_whole = intervals.is_none()
        && all.len() <= MOST_BARS
        && all.iter().all(|(name, _)| name.chars().count() <= LABEL);
    (Chart { xml, points: height }, is_whole)
}

pub fn map(dots: &[(f32, f32, Tone)], labels: &[(f32, f32, String)]) -> Chart {
    let series = |place: usize, marks: String, at: Vec<(f32, f32)>| {
        format!(
            r#"<c:ser><c:idx val="{place}"/><c:order val="{place}"/><c:spPr><a:ln><a:noFill/></a:ln></c:spPr>{marks}<c:xVal>{}</c:xVal><c:yVal>{}</c:yVal><c:smooth val="0"/></c:ser>"#,
            numbers(at.iter().map(|&(x, _)| f64::from(x) / 100.0)),
            numbers(at.iter().map(|&(_, y)| 1.0 - f64::from(y) / 100.0))
        )
    };
    let tones = (0..=u8::MAX).map(Tone::Series).chain([Tone::Muted]);
    let mut all = Vec::new();
    for tone in tones.filter(|&tone| dots.iter().any(|dot| dot.2 == tone)) {
        let marker =
            format!(r#"<c:marker><c:symbol val="circle"/><c:size val="4"/>{}</c:marker>"#, fill(tone));
        all.push(series(
            all.len(),
            marker,
            dots.iter().filter(|dot| dot.2 == tone).map(|&(x, y, _)| (x, y)).collect(),
        ));
    }
    let names: String =
        labels.iter().enumerate().map(|(place, (.., name))| label(place, "ctr", name)).collect();
    let marks = format!(r#"<c:marker><c:symbol val="none"/></c:marker><c:dLbls>{names}{SHOWN}</c:dLbls>"#);
    all.push(series(all.len(), marks, labels.iter().map(|&(x, y, _)| (x, y)).collect()));
    Chart { xml: include_str!("parts/map.xml").replace("{series}", &all.concat()), points: 220 }
}
