//! Joins the found themes, the book and the model's guesses into one answer for each response.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use waggle_core::{
    analysis::ThemeId,
    coding::{Coded, Point, Source, Stance},
    ids::ResponseId,
};

use super::{Book, Guesses, Placement};
use crate::themes::{Found, Name, Place, Wording};

#[derive(Default)]
pub struct Coding {
    pub labels: BTreeMap<ThemeId, Label>,
    pub responses: HashMap<ResponseId, Coded>,
    /// With a codebook: the found subthemes whose points mostly have no code, each with those points' first bytes.
    pub offers: BTreeMap<ThemeId, Vec<(ResponseId, usize)>>,
}

/// A theme or subtheme as it is shown, whether found or a code.
#[derive(Clone, Debug)]
pub struct Label {
    pub name: Name,
    pub description: Option<String>,
    pub parent: Option<ThemeId>,
    pub question: Option<String>,
    pub color: u8,
    pub stance: Option<Stance>,
}

struct Resolver<'a> {
    book: &'a Book,
    guesses: &'a Guesses,
    /// The theme of each found subtheme.
    parents: BTreeMap<ThemeId, ThemeId>,
}

impl Coding {
    pub fn new(found: &Found, book: &Book, guesses: &Guesses) -> Self {
        let resolver =
            Resolver { book, guesses, parents: found.themes().flat_map(|themes| themes.parents()).collect() };
        let mut campaigns = HashMap::new();
        for members in found.themes().flat_map(|themes| &themes.campaigns) {
            campaigns.extend(members.iter().map(|&id| (id, members[0])));
        }
        let all = found.themes().flat_map(|themes| themes.places.chunk_by(|a, b| a.id == b.id));
        let mut responses: Vec<_> = all.map(|places| (places, resolver.points(places))).collect();
        let homes = resolver.homes(responses.iter().flat_map(|(_, points)| points));
        let mut coding = Self { labels: labels(found, book, &homes), ..Self::default() };
        let with_codes: BTreeSet<_> = book.in_use().filter_map(|(id, _)| book.parent(id)).collect();
        for (places, points) in &mut responses {
            let id = places[0].id;
            for (place, point) in points.iter_mut() {
                let Some((cluster, home)) =
                    resolver.cluster(place).and_then(|id| Some((id, *homes.get(&id)?)))
                else {
                    continue;
                };
                match point.theme {
                    Some(theme) if home == point.theme && !with_codes.contains(&theme) => {
                        _ = point.subtheme.get_or_insert(cluster)
                    }
                    None if home.is_none() && book.fixed_since.is_some() => {
                        coding.offers.entry(cluster).or_default().push((id, place.start()))
                    }
                    _ => {}
                }
            }
            let points: Vec<Point> = points.drain(..).map(|(_, point)| point).collect();
            coding.responses.insert(id, resolver.coded(id, points, campaigns.get(&id).copied()));
        }
        coding
    }
}

impl Resolver<'_> {
    fn cluster(&self, place: &Place) -> Option<ThemeId> {
        self.book.standing(place.subtheme?)
    }

    /// The theme and subtheme that an id stands for.
    fn path(&self, id: Option<ThemeId>) -> (Option<ThemeId>, Option<ThemeId>) {
        let Some(id) = id.and_then(|id| self.book.standing(id)) else { return (None, None) };
        let found =
            || self.book.standing(*self.parents.get(&id)?).filter(|_| self.book.fixed_since.is_none());
        // A corrected subtheme that no run finds any more lives on only by a name that someone gave it.
        let is_there = self.parents.contains_key(&id)
            || self.book.codes.get(&id).is_some_and(|code| code.name.is_some());
        self.book
            .parent(id)
            .or_else(found)
            .map_or((Some(id), None), |parent| (Some(parent), is_there.then_some(id)))
    }

    /// Byte 0 is the first point's, even after a greeting.
    fn placement(&self, places: &[Place], nth: usize) -> Option<&Placement> {
        let is_its = |at| places[nth].holds(at) || (at, nth) == (0, 0);
        self.book.placements(places[nth].id).iter().rfind(|one| one.at.is_none_or(is_its))
    }

    fn point<'p>(&self, place: &'p Place, id: Option<ThemeId>, weight: f32) -> (&'p Place, Point) {
        let ((theme, subtheme), copied) = (self.path(id), place.wording == Wording::Campaign);
        // A point that no cluster took can still be quoted for its code.
        let typicality =
            if place.typicality < 0.0 { place.typicality } else { weight * (place.typicality + 0.01) };
        (place, Point { span: place.span.clone(), theme, subtheme, typicality, copied })
    }

    /// A point that has several codes is there once for each.
    fn points<'p>(&self, places: &'p [Place]) -> Vec<(&'p Place, Point)> {
        let mut points = Vec::new();
        let codes = if self.book.fixed_since.is_some() { self.codes(places) } else { Vec::new() };
        for (nth, place) in places.iter().enumerate() {
            let before = points.len();
            points.extend(
                codes
                    .iter()
                    .filter(|code| code.0 == nth)
                    .map(|&(_, code, weight)| self.point(place, Some(code), weight)),
            );
            let placement = self.placement(places, nth);
            let id =
                placement.map_or(place.subtheme, |one| one.code).filter(|_| self.book.fixed_since.is_none());
            if points.len() == before && (place.wording != Wording::NoComment || id.is_some()) {
                points.push(self.point(
                    place,
                    id,
                    if placement.is_some_and(|one| one.at.is_none()) { 0.5 } else { 1.0 },
                ));
            }
        }
        points
    }

    /// A response's codes, each with the point that has it and how sure it is.
    fn codes(&self, places: &[Place]) -> Vec<(usize, ThemeId, f32)> {
        let (book, id) = (self.book, places[0].id);
        let (guess, judgment) = (self.guesses.codes.get(&id), book.judgment(id));
        let likelihoods = || guess.into_iter().flat_map(|guess| &guess.0);
        let placed: Vec<_> = (0..places.len())
            .map(|nth| self.placement(places, nth).and_then(|one| book.code(one.code?)))
            .collect();
        // Until the model has caught up with an edit, points are where that put them.
        let is_outrun = guess.is_none() || book.placements(id).iter().any(|one| one.edit > self.guesses.edit);
        let codes = match &judgment {
            Some(codes) => codes.clone(),
            None if is_outrun => book.placed(id),
            None => likelihoods().filter(|one| one.chosen).filter_map(|one| book.code(one.code)).collect(),
        };
        let mut found = Vec::new();
        for code in codes {
            let likeliest = likelihoods().find(|one| book.code(one.code) == Some(code));
            let weight =
                likeliest.map_or(0.3, |one| f32::from(one.percent) / 100.0) + f32::from(judgment.is_some());
            let mut own: Vec<usize> = (0..places.len()).filter(|&nth| placed[nth] == Some(code)).collect();
            if own.is_empty() {
                own.push(
                    likeliest
                        .and_then(|one| places.iter().position(|place| place.holds(one.at)))
                        .unwrap_or(0),
                );
            }
            found.extend(own.into_iter().map(|nth| (nth, code, weight)));
        }
        found.sort_by(|a, b| b.2.total_cmp(&a.2));
        found
    }

    /// For each found subtheme, the theme that at least half of its points are in.
    fn homes<'p>(
        &self,
        points: impl Iterator<Item = &'p (&'p Place, Point)>,
    ) -> BTreeMap<ThemeId, Option<ThemeId>> {
        let (mut votes, mut last) = (BTreeMap::<ThemeId, (usize, BTreeMap<_, usize>)>::new(), None);
        for (place, point) in points {
            let is_new = last.replace((place.id, place.start())) != Some((place.id, place.start()));
            if let Some(cluster) = self.cluster(place) {
                let (size, votes) = votes.entry(cluster).or_default();
                *size += usize::from(is_new);
                *votes.entry(point.theme).or_default() += 1;
            }
        }
        let home = |(cluster, (size, votes)): (_, (usize, BTreeMap<_, usize>))| {
            if self.book.fixed_since.is_none() {
                return Some((cluster, self.path(Some(cluster)).0));
            }
            let (theme, count) = votes.into_iter().max_by_key(|&(_, count)| count)?;
            (2 * count >= size).then_some((cluster, theme))
        };
        votes.into_iter().filter_map(home).collect()
    }

    fn coded(&self, id: ResponseId, points: Vec<Point>, campaign: Option<ResponseId>) -> Coded {
        let mut ranked: Vec<&Point> = points.iter().collect();
        let weight = |point: &Point| {
            point.typicality.abs() * point.span.as_ref().map_or(1.0, |span| span.len() as f32).powf(0.25)
        };
        ranked.sort_by(|a, b| weight(b).total_cmp(&weight(a)));
        let distinct = |of: fn(&Point) -> Option<ThemeId>| {
            let mut seen = BTreeSet::new();
            ranked.iter().filter_map(|point| of(point)).filter(|&id| seen.insert(id)).collect()
        };
        let (themes, subthemes) = (distinct(|point| point.theme), distinct(|point| point.subtheme));
        let checked = self.book.checks.get(&id).and_then(|check| check.stance);
        let standing =
            self.guesses.stances.get(&id).map(|standing| standing.stated.unwrap_or(standing.model.stance));
        let is_judged = self.book.judgment(id).is_some();
        let source = if is_judged { Source::Person } else { Source::Model };
        Coded {
            themes,
            subthemes,
            stance: standing.map(|standing| checked.unwrap_or(standing)),
            campaign,
            source,
            points,
        }
    }
}

fn labels(
    found: &Found,
    book: &Book,
    homes: &BTreeMap<ThemeId, Option<ThemeId>>,
) -> BTreeMap<ThemeId, Label> {
    let mut labels = BTreeMap::new();
    for section in &found.sections {
        for theme in &section.themes.themes {
            let label = |name: &Name, parent, stance| Label {
                name: name.clone(),
                description: None,
                parent,
                question: section.question.clone(),
                color: theme.color,
                stance,
            };
            labels.extend(book.fixed_since.is_none().then(|| (theme.id, label(&theme.name, None, None))));
            for subtheme in &theme.subthemes {
                labels.insert(
                    subtheme.id,
                    label(&subtheme.name, homes.get(&subtheme.id).copied().flatten(), subtheme.stance),
                );
            }
        }
    }
    for (&id, code) in &book.codes {
        let found = labels.remove(&id);
        let name = code
            .name
            .clone()
            .map(|name| Name::typed(name, code.source))
            .or(found.as_ref().map(|found| found.name.clone()));
        let stays_found = code.is_found_subtheme && book.fixed_since.is_some();
        let label = Label {
            name: name.unwrap_or_else(|| Name::missing(id)),
            description: code.description.clone(),
            parent: if stays_found { found.as_ref().and_then(|found| found.parent) } else { book.parent(id) },
            question: code.question.clone(),
            color: code.color,
            stance: found.and_then(|found| found.stance),
        };
        labels.extend((book.standing(id) == Some(id)).then_some((id, label)));
    }
    labels
}
