//! What the sections of an understand report share.

use std::collections::{HashMap, HashSet};

use waggle_core::{agreement::VOTES_NEEDED, coding::Point, ids::ResponseId, phrase, responses::Counts};

use super::{
    chapter::{self, Chapter},
    facts::{Facts, Said},
    judgment::{self, Judgments},
    theme_entry::Entry,
};
use crate::{
    document::{Attribute, Block},
    voice::Voice,
};

/// The facts, with what every section needs worked out once.
pub struct Study<'a> {
    pub facts: &'a Facts,
    pub by_id: HashMap<ResponseId, &'a Said>,
    pub judged: Judgments<'a>,
    pub chapters: Vec<Chapter<'a>>,
    pub attributes: Vec<&'a Attribute>,
    pub votes: i64,
    pub voice: Voice,
}

impl<'a> Study<'a> {
    pub fn of(facts: &'a Facts, attributes: Vec<&'a Attribute>) -> Self {
        Self {
            facts,
            by_id: facts.responses.iter().map(|said| (said.id, said)).collect(),
            judged: Judgments::of(facts),
            chapters: chapter::chapters(facts),
            attributes,
            votes: facts.responses.iter().map(|said| said.counts.total()).sum(),
            voice: Voice(facts.heading.language),
        }
    }

    pub fn total(&self) -> i64 {
        self.facts.responses.len() as i64
    }

    /// Whether every response came from a file, and none has a vote.
    pub fn is_survey(&self) -> bool {
        self.votes == 0 && self.total() > 0 && self.facts.turnout.imported == self.total()
    }

    pub fn themes(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.chapters.iter().flat_map(|chapter| &chapter.themes)
    }

    pub fn figures(&self) -> Vec<(String, String)> {
        let (voice, themes) =
            (self.voice, HashSet::<_>::from_iter(self.themes().map(|entry| entry.theme.id)).len() as i64);
        let figures =
            [
                Some(voice.figure(self.facts.turnout.people, |count| {
                    phrase!("report-figure-people", count = count)
                })),
                Some(voice.figure(self.total(), |count| phrase!("report-figure-responses", count = count))),
                (self.votes > 0)
                    .then(|| voice.figure(self.votes, |count| phrase!("report-figure-votes", count = count))),
                (themes > 0)
                    .then(|| voice.figure(themes, |count| phrase!("report-figure-themes", count = count))),
            ];
        figures.into_iter().flatten().collect()
    }

    /// A response, or a point in it, as a quotation, with a line on its votes.
    pub fn quotation(&self, said: &Said, point: Option<&Point>) -> Block {
        let remark = match said.counts.total() {
            0 => String::new(),
            total if total < VOTES_NEEDED => {
                self.voice.say(phrase!("report-too-few-to-judge", votes = total))
            }
            _ => self.voice.split(said.counts).unwrap_or_default() + &self.small_mark(said, " · "),
        };
        let place = |byte: usize| Some(said.text.get(..byte)?.chars().count());
        let excerpt = point
            .and_then(|point| point.span.as_ref())
            .and_then(|span| place(span.start).zip(place(span.end)));
        Block::Statement { id: said.id, remark, votes: Vec::new(), excerpt }
    }

    /// A response with bars for everyone's votes and each group's.
    pub fn with_bars(&self, said: &Said) -> Block {
        let votes = std::iter::once((self.voice.say(phrase!("report-everyone")), said.counts))
            .chain(self.by_group(said))
            .collect();
        Block::Statement { id: said.id, remark: self.small_mark(said, ""), votes, excerpt: None }
    }

    fn small_mark(&self, said: &Said, before: &str) -> String {
        if judgment::is_small(said) {
            before.to_owned() + &self.voice.say(phrase!("report-small-sample"))
        } else {
            String::new()
        }
    }

    /// Each group's name, and its votes on a response.
    pub fn by_group(&self, said: &Said) -> impl Iterator<Item = (String, Counts)> {
        self.facts.analysis.groups.iter().filter_map(|group| {
            let (_, counts) = said.by_group.iter().find(|(id, _)| *id == group.id)?;
            Some((group.name.clone(), *counts))
        })
    }
}

/// The first `count` of a ranking, passing over a statement once `most` are chosen from its subtheme.
pub fn varied<'a>(ranked: impl Iterator<Item = &'a Said>, count: usize, most: usize) -> Vec<&'a Said> {
    let mut chosen: Vec<&Said> = Vec::new();
    for said in ranked {
        let subtheme = said.coded.subthemes.first();
        let alike = chosen
            .iter()
            .filter(|other| subtheme.is_some() && other.coded.subthemes.first() == subtheme)
            .count();
        if chosen.len() < count && alike < most {
            chosen.push(said);
        }
    }
    chosen
}
