//! Reads a model's tensors, by their PyTorch names, from a safetensors or an ONNX file.

use std::{
    collections::HashMap,
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
};

use rten_onnx::onnx::{DataType, GraphProto, ModelProto, TensorProto};
use serde::Deserialize;

use super::ModelError;

pub(super) enum Weights {
    Safetensors { path: PathBuf, start: u64, entries: HashMap<String, serde_json::Value> },
    Onnx(GraphProto),
}

#[derive(Deserialize)]
struct Entry {
    dtype: String,
    data_offsets: [u64; 2],
}

impl Weights {
    pub fn open(path: &Path) -> Result<Self, ModelError> {
        let read = || -> Result<Self, Box<dyn std::error::Error>> {
            let mut file = File::open(path)?;
            if path.extension().is_some_and(|extension| extension == "onnx") {
                return Ok(Self::Onnx(ModelProto::parse_file(file)?.graph.ok_or("it holds no graph")?));
            }
            let mut length = [0; 8];
            file.read_exact(&mut length)?;
            let length = u64::from_le_bytes(length);
            let entries = serde_json::from_reader(io::BufReader::new(file.take(length)))?;
            Ok(Self::Safetensors { path: path.to_owned(), start: length.saturating_add(8), entries })
        };
        read().map_err(|error| ModelError::unreadable(path, error))
    }

    /// A tensor that must be a whole number of rows of `width`.
    pub fn rows(&self, name: &str, width: usize) -> Result<Vec<f32>, ModelError> {
        let values = match self {
            Self::Onnx(graph) => dequantised(graph, name),
            Self::Safetensors { path, start, entries } => {
                let entry =
                    ["", "bert.", "roberta."].iter().find_map(|stem| entries.get(&format!("{stem}{name}")));
                let entry = entry.or_else(|| entries.get(&distilled(name)));
                let entry = entry.and_then(|entry| Entry::deserialize(entry).ok());
                let floats = entry.filter(|entry| entry.dtype == "F32").map(|entry| {
                    read_floats(path, entry.data_offsets.map(|offset| offset.saturating_add(*start)))
                });
                floats.transpose().map_err(|error| ModelError::unreadable(path, error))?
            }
        };
        let values = values.filter(|values| !values.is_empty() && values.len().is_multiple_of(width));
        values.ok_or_else(|| missing(name))
    }

    /// A tensor of exactly `length` numbers.
    pub fn exactly(&self, name: &str, length: usize) -> Result<Vec<f32>, ModelError> {
        Some(self.rows(name, length)?).filter(|values| values.len() == length).ok_or_else(|| missing(name))
    }

    /// The matrix of a linear layer: a row of `inputs` numbers per output.
    pub fn linear(&self, layer: &str, inputs: usize, outputs: usize) -> Result<Vec<f32>, ModelError> {
        let Self::Onnx(graph) = self else {
            return self.exactly(&format!("{layer}.weight"), inputs * outputs);
        };
        // An export transposes these matrices and numbers them, but its nodes keep the layers' names.
        let wanted = format!("/{}/MatMul", layer.replace('.', "/").replace("layer/", "layer."));
        let product = graph.node.iter().find(|node| {
            matches!(node.op_type.as_deref(), Some("MatMul" | "MatMulInteger"))
                && node.name.as_deref().is_some_and(|name| name.contains(&wanted))
        });
        let name = product.and_then(|node| node.input.get(1)).ok_or_else(|| missing(layer))?;
        let values = self.exactly(name.trim_end_matches("_quantized"), inputs * outputs)?;
        Ok((0..outputs).flat_map(|output| values[output..].iter().step_by(outputs).copied()).collect())
    }
}

/// DistilBERT's name for one of BERT's tensors.
fn distilled(name: &str) -> String {
    const PARTS: [(&str, &str); 9] = [
        ("encoder.", "transformer."),
        ("self.query", "q_lin"),
        ("self.key", "k_lin"),
        ("self.value", "v_lin"),
        ("attention.output.dense", "attention.out_lin"),
        ("attention.output.LayerNorm", "sa_layer_norm"),
        ("intermediate.dense", "ffn.lin1"),
        ("output.dense", "ffn.lin2"),
        ("output.LayerNorm", "output_layer_norm"),
    ];
    PARTS.iter().fold(format!("distilbert.{name}"), |name, (theirs, its)| name.replace(theirs, its))
}

fn missing(name: &str) -> ModelError {
    ModelError::Unsupported(format!("it has no tensor `{name}` of the expected size and type"))
}

fn read_floats(path: &Path, [start, end]: [u64; 2]) -> io::Result<Vec<f32>> {
    let mut file = File::open(path)?;
    if start > end || end > file.metadata()?.len() {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    file.seek(SeekFrom::Start(start))?;
    let mut values = vec![0.0; (end - start) as usize / 4];
    let mut buffer = vec![0; 1 << 16];
    for part in values.chunks_mut(buffer.len() / 4) {
        file.read_exact(&mut buffer[..part.len() * 4])?;
        part.iter_mut().zip(floats(&buffer)).for_each(|(value, read)| *value = read);
    }
    Ok(values)
}

fn floats(bytes: &[u8]) -> impl Iterator<Item = f32> {
    bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes)
}

/// A quantised tensor has one scale and zero point, or one of each per column.
fn dequantised(graph: &GraphProto, name: &str) -> Option<Vec<f32>> {
    let find = |suffix: &str| {
        let name = Some(format!("{name}{suffix}"));
        graph.initializer.iter().find(|tensor| tensor.name == name).and_then(numbers)
    };
    find("").or_else(|| {
        let (levels, scales, zeros) = (find("_quantized")?, find("_scale")?, find("_zero_point")?);
        let steps = scales.iter().cycle().zip(zeros.iter().cycle());
        Some(levels.iter().zip(steps).map(|(level, (scale, zero))| (level - zero) * scale).collect())
    })
}

fn numbers(tensor: &TensorProto) -> Option<Vec<f32>> {
    let Some(bytes) = tensor.raw_data.as_ref().map(|bytes| bytes.borrow()) else {
        return Some(
            tensor.int32_data.iter().map(|&whole| whole as f32).chain(tensor.float_data.clone()).collect(),
        );
    };
    match tensor.data_type? {
        DataType::FLOAT => Some(floats(&bytes).collect()),
        DataType::UINT8 => Some(bytes.iter().copied().map(f32::from).collect()),
        DataType::INT8 => Some(bytes.iter().map(|byte| f32::from(byte.cast_signed())).collect()),
        _ => None,
    }
}
