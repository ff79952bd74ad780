//! The first two principal components of the votes, and where people fall on them.

use serde::{Deserialize, Serialize};

use super::matrix::{Cell, Matrix, value};
use super::{Feedback, Point, eigen};

const TOLERANCE: f64 = 1e-9;

/// How a vote on one statement moves a person on the map.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Axis {
    /// The mean vote, from -1 to 1.
    pub mean: f64,
    /// The statement's weight in the two components.
    pub loading: Point,
}

pub(super) struct Plane {
    pub first_eigenvalue: f64,
    /// Per column.
    pub axes: Vec<Axis>,
}

impl Plane {
    /// Over everyone, grouped or not.
    pub fn of(matrix: &Matrix) -> Self {
        let centred = matrix.centred(matrix.cells().iter().map(|cell| cell.feedback));
        let first = eigen::leading(&centred, &[], TOLERANCE);
        let second = eigen::leading(&centred, &[&first.vector], TOLERANCE);
        let loadings = first.vector.into_iter().zip(second.vector).map(Point::from);
        let axes = matrix.means().into_iter().zip(loadings).map(|(mean, loading)| Axis { mean, loading });
        Self { first_eigenvalue: first.value, axes: axes.collect() }
    }

    pub fn turn(&mut self, turn: impl Fn(Point) -> Point) {
        self.axes.iter_mut().for_each(|axis| axis.loading = turn(axis.loading));
    }

    pub fn places(&self, matrix: &Matrix, rows: &[usize]) -> Vec<Point> {
        let vote = |cell: &Cell| (self.axes[cell.column as usize], cell.feedback);
        rows.iter()
            .map(|&row| project(matrix.row(row).iter().map(vote), self.axes.len(), matrix.hidden))
            .collect()
    }
}

/// A person's place, from the visible statements they voted on. The scale keeps those who have voted little from
/// huddling in the middle; everyone counts as having seen the hidden ones.
pub(super) fn project(
    votes: impl ExactSizeIterator<Item = (Axis, Feedback)>,
    visible: usize,
    hidden: usize,
) -> Point {
    let scale = ((visible + hidden) as f64 / (votes.len() + hidden) as f64).sqrt();
    votes.fold([0.0; 2], |[x, y], (axis, feedback)| {
        let weight = scale * (value(feedback) - axis.mean);
        [x + weight * axis.loading[0], y + weight * axis.loading[1]]
    })
}
