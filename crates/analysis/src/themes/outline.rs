//! A result as people read it: themes by size, each with its most typical responses.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

use waggle_core::ids::ResponseId;

use super::{Name, Place, Theme, ThemeId, Themes};

/// How many typical responses are kept for a theme or subtheme.
const TYPICAL: usize = 40;

pub struct Outline<'a> {
    /// Largest first.
    pub themes: Vec<Section<'a>>,
    /// How many responses fit no theme.
    pub other: usize,
}

/// A theme, or one of its subthemes.
pub struct Section<'a> {
    pub id: ThemeId,
    pub name: &'a Name,
    pub color: u8,
    pub size: usize,
    /// The most typical first, no two with the same text. A theme's come from its subthemes in turn.
    pub typical: Vec<&'a ResponseId>,
    /// Largest first.
    pub subthemes: Vec<Section<'a>>,
}

impl Themes {
    pub fn outline(&self) -> Outline<'_> {
        let mut members = BTreeMap::<Option<ThemeId>, Vec<&Place>>::new();
        self.places.iter().for_each(|place| members.entry(place.subtheme).or_default().push(place));
        let mut themes: Vec<_> = self.themes.iter().map(|theme| section(theme, &mut members)).collect();
        themes.sort_by_key(|theme| (Reverse(theme.size), theme.id));
        Outline { themes, other: members.get(&None).map_or(0, Vec::len) }
    }
}

fn section<'a>(theme: &'a Theme, members: &mut BTreeMap<Option<ThemeId>, Vec<&'a Place>>) -> Section<'a> {
    let mut subthemes = Vec::new();
    for subtheme in &theme.subthemes {
        let mut places = members.remove(&Some(subtheme.id)).unwrap_or_default();
        places.sort_by(|a, b| b.typicality.total_cmp(&a.typicality).then(a.fingerprint.cmp(&b.fingerprint)));
        let mut seen = HashSet::new();
        let distinct = places.iter().filter(|place| seen.insert(place.fingerprint));
        let typical = distinct.map(|place| &place.id).take(TYPICAL).collect();
        let (id, name, size) = (subtheme.id, &subtheme.name, places.len());
        subthemes.push(Section { id, name, color: theme.color, size, typical, subthemes: Vec::new() });
    }
    subthemes.sort_by_key(|subtheme| (Reverse(subtheme.size), subtheme.id));
    let size = subthemes.iter().map(|subtheme| subtheme.size).sum();
    let typical = in_turn(&subthemes.iter().collect::<Vec<_>>()).take(TYPICAL).collect();
    Section { id: theme.id, name: &theme.name, color: theme.color, size, typical, subthemes }
}

/// The most typical response of each section, then the second of each, and so on.
fn in_turn<'a>(sections: &[&Section<'a>]) -> impl Iterator<Item = &'a ResponseId> {
    (0..TYPICAL)
        .flat_map(|rank| sections.iter().filter_map(move |section| section.typical.get(rank).copied()))
}

impl<'a> Outline<'a> {
    /// Themes, each followed by its subthemes.
    pub fn sections(&self) -> impl Iterator<Item = &Section<'a>> {
        self.themes.iter().flat_map(|theme| [theme].into_iter().chain(&theme.subthemes))
    }

    /// Up to `count` responses that cover what was said: every theme's largest subtheme comes first.
    pub fn shortlist(&self, count: usize) -> Vec<&'a ResponseId> {
        let mut subthemes: Vec<_> =
            self.themes.iter().flat_map(|theme| theme.subthemes.iter().enumerate()).collect();
        subthemes.sort_by_key(|&(rank, subtheme)| (rank > 0, Reverse(subtheme.size)));
        in_turn(&subthemes.into_iter().map(|(_, subtheme)| subtheme).collect::<Vec<_>>())
            .take(count)
            .collect()
    }
}
