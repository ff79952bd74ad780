//! Where a map's labels go: near what they name, clear of each other, and over as few dots as can be.

use super::viewport::Point;

/// The side of the squares in which dots are counted, in pixels.
const CELL: f64 = 4.0;
/// How many half lines a label may move, up or down and to either side.
const REACH: i32 = 14;

/// A middle, and a size.
type Area = (Point, Point);

pub struct Labels {
    size: Point,
    columns: usize,
    /// For each corner of the cells, how many dots lie above and to the left of it.
    sums: Vec<u32>,
    dot_radius: f64,
    taken: Vec<Area>,
}

impl Labels {
    pub fn among(dots: impl Iterator<Item = Point>, dot_radius: f64, size: Point) -> Self {
        let [columns, rows] = size.map(|side| (side / CELL) as usize + 2);
        let mut sums = vec![0; columns * rows];
        for [x, y] in dots.filter(|dot| (0..2).all(|axis| (0.0..size[axis]).contains(&dot[axis]))) {
            sums[((y / CELL) as usize + 1) * columns + (x / CELL) as usize + 1] += 1;
        }
        for at in (columns..sums.len()).filter(|at| at % columns > 0) {
            sums[at] += sums[at - 1] + sums[at - columns] - sums[at - columns - 1];
        }
        Self { size, columns, sums, dot_radius, taken: Vec::new() }
    }

    pub fn keep_clear(&mut self, middle: Point, size: Point) {
        self.taken.push((middle, size));
    }

    /// The middle for a label of this `size` that names `at`, unless other labels leave it no room.
    pub fn place(&mut self, at: Point, size: Point) -> Option<Point> {
        let inside = |place: Point| {
            [0, 1].map(|axis| place[axis].min(self.size[axis] - size[axis] / 2.0).max(size[axis] / 2.0))
        };
        let steps = || (-REACH..=REACH).map(|step| f64::from(step) * size[1] / 2.0);
        let places = steps().flat_map(|dy| steps().map(move |dx| [at[0] + dx, at[1] + dy])).map(inside);
        let is_clear_of = |place: &Point, (middle, other): &Area| {
            (0..2).any(|axis| (place[axis] - middle[axis]).abs() >= (size[axis] + other[axis]) / 2.0)
        };
        let cost = |&place: &Point| {
            (self.dots_under((place, size)), (place[0] - at[0]).hypot(place[1] - at[1]) as u32)
        };
        let best = places
            .filter(|place| self.taken.iter().all(|taken| is_clear_of(place, taken)))
            .min_by_key(cost)?;
        self.keep_clear(best, size);
        Some(best)
    }

    fn dots_under(&self, (middle, size): Area) -> u32 {
        let corner = |axis: usize, side: f64| {
            let edge = middle[axis] + side * (size[axis] / 2.0 + self.dot_radius);
            (edge.clamp(0.0, self.size[axis]) / CELL) as usize + usize::from(side > 0.0)
        };
        let sum = |x, y| self.sums[corner(1, y) * self.columns + corner(0, x)];
        sum(1.0, 1.0) + sum(-1.0, -1.0) - sum(-1.0, 1.0) - sum(1.0, -1.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LABEL: Point = [100.0, 18.0];

    #[test]
    fn labels_of_one_cluster_lie_beside_its_dots_and_each_other() {
        let dots: Vec<Point> =
            (0..25).map(|n| [180.0 + f64::from(n % 5) * 10.0, 130.0 + f64::from(n / 5) * 10.0]).collect();
        let mut labels = Labels::among(dots.iter().copied(), 4.0, [400.0, 300.0]);
        let [first, second] = [(); 2].map(|()| labels.place([200.0, 150.0], LABEL).unwrap());
        let apart =
            |a: Point, b: Point, size: Point| (0..2).any(|axis| (a[axis] - b[axis]).abs() >= size[axis]);
        assert!(apart(first, second, LABEL));
        assert!(dots.iter().all(|&dot| [first, second].iter().all(|&label| apart(dot, label, [54.0, 13.0]))));
    }

    #[test]
    fn a_label_stays_inside_the_map_and_is_left_out_where_there_is_no_room() {
        let mut labels = Labels::among(std::iter::empty(), 4.0, [120.0, 20.0]);
        assert_eq!(
            [labels.place([0.0, 0.0], LABEL), labels.place([0.0, 0.0], LABEL)],
            [Some([50.0, 9.0]), None]
        );
    }
}
