//! k-means and the silhouette, for points in a plane.

use rand::Rng;
use rand::seq::IndexedRandom;
use rayon::prelude::*;

use super::{Point, seeded};

const STARTS: usize = 40;
const MAX_ROUNDS: usize = 100;
/// Points nearer than this, squared, differ only by rounding.
const SAME_PLACE: f64 = 1e-12;

/// Centres that k-means has settled on.
pub(super) struct Clusters {
    pub centres: Vec<Point>,
    /// The sum of squared distances from each point to its centre.
    pub inertia: f64,
}

impl Clusters {
    /// The best of many starts; `None` when the points lie in fewer than `k` places.
    pub fn best(points: &[Point], k: usize) -> Option<Self> {
        let start = |nth| Some(Self::settle(points, spread_out(points, k, &mut seeded(nth))?));
        let runs: Vec<Self> = (0..STARTS).into_par_iter().filter_map(start).collect();
        runs.into_iter().min_by(|a, b| a.inertia.total_cmp(&b.inertia))
    }

    /// Lloyd's algorithm from the given centres. A centre that loses all its points is dropped.
    pub fn settle(points: &[Point], mut centres: Vec<Point>) -> Self {
        for _ in 0..MAX_ROUNDS {
            let moved = means(points.iter().map(|&point| (nearest(&centres, point).0, point)));
            if moved == centres {
                break;
            }
            centres = moved;
        }
        let inertia = points.iter().map(|&point| nearest(&centres, point).1).sum();
        Self { centres, inertia }
    }

    pub fn labels(&self, points: &[Point]) -> Vec<usize> {
        points.iter().map(|&point| nearest(&self.centres, point).0).collect()
    }

    /// How much nearer points are to their own cluster than to the next, from -1 to 1. Quadratic in
    /// the number of points.
    pub fn silhouette(&self, points: &[Point]) -> f64 {
        let mut members = vec![Vec::new(); self.centres.len()];
        for (&point, label) in points.iter().zip(self.labels(points)) {
            members[label].push(point);
        }
        members.retain(|cluster| !cluster.is_empty());
        let score = |own: usize, point: Point| {
            let total =
                |cluster: &[Point]| cluster.iter().map(|&other| squared(point, other).sqrt()).sum::<f64>();
            let within = total(&members[own]) / (members[own].len() - 1) as f64;
            let between = (members.iter().enumerate())
                .filter(|&(label, _)| label != own)
                .map(|(_, cluster)| total(cluster) / cluster.len() as f64)
                .reduce(f64::min);
            between.map_or(0.0, |between| (between - within) / between.max(within))
        };
        // By convention a point alone in its cluster scores zero.
        let shared = members.iter().enumerate().filter(|(_, cluster)| cluster.len() > 1);
        let scores = shared.flat_map(|(own, cluster)| cluster.iter().map(move |&point| score(own, point)));
        scores.sum::<f64>() / points.len() as f64
    }
}

/// The mean point of each label that occurs, in order of label.
pub(super) fn means(points: impl Iterator<Item = (usize, Point)>) -> Vec<Point> {
    let mut sums: Vec<[f64; 3]> = Vec::new();
    for (label, [x, y]) in points {
        if label >= sums.len() {
            sums.resize(label + 1, [0.0; 3]);
        }
        let [sum_x, sum_y, count] = sums[label];
        sums[label] = [sum_x + x, sum_y + y, count + 1.0];
    }
    sums.into_iter().filter(|&[.., count]| count > 0.0).map(|[x, y, count]| [x / count, y / count]).collect()
}

/// k-means++: each centre is drawn in proportion to its squared distance from those before it.
fn spread_out(points: &[Point], k: usize, random: &mut impl Rng) -> Option<Vec<Point>> {
    let mut centres = vec![*points.choose(random)?];
    while centres.len() < k {
        let weight = |&point: &Point| (nearest(&centres, point).1 - SAME_PLACE).max(0.0);
        centres.push(*points.choose_weighted(random, weight).ok()?);
    }
    Some(centres)
}

/// The nearest centre, and the squared distance to it.
pub(super) fn nearest(centres: &[Point], point: Point) -> (usize, f64) {
    let distances = centres.iter().map(|&centre| squared(centre, point)).enumerate();
    distances.fold((0, f64::INFINITY), |best, next| if next.1 < best.1 { next } else { best })
}

fn squared(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)
}
