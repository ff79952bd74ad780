//! What the report of an understand conversation is written from.

use std::collections::HashMap;

use waggle_core::{
    analysis::{Analysis, PersonPoint, ThemeId},
    coding::Coded,
    ids::{ImportId, ResponseId},
    responses::{Counts, Tag},
};

use crate::{
    Edits,
    document::{Attribute, Heading},
};

pub struct Facts {
    pub heading: Heading,
    /// The visible ones, in order of arrival.
    pub responses: Vec<Said>,
    /// Of all the responses.
    pub analysis: Analysis,
    /// Of the responses to each question. With at most one question, there is one, of them all.
    pub questions: Vec<(Option<String>, Analysis)>,
    /// So that the quotes which were chosen for an earlier version can be chosen in this one.
    pub edits: Edits,
    /// The map of people.
    pub places: Vec<PersonPoint>,
    pub turnout: Turnout,
    /// For each name that no facilitator typed, the responses that it was made from.
    pub name_sources: HashMap<ThemeId, Vec<ResponseId>>,
    pub attributes: Vec<Attribute>,
    /// Those of every finished version, the latest first.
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
    pub coded: Coded,
    /// By the id of each opinion group.
    pub by_group: Vec<(u32, Counts)>,
    /// A group too small to be in `by_group` does not agree.
    pub small_group_objects: bool,
}

impl Said {
    pub fn has_no_comment(&self) -> bool {
        self.coded.points.is_empty() && self.coded.themes.is_empty()
    }

    /// Whether it is a campaign's text with nothing added.
    pub fn is_copy(&self) -> bool {
        self.coded.campaign.is_some() && self.coded.points.iter().all(|point| point.copied)
    }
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
