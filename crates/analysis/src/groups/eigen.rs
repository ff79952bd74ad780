//! The leading eigenvector of XᵀX by the Lanczos method, which only ever multiplies by X.

use rand::RngExt;

use super::matrix::Centred;
use super::seeded;

/// Bounds the time and the memory. Real votes converge in a few dozen steps.
const MAX_STEPS: usize = 100;
/// A vector shorter than this is rounding noise. Votes are whole numbers, so any real variance is far larger.
const NOISE: f64 = 1e-9;

pub(super) struct Eigenpair {
    pub value: f64,
    /// Of length one; all zeros when no variance is left.
    pub vector: Vec<f64>,
}

/// The largest eigenvalue and its vector, at right angles to the vectors in `known`. It stops once
/// the residual is under `tolerance` times the eigenvalue.
pub(super) fn leading(matrix: &Centred, known: &[&[f64]], tolerance: f64) -> Eigenpair {
    // A start of its own for each component: where two eigenvalues are equal, the first start has
    // nothing left in the direction of the second.
    let mut random = seeded(known.len());
    let mut next: Vec<f64> = (0..matrix.columns()).map(|_| random.random_range(-1.0..1.0)).collect();
    let mut length = orthogonalise(&mut next, known, &[]);
    let mut basis: Vec<Vec<f64>> = Vec::new();
    let mut reduced = Tridiagonal::default();
    let mut best = Eigenpair { value: 0.0, vector: Vec::new() };

    while length > NOISE && basis.len() < MAX_STEPS {
        let direction: Vec<f64> = next.iter().map(|part| part / length).collect();
        next = matrix.scatter(&direction);
        reduced.grow(length, dot(&next, &direction));
        basis.push(direction);
        length = orthogonalise(&mut next, known, &basis);
        best = reduced.leading();
        if length * best.vector.last().map_or(0.0, |last| last.abs()) <= tolerance * best.value {
            break;
        }
    }

    let mut vector = vec![0.0; matrix.columns()];
    if best.value <= NOISE {
        return Eigenpair { value: 0.0, vector };
    }
    for (direction, &weight) in basis.iter().zip(&best.vector) {
        add_scaled(&mut vector, weight, direction);
    }
    Eigenpair { value: best.value, vector }
}

/// Removes from `vector` its parts along the given unit vectors, and returns the length that is left.
fn orthogonalise(vector: &mut [f64], known: &[&[f64]], basis: &[Vec<f64>]) -> f64 {
    // Twice, because one pass leaves rounding errors that the next step would magnify.
    for _ in 0..2 {
        for other in known.iter().copied().chain(basis.iter().map(Vec::as_slice)) {
            add_scaled(vector, -dot(vector, other), other);
        }
    }
    dot(vector, vector).sqrt()
}

fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

fn add_scaled(target: &mut [f64], scale: f64, other: &[f64]) {
    target.iter_mut().zip(other).for_each(|(target, other)| *target += scale * other);
}

/// XᵀX in the Lanczos basis: a symmetric matrix T with one band beside its diagonal.
#[derive(Default)]
struct Tridiagonal {
    diagonal: Vec<f64>,
    /// `band[i]` joins rows `i - 1` and `i`; `band[0]` is zero.
    band: Vec<f64>,
}

impl Tridiagonal {
    fn grow(&mut self, band: f64, diagonal: f64) {
        self.band.push(if self.diagonal.is_empty() { 0.0 } else { band });
        self.diagonal.push(diagonal);
    }

    /// Bisects for the least shift at which shift·I − T is positive definite, which is the largest
    /// eigenvalue. Solving with that nearly singular matrix then gives the eigenvector.
    fn leading(&self) -> Eigenpair {
        let magnitude: f64 = self.diagonal.iter().chain(&self.band).map(|entry| entry.abs()).sum();
        let (mut below, mut above) = (0.0, 2.0 * magnitude + NOISE);
        let mut pivots = self.pivots(above).unwrap_or_default();
        for _ in 0..f64::MANTISSA_DIGITS {
            let shift = f64::midpoint(below, above);
            match self.pivots(shift) {
                Some(found) => (above, pivots) = (shift, found),
                None => below = shift,
            }
        }
        // The band is positive, so the eigenvector has one sign and is not at right angles to this.
        let mut vector = vec![1.0; pivots.len()];
        for _ in 0..2 {
            self.solve(&pivots, &mut vector);
            let length = dot(&vector, &vector).sqrt();
            vector.iter_mut().for_each(|part| *part /= length);
        }
        Eigenpair { value: above, vector }
    }

    /// The pivots of shift·I − T, if all are positive.
    fn pivots(&self, shift: f64) -> Option<Vec<f64>> {
        let mut pivot = 1.0;
        let step = |(diagonal, band): (&f64, &f64)| {
            pivot = shift - diagonal - band * band / pivot;
            (pivot > 0.0).then_some(pivot)
        };
        self.diagonal.iter().zip(&self.band).map(step).collect()
    }

    /// Solves (shift·I − T)·x = `vector` in place, given that matrix's pivots.
    fn solve(&self, pivots: &[f64], vector: &mut [f64]) {
        for i in 1..vector.len() {
            vector[i] += self.band[i] / pivots[i - 1] * vector[i - 1];
        }
        let mut carried = 0.0;
        for i in (0..vector.len()).rev() {
            vector[i] = (vector[i] + carried) / pivots[i];
            carried = self.band[i] * vector[i];
        }
    }
}
