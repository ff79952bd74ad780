//! Which part of a map is in view, and where its points fall on the screen.

pub type Point = [f64; 2];

const MAX_ZOOM: f64 = 60.0;
/// Pixels kept free around the whole map.
const MARGIN: f64 = 28.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    /// In pixels.
    pub size: Point,
    /// The middle of all points, and how far they reach from it along each axis.
    middle: Point,
    reach: Point,
    /// 1 shows everything.
    zoom: f64,
    /// From the middle of the points to the middle of the view, in the points' units.
    offset: Point,
}

impl Default for Viewport {
    fn default() -> Self {
        Self { size: [0.0; 2], middle: [0.0; 2], reach: [1.0; 2], zoom: 1.0, offset: [0.0; 2] }
    }
}

fn each_axis(part: impl Fn(usize) -> f64) -> Point {
    [part(0), part(1)]
}

pub fn distance(a: Point, b: Point) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

impl Viewport {
    /// Takes new points, and keeps the zoom.
    pub fn frame(&mut self, mut points: impl Iterator<Item = Point>) {
        let first = points.next().unwrap_or_default();
        let widen = |(low, high): (Point, Point), point: Point| {
            (each_axis(|axis| low[axis].min(point[axis])), each_axis(|axis| high[axis].max(point[axis])))
        };
        let (low, high) = points.fold((first, first), widen);
        self.middle = each_axis(|axis| f64::midpoint(low[axis], high[axis]));
        self.reach = each_axis(|axis| ((high[axis] - low[axis]) / 2.0).max(1e-6));
        self.pan([0.0; 2]);
    }

    pub fn zoom(&self) -> f64 {
        self.zoom
    }

    /// Pixels per unit. It is the same on both axes, so that distances stay true.
    fn scale(&self) -> f64 {
        let [x, y] = each_axis(|axis| (self.size[axis] / 2.0 - MARGIN).max(1.0) / self.reach[axis]);
        x.min(y) * self.zoom
    }

    /// From the points' units to pixels.
    pub fn projection(&self) -> impl Fn(Point) -> Point + use<> {
        let scale = self.scale();
        let [left, top] =
            each_axis(|axis| self.size[axis] / 2.0 - (self.middle[axis] + self.offset[axis]) * scale);
        move |[x, y]| [left + x * scale, top + y * scale]
    }

    pub fn shows(&self, [x, y]: Point) -> bool {
        x >= 0.0 && y >= 0.0 && x <= self.size[0] && y <= self.size[1]
    }

    /// Drags the map by some pixels. The middle of the view stays among the points.
    pub fn pan(&mut self, by: Point) {
        let scale = self.scale();
        self.offset = each_axis(|axis| {
            let limit = self.reach[axis] * (self.zoom - 1.0).min(1.0);
            (self.offset[axis] - by[axis] / scale).clamp(-limit, limit)
        });
    }

    /// Zooms so that what is under the pixel `around` stays there.
    pub fn magnify(&mut self, factor: f64, around: Point) {
        let before = self.zoom;
        self.zoom = (before * factor).clamp(1.0, MAX_ZOOM);
        self.pan(each_axis(|axis| (around[axis] - self.size[axis] / 2.0) * (1.0 - self.zoom / before)));
    }

    /// The index of the point nearest to a pixel, if one is `within` so many pixels.
    pub fn nearest(&self, points: impl Iterator<Item = Point>, pixel: Point, within: f64) -> Option<usize> {
        let project = self.projection();
        let near =
            points.map(|point| distance(project(point), pixel)).enumerate().filter(|&(_, gap)| gap <= within);
        near.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
    }
}

/// Where a label for these points belongs: their median, which a few strays do not drag away.
pub fn heart(points: &[Point]) -> Option<Point> {
    let median = |axis: usize| {
        let mut values: Vec<f64> = points.iter().map(|point| point[axis]).collect();
        *values.select_nth_unstable_by(points.len() / 2, f64::total_cmp).1
    };
    (!points.is_empty()).then(|| each_axis(median))
}

/// Gives crowded stretches of each axis more room and empty ones less, so that tight clusters far apart do not
/// shrink to specks. What lay left of or above something still does.
pub fn spread(points: &[Point]) -> Vec<Point> {
    /// How much of a place comes from its rank along the axis.
    const EVENNESS: f64 = 0.7;
    let mut spread = points.to_vec();
    for axis in 0..2 {
        let mut order: Vec<usize> = (0..points.len()).collect();
        order.sort_unstable_by(|&a, &b| points[a][axis].total_cmp(&points[b][axis]).then(a.cmp(&b)));
        let [low, high] = [order.first(), order.last()].map(|end| end.map_or(0.0, |&end| points[end][axis]));
        for (rank, &index) in order.iter().enumerate() {
            let along = (points[index][axis] - low) / (high - low).max(f64::EPSILON);
            spread[index][axis] = EVENNESS * rank as f64 / points.len() as f64 + (1.0 - EVENNESS) * along;
        }
    }
    spread
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    fn viewport(points: &[Point]) -> Viewport {
        let mut viewport = Viewport { size: [400.0, 300.0], ..Viewport::default() };
        viewport.frame(points.iter().copied());
        viewport
    }

    #[test]
    fn zooming_keeps_what_is_under_the_pointer_in_place() {
        let points = [[0.0, 0.0], [10.0, 10.0], [3.0, 6.0]];
        let mut viewport = viewport(&points);
        let pointer = viewport.projection()(points[2]);
        viewport.magnify(4.0, pointer);
        assert!(distance(viewport.projection()(points[2]), pointer) < 1e-9);
        assert_eq!(viewport.nearest(points.into_iter(), pointer, 5.0), Some(2));
        assert_eq!(viewport.nearest(points.into_iter(), [pointer[0] + 6.0, pointer[1]], 5.0), None);
    }

    #[test]
    fn a_stray_point_does_not_move_a_label() {
        assert_eq!(heart(&[[1.0, 1.0], [2.0, 3.0], [900.0, 2.0]]), Some([2.0, 2.0]));
        assert_eq!(heart(&[]), None);
    }

    #[test]
    fn spreading_opens_tight_clusters_and_keeps_their_order() {
        let spread = spread(&[[100.0, 0.0], [0.0, 0.0], [0.1, 0.1], [100.1, 0.1]]);
        assert!(
            spread[1][0] + 0.1 < spread[2][0]
                && spread[2][0] < spread[0][0]
                && spread[0][0] + 0.1 < spread[3][0]
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn zooming_out_shows_every_point_whatever_came_before(
            points in prop::collection::vec([-1e3..1e3f64, -1e3..1e3f64], 1..20),
            moves in prop::collection::vec((0.2..5.0f64, [-500.0..500.0f64, -500.0..500.0f64]), 0..10),
        ) {
            let mut viewport = viewport(&points);
            for (factor, pixels) in moves {
                viewport.magnify(factor, pixels);
                viewport.pan(pixels);
            }
            viewport.magnify(0.0, [0.0; 2]);
            prop_assert!(points.iter().all(|&point| viewport.shows(viewport.projection()(point))));
        }
    }
}
