//! A small correction to each of the encoder's matrices (LoRA), which makes it serve another task.

use super::layers::widely;
use crate::vectors::{add, dot};

/// For each block, the corrections to its four matrices in the order in which they are applied.
pub struct Adapter(pub(super) Vec<[LowRank; 4]>);

/// The product of two flat matrices with the same few rows.
pub(super) struct LowRank {
    down: Matrix,
    up: Matrix,
}

pub struct Matrix {
    pub width: usize,
    pub values: Vec<f32>,
}

impl Matrix {
    /// Takes one from the front of `bytes`: rows and width as `u16`, the step as `f32`, and an `i8` for each number.
    pub fn take(bytes: &mut &[u8]) -> Option<Self> {
        let &[r0, r1, w0, w1, ref step @ ..] = bytes.split_off(..8)? else { return None };
        let [rows, width] = [[r0, r1], [w0, w1]].map(|size| usize::from(u16::from_le_bytes(size)));
        let step = f32::from_le_bytes(step.try_into().ok()?);
        let levels = bytes.split_off(..rows * width)?.iter();
        Some(Self { width, values: levels.map(|level| f32::from(level.cast_signed()) * step).collect() })
    }

    pub fn rows(&self) -> impl Iterator<Item = &[f32]> {
        self.values.chunks_exact(self.width)
    }
}

impl Adapter {
    /// Takes all of `bytes`.
    pub fn read(mut bytes: &[u8]) -> Option<Self> {
        let mut blocks = Vec::new();
        while !bytes.is_empty() {
            let mut next =
                || Some(LowRank { down: Matrix::take(&mut bytes)?, up: Matrix::take(&mut bytes)? });
            blocks.push([next()?, next()?, next()?, next()?]);
        }
        Some(Self(blocks))
    }
}

impl LowRank {
    /// Adds to `output`, which is what the uncorrected matrix made of `input`.
    pub fn correct(&self, input: &[f32], output: &mut [f32]) {
        let tokens = input.chunks_exact(self.down.width).zip(output.chunks_exact_mut(self.up.width));
        widely(
            #[inline(always)]
            || {
                for (input, output) in tokens {
                    self.down
                        .rows()
                        .zip(self.up.rows())
                        .for_each(|(down, up)| add(output, up, dot(down, input)));
                }
            },
        );
    }
}
