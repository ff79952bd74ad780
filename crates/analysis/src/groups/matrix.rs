//! The sparse matrix of votes: a row per person, a column per visible statement.
//!
//! An unseen cell takes its column's mean, so it is zero once centred and is never stored. A hidden
//! statement is a column of zeros, so only the number of them is kept.

use std::cmp::Reverse;

use super::statistics::seen;
use super::{Counts, Feedback};

/// With fewer people than this over the bar, the most active of the others join them.
const TOP_UP_TO: usize = 15;

#[derive(Clone, Copy, Debug)]
pub(super) struct Cell {
    pub column: u32,
    pub feedback: Feedback,
}

pub(super) struct Matrix {
    cells: Vec<Cell>,
    /// Row `r` is `cells[starts[r]..starts[r + 1]]`.
    starts: Vec<usize>,
    /// Votes per row, counting those on statements that have since been hidden.
    activity: Vec<usize>,
    /// Everyone's votes, per column.
    pub totals: Vec<Counts>,
    pub hidden: usize,
}

impl Matrix {
    pub fn new(visible: usize, hidden: usize) -> Self {
        let totals = vec![Counts::default(); visible];
        Self { cells: Vec::new(), starts: vec![0], activity: Vec::new(), totals, hidden }
    }

    /// Adds a person. Cells past the last column are votes on hidden statements.
    pub fn push_row(&mut self, cells: &[Cell]) {
        for cell in cells {
            if let Some(total) = self.totals.get_mut(cell.column as usize) {
                *total = total.moved(None, Some(cell.feedback));
                self.cells.push(*cell);
            }
        }
        self.starts.push(self.cells.len());
        self.activity.push(cells.len());
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn row(&self, row: usize) -> &[Cell] {
        &self.cells[self.starts[row]..self.starts[row + 1]]
    }

    pub fn means(&self) -> Vec<f64> {
        let mean = |&total: &Counts| (total.agree - total.disagree) as f64 / seen(total).max(1.0);
        self.totals.iter().map(mean).collect()
    }

    /// The people who have voted enough to be grouped, in row order.
    pub fn rows_to_group(&self) -> Vec<usize> {
        let bar = votes_to_be_grouped(self.totals.len());
        let mut rows: Vec<usize> =
            (0..self.activity.len()).filter(|&row| !self.row(row).is_empty()).collect();
        rows.sort_by_key(|&row| Reverse(self.activity[row]));
        let over_the_bar = rows.partition_point(|&row| self.activity[row] >= bar);
        rows.truncate(over_the_bar.max(TOP_UP_TO));
        rows.sort_unstable();
        rows
    }

    /// The matrix with `feedback` in its cells, in order, and its columns centred.
    pub fn centred(&self, feedback: impl Iterator<Item = Feedback>) -> Centred<'_> {
        let means = self.means();
        let centre = |(cell, feedback): (&Cell, Feedback)| value(feedback) - means[cell.column as usize];
        Centred { matrix: self, values: self.cells.iter().zip(feedback).map(centre).collect() }
    }
}

/// A centred matrix X with the pattern of a [`Matrix`].
pub(super) struct Centred<'a> {
    matrix: &'a Matrix,
    values: Vec<f64>,
}

impl Centred<'_> {
    pub fn columns(&self) -> usize {
        self.matrix.totals.len()
    }

    /// XᵀX·`vector`, in one pass over the votes.
    pub fn scatter(&self, vector: &[f64]) -> Vec<f64> {
        let mut product = vec![0.0; vector.len()];
        for bounds in self.matrix.starts.windows(2) {
            let row = bounds[0]..bounds[1];
            let row = self.matrix.cells[row.clone()].iter().zip(&self.values[row]);
            let score: f64 = row.clone().map(|(cell, value)| value * vector[cell.column as usize]).sum();
            for (cell, value) in row {
                product[cell.column as usize] += value * score;
            }
        }
        product
    }
}

pub(super) fn votes_to_be_grouped(visible_statements: usize) -> usize {
    visible_statements.min(7)
}

pub(super) fn value(feedback: Feedback) -> f64 {
    match feedback {
        Feedback::Agree => 1.0,
        Feedback::Pass => 0.0,
        Feedback::Disagree => -1.0,
    }
}
