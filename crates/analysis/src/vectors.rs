//! Rows of numbers that stand for texts, and the arithmetic on them.

use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions};
use rten_tensor::{Matrix, MatrixLayout};

/// One unit vector per text. A text that says nothing measurable has a row of zeros.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Vectors {
    width: usize,
    values: Vec<f32>,
}

impl Vectors {
    pub fn zeros(rows: usize, width: usize) -> Self {
        Self { width, values: vec![0.0; rows * width] }
    }

    /// Reads rows that [`pack`] wrote. `None` when they differ in length.
    pub fn unpack<R: AsRef<[u8]>>(rows: &[R]) -> Option<Self> {
        let width = rows.first().map_or(0, |row| row.as_ref().len());
        let mut vectors = Self::zeros(rows.len(), width);
        for (row, bytes) in vectors.rows_mut().zip(rows) {
            let bytes = Some(bytes.as_ref()).filter(|bytes| bytes.len() == width)?;
            row.iter_mut().zip(bytes).for_each(|(value, byte)| *value = f32::from(byte.cast_signed()));
            normalise(row);
        }
        Some(vectors)
    }

    pub fn len(&self) -> usize {
        self.values.len().checked_div(self.width).unwrap_or(0)
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn row(&self, at: usize) -> &[f32] {
        &self.values[at * self.width..][..self.width]
    }

    pub fn rows(&self) -> impl Iterator<Item = &[f32]> {
        self.values.chunks_exact(self.width.max(1))
    }

    pub(crate) fn row_mut(&mut self, at: usize) -> &mut [f32] {
        &mut self.values[at * self.width..][..self.width]
    }

    pub(crate) fn rows_mut(&mut self) -> impl Iterator<Item = &mut [f32]> {
        self.values.chunks_exact_mut(self.width.max(1))
    }

    pub(crate) fn select(&self, rows: &[usize]) -> Self {
        let mut values = Vec::with_capacity(rows.len() * self.width);
        rows.iter().for_each(|&at| values.extend_from_slice(self.row(at)));
        Self { width: self.width, values }
    }

    /// Takes away what the given rows share, such as the question that they all answer.
    pub(crate) fn centre(&mut self, rows: &[usize]) -> Centre {
        let centre = self.centre_of(rows);
        rows.iter().for_each(|&row| centre.take_from(self.row_mut(row)));
        centre
    }

    pub(crate) fn centre_of(&self, rows: &[usize]) -> Centre {
        let mut mean = vec![0.0; self.width];
        // The mean of a handful is mostly the texts themselves, so only a part of it is taken.
        let share = 1.0 / (rows.len() + 2) as f32;
        rows.iter().for_each(|&row| add(&mut mean, self.row(row), share));
        Centre { mean, of_many: rows.len() > 30 }
    }

    /// The direction of each of `count` groups, given pairs of a row and its group.
    pub(crate) fn centroids(&self, count: usize, members: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let mut centroids = Self::zeros(count, self.width);
        for (row, group) in members {
            add(centroids.row_mut(group), self.row(row), 1.0);
        }
        centroids.rows_mut().for_each(normalise);
        centroids
    }

    /// The cosine of every row with every row of `others`: `others.len()` numbers per row.
    pub(crate) fn similarities(&self, others: &Self) -> Vec<f32> {
        product(self.matrix(), others.matrix().transposed())
    }

    /// `count` sums of the rows, given `count` weights for each row.
    pub(crate) fn weighted_sums(&self, weights: &[f32], count: usize) -> Self {
        let weights = Matrix::from_data([self.len(), count], weights);
        Self { width: self.width, values: product(weights.transposed(), self.matrix()) }
    }

    fn matrix(&self) -> Matrix<'_> {
        Matrix::from_data([self.len(), self.width], self.values.as_slice())
    }
}

/// What a set of vectors shares.
pub(crate) struct Centre {
    pub mean: Vec<f32>,
    of_many: bool,
}

impl Centre {
    /// Vectors of another kind than its own say nothing, and become zeros.
    pub fn taken_from(&self, mut vectors: Vectors, count: usize) -> Vectors {
        if (vectors.len(), vectors.width) != (count, self.mean.len()) {
            return Vectors::zeros(count, self.mean.len());
        }
        vectors.rows_mut().for_each(|row| self.take_from(row));
        vectors
    }

    pub fn take_from(&self, row: &mut [f32]) {
        let mean = &self.mean;
        if row.iter().any(|&value| value != 0.0) {
            // Texts repeat the question more or less, so among many, each loses as much of the mean as it has.
            let along = if self.of_many { dot(row, mean) / dot(mean, mean).max(1e-9) } else { 1.0 };
            add(row, mean, -along);
            normalise(row);
        }
    }
}

fn product(left: Matrix, right: Matrix) -> Vec<f32> {
    let mut products = vec![0.0; left.rows() * right.cols()];
    let (left, right) = (GemmInputA::Unpacked(left), GemmInputB::Unpacked(right));
    let outcome = GemmExecutor::<f32>::new().gemm(&mut products, left, right, GemmOptions::default());
    debug_assert!(outcome.is_ok(), "vectors of different widths were compared");
    products
}

/// A vector's direction in one byte per number: what is stored for a text.
pub fn pack(vector: &[f32]) -> Vec<u8> {
    let mut levels = vec![0; vector.len()];
    quantise(vector, 127.0, &mut levels);
    levels.into_iter().map(i8::cast_unsigned).collect()
}

/// The cosine of two packed vectors.
pub fn packed_cosine(a: &[u8], b: &[u8]) -> f32 {
    packed_dot(a, b) / (packed_dot(a, a) * packed_dot(b, b)).sqrt().max(1.0)
}

pub(crate) fn packed_dot(a: &[u8], b: &[u8]) -> f32 {
    let products = a.iter().zip(b).map(|(a, b)| i32::from(a.cast_signed()) * i32::from(b.cast_signed()));
    products.fold(0, i32::wrapping_add) as f32
}

/// Rounds `values` to whole numbers within ±`top`, and returns what one step is worth.
pub(crate) fn quantise(values: &[f32], top: f32, levels: &mut [i8]) -> f32 {
    let step = values.iter().fold(f32::MIN_POSITIVE, |most, value| value.abs().max(most)) / top;
    levels.iter_mut().zip(values).for_each(|(level, value)| *level = (value / step).round() as i8);
    step
}

pub(crate) fn dot(a: &[f32], b: &[f32]) -> f32 {
    // Separate sums let the compiler use vector instructions, which one running sum forbids.
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<16>(), b.as_chunks::<16>());
    let mut sums = [0.0; 16];
    for (a, b) in a.iter().zip(b) {
        sums = std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    sums.iter().sum::<f32>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f32>()
}

#[inline(always)]
pub(crate) fn add(sum: &mut [f32], vector: &[f32], times: f32) {
    sum.iter_mut().zip(vector).for_each(|(sum, value)| *sum += times * value);
}

/// Scales to length one. What is left of a vector by rounding errors alone becomes zero.
pub(crate) fn normalise(vector: &mut [f32]) {
    let length = dot(vector, vector).sqrt();
    let scale = if length > 1e-4 { length.recip() } else { 0.0 };
    vector.iter_mut().for_each(|value| *value *= scale);
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded())]

        #[test]
        fn packing_keeps_a_vectors_direction(mut vector in prop::collection::vec(-9.0..9.0_f32, 20..400)) {
            let stored = Vectors::unpack(&[pack(&vector)]).unwrap();
            normalise(&mut vector);
            prop_assert!(dot(stored.row(0), &vector) > 0.999);
        }
    }

    #[test]
    fn rows_of_different_widths_are_refused() {
        assert_eq!(Vectors::unpack(&[vec![1, 2], vec![3]]), None);
    }
}
