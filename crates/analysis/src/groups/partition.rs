//! Splits the people on the map into groups, and chooses how many.

use rand::seq::IndexedRandom;

use super::kmeans::Clusters;
use super::stability::Earlier;
use super::{MAX_GROUP_COUNT, Point, seeded};

/// Starts and silhouettes are tried on this many people. The winner is then settled on everyone.
const SAMPLE: usize = 2_000;
/// The earlier groups stay, unless a fresh start fits better by this share of the inertia…
const INERTIA_MARGIN: f64 = 0.02;
/// …and so does their number, unless another's silhouette is higher by this much.
const SILHOUETTE_MARGIN: f64 = 0.02;

/// A cluster for each place; `None` when everyone stands in one spot.
pub(super) fn split(places: &[Point], group_count: Option<usize>, earlier: &Earlier) -> Option<Vec<usize>> {
    let sample: Vec<Point> = places.sample(&mut seeded(0), SAMPLE).copied().collect();
    let earlier_centres = earlier.centres(places);
    let fit = |k: usize| {
        let fresh = Clusters::settle(places, Clusters::best(&sample, k)?.centres);
        let kept = (earlier_centres.len() == k).then(|| Clusters::settle(places, earlier_centres.clone()));
        let as_good = |kept: &Clusters| {
            kept.centres.len() == k && kept.inertia <= fresh.inertia * (1.0 + INERTIA_MARGIN)
        };
        Some(kept.filter(as_good).unwrap_or(fresh))
    };
    let clusters = match group_count {
        Some(count) => (2..=count.clamp(2, MAX_GROUP_COUNT)).rev().find_map(fit)?,
        None => {
            let score = |clusters: Clusters| {
                let stays = earlier.chosen_count == Some(clusters.centres.len());
                (clusters.silhouette(&sample) + if stays { SILHOUETTE_MARGIN } else { 0.0 }, clusters)
            };
            // Reversed, so that a tie goes to the fewer groups.
            let counts = (2..=(2 + places.len() / 12).min(5)).rev();
            counts.filter_map(fit).map(score).max_by(|a, b| a.0.total_cmp(&b.0))?.1
        }
    };
    Some(clusters.labels(places))
}
