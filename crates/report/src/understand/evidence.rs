//! The responses that the report rests on: those that it quotes, and then others under their main themes.

use std::collections::BTreeSet;

use waggle_core::{ids::ResponseId, phrase};

use super::{chapter::Chapter, facts::Said, study::Study};
use crate::{
    document::{Block, EVIDENCE, Section, Tone},
    line::Line,
};

/// About how many responses that nothing cites are listed. Past it, each theme gets its share.
const LISTED: usize = 1_500;

pub fn section(study: &Study<'_>, cited: &BTreeSet<ResponseId>) -> Option<Section> {
    let voice = study.voice;
    let parts = study.chapters.iter().flat_map(|chapter| parts(study, chapter, cited));
    let opening = [Block::text(voice.say(phrase!("report-evidence-lead"))), Block::Quoted(Vec::new())];
    let blocks = opening.into_iter().chain(parts).collect();
    (study.total() > 0).then(|| Section::new(EVIDENCE, voice.say(phrase!("report-evidence")), blocks))
}

fn parts(study: &Study<'_>, chapter: &Chapter<'_>, cited: &BTreeSet<ResponseId>) -> Vec<Block> {
    let voice = study.voice;
    let question = chapter.section.as_ref().map(|_| format!("{} · ", chapter.section(voice).title));
    let part = |anchor: &str, title: Line, tone, is_member: &dyn Fn(&Said) -> bool| {
        // A campaign has been shown once.
        let members = chapter.responses.iter().filter(|said| is_member(said) && !said.is_copy());
        let mut others: Vec<_> = members.map(|said| said.id).filter(|id| !cited.contains(id)).collect();
        let listed = (others.len() * LISTED).div_ceil(study.facts.responses.len());
        let unlisted = others.split_off(listed.min(others.len())).len();
        let rest = (unlisted > 0)
            .then(|| Block::text(voice.say(phrase!("report-evidence-unlisted", count = unlisted))));
        (!others.is_empty()).then(|| Block::Part {
            anchor: format!("evidence-{anchor}"),
            title: question.iter().map(|question| question.as_str().into()).chain(title).collect(),
            tone,
            blocks: [Block::Evidence { cited: Vec::new(), others }].into_iter().chain(rest).collect(),
        })
    };
    let is_listed = |id: &u32| chapter.themes.iter().any(|entry| entry.theme.id == *id);
    let themes = chapter.themes.iter().map(|entry| {
        part(&entry.anchor, vec![entry.name.clone()], entry.tone(), &|said| {
            said.coded.themes.first() == Some(&entry.theme.id)
        })
    });
    let title =
        if chapter.themes.is_empty() { phrase!("report-all-responses") } else { phrase!("report-other") };
    let is_other = |said: &Said| !said.coded.themes.first().is_some_and(is_listed);
    themes
        .chain([part(chapter.id(), vec![voice.say(title).into()], Tone::Muted, &is_other)])
        .flatten()
        .collect()
}
