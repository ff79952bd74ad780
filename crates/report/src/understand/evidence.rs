//! How the report was made, and the responses that it rests on.

use std::collections::BTreeSet;

use waggle_core::{
    agreement::{AGREED_PERCENT, VOTES_NEEDED},
    ids::ResponseId,
    text::grouped,
};

use super::{Said, Study, judgment::SHARP_POINTS};
use crate::{
    document::{Block, EVIDENCE, Line, Section, Tone},
    words::SMALL_SAMPLE,
};

/// About how many responses that nothing cites are listed. Past it, each theme gets its share.
const LISTED: usize = 1_500;
pub const LEAD: &str = "The responses that the report quotes, by number.";

pub fn method(study: &Study<'_>) -> Section {
    let analysis = &study.facts.analysis;
    let mut points =
        vec!["Every number was counted by software, and every quotation is a person's own words.".to_owned()];
    if !study.themes.is_empty() {
        points.push(format!(
            "Responses were sorted into themes automatically, and a facilitator may have corrected them. Each response \
             counts in one theme, even if it touches several. {}",
            analysis.method_note.as_deref().unwrap_or_default()
        ));
    }
    if study.votes > 0 {
        points.push(format!(
            "A response that people vote on is called a statement. It needs {VOTES_NEEDED} votes to be judged, and with \
             fewer than {SMALL_SAMPLE} it is marked as a small sample. Shares are of all votes on it, passes included."
        ));
        points.push(format!(
            "A statement is agreed at {AGREED_PERCENT}% or more. It divides people when 40% to 60% agree and at least \
             35% disagree, or when one group is for it, another is against, and their agreement is {SHARP_POINTS} points apart."
        ));
    }
    if !analysis.groups.is_empty() {
        points.push("Opinion groups follow the published method of Polis. No votes are shown for fewer than 3 people in a group.".into());
    }
    let points = points.into_iter().map(|point| vec![point.trim_end().into()]).collect();
    Section::new("method", "How this report was made", vec![Block::Bullets(points)])
}

pub fn section(study: &Study<'_>, cited: &BTreeSet<ResponseId>) -> Option<Section> {
    let total = study.facts.responses.len();
    let part = |anchor: String, title: Line, tone, members: &[&Said]| {
        let (cited, mut others): (Vec<_>, Vec<_>) =
            members.iter().map(|said| said.id).partition(|id| cited.contains(id));
        others.truncate((members.len() * LISTED).div_ceil(total));
        let unlisted = members.len() - cited.len() - others.len();
        let rest = (unlisted > 0)
            .then(|| Block::text(format!("The conversation's export holds {} more.", grouped(unlisted))));
        Block::Part {
            anchor,
            title,
            tone,
            blocks: std::iter::once(Block::Evidence { cited, others }).chain(rest).collect(),
        }
    };
    let mut blocks = vec![Block::text(LEAD)];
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
        let title = if study.themes.is_empty() { "All responses" } else { "Other" };
        blocks.push(part("evidence-other".into(), vec![title.into()], Tone::Muted, &outliers));
    }
    (total > 0).then(|| Section::new(EVIDENCE, "The responses", blocks))
}
