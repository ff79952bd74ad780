//! How the report was made, and the responses that it rests on.

use std::collections::BTreeSet;

use waggle_core::{
    Phrase,
    agreement::{AGREED_PERCENT, SMALL_SAMPLE, VOTES_NEEDED},
    ids::ResponseId,
    phrase,
};

use super::{facts::Said, judgment::SHARP_POINTS, study::Study};
use crate::{
    document::{Block, EVIDENCE, Section, Tone},
    line::Line,
};

/// About how many responses that nothing cites are listed. Past it, each theme gets its share.
const LISTED: usize = 1_500;

pub fn method(study: &Study<'_>) -> Section {
    let analysis = &study.facts.analysis;
    let voice = study.voice;
    let mut points = vec![voice.say(phrase!("report-method-counted"))];
    if !study.themes.is_empty() {
        let note = analysis.method_note.as_deref().map(Phrase::verbatim);
        points.push(voice.0.paragraph([phrase!("report-method-themes")].into_iter().chain(note)));
    }
    if study.votes > 0 {
        let percent = voice.0.percent(AGREED_PERCENT, 100);
        points.push(voice.say(phrase!(
            "report-method-statements",
            needed = VOTES_NEEDED,
            small = SMALL_SAMPLE
        )));
        points.push(voice.say(phrase!(
            "report-method-thresholds",
            percent = percent,
            points = SHARP_POINTS as i64
        )));
    }
    if !analysis.groups.is_empty() {
        points.push(voice.say(phrase!("report-method-groups")));
    }
    let points = points.into_iter().map(|point| vec![point.trim_end().into()]).collect();
    Section::new("method", voice.say(phrase!("report-method")), vec![Block::Bullets(points)])
}

pub fn section(study: &Study<'_>, cited: &BTreeSet<ResponseId>) -> Option<Section> {
    let voice = study.voice;
    let total = study.facts.responses.len();
    let part = |anchor: String, title: Line, tone, members: &[&Said]| {
        let (cited, mut others): (Vec<_>, Vec<_>) =
            members.iter().map(|said| said.id).partition(|id| cited.contains(id));
        others.truncate((members.len() * LISTED).div_ceil(total));
        let unlisted = members.len() - cited.len() - others.len();
        let rest = (unlisted > 0)
            .then(|| Block::text(voice.say(phrase!("report-evidence-unlisted", count = unlisted))));
        Block::Part {
            anchor,
            title,
            tone,
            blocks: std::iter::once(Block::Evidence { cited, others }).chain(rest).collect(),
        }
    };
    let mut blocks = vec![Block::text(voice.say(phrase!("report-evidence-lead")))];
    for theme in &study.themes {
        blocks.push(part(
            format!("evidence-{}", theme.theme.id),
            vec![theme.name.clone()],
            theme.tone(),
            &theme.members,
        ));
    }
    let outliers: Vec<_> = study
        .facts
        .responses
        .iter()
        .filter(|said| !study.themes.iter().any(|theme| theme.holds(said)))
        .collect();
    if !outliers.is_empty() {
        let title = voice.say(if study.themes.is_empty() {
            phrase!("report-all-responses")
        } else {
            phrase!("report-other")
        });
        blocks.push(part("evidence-other".into(), vec![title.into()], Tone::Muted, &outliers));
    }
    (total > 0).then(|| Section::new(EVIDENCE, voice.say(phrase!("report-evidence")), blocks))
}
