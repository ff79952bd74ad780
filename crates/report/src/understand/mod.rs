//! The report of an understand conversation: an executive summary, then what it rests on.

mod attributes;
mod evidence;
mod findings;
mod judgment;
mod next;
mod opinion;
mod participation;
mod themes;

use std::collections::HashMap;

use waggle_core::{
    agreement::VOTES_NEEDED,
    analysis::{Analysis, PersonPoint, ThemeId},
    ids::{ImportId, ResponseId},
    responses::{Counts, Tag},
    text::counting,
};

pub use self::attributes::Attribute;
use self::judgment::Judgments;
pub(crate) use self::{attributes::ALL_OTHERS, evidence::LEAD as EVIDENCE_LEAD, participation::WHO};
use crate::{
    Document, Heading,
    document::{Block, FORMAT, Source, Use, ids_in},
    words,
};

pub struct Facts {
    pub heading: Heading,
    /// The visible ones, in order of arrival.
    pub responses: Vec<Said>,
    pub analysis: Analysis,
    /// The map of people.
    pub places: Vec<PersonPoint>,
    pub turnout: Turnout,
    /// For each name that no facilitator typed, the responses that it was made from.
    pub name_sources: HashMap<ThemeId, Vec<ResponseId>>,
    pub attributes: Vec<Attribute>,
    /// Those of the version before.
    pub earlier_attributes: Vec<Attribute>,
    /// The imports that the responses' questions come from.
    pub imports: Vec<ImportId>,
}

#[derive(Debug, Clone)]
pub struct Said {
    pub id: ResponseId,
    pub number: i64,
    pub text: String,
    pub tag: Option<Tag>,
    pub question: Option<String>,
    pub counts: Counts,
    /// `None` for a response that fits no theme.
    pub theme: Option<ThemeId>,
    pub subtheme: Option<ThemeId>,
    /// By the id of each opinion group.
    pub by_group: Vec<(u32, Counts)>,
    /// A group too small to be in `by_group` does not agree.
    pub small_group_objects: bool,
}

#[derive(Debug, Clone, Default)]
pub struct Turnout {
    /// Who wrote a visible response, or voted on one.
    pub people: i64,
    pub writers: i64,
    pub voters: i64,
    /// How many of the visible responses came from files.
    pub imported: i64,
    /// How many responses are hidden.
    pub hidden: i64,
    /// How many wait for approval.
    pub pending: i64,
    /// How many answers in the files were blank, and how many could not be read.
    pub blank: i64,
    pub unreadable: i64,
}

/// The facts, with what every section needs worked out once.
struct Study<'a> {
    facts: &'a Facts,
    by_id: HashMap<ResponseId, &'a Said>,
    judged: Judgments<'a>,
    themes: Vec<themes::Entry<'a>>,
    attributes: Vec<&'a Attribute>,
    votes: i64,
}

pub fn write(facts: &Facts) -> Document {
    let study = Study {
        facts,
        by_id: facts.responses.iter().map(|said| (said.id, said)).collect(),
        judged: Judgments::of(facts),
        themes: themes::entries(facts),
        attributes: attributes::safe_to_show(facts),
        votes: facts.responses.iter().map(|said| said.counts.total()).sum(),
    };
    let sections = [
        Some(findings::section(&study)),
        participation::section(&study),
        themes::section(&study),
        attributes::section(&study),
        opinion::common_ground(&study),
        opinion::divisions(&study),
        opinion::groups(&study),
        Some(next::section(&study)),
        Some(evidence::method(&study)),
    ];
    let mut sections: Vec<_> = sections.into_iter().flatten().collect();
    sections.extend(evidence::section(&study, &ids_in(&sections, Use::Quoted)));
    let source =
        |id| study.by_id.get(&id).map(|said| (id, Source { number: said.number, counts: said.counts }));
    Document {
        heading: facts.heading.clone(),
        kind: "Consultation report".into(),
        figures: study.figures(),
        sources: ids_in(&sections, Use::Any).into_iter().filter_map(source).collect(),
        sections,
        attributes: study.attributes.iter().copied().cloned().collect(),
        format: FORMAT,
    }
}

impl Study<'_> {
    fn total(&self) -> i64 {
        self.facts.responses.len() as i64
    }

    fn figures(&self) -> Vec<(String, String)> {
        let phrases = [
            Some(words::people(self.facts.turnout.people)),
            Some(words::responses(self.total())),
            (self.votes > 0).then(|| words::votes(self.votes)),
            (!self.themes.is_empty()).then(|| counting(self.themes.len(), "theme", "themes")),
        ];
        phrases.into_iter().flatten().map(words::figure).collect()
    }

    /// A response as a quotation, with a line on its votes.
    fn quotation(&self, said: &Said) -> Block {
        let remark = match said.counts.total() {
            0 => String::new(),
            total if total < VOTES_NEEDED => format!("{}, too few to judge", words::votes(total)),
            _ => words::split(said.counts).unwrap_or_default() + &small_mark(said, " · "),
        };
        Block::Statement { id: said.id, remark, votes: Vec::new() }
    }

    /// A response with bars for everyone's votes and each group's.
    fn with_bars(&self, said: &Said) -> Block {
        let votes =
            std::iter::once(("Everyone".to_owned(), said.counts)).chain(self.by_group(said)).collect();
        Block::Statement { id: said.id, remark: small_mark(said, ""), votes }
    }

    /// Each group's name, and its votes on a response.
    fn by_group(&self, said: &Said) -> impl Iterator<Item = (String, Counts)> {
        self.facts.analysis.groups.iter().filter_map(|group| {
            let (_, counts) = said.by_group.iter().find(|(id, _)| *id == group.id)?;
            Some((group.name.clone(), *counts))
        })
    }
}

/// The first `count` of a ranking, passing over a statement once `most` are chosen from its subtheme.
fn varied<'a>(ranked: impl Iterator<Item = &'a Said>, count: usize, most: usize) -> Vec<&'a Said> {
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

fn small_mark(said: &Said, before: &str) -> String {
    if judgment::is_small(said) { format!("{before}small sample") } else { String::new() }
}
