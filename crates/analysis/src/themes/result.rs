//! What a run leaves behind. Store it, and hand it to the next run.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

use serde::{Deserialize, Serialize};
use waggle_core::{coding::Stance, ids::ResponseId, text::fold};

use super::{Spot, ThemeId};
use crate::{points::Response, text::fingerprint};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Themes {
    pub themes: Vec<Theme>,
    /// Every point, by its response's id and then in the order of the text.
    pub places: Vec<Place>,
    /// The responses of each, the most typical first.
    #[serde(default)]
    pub campaigns: Vec<Vec<ResponseId>>,
    /// The model whose vectors were used.
    pub model: Option<String>,
    /// The code of the language that the names are in.
    pub named_in: Option<String>,
    /// How many different points there were.
    pub(super) distinct: usize,
    /// How many points have come or gone since everything was last looked at.
    pub(super) drift: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Theme {
    pub id: ThemeId,
    pub name: Name,
    pub color: u8,
    pub subthemes: Vec<Subtheme>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Subtheme {
    pub id: ThemeId,
    pub name: Name,
    /// The side that it is a reason for, if that is sure.
    pub stance: Option<Stance>,
}

/// Unique in any letter case among a result's themes and subthemes, unless they are on different sides. One
/// subtheme may repeat its theme's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Name {
    pub text: String,
    pub author: Author,
    /// The responses that its words come from. When one is hidden or changed, the name goes too.
    pub sources: Vec<ResponseId>,
    /// How many different points it was chosen for.
    pub(super) size: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Author {
    /// A number stands in until the next run.
    Nobody,
    /// Taken from the responses' own words, or from the list of common subjects.
    Responses,
    ChatModel,
    Facilitator,
}

/// A point of a response, or the whole of one that has no comment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub id: ResponseId,
    /// In bytes. `None` is the whole text.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub span: Option<Range<usize>>,
    /// `None` is "Other".
    pub subtheme: Option<ThemeId>,
    #[serde(rename = "point")]
    pub spot: Spot,
    /// Below zero for all but one of a point's copies.
    pub typicality: f32,
    pub(super) fingerprint: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) side: Option<Stance>,
    #[serde(default, skip_serializing_if = "Wording::is_own")]
    pub wording: Wording,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Wording {
    #[default]
    Own,
    Campaign,
    NoComment,
}

impl Wording {
    fn is_own(&self) -> bool {
        *self == Self::Own
    }
}

impl Place {
    pub(super) fn without_comment(response: &Response, spot: Spot) -> Self {
        Self {
            id: response.id,
            span: None,
            subtheme: None,
            spot,
            typicality: 0.0,
            fingerprint: fingerprint(&response.text),
            side: None,
            wording: Wording::NoComment,
        }
    }

    pub fn start(&self) -> usize {
        self.span.as_ref().map_or(0, |span| span.start)
    }

    pub fn holds(&self, byte: usize) -> bool {
        self.span.as_ref().is_none_or(|span| span.contains(&byte))
    }

    /// Whether this text still has the words that were read.
    pub fn is_in(&self, text: &str) -> bool {
        let words = self.span.clone().map_or(Some(text), |span| text.get(span));
        words.is_some_and(|words| fingerprint(words) == self.fingerprint)
    }
}

impl Name {
    pub fn typed(text: String, source: Option<ResponseId>) -> Self {
        Self { text, author: Author::Facilitator, sources: source.into_iter().collect(), size: 0 }
    }

    pub fn missing(id: ThemeId) -> Self {
        Self { text: format!("Theme {id}"), author: Author::Nobody, sources: Vec::new(), size: 0 }
    }
}

impl Themes {
    pub fn places_of(&self, id: ResponseId) -> &[Place] {
        let rest = &self.places[self.places.partition_point(|place| place.id < id)..];
        &rest[..rest.iter().take_while(|place| place.id == id).count()]
    }

    /// The theme of each subtheme.
    pub fn parents(&self) -> BTreeMap<ThemeId, ThemeId> {
        self.themes
            .iter()
            .flat_map(|theme| theme.subthemes.iter().map(|subtheme| (subtheme.id, theme.id)))
            .collect()
    }

    /// The name of a theme or subtheme.
    pub fn name(&self, id: ThemeId) -> Option<&Name> {
        self.names().find(|&(named, _)| named == id).map(|(_, name)| name)
    }

    pub fn names(&self) -> impl Iterator<Item = (ThemeId, &Name)> {
        self.themes.iter().flat_map(|theme| {
            let subthemes = theme.subthemes.iter().map(|subtheme| (subtheme.id, &subtheme.name));
            [(theme.id, &theme.name)].into_iter().chain(subthemes)
        })
    }

    pub(super) fn names_mut(&mut self) -> impl Iterator<Item = (ThemeId, &mut Name)> {
        self.themes.iter_mut().flat_map(|theme| {
            let subthemes = theme.subthemes.iter_mut().map(|subtheme| (subtheme.id, &mut subtheme.name));
            [(theme.id, &mut theme.name)].into_iter().chain(subthemes)
        })
    }

    /// Gives `id` a name, unless something else has it. "Other" is always taken.
    pub(super) fn set_name(&mut self, id: ThemeId, name: Name) -> bool {
        let folded = fold(&name.text);
        let side = |id| {
            let mut subthemes = self.themes.iter().flat_map(|theme| &theme.subthemes);
            subthemes.find(|subtheme| subtheme.id == id).and_then(|subtheme| subtheme.stance)
        };
        let parent =
            self.themes.iter().find(|theme| theme.subthemes.iter().any(|subtheme| subtheme.id == id));
        let is_rival =
            |other| other != id && side(other) == side(id) && parent.is_none_or(|parent| parent.id != other);
        let clashes = |(other, name): (_, &Name)| is_rival(other) && fold(&name.text) == folded;
        let taken = folded == "other" || self.names().any(clashes);
        let slot = self.names_mut().find(|(named, _)| *named == id && !taken);
        slot.map(|(_, slot)| *slot = name).is_some()
    }

    /// Takes a chat model's name, written from `sources`, unless it is in use.
    pub fn suggest_name(&mut self, id: ThemeId, text: String, sources: Vec<ResponseId>) {
        if let Some(size) = self.name(id).map(|name| name.size) {
            self.set_name(id, Name { text, author: Author::ChatModel, sources, size });
        }
    }

    /// Takes out responses, with every name that they gave words to, without another run.
    pub fn retain(&mut self, keep: impl Fn(&ResponseId) -> bool) {
        self.places.retain(|place| keep(&place.id));
        self.campaigns.iter_mut().for_each(|members| members.retain(&keep));
        self.campaigns.retain(|members| members.len() > 1);
        self.keep_names(keep);
        self.drop_empty();
    }

    /// Takes out every name that has words from a response which is not kept.
    pub fn keep_names(&mut self, keep: impl Fn(&ResponseId) -> bool) {
        for (id, name) in self.names_mut().filter(|(_, name)| !name.sources.iter().all(&keep)) {
            *name = Name::missing(id);
        }
    }

    /// Whether the response still has the words that it had in this run.
    pub fn has_read(&self, id: ResponseId, text: &str) -> bool {
        let places = self.places_of(id);
        !places.is_empty() && places.iter().all(|place| place.is_in(text))
    }

    fn drop_empty(&mut self) {
        let used: BTreeSet<ThemeId> = self.places.iter().filter_map(|place| place.subtheme).collect();
        self.themes
            .iter_mut()
            .for_each(|theme| theme.subthemes.retain(|subtheme| used.contains(&subtheme.id)));
        self.themes.retain(|theme| !theme.subthemes.is_empty());
    }
}
