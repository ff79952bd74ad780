//! How the report was made, and how far its counts were checked.

use waggle_core::{
    Phrase,
    agreement::{AGREED_PERCENT, SMALL_SAMPLE, VOTES_NEEDED},
    coding::Checks,
    phrase,
};

use super::{judgment::SHARP_POINTS, study::Study};
use crate::document::{Block, METHOD, Section};

pub fn section(study: &Study<'_>) -> Section {
    let (analysis, voice) = (&study.facts.analysis, study.voice);
    let mut points = vec![vec![phrase!("report-method-counted"), phrase!("report-method-masks")]];
    if study.themes().next().is_some() {
        let made = if analysis.codebook {
            phrase!("report-method-codebook")
        } else {
            phrase!("report-method-found")
        };
        points
            .push([made].into_iter().chain(analysis.method_note.as_deref().map(Phrase::verbatim)).collect());
        points.push(checks(study, analysis.checks));
    }
    if study.themes().any(|entry| entry.figure.interval().is_some()) {
        points.push(vec![phrase!("report-method-intervals"), phrase!("report-ranges")]);
    }
    if study.chapters.iter().any(|chapter| chapter.analysis.positions.is_some()) {
        points.push(vec![phrase!("report-method-stance")]);
    }
    if study.is_survey() {
        points.push(vec![phrase!("report-no-votes")]);
    }
    if study.votes > 0 {
        let percent = voice.0.percent(AGREED_PERCENT, 100);
        points.push(vec![phrase!("report-method-statements", needed = VOTES_NEEDED, small = SMALL_SAMPLE)]);
        points.push(vec![phrase!(
            "report-method-thresholds",
            percent = percent,
            points = SHARP_POINTS as i64
        )]);
    }
    if !analysis.groups.is_empty() {
        points.push(vec![phrase!("report-method-groups")]);
    }
    let points = points.into_iter().map(|point| vec![voice.0.paragraph(point).trim_end().into()]).collect();
    Section::new(METHOD, voice.say(phrase!("report-method")), vec![Block::Bullets(points)])
}

fn checks(study: &Study<'_>, checks: Checks) -> Vec<Phrase> {
    let Checks { checked, sampled, matched, checked_twice, agreement } = checks;
    let score = |fraction: f64| (fraction * 100.0).round() as i64;
    let total = study.facts.analysis.response_count;
    let sentences = [
        Some(match checked {
            0 => phrase!("report-method-none-checked"),
            _ => phrase!("report-method-checked", checked = checked, total = total, sampled = sampled),
        }),
        matched.map(|matched| phrase!("report-method-matched", score = score(matched))),
        agreement
            .map(|kappa| phrase!("report-method-agreement", count = checked_twice, score = score(kappa))),
        study.themes().any(|entry| !entry.figure.is_checked()).then(|| phrase!("report-unchecked-caution")),
    ];
    sentences.into_iter().flatten().collect()
}
