//! What a run leaves behind. Store it, and hand it to the next run.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use waggle_core::ids::ResponseId;
use waggle_core::text::fold;

use super::{Point, ThemeId};
use crate::text::fingerprint;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Themes {
    pub themes: Vec<Theme>,
    /// Every response, in order of id.
    pub places: Vec<Place>,
    /// Ids are never used twice.
    pub(super) last_id: ThemeId,
    /// The model whose vectors were used.
    pub model: Option<String>,
    /// The code of the language that the names are in.
    pub named_in: Option<String>,
    /// How many different texts there were.
    pub(super) distinct: usize,
    /// How many texts have come or gone since everything was last looked at.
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
}

/// Unique among the themes and subthemes of a result, in any letter case.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Name {
    pub text: String,
    pub author: Author,
    /// The responses that its words come from. When one is hidden or changed, the name goes too.
    pub sources: Vec<ResponseId>,
    /// How many responses it was chosen for.
    pub(super) size: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Author {
    /// A number stands in until the next run.
    Nobody,
    /// Taken from the responses' own words.
    Responses,
    ChatModel,
    Facilitator,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub id: ResponseId,
    /// `None` is "Other".
    pub subtheme: Option<ThemeId>,
    pub point: Point,
    pub(super) typicality: f32,
    /// A facilitator's correction rests on it, so no run moves it.
    pub(super) pinned: bool,
    pub(super) fingerprint: u64,
}

impl Name {
    pub(super) fn missing(id: ThemeId) -> Self {
        Self { text: format!("Theme {id}"), author: Author::Nobody, sources: Vec::new(), size: 0 }
    }
}

impl Themes {
    pub fn place(&self, id: &ResponseId) -> Option<&Place> {
        self.position(id).map(|at| &self.places[at])
    }

    pub(super) fn position(&self, id: &ResponseId) -> Option<usize> {
        self.places.binary_search_by(|place| place.id.cmp(id)).ok()
    }

    /// The theme of each subtheme.
    pub fn parents(&self) -> BTreeMap<ThemeId, ThemeId> {
        self.themes
            .iter()
            .flat_map(|theme| theme.subthemes.iter().map(|subtheme| (subtheme.id, theme.id)))
            .collect()
    }

    /// The subthemes of a theme, or a subtheme by itself. Empty for an unknown id.
    pub fn subthemes_under(&self, id: ThemeId) -> BTreeSet<ThemeId> {
        let under = self.parents().into_iter().filter(|&(subtheme, theme)| id == subtheme || id == theme);
        under.map(|(subtheme, _)| subtheme).collect()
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
        let taken =
            folded == "other" || self.names().any(|(other, name)| other != id && fold(&name.text) == folded);
        let slot = self.names_mut().find(|(named, _)| *named == id && !taken);
        slot.map(|(_, slot)| *slot = name).is_some()
    }

    /// Takes out responses, with every name that they gave words to, without another run.
    pub fn retain(&mut self, keep: impl Fn(&ResponseId) -> bool) {
        self.places.retain(|place| keep(&place.id));
        self.keep_names(keep);
        self.drop_empty();
    }

    /// Takes out every name that has words from a response which is not kept.
    pub fn keep_names(&mut self, keep: impl Fn(&ResponseId) -> bool) {
        for (id, name) in self.names_mut().filter(|(_, name)| !name.sources.iter().all(&keep)) {
            *name = Name::missing(id);
        }
    }

    /// Whether this is the text that the response had in this run.
    pub fn has_read(&self, id: &ResponseId, text: &str) -> bool {
        self.place(id).is_some_and(|place| place.fingerprint == fingerprint(text))
    }

    /// Takes over what must outlast a return from `later` to this result: the names that were typed for its themes,
    /// and the ids that were used up.
    pub fn return_from(&mut self, later: &Self) {
        for (id, name) in later.names().filter(|(_, name)| name.author == Author::Facilitator) {
            if self.name(id).is_some_and(|own| own.text != name.text) {
                self.rename(id, name.text.clone()).ok();
            }
        }
        self.last_id = self.last_id.max(later.last_id);
    }

    pub(super) fn drop_empty(&mut self) {
        let used: BTreeSet<ThemeId> = self.places.iter().filter_map(|place| place.subtheme).collect();
        self.themes
            .iter_mut()
            .for_each(|theme| theme.subthemes.retain(|subtheme| used.contains(&subtheme.id)));
        self.themes.retain(|theme| !theme.subthemes.is_empty());
    }
}
