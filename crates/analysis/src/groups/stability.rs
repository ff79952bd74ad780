//! Carries the map's orientation and the groups' ids over from the previous result.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::{Opinions, Point, kmeans};

/// What the previous result said of the people who are being grouped now.
pub(super) struct Earlier {
    /// Per person, in the order of the present places.
    people: Vec<Option<(Point, Option<u8>)>>,
    /// How many groups the silhouette chose; `None` when a facilitator did.
    pub chosen_count: Option<usize>,
}

impl Earlier {
    pub fn of<'a, P: Ord + 'a, S: Ord>(
        people: impl Iterator<Item = &'a P>,
        previous: Option<&Opinions<P, S>>,
    ) -> Self {
        let then = |id| previous?.person(id).map(|person| (person.place, person.group));
        Self {
            people: people.map(then).collect(),
            chosen_count: previous
                .filter(|previous| previous.group_count.is_none())
                .map(|previous| previous.groups.len()),
        }
    }

    /// The turn or mirroring that lays `places` nearest to the earlier ones (orthogonal Procrustes).
    /// Components have no sign, and trade ranks when their eigenvalues are close; distances, and so
    /// the groups, are untouched.
    pub fn orientation(&self, places: &[Point]) -> impl Fn(Point) -> Point + use<> {
        let [mut xx, mut xy, mut yx, mut yy] = [0.0; 4];
        for (&[x, y], earlier) in places.iter().zip(&self.people) {
            if let Some(([then_x, then_y], _)) = earlier {
                [xx, xy, yx, yy] = [xx + x * then_x, xy + x * then_y, yx + y * then_x, yy + y * then_y];
            }
        }
        let mirror = if xx * yy < xy * yx { -1.0 } else { 1.0 };
        let (sin, cos) = (xy - mirror * yx).atan2(xx + mirror * yy).sin_cos();
        move |[x, y]| [cos * x - sin * mirror * y, sin * x + cos * mirror * y]
    }

    /// Where the earlier groups' members now stand, on average.
    pub fn centres(&self, places: &[Point]) -> Vec<Point> {
        let members =
            self.groups().zip(places).filter_map(|(group, &place)| Some((usize::from(group?), place)));
        kmeans::means(members)
    }

    /// Turns cluster labels into group ids. A cluster takes the id of the earlier group that it
    /// shares most people with; the others take the lowest free ids, largest first.
    pub fn identify(&self, labels: &[usize]) -> Vec<u8> {
        let mut sizes: BTreeMap<usize, usize> = BTreeMap::new();
        let mut shared: BTreeMap<(usize, u8), usize> = BTreeMap::new();
        for (&label, group) in labels.iter().zip(self.groups()) {
            *sizes.entry(label).or_default() += 1;
            if let Some(group) = group {
                *shared.entry((label, group)).or_default() += 1;
            }
        }
        let any_id = most_first(sizes).flat_map(|label| (0..=u8::MAX).map(move |id| (label, id)));
        let mut ids: BTreeMap<usize, u8> = BTreeMap::new();
        for (label, id) in most_first(shared).chain(any_id) {
            if !ids.values().any(|&taken| taken == id) {
                ids.entry(label).or_insert(id);
            }
        }
        labels.iter().map(|label| ids[label]).collect()
    }

    fn groups(&self) -> impl Iterator<Item = Option<u8>> {
        self.people.iter().map(|earlier| earlier.and_then(|(_, group)| group))
    }
}

fn most_first<K>(counts: BTreeMap<K, usize>) -> impl Iterator<Item = K> {
    let mut counts: Vec<(K, usize)> = counts.into_iter().collect();
    counts.sort_by_key(|&(_, count)| Reverse(count));
    counts.into_iter().map(|(key, _)| key)
}
