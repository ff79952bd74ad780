//! Fits a few new responses into the themes, against what the last whole run knew of the others.

use std::collections::BTreeSet;

use waggle_core::{coding::Stance, ids::ResponseId};

use super::{
    Found, Place, REGROUP_AFTER_ONE_IN, Spot, ThemeId, Themes, Wording,
    campaigns::Pairs,
    corpus::{Corpus, PROPOSED, Ties, Traits},
    grouping::{are_opposed, heaviest},
    layout::around,
    neighbours,
    parts::{self, Part},
    unwieldiness,
};
use crate::{
    points::Response,
    text::{Locality, Terms, Vocabulary, fingerprint},
    vectors::{Centre, Vectors, add, pack, packed_cosine, packed_dot},
};

/// One for each section. It has vectors and hashes, and no response's text.
pub struct Index(pub(super) Vec<Neighbourhood>);

pub(super) struct Neighbourhood {
    locality: Locality,
    vocabulary: Vocabulary,
    centres: [Centre; 2],
    points: Vec<Point>,
    /// Of each response.
    pairs: Vec<Pairs>,
    /// How many points the vocabulary and the centres come from.
    learnt_from: usize,
}

/// Its subtheme is not kept but looked up, so that the index also serves a result that another server made.
struct Point {
    id: ResponseId,
    fingerprint: u64,
    side: Option<Stance>,
    lean: f32,
    terms: Terms,
    embedding: Option<Vec<u8>>,
    /// Packed, with its length.
    centred: (Vec<u8>, f32),
}

impl Index {
    /// `previous` with the newcomers in it. `None` when it takes [`Found::next`]: too much is new, or there may be a
    /// campaign. Those that `previous` has already only join the index.
    pub fn fit(mut self, previous: &Found, newcomers: &[Response]) -> Option<(Found, Self)> {
        let mut found = previous.clone();
        let (mut left, is_whole) = (newcomers.len(), found.sections.len() == self.0.len());
        for (section, neighbourhood) in found.sections.iter_mut().zip(&mut self.0) {
            let own: Vec<_> =
                newcomers.iter().filter(|one| one.question == section.question).cloned().collect();
            left -= own.len();
            neighbourhood.fit(&mut section.themes, &own)?;
        }
        (is_whole && left == 0).then_some((found, self))
    }
}

impl Neighbourhood {
    pub fn of(corpus: Corpus, pairs: Vec<Pairs>) -> Self {
        let Corpus { input, parts, nodes, locality, vocabulary, terms, vectors, centres, embeddings, .. } =
            corpus;
        let point = |(at, terms): (usize, Terms)| Point {
            id: input.responses[parts[nodes[at].copies[0]].response].id,
            fingerprint: fingerprint(nodes[at].text),
            side: nodes[at].side,
            lean: nodes[at].lean,
            terms,
            embedding: embeddings.as_ref().map(|embeddings| embeddings[at].to_vec()),
            centred: with_length(vectors.row(at)),
        };
        let points = terms.into_iter().enumerate().map(point).collect();
        Self { locality, vocabulary, centres, points, pairs, learnt_from: nodes.len() }
    }

    fn fit(&mut self, themes: &mut Themes, newcomers: &[Response]) -> Option<()> {
        if newcomers.is_empty() {
            return Some(());
        }
        let (parts, is_new) = (parts::of(newcomers, &[]), |id| themes.places_of(id).is_empty());
        let drift = themes.drift + parts.iter().filter(|part| is_new(newcomers[part.response].id)).count();
        if drift * REGROUP_AFTER_ONE_IN >= themes.distinct || self.points.len() > 2 * self.learnt_from {
            return None;
        }
        for response in newcomers {
            let pairs = Pairs::of(&response.text);
            if is_new(response.id) && pairs.has_likes(&self.pairs) {
                return None;
            }
            self.pairs.push(pairs);
        }
        let mut homes: Vec<_> = self.points.iter().map(|point| point.place_in(themes).cloned()).collect();
        let (mut added, mut distinct) = (Vec::new(), 0);
        for part in &parts {
            let (response, point) = (&newcomers[part.response], self.read(part, newcomers)?);
            let is_twin = |other: &Point| (other.fingerprint, other.side) == (point.fingerprint, point.side);
            let twin = self.points.iter().position(is_twin);
            if is_new(response.id) {
                let (subtheme, spot, typicality) = match twin.and_then(|twin| homes[twin].as_ref()) {
                    Some(twin) => (twin.subtheme, twin.spot, -twin.typicality.abs().max(0.001)),
                    None => self.settle(&point, part.text(newcomers), &homes),
                };
                added.push(Place {
                    id: point.id,
                    span: part.span_unless_whole(newcomers),
                    subtheme,
                    spot: around(spot, 1 + (themes.places.len() + added.len()) % 16),
                    typicality,
                    fingerprint: point.fingerprint,
                    side: point.side,
                    wording: Wording::Own,
                });
                distinct += usize::from(twin.is_none());
            }
            if twin.is_none() {
                homes.push(point.place_in(themes).or(added.last()).cloned());
                self.points.push(point);
            }
        }
        let silent = newcomers.iter().filter(|response| response.no_comment && is_new(response.id));
        added.extend(in_the_corner(themes, silent));
        themes.places.extend(added);
        themes.places.sort_by_key(|place| (place.id, place.start()));
        (themes.distinct, themes.drift) = (themes.distinct + distinct, themes.drift + distinct);
        Some(())
    }

    /// `None` if its vector is not of the others' kind.
    fn read(&self, part: &Part, responses: &[Response]) -> Option<Point> {
        let (response, text) = (&responses[part.response], part.text(responses));
        if part.vector.as_ref().map(Vec::len) != self.points.first()?.embedding.as_ref().map(Vec::len) {
            return None;
        }
        let plain = self.locality.remove_from(text);
        let terms = self.vocabulary.read(&plain);
        let mut vector = match &part.vector {
            Some(vector) => Vectors::unpack(&[vector])?,
            None => self.vocabulary.hashed(std::slice::from_ref(&terms)),
        };
        self.centres[usize::from(plain != text)].take_from(vector.row_mut(0));
        Some(Point {
            id: response.id,
            fingerprint: fingerprint(text),
            side: response.side(),
            lean: response.lean,
            terms,
            embedding: part.vector.clone(),
            centred: with_length(vector.row(0)),
        })
    }

    /// The subtheme that it has the strongest ties to, of those not on the other side; a neighbour's spot; and how
    /// typical it is there.
    fn settle(&self, point: &Point, text: &str, homes: &[Option<Place>]) -> (Option<ThemeId>, Spot, f32) {
        let likeness = self.points.iter().map(|other| {
            packed_dot(&point.centred.0, &other.centred.0) / (point.centred.1 * other.centred.1)
        });
        let proposed = neighbours::best(likeness.enumerate(), PROPOSED);
        let ties = Ties::weigh(&point.traits(), proposed, self.points.len(), |at| self.points[at].traits());
        let home = |at: usize| homes[at].as_ref().and_then(|place| place.subtheme);
        let members =
            |id| (0..homes.len()).filter(move |&at| home(at) == Some(id)).map(|at| &self.points[at]);
        let mut open: BTreeSet<_> = ties.nearest.iter().filter_map(|&(at, _)| home(at)).collect();
        open.retain(|&id| {
            let side = || heaviest(members(id).filter_map(|member| Some((member.side?, 1.0))));
            !ties.lone && (point.side.is_none() || !are_opposed(point.side, side()))
        });
        let votes = ties.nearest.iter().filter_map(|&(at, strength)| Some((home(at)?, strength)));
        let subtheme = heaviest(votes.filter(|(id, _)| open.contains(id)));

        let mut near = ties.nearest.iter().filter_map(|&(at, _)| homes[at].as_ref());
        let neighbour = near.find(|place| subtheme.is_none() || place.subtheme == subtheme);
        let mut centroid = vec![0.0; point.centred.0.len()];
        for member in subtheme.into_iter().flat_map(members).chain([point]) {
            let values: Vec<f32> =
                member.centred.0.iter().map(|byte| f32::from(byte.cast_signed())).collect();
            add(&mut centroid, &values, 1.0 / member.centred.1);
        }
        let nearness = subtheme.map_or(0.0, |_| packed_cosine(&point.centred.0, &pack(&centroid)).max(0.0));
        let spot = neighbour.map_or_else(|| around([0.0; 2], 2_000 + homes.len()), |place| place.spot);
        (subtheme, spot, nearness / unwieldiness(text))
    }
}

impl Point {
    fn traits(&self) -> Traits<'_> {
        Traits { terms: &self.terms, lean: self.lean, embedding: self.embedding.as_deref() }
    }

    fn place_in<'a>(&self, themes: &'a Themes) -> Option<&'a Place> {
        themes.places_of(self.id).iter().find(|place| place.fingerprint == self.fingerprint)
    }
}

fn with_length(vector: &[f32]) -> (Vec<u8>, f32) {
    let packed = pack(vector);
    let length = packed_dot(&packed, &packed).sqrt().max(1.0);
    (packed, length)
}

/// Beside the others that have no comment.
fn in_the_corner<'a>(themes: &Themes, responses: impl Iterator<Item = &'a Response>) -> Vec<Place> {
    let mut others = themes.places.iter().filter(|place| place.wording == Wording::NoComment);
    let edge = |axis: usize| themes.places.iter().map(|place| place.spot[axis]).fold(0.0, f32::max) + 1.0;
    let corner = others.next().map_or_else(|| [edge(0), edge(1)], |first| first.spot);
    let place = |(response, nth)| Place::without_comment(response, around(corner, nth));
    responses.zip(others.count() + 1..).map(place).collect()
}
