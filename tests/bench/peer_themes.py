"""The usual Python way from texts to themes, as a peer: onnxruntime, UMAP and HDBSCAN. It prints JSON lines.

peer_themes.py TEXTS   seconds for a file of texts, one a line
peer_themes.py         scores against people's labels, with k-means beside it
"""

import json
import sys
import time
import warnings
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import mean
from typing import Any

import corpus
import numpy
from onnxruntime import InferenceSession
from tokenizers import Tokenizer
from tools import default_model

# An array of numpy's, whose types are not installed where this is checked.
Array = Any
BATCH = 32


class Model:
    """The sentence model that Waggle uses by default, in the same eight-bit export."""

    def __init__(self) -> None:
        folder = default_model()
        self.session = InferenceSession(str(folder / "onnx/model_quantized.onnx"))
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.tokenizer.no_padding()

    def embed(self, texts: Sequence[str]) -> Array:
        """Unit vectors. Texts of like length share a batch, so that the peer loses little time to padding."""
        encoded = [text.ids for text in self.tokenizer.encode_batch(list(texts))]
        by_length = numpy.argsort([len(ids) for ids in encoded], kind="stable")
        batches = (by_length[first : first + BATCH] for first in range(0, len(texts), BATCH))
        pooled = numpy.concatenate([self.pool([encoded[at] for at in batch]) for batch in batches])
        return (pooled / numpy.linalg.norm(pooled, axis=1)[:, None])[numpy.argsort(by_length)]

    def pool(self, batch: list[list[int]]) -> Array:
        ids, attended = numpy.zeros((2, len(batch), max(map(len, batch))), numpy.int64)
        for row, text in enumerate(batch):
            ids[row, : len(text)], attended[row, : len(text)] = text, 1
        feed = {"input_ids": ids, "attention_mask": attended, "token_type_ids": numpy.zeros_like(ids)}
        [tokens, *_] = self.session.run(None, feed)
        return numpy.einsum("btd,bt->bd", tokens, attended.astype(numpy.float32))


def by_density(vectors: Array) -> Array:
    # Loading these compiles UMAP's kernels, which is part of a run from cold.
    from sklearn.cluster import HDBSCAN
    from umap import UMAP

    reduced = UMAP(metric="cosine", n_components=5, n_neighbors=15, min_dist=0, random_state=0).fit_transform(vectors)
    return HDBSCAN(min_cluster_size=10).fit_predict(reduced)


def by_k_means(vectors: Array, count: int) -> Array:
    from sklearn.cluster import KMeans

    return KMeans(n_clusters=count, n_init=3, random_state=0).fit_predict(vectors)


# Each gets the vectors and the true number of clusters.
METHODS: dict[str, Callable[[Array, int], Array]] = {
    "k-means, k = 5": lambda vectors, _: by_k_means(vectors, 5),
    "k-means, told the true k": by_k_means,
    "UMAP and HDBSCAN": lambda vectors, _: by_density(vectors),
}


def print_times(model: Model, texts: list[str]) -> None:
    start = time.perf_counter()
    vectors = model.embed(texts)
    embedding = time.perf_counter() - start
    by_density(vectors)
    print(json.dumps({"embedding": embedding, "seconds": time.perf_counter() - start}))


def print_scores(model: Model) -> None:
    from sklearn.metrics import adjusted_mutual_info_score, adjusted_rand_score

    data = [
        [(model.embed([text for text, _ in labelled]), [label for _, label in labelled]) for labelled in sets]
        for sets in (list(corpus.argkp().values()), [corpus.banking()])
    ]
    for name, method in METHODS.items():
        row = [name]
        for sets in data:
            pairs = [(labels, method(vectors, len(set(labels)))) for vectors, labels in sets]
            measures = [adjusted_mutual_info_score, adjusted_rand_score]
            row.append(" / ".join(f"{mean(measure(*pair) for pair in pairs):.3f}" for measure in measures))
        print(json.dumps(row))


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    if len(sys.argv) > 1:
        print_times(Model(), Path(sys.argv[1]).read_text(encoding="utf-8").splitlines())
    else:
        print_scores(Model())
