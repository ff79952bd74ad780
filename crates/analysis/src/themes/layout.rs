//! Places points on a plane: neighbours attract and random others repel, as in UMAP.

use rand::RngExt;

use super::{
    Spot,
    corpus::{Corpus, Ties},
    grouping::Grouping,
};
use crate::vectors::{Vectors, add, dot, normalise};

const REPULSIONS: usize = 4;
/// Ties that cross themes pull less, so that a theme's colour is mostly in one place.
const ACROSS_THEMES: f32 = 0.15;

/// `mobility`, from 0 to 1, is how freely the texts that were on the previous map may move. At 1
/// the map is drawn anew.
pub(super) fn lay_out(corpus: &Corpus, ties: &[Ties], grouping: &Grouping, mobility: f32) -> Vec<Spot> {
    let earlier = |node: usize| corpus.nodes[node].earlier.filter(|_| mobility < 1.0).map(|place| place.spot);
    let mut points =
        if mobility < 1.0 { beside_neighbours(ties, earlier) } else { by_meaning(corpus, grouping) };
    let newcomer = if mobility < 1.0 { 0.3 } else { 1.0 };
    let speeds: Vec<f32> =
        (0..ties.len()).map(|node| earlier(node).map_or(newcomer, |_| mobility * 0.2)).collect();
    let mut pulls = Vec::new();
    for (a, ties) in ties.iter().enumerate() {
        pulls.extend(ties.nearest.iter().map(|&(b, strength)| {
            let damping = if grouping.theme_of(a) == grouping.theme_of(b) { 1.0 } else { ACROSS_THEMES };
            (a, b, damping * strength / ties.nearest[0].1)
        }));
    }
    let epochs = (400_000 / ties.len().max(1)).clamp(40, 200);
    let mut random = crate::random(0);
    for epoch in 0..epochs {
        let rate = 1.0 - epoch as f32 / epochs as f32;
        for &(a, b, chance) in &pulls {
            if random.random::<f32>() >= chance {
                continue;
            }
            let pull = force(points[a], points[b], |squared| -2.0 / (1.0 + squared));
            add(&mut points[a], &pull, rate * speeds[a]);
            add(&mut points[b], &pull, -rate * speeds[b]);
            for _ in 0..REPULSIONS {
                let other = points[random.random_range(0..ties.len())];
                let push = force(points[a], other, |squared| 2.0 / ((0.01 + squared) * (1.0 + squared)));
                add(&mut points[a], &push, rate * speeds[a]);
            }
        }
    }
    points
}

/// The force on `a` along the line from `b`, with a strength that depends on their squared distance.
fn force(a: Spot, b: Spot, strength: impl Fn(f32) -> f32) -> Spot {
    let apart = [a[0] - b[0], a[1] - b[1]];
    let strength = strength(apart[0] * apart[0] + apart[1] * apart[1]);
    apart.map(|part| (part * strength).clamp(-4.0, 4.0))
}

/// A spot for the `nth` of several things around `centre`, in a sunflower's pattern.
pub(super) fn around(centre: Spot, nth: usize) -> Spot {
    let (radius, (sin, cos)) = (0.04 * (nth as f32).sqrt(), (nth as f32 * 2.399_963).sin_cos());
    [centre[0] + radius * cos, centre[1] + radius * sin]
}

fn beside_neighbours(ties: &[Ties], earlier: impl Fn(usize) -> Option<Spot>) -> Vec<Spot> {
    let beside = |node: usize| {
        let nearest = ties[node].nearest.iter().find_map(|&(other, _)| earlier(other));
        nearest.map_or_else(|| around([0.0; 2], 2_000 + node), |point| around(point, 1 + node % 16))
    };
    (0..ties.len()).map(|node| earlier(node).unwrap_or_else(|| beside(node))).collect()
}

/// Themes, subthemes and texts along the two directions in which subthemes differ most.
fn by_meaning(corpus: &Corpus, grouping: &Grouping) -> Vec<Spot> {
    let vectors = &corpus.vectors;
    let subthemes = vectors.centroids(grouping.theme.len(), grouping.members());
    let themes = subthemes.centroids(grouping.theme_count(), grouping.theme.iter().copied().enumerate());
    let first = main_direction(&subthemes, None);
    let second = main_direction(&subthemes, Some(&first));
    let project = |vector: &[f32]| [dot(vector, &first), dot(vector, &second)];
    let reach = 2.0 * (vectors.len() as f32).ln_1p();
    let place = |node: usize| {
        let mut point = around([0.0; 2], node % 256);
        add(&mut point, &project(vectors.row(node)), 0.3 * reach);
        if let Some(subtheme) = grouping.subtheme[node] {
            add(&mut point, &project(subthemes.row(subtheme)), 0.3 * reach);
            add(&mut point, &project(themes.row(grouping.theme[subtheme])), reach);
        }
        point
    };
    (0..vectors.len()).map(place).collect()
}

/// Power iteration, at right angles to `across`.
fn main_direction(rows: &Vectors, across: Option<&[f32]>) -> Vec<f32> {
    let mut random = crate::random(across.map_or(0, |_| 1));
    let mut direction: Vec<f32> = (0..rows.width()).map(|_| random.random_range(-1.0..1.0)).collect();
    for _ in 0..30 {
        let mut next = vec![0.0; rows.width()];
        rows.rows().for_each(|row| add(&mut next, row, dot(row, &direction)));
        if let Some(across) = across {
            let along = dot(&next, across);
            add(&mut next, across, -along);
        }
        normalise(&mut next);
        direction = next;
    }
    direction
}
