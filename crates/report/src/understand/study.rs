//! What the sections of an understand report share.

use std::collections::HashMap;

use waggle_core::{agreement::VOTES_NEEDED, ids::ResponseId, phrase, responses::Counts};

use super::{
    facts::{Facts, Said},
    judgment::{self, Judgments},
    theme_entry::{self, Entry},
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
    pub themes: Vec<Entry<'a>>,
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
            themes: theme_entry::entries(facts),
            attributes,
            votes: facts.responses.iter().map(|said| said.counts.total()).sum(),
            voice: Voice(facts.heading.language),
        }
    }

    pub fn total(&self) -> i64 {
        self.facts.responses.len() as i64
    }

    pub fn figures(&self) -> Vec<(String, String)> {
        let (voice, themes) = (self.voice, self.themes.len() as i64);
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

    /// A response as a quotation, with a line on its votes.
    pub fn quotation(&self, said: &Said) -> Block {
        let remark = match said.counts.total() {
            0 => String::new(),
            total if total < VOTES_NEEDED => {
                self.voice.say(phrase!("report-too-few-to-judge", votes = total))
            }
            _ => self.voice.split(said.counts).unwrap_or_default() + &self.small_mark(said, " · "),
        };
        Block::Statement { id: said.id, remark, votes: Vec::new() }
    }

    /// A response with bars for everyone's votes and each group's.
    pub fn with_bars(&self, said: &Said) -> Block {
        let votes = std::iter::once((self.voice.say(phrase!("report-everyone")), said.counts))
            .chain(self.by_group(said))
            .collect();
        Block::Statement { id: said.id, remark: self.small_mark(said, ""), votes }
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
        let alike =
            chosen.iter().filter(|other| said.subtheme.is_some() && other.subtheme == said.subtheme).count();
        if chosen.len() < count && alike < most {
            chosen.push(said);
        }
    }
    chosen
}
