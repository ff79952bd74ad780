//! The encoder of BERT, DistilBERT and RoBERTa: token ids in, one vector per token out.

use rten_simd::SimdUnaryOp;
use rten_vecmath::Gelu;
use serde::Deserialize;

use super::{
    Adapter, ModelError,
    attention::{LANES, attend},
    layers::{LayerNorm, Linear, Scratch, Table},
    weights::Weights,
};
use crate::vectors::add;

/// What is needed of the model's `config.json`.
#[derive(Deserialize)]
pub(super) struct Config {
    model_type: String,
    #[serde(alias = "activation")]
    hidden_act: String,
    #[serde(alias = "dim")]
    hidden_size: usize,
    #[serde(alias = "hidden_dim")]
    intermediate_size: usize,
    #[serde(alias = "n_heads")]
    num_attention_heads: usize,
    #[serde(alias = "n_layers")]
    num_hidden_layers: usize,
    #[serde(default = "usual_epsilon")]
    layer_norm_eps: f32,
    /// What a classifier's outputs mean, by their numbers.
    #[serde(default)]
    pub id2label: std::collections::BTreeMap<usize, String>,
}

fn usual_epsilon() -> f32 {
    1e-12
}

pub(super) struct Encoder {
    pub width: usize,
    head_width: usize,
    words: Table,
    /// With the vector of the first segment added, since every text is one segment.
    positions: Vec<f32>,
    norm: LayerNorm,
    blocks: Vec<Block>,
}

struct Block {
    project: Linear,
    mix: Linear,
    mix_norm: LayerNorm,
    expand: Linear,
    contract: Linear,
    contract_norm: LayerNorm,
}

impl Encoder {
    pub fn new(config: &Config, weights: &Weights) -> Result<Self, ModelError> {
        let width = config.hidden_size;
        let head_width = width.checked_div(config.num_attention_heads).unwrap_or(0);
        if !["bert", "distilbert", "roberta"].contains(&config.model_type.as_str())
            || config.hidden_act != "gelu"
        {
            return Err(ModelError::Unsupported(format!(
                "it is {} with {}",
                config.model_type, config.hidden_act
            )));
        }
        if head_width == 0 || !head_width.is_multiple_of(LANES) || !width.is_multiple_of(head_width) {
            return Err(ModelError::Unsupported(format!("its heads are not a multiple of {LANES} wide")));
        }
        let table = |kind| weights.rows(&format!("embeddings.{kind}_embeddings.weight"), width);
        let mut positions = table("position")?;
        let segments =
            if config.model_type == "distilbert" { vec![0.0; width] } else { table("token_type")? };
        if config.model_type == "roberta" {
            // Its positions are counted from 2.
            positions.drain(..positions.len().min(2 * width));
        }
        positions.chunks_exact_mut(width).for_each(|position| add(position, &segments, 1.0));
        let blocks = (0..config.num_hidden_layers).map(|layer| Block::new(config, weights, layer));
        Ok(Self {
            width,
            head_width,
            words: Table::new(&table("word")?, width, 127.0),
            positions,
            norm: LayerNorm::new(weights, "embeddings", width, config.layer_norm_eps)?,
            blocks: blocks.collect::<Result<_, _>>()?,
        })
    }

    pub fn max_tokens(&self) -> usize {
        self.positions.len() / self.width
    }

    /// What `read` makes of each text, given a row of `width` numbers for each of its tokens.
    pub fn encode<T>(
        &self,
        texts: &[Vec<u32>],
        adapter: Option<&Adapter>,
        read: impl Fn(&[f32]) -> T,
    ) -> Result<Vec<T>, ModelError> {
        let width = self.width;
        let mut state = self.look_up(texts)?;
        let mut scratch = Scratch::default();
        let (mut projected, mut expanded, mut change) = (Vec::new(), Vec::new(), Vec::new());
        let mut attended = vec![0.0; state.len()];
        for (depth, block) in self.blocks.iter().enumerate() {
            let corrections = adapter.and_then(|adapter| adapter.0.get(depth));
            let mut apply = |place: usize, layer: &Linear, input: &[f32], output: &mut Vec<f32>| {
                layer.apply(input, output, &mut scratch)?;
                corrections.iter().for_each(|corrections| corrections[place].correct(input, output));
                Ok::<_, ModelError>(())
            };
            apply(0, &block.project, &state, &mut projected)?;
            for span in spans(texts, width) {
                attend(&projected[3 * span.start..3 * span.end], &mut attended[span], width, self.head_width);
            }
            apply(1, &block.mix, &attended, &mut change)?;
            add(&mut state, &change, 1.0);
            block.mix_norm.apply(&mut state);

            apply(2, &block.expand, &state, &mut expanded)?;
            Gelu {}.map_mut(&mut expanded);
            apply(3, &block.contract, &expanded, &mut change)?;
            add(&mut state, &change, 1.0);
            block.contract_norm.apply(&mut state);
        }
        Ok(spans(texts, width).map(|span| read(&state[span])).collect())
    }

    fn look_up(&self, texts: &[Vec<u32>]) -> Result<Vec<f32>, ModelError> {
        let mut state = Vec::new();
        for (&token, position) in
            texts.iter().flat_map(|text| text.iter().zip(self.positions.chunks_exact(self.width)))
        {
            let word = self.words.row(token as usize);
            let word =
                word.ok_or_else(|| ModelError::Failed("its tokenizer belongs to another model".into()))?;
            state.extend(word.zip(position).map(|(word, position)| word + position));
        }
        self.norm.apply(&mut state);
        Ok(state)
    }
}

/// Where each text's tokens lie among a batch's activations.
fn spans(texts: &[Vec<u32>], width: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    texts.iter().scan(0, move |end, text| {
        let start = std::mem::replace(end, *end + text.len() * width);
        Some(start..*end)
    })
}

impl Block {
    fn new(config: &Config, weights: &Weights, layer: usize) -> Result<Self, ModelError> {
        let (width, inner) = (config.hidden_size, config.intermediate_size);
        let name = |part: &str| format!("encoder.layer.{layer}.{part}");
        let norm = |part| LayerNorm::new(weights, &name(part), width, config.layer_norm_eps);
        let projections = ["query", "key", "value"].map(|part| name(&format!("attention.self.{part}")));
        Ok(Self {
            project: Linear::new(weights, &projections, width, width)?,
            mix: Linear::new(weights, &[name("attention.output.dense")], width, width)?,
            mix_norm: norm("attention.output")?,
            expand: Linear::new(weights, &[name("intermediate.dense")], width, inner)?,
            contract: Linear::new(weights, &[name("output.dense")], inner, width)?,
            contract_norm: norm("output")?,
        })
    }
}
