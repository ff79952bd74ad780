//! A coding as people read it: themes by size, each with its most typical points.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
};

use waggle_core::{
    analysis::ThemeId,
    coding::{Point, Source},
    ids::ResponseId,
};

use super::{Book, Coding, Label};

/// How many typical points are kept for a theme or subtheme.
const TYPICAL: usize = 40;

/// A point, with its response.
pub type Said<'a> = (ResponseId, &'a Point);

pub struct Outline<'a> {
    /// Largest first.
    pub themes: Vec<Entry<'a>>,
    pub total: usize,
    /// How many responses say something that fits no theme, and how many say nothing.
    pub other: usize,
    pub no_comment: usize,
}

/// A theme, or one of its subthemes.
pub struct Entry<'a> {
    pub id: ThemeId,
    pub label: &'a Label,
    /// In responses.
    pub size: usize,
    pub without_campaigns: usize,
    /// How many of them a person gave it.
    pub checked: usize,
    /// The most typical first, no two alike or from one response.
    pub typical: Vec<Said<'a>>,
    /// Largest first.
    pub subthemes: Vec<Entry<'a>>,
}

impl Coding {
    /// Of these responses. A code is listed even if none has it, provided that it `applies`.
    pub fn outline(
        &self,
        book: &Book,
        responses: impl Iterator<Item = ResponseId>,
        applies: impl Fn(&Label) -> bool,
    ) -> Outline<'_> {
        let mut outline = Outline { themes: Vec::new(), total: 0, other: 0, no_comment: 0 };
        let listed = book.in_use().filter(|(id, _)| self.labels.get(id).is_some_and(&applies));
        let mut members: BTreeMap<ThemeId, Vec<Said>> = listed.map(|(id, _)| (id, Vec::new())).collect();
        for (id, coded) in responses.filter_map(|id| Some((id, self.responses.get(&id)?))) {
            outline.total += 1;
            outline.no_comment += usize::from(coded.points.is_empty());
            outline.other += usize::from(coded.themes.is_empty() && !coded.points.is_empty());
            for point in &coded.points {
                point
                    .theme
                    .iter()
                    .chain(&point.subtheme)
                    .for_each(|&label| members.entry(label).or_default().push((id, point)));
            }
        }
        let mut entries: Vec<Entry> =
            members.into_iter().filter_map(|(id, points)| self.entry(id, points)).collect();
        entries.sort_by_key(|entry| (Reverse(entry.size), entry.id));
        let (themes, subthemes): (Vec<_>, Vec<_>) =
            entries.into_iter().partition(|entry| entry.label.parent.is_none());
        outline.themes = themes;
        for subtheme in subthemes {
            if let Some(theme) =
                outline.themes.iter_mut().find(|theme| Some(theme.id) == subtheme.label.parent)
            {
                theme.subthemes.push(subtheme);
            }
        }
        for theme in &mut outline.themes {
            // A subtheme speaks for its theme if it is a fair part of it.
            let large = theme.subthemes.iter().filter(|subtheme| 10 * subtheme.size >= theme.size);
            theme.typical =
                distinct(in_turn(&large.collect::<Vec<_>>()).chain(theme.typical.iter().copied()));
        }
        outline
    }

    fn entry<'a>(&'a self, id: ThemeId, mut points: Vec<Said<'a>>) -> Option<Entry<'a>> {
        let count = |counts: &dyn Fn(&Said) -> bool| {
            points.chunk_by(|a, b| a.0 == b.0).filter(|own| own.iter().any(counts)).count()
        };
        let (size, without_campaigns) = (count(&|_| true), count(&|(_, point)| !point.copied));
        let checked = count(&|(response, _)| self.responses[response].source == Source::Person);
        points.sort_by(|a, b| b.1.typicality.total_cmp(&a.1.typicality).then(a.0.cmp(&b.0)));
        let fresh = points.iter().take_while(|(_, point)| point.typicality >= 0.0).count();
        // One quote is enough of a campaign, however many of its sentences are here.
        let mut campaigns = HashSet::new();
        let once =
            |(response, point): &Said| !point.copied || campaigns.insert(self.responses[response].campaign);
        let typical = distinct(points.into_iter().take(fresh.max(1)).filter(once));
        Some(Entry {
            id,
            label: self.labels.get(&id)?,
            size,
            without_campaigns,
            checked,
            typical,
            subthemes: Vec::new(),
        })
    }
}

fn distinct<'a>(points: impl Iterator<Item = Said<'a>>) -> Vec<Said<'a>> {
    let mut seen = HashSet::new();
    points.filter(|(response, _)| seen.insert(*response)).take(TYPICAL).collect()
}

/// The most typical point of each entry, then the second of each, and so on.
fn in_turn<'a>(entries: &[&Entry<'a>]) -> impl Iterator<Item = Said<'a>> {
    (0..TYPICAL).flat_map(|rank| entries.iter().filter_map(move |entry| entry.typical.get(rank).copied()))
}

impl<'a> Outline<'a> {
    /// Themes, each followed by its subthemes.
    pub fn entries(&self) -> impl Iterator<Item = &Entry<'a>> {
        self.themes.iter().flat_map(|theme| [theme].into_iter().chain(&theme.subthemes))
    }

    /// Up to `count` responses that cover what was said: every theme's largest subtheme comes first.
    pub fn shortlist(&self, count: usize) -> Vec<ResponseId> {
        let leaves = |theme: &'_ Entry<'a>| if theme.subthemes.is_empty() { 1 } else { 0 };
        let mut all = Vec::new();
        for theme in &self.themes {
            all.extend([theme].into_iter().take(leaves(theme)).chain(&theme.subthemes).enumerate());
        }
        all.sort_by_key(|&(rank, entry)| (rank > 0, Reverse(entry.size)));
        let all: Vec<_> = all.into_iter().map(|(_, entry)| entry).collect();
        distinct(in_turn(&all)).into_iter().take(count).map(|(response, _)| response).collect()
    }
}
