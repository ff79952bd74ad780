//! Ridge regression for many outputs at once. It is solved by conjugate gradients, so its cost grows with the number of
//! checks and not with their cube.

use std::collections::HashMap;

use crate::vectors::{Vectors, add};

/// The ridge keeps the problem well conditioned, and more steps change no decision.
const STEPS: usize = 14;

/// A row for each response.
pub(crate) struct Features {
    pub dense: Vectors,
    pub sparse: Vec<Vec<(u32, f32)>>,
}

pub(crate) struct Ridge {
    outputs: usize,
    /// A row for each output.
    dense: Vectors,
    /// Where the weights of each sparse feature start in `sparse`.
    places: HashMap<u32, usize>,
    sparse: Vec<f32>,
}

impl Ridge {
    /// `targets` has `outputs` numbers for each of `rows`.
    pub fn fit(features: &Features, rows: &[usize], targets: Vec<f32>, outputs: usize, ridge: f32) -> Self {
        let mut places = HashMap::new();
        let mut place = |&(feature, value): &(u32, f32)| {
            let next = places.len() * outputs;
            (*places.entry(feature).or_insert(next), value)
        };
        let sparse: Vec<Vec<_>> =
            rows.iter().map(|&row| features.sparse[row].iter().map(&mut place).collect()).collect();
        let dense = features.dense.select(rows);
        // The weights that give each row this much say in each output.
        let weights = |say: &[f32]| {
            let mut of_sparse = vec![0.0; places.len() * outputs];
            for (row, say) in sparse.iter().zip(say.chunks_exact(outputs)) {
                row.iter().for_each(|&(place, value)| add(&mut of_sparse[place..][..outputs], say, value));
            }
            (dense.weighted_sums(say, outputs), of_sparse)
        };
        let apply = |say: &[f32]| {
            let (of_dense, of_sparse) = weights(say);
            let mut result = dense.similarities(&of_dense);
            for (row, result) in sparse.iter().zip(result.chunks_exact_mut(outputs)) {
                row.iter().for_each(|&(place, value)| add(result, &of_sparse[place..][..outputs], value));
            }
            add(&mut result, say, ridge);
            result
        };
        let (dense, sparse) = weights(&solve(apply, targets, outputs));
        Self { outputs, dense, places, sparse }
    }

    pub fn predict(&self, features: &Features, rows: &[usize]) -> Vec<f32> {
        let mut all = Vec::with_capacity(rows.len() * self.outputs);
        rows.chunks(2_048).for_each(|rows| all.extend(features.dense.select(rows).similarities(&self.dense)));
        for (&row, result) in rows.iter().zip(all.chunks_exact_mut(self.outputs)) {
            for (place, value) in
                features.sparse[row].iter().filter_map(|one| Some((*self.places.get(&one.0)?, one.1)))
            {
                add(result, &self.sparse[place..][..self.outputs], value);
            }
        }
        all
    }
}

/// What `apply` turns into `targets`, for each column by itself.
fn solve(apply: impl Fn(&[f32]) -> Vec<f32>, targets: Vec<f32>, columns: usize) -> Vec<f32> {
    let dots = |a: &[f32], b: &[f32]| {
        let mut sums = vec![1e-20; columns];
        a.iter().zip(b).zip((0..columns).cycle()).for_each(|((a, b), column)| sums[column] += a * b);
        sums
    };
    let (mut solution, mut direction, mut rest) = (vec![0.0; targets.len()], targets.clone(), targets);
    let mut sizes = dots(&rest, &rest);
    for _ in 0..STEPS {
        let turned = apply(&direction);
        let curvatures = dots(&direction, &turned);
        for (at, column) in (0..solution.len()).zip((0..columns).cycle()) {
            let step = sizes[column] / curvatures[column];
            solution[at] += step * direction[at];
            rest[at] -= step * turned[at];
        }
        let before = std::mem::replace(&mut sizes, dots(&rest, &rest));
        for (at, column) in (0..solution.len()).zip((0..columns).cycle()) {
            direction[at] = rest[at] + sizes[column] / before[column] * direction[at];
        }
    }
    solution
}
