"""Downloads a SmolLM2 model from Hugging Face, and writes it as GGUF for llama.cpp: convert.py MODEL FILE

llama.cpp's own converter needs PyTorch, and conda-forge does not ship it.
"""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
from huggingface_hub import snapshot_download


def tensors(path: Path) -> Iterator[tuple[str, Any]]:
    """Each tensor of a safetensors file in bfloat16, as 16-bit words, since numpy has no such type."""
    content = np.memmap(path, mode="r")
    start = 8 + int.from_bytes(content[:8].tobytes(), "little")
    for name, entry in json.loads(content[8:start].tobytes()).items():
        if name != "__metadata__":
            assert entry["dtype"] == "BF16", name
            first, end = entry["data_offsets"]
            yield name, content[start + first : start + end].view(np.uint16).reshape(entry["shape"])


def add_shape(writer: Any, config: dict[str, Any]) -> None:
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])


def add_vocabulary(writer: Any, tokenizer: dict[str, Any]) -> None:
    vocabulary, merges = tokenizer["model"]["vocab"], tokenizer["model"]["merges"]
    tokens = sorted(vocabulary, key=vocabulary.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    writer.add_token_merges([merge if isinstance(merge, str) else " ".join(merge) for merge in merges])
    writer.add_add_bos_token(False)


def add_weights(writer: Any, config: dict[str, Any], path: Path) -> None:
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head = config["hidden_size"] // config["num_attention_heads"]
    for name, words in tensors(path):
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            # Hugging Face rotates the two halves of a head against each other, and llama.cpp neighbouring rows.
            words = words.reshape(-1, 2, head // 2, words.shape[1]).swapaxes(1, 2).reshape(words.shape)
        target = names.get_name(name, try_suffixes=[".weight"])
        if words.ndim == 1:
            writer.add_tensor(target, (words.astype(np.uint32) << 16).view(np.float32))
        else:
            writer.add_tensor(target, words, raw_dtype=gguf.GGMLQuantizationType.BF16)


def main(model: str, target: str) -> None:
    folder = Path(snapshot_download(model, allow_patterns=["config.json", "tokenizer.json", "model.safetensors"]))
    config = json.loads((folder / "config.json").read_text())
    writer = gguf.GGUFWriter(target, "llama")
    add_shape(writer, config)
    add_vocabulary(writer, json.loads((folder / "tokenizer.json").read_text()))
    add_weights(writer, config, folder / "model.safetensors")
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
