"""Adapts all-MiniLM-L6-v2 to the offer classifier's heads. See docs/contributor/offer-classifier.md for the command.

It reads examples as JSON lines on standard input, and writes what src/offers/heads.rs reads to the file that is named.
The sentence model stays as it is: only a low-rank correction to each of its matrices is learned, and the heads.
"""

import json
import math
import random
import struct
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
RANK, EPOCHS, BATCH, RATE, WARM_UP = 8, 5, 32, 3e-3, 0.06
# A sentence vector has length one, which would keep every logit near zero.
SHARPNESS = 8.0


class Correction(nn.Module):
    """For layers that read the same input, as the encoder in Rust computes them side by side."""

    def __init__(self, layers: Sequence[nn.Linear]) -> None:
        super().__init__()
        self.down = nn.Linear(layers[0].in_features, RANK, bias=False)
        self.ups = nn.ParameterList(torch.zeros(RANK, layer.out_features) for layer in layers)
        for layer, up in zip(layers, self.ups, strict=True):
            layer.register_forward_hook(lambda _, inputs, output, up=up: output + self.down(inputs[0]) @ up)


class Classifier(nn.Module):
    def __init__(self, heads: int) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(MODEL, add_pooling_layer=False).requires_grad_(False)
        self.heads = nn.Linear(self.encoder.config.hidden_size, heads)
        self.corrections = nn.ModuleList()
        for block in self.encoder.encoder.layer:
            attention = block.attention.self
            self.corrections.append(Correction([attention.query, attention.key, attention.value]))
            for part in (block.attention.output, block.intermediate, block.output):
                self.corrections.append(Correction([part.dense]))

    def forward(self, tokens: dict[str, Tensor]) -> Tensor:
        summed = (self.encoder(**tokens).last_hidden_state * tokens["attention_mask"].unsqueeze(-1)).sum(1)
        return self.heads(nn.functional.normalize(summed) * SHARPNESS)

    def matrices(self) -> list[Tensor]:
        found = [self.heads.weight * SHARPNESS, self.heads.bias.unsqueeze(0)]
        for correction in self.corrections:
            found += [correction.down.weight, torch.cat(list(correction.ups), dim=1)]
        return found


def packed(matrix: Tensor) -> bytes:
    step = matrix.abs().max().item() / 127
    return struct.pack("<HHf", *matrix.shape, step) + bytes((matrix / step).round().to(torch.int8).numpy().tobytes())


def batches(examples: list[Any]) -> list[list[Any]]:
    """In a new order each time. Texts of like length go together, so that little is padding."""
    ordered = sorted(examples, key=lambda example: len(example["text"]) * random.uniform(0.8, 1.2))
    found = [ordered[at : at + BATCH] for at in range(0, len(ordered), BATCH)]
    return random.sample(found, len(found))


def train(examples: list[Any]) -> Classifier:
    tokenizer, model = AutoTokenizer.from_pretrained(MODEL), Classifier(len(examples[0]["labels"]))
    optimiser = torch.optim.AdamW([weights for weights in model.parameters() if weights.requires_grad], RATE)
    steps = EPOCHS * math.ceil(len(examples) / BATCH)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda at: min(at / steps / WARM_UP, 1 - at / steps))
    model.train()
    for epoch in range(EPOCHS):
        losses = []
        for batch in batches(examples):
            tokens = tokenizer([example["text"] for example in batch], padding=True, return_tensors="pt")
            labels = torch.tensor(
                [[-1.0 if label is None else label for label in one["labels"]] for one in batch]
            ).float()
            logits = model(tokens)
            loss = nn.functional.binary_cross_entropy_with_logits(logits[labels >= 0], labels[labels >= 0])
            loss.backward()
            nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
            losses.append(loss.item())
        print(f"Epoch {epoch + 1} of {EPOCHS}: loss {sum(losses) / len(losses):.4f}", flush=True)
    return model


if __name__ == "__main__":
    random.seed(1)
    torch.manual_seed(1)
    trained = train([json.loads(line) for line in sys.stdin])
    Path(sys.argv[1]).write_bytes(b"".join(packed(matrix.detach()) for matrix in trained.matrices()))
