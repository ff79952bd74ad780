//! Joins the sentences of a response that continue one another into points, and marks those that a campaign wrote.

use std::ops::Range;

use rayon::prelude::*;

use super::campaigns::Campaign;
use crate::{
    points::Response,
    text::{Language, words},
    vectors::packed_cosine,
};

/// A sentence that opens with one of these leans on the one before.
const LEANING: &str = "it it's its this that that's they they're their these those he she his her so because otherwise \
    therefore thus hence then which such instead es dies das sie dadurch deshalb cela ça ceci il ils elle elles esto eso";

/// How near in meaning a sentence must be to those before it to continue them: in general, and if it leans on them.
const RELATED: [f32; 2] = [0.55, 0.15];
/// A copy's point is looked for this many places before and after its own place in the typical copy.
const SHIFT: usize = 8;

/// One point of a response.
pub(super) struct Part {
    pub response: usize,
    pub span: Range<usize>,
    pub vector: Option<Vec<u8>>,
    pub copied: bool,
    /// The part that stands for it: its like in its campaign's typical copy, or else itself.
    pub original: usize,
}

impl Part {
    pub fn text<'a>(&self, responses: &'a [Response]) -> &'a str {
        &responses[self.response].text[self.span.clone()]
    }

    pub fn span_unless_whole(&self, responses: &[Response]) -> Option<Range<usize>> {
        Some(self.span.clone()).filter(|span| span.len() < responses[self.response].text.len())
    }
}

/// In the order of the responses. One that has no comment has none.
pub(super) fn of(responses: &[Response], campaigns: &[Campaign]) -> Vec<Part> {
    let mut campaign_of = vec![None; responses.len()];
    campaigns
        .iter()
        .for_each(|campaign| campaign.members.iter().for_each(|&at| campaign_of[at] = Some(campaign)));
    let speaking = responses.par_iter().enumerate().filter(|(_, response)| !response.no_comment);
    let mut parts: Vec<Part> =
        speaking.flat_map_iter(|(at, response)| join(at, response, campaign_of[at])).collect();
    for at in 0..parts.len() {
        let typical =
            campaign_of[parts[at].response].filter(|_| parts[at].copied).map(|campaign| campaign.members[0]);
        let theirs = typical.into_iter().flat_map(|typical| {
            let first = |response| parts.partition_point(|part| part.response < response);
            let (own, theirs) =
                (first(typical) + at - first(parts[at].response), first(typical)..first(typical + 1));
            own.saturating_sub(SHIFT).max(theirs.start)..(own + SHIFT).min(theirs.end)
        });
        let likeness = |other: usize| match parts[at].vector.as_ref().zip(parts[other].vector.as_ref()) {
            Some((a, b)) => packed_cosine(a, b),
            None => shared_words(parts[at].text(responses), parts[other].text(responses)),
        };
        let likest = theirs.map(|other| (other, likeness(other))).max_by(|a, b| a.1.total_cmp(&b.1));
        parts[at].original = likest.filter(|&(_, likeness)| likeness >= SAME).map_or(at, |(other, _)| other);
    }
    parts
}

/// A form letter can be filled in with different subjects, so a copy must also mean the same.
const SAME: f32 = 0.8;

fn join(at: usize, response: &Response, campaign: Option<&Campaign>) -> Vec<Part> {
    let texts: Vec<&str> = response.texts().collect();
    let copied: Vec<bool> =
        texts.iter().map(|text| campaign.is_some_and(|all| all.is_source_of(text))).collect();
    let continues = |run: &Range<usize>| {
        let next = run.end;
        let opening = words(texts[next]).into_iter().next();
        let leans = opening.is_some_and(|word| LEANING.split(' ').any(|leaning| leaning == word.folded));
        let is_related = match response.vector_of(run.clone()) {
            Some(so_far) => {
                let needed = RELATED[usize::from(leans)];
                packed_cosine(&so_far, &response.vectors[next]) >= needed
            }
            None => leans || shared_words(texts[next - 1], texts[next]) >= 0.25,
        };
        copied[next] == copied[run.start] && run.len() < 8 && is_related
    };
    let mut runs: Vec<Range<usize>> = Vec::new();
    for next in 0..texts.len() {
        match runs.last_mut() {
            Some(run) if continues(run) => run.end += 1,
            _ => runs.push(next..next + 1),
        }
    }
    let part = |run: Range<usize>| Part {
        response: at,
        span: response.sentences[run.start].start..response.sentences[run.end - 1].end,
        copied: copied[run.start],
        vector: response.vector_of(run),
        original: 0,
    };
    runs.into_iter().map(part).collect()
}

/// The share of the longer text's telling words that the other has too.
fn shared_words(a: &str, b: &str) -> f32 {
    let [a, b] = [a, b].map(|text| {
        let all = words(text).into_iter().map(|word| word.folded);
        all.filter(|word| !Language::ENGLISH.is_stop_word(word)).collect::<Vec<_>>()
    });
    a.iter().filter(|word| b.contains(word)).count() as f32 / a.len().max(b.len()).max(1) as f32
}
