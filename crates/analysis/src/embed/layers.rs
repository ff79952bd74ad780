//! The parts that an encoder is made of. Activations are one row per token.

use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix, QuantParams};
use rten_simd::{Isa, SimdOp};
use rten_tensor::Matrix;
use rten_vecmath::{MinMax, Normalize, NormalizeOptions, Sum, SumSquareSub};

use super::{ModelError, weights::Weights};
use crate::vectors::{dot, quantise};

type Int8Gemm = GemmExecutor<u8, i8, i32>;

/// Rows of eight-bit numbers, each with the value of its step.
pub(super) struct Table {
    width: usize,
    levels: Vec<i8>,
    steps: Vec<f32>,
}

impl Table {
    pub fn new(values: &[f32], width: usize, top: f32) -> Self {
        let mut levels = vec![0; values.len()];
        let rows = values.chunks_exact(width).zip(levels.chunks_exact_mut(width));
        let steps = rows.map(|(row, levels)| quantise(row, top, levels)).collect();
        Self { width, levels, steps }
    }

    pub fn row(&self, at: usize) -> Option<impl Iterator<Item = f32>> {
        let step = *self.steps.get(at)?;
        Some(self.levels[at * self.width..][..self.width].iter().map(move |&level| f32::from(level) * step))
    }
}

/// A matrix product with a bias, in eight-bit arithmetic.
pub(super) struct Linear {
    inputs: usize,
    matrix: PackedBMatrix<i8>,
    steps: Vec<f32>,
    bias: Vec<f32>,
}

impl Linear {
    /// Layers that read the same input are computed as one, with their outputs side by side.
    pub fn new(
        weights: &Weights,
        layers: &[String],
        inputs: usize,
        outputs: usize,
    ) -> Result<Self, ModelError> {
        let (mut values, mut bias) = (Vec::new(), Vec::new());
        for layer in layers {
            values.extend(weights.linear(layer, inputs, outputs)?);
            bias.extend(weights.exactly(&format!("{layer}.bias"), outputs)?);
        }
        // AVX2 adds two products in sixteen bits, which weights beyond ±64 could overflow.
        let Table { levels, steps, .. } = Table::new(&values, inputs, 64.0);
        let matrix = Matrix::from_data([bias.len(), inputs], levels.as_slice());
        Ok(Self { inputs, matrix: Int8Gemm::new().prepack_b(matrix.transposed()), steps, bias })
    }

    pub fn apply(
        &self,
        input: &[f32],
        output: &mut Vec<f32>,
        scratch: &mut Scratch,
    ) -> Result<(), ModelError> {
        let (tokens, outputs) = (input.len() / self.inputs, self.bias.len());
        scratch.round(input, self.inputs);
        let Scratch { gemm, levels, zeros, steps, sums } = scratch;
        let sums = first(sums, tokens * outputs);
        let rows = GemmInputA::Unpacked(Matrix::from_data([tokens, self.inputs], levels.as_slice()));
        let options = GemmOptions { a_quant: Some(QuantParams { zero_point: zeros }), ..Default::default() };
        let product = gemm.gemm(sums, rows, GemmInputB::Packed(&self.matrix), options);
        product.map_err(|error| ModelError::Failed(error.to_string()))?;
        output.resize(sums.len(), 0.0);
        widely(
            #[inline(always)]
            || {
                for ((row, sums), step) in
                    output.chunks_exact_mut(outputs).zip(sums.chunks_exact(outputs)).zip(steps)
                {
                    for ((value, &sum), (scale, bias)) in
                        row.iter_mut().zip(sums).zip(self.steps.iter().zip(&self.bias))
                    {
                        *value = sum as f32 * *step * scale + bias;
                    }
                }
            },
        );
        Ok(())
    }
}

/// The same at full precision, for a classifier's last layers.
pub(super) struct Dense {
    rows: Vec<f32>,
    bias: Vec<f32>,
}

impl Dense {
    pub fn new(weights: &Weights, layer: &str, inputs: usize, outputs: usize) -> Result<Self, ModelError> {
        let bias = weights.exactly(&format!("{layer}.bias"), outputs)?;
        Ok(Self { rows: weights.linear(layer, inputs, outputs)?, bias })
    }

    pub fn apply(&self, input: &[f32]) -> Vec<f32> {
        self.rows
            .chunks_exact(input.len())
            .zip(&self.bias)
            .map(|(row, bias)| dot(row, input) + bias)
            .collect()
    }
}

/// Buffers that the layers of one batch share.
#[derive(Default)]
pub(super) struct Scratch {
    gemm: Int8Gemm,

    levels: Vec<u8>,
    zeros: Vec<u8>,
    steps: Vec<f32>,
    sums: Vec<i32>,
}

impl Scratch {
    /// Rounds each row to the 256 levels between its own least and greatest value.
    fn round(&mut self, input: &[f32], width: usize) {
        /// Adding this leaves a small number's nearest whole value in the low bits of the sum.
        const ROUNDER: f32 = 12_582_912.0;
        self.levels.resize(input.len(), 0);
        self.zeros.clear();
        self.steps.clear();
        for (row, levels) in input.chunks_exact(width).zip(self.levels.chunks_exact_mut(width)) {
            let (least, most) = MinMax::new(row).dispatch();
            // One level is kept spare, because the zero is rounded too.
            let step = ((most.max(0.0) - least.min(0.0)) / 254.0).max(1e-12);
            let zero = (-least / step).ceil() as u8;
            let (scale, offset) = (step.recip(), ROUNDER + f32::from(zero));
            widely(
                #[inline(always)]
                || {
                    for (level, value) in levels.iter_mut().zip(row) {
                        *level = (value * scale + offset).to_bits() as u8;
                    }
                },
            );
            self.zeros.push(zero);
            self.steps.push(step);
        }
    }
}

fn first(buffer: &mut Vec<i32>, length: usize) -> &mut [i32] {
    buffer.resize(length.max(buffer.len()), 0);
    &mut buffer[..length]
}

pub(super) struct LayerNorm {
    scale: Vec<f32>,
    bias: Vec<f32>,
    epsilon: f32,
}

impl LayerNorm {
    pub fn new(weights: &Weights, layer: &str, width: usize, epsilon: f32) -> Result<Self, ModelError> {
        let part = |part| weights.exactly(&format!("{layer}.LayerNorm.{part}"), width);
        Ok(Self { scale: part("weight")?, bias: part("bias")?, epsilon })
    }

    pub fn apply(&self, rows: &mut [f32]) {
        let width = self.scale.len();
        for row in rows.chunks_exact_mut(width) {
            let mean = Sum::new(row).dispatch() / width as f32;
            let variance = SumSquareSub::new(row, mean).dispatch() / width as f32;
            let options = NormalizeOptions {
                pre_scale_bias: mean,
                scale: (variance + self.epsilon).sqrt().recip(),
                element_scale: Some(&self.scale),
                bias: 0.0,
                element_bias: Some(&self.bias),
            };
            Normalize::new_mut(row, options).dispatch();
        }
    }
}

/// Runs plain loops with the widest vector instructions of this processor, if they are inlined.
pub(super) fn widely(work: impl FnOnce()) {
    struct Inlined<F>(F);

    impl<F: FnOnce()> SimdOp for Inlined<F> {
        type Output = ();

        #[inline(always)]
        fn eval<I: Isa>(self, _: I) {
            (self.0)();
        }
    }
    Inlined(work).dispatch();
}
