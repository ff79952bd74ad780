//! Self-attention within one text. Its matrices are too small to repay a general matrix kernel.

use rten_simd::SimdOp;
use rten_vecmath::Softmax;

use super::layers::widely;

/// Numbers computed side by side. A head's width must be a multiple of it.
pub(super) const LANES: usize = 16;

/// Each row of `projected` is a token's query, key and value, `width` numbers each.
pub(super) fn attend(projected: &[f32], output: &mut [f32], width: usize, head_width: usize) {
    let tokens = output.len() / width;
    let padded = tokens.next_multiple_of(LANES);
    let scale = (head_width as f32).sqrt().recip();
    let mut keys = vec![0.0; head_width * padded];
    let mut scores = vec![0.0; tokens * padded];
    for head in (0..width).step_by(head_width) {
        for (token, row) in projected.chunks_exact(3 * width).enumerate() {
            let column = keys[token..].iter_mut().step_by(padded);
            column.zip(&row[width + head..][..head_width]).for_each(|(key, value)| *key = value * scale);
        }
        let queries = projected.chunks_exact(3 * width).map(|row| &row[head..][..head_width]);
        multiply(queries.zip(scores.chunks_exact_mut(padded)), &keys, padded);
        for row in scores.chunks_exact_mut(padded) {
            // The padding takes part with no weight, which is quicker than a row of odd length.
            row[tokens..].fill(f32::MIN);
            Softmax::new_mut(row).dispatch();
        }
        let shares = scores.chunks_exact(padded).map(|row| &row[..tokens]);
        let mixed = output.chunks_exact_mut(width).map(|row| &mut row[head..][..head_width]);
        multiply(shares.zip(mixed), &projected[2 * width + head..], 3 * width);
    }
}

/// For each pair, writes the sum of `matrix`'s rows, which start `stride` apart, weighted by the first.
fn multiply<'a>(pairs: impl Iterator<Item = (&'a [f32], &'a mut [f32])>, matrix: &[f32], stride: usize) {
    widely(
        #[inline(always)]
        || {
            for (weights, product) in pairs {
                for (block, product) in product.as_chunks_mut::<LANES>().0.iter_mut().enumerate() {
                    let mut sums = [0.0; LANES];
                    for (row, weight) in weights.iter().enumerate() {
                        let values = &matrix[row * stride + block * LANES..][..LANES];
                        for lane in 0..LANES {
                            sums[lane] += weight * values[lane];
                        }
                    }
                    *product = sums;
                }
            }
        },
    );
}
