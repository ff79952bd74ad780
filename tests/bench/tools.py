"""Where things are, and how programs are run and tables printed."""

import json
import os
import subprocess
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
CACHE = Path(os.environ["WAGGLE_BENCH_CACHE"])
BUILT = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")) / "release"


@cache
def public_data() -> Path:
    return Path(subprocess.check_output([ROOT / "scripts/data"], text=True).strip())


def run(command: Sequence[str | Path], given: str = "") -> list[Any]:
    """The JSON lines that a program prints."""
    done = subprocess.run(command, input=given, stdout=subprocess.PIPE, text=True, check=True)
    return [json.loads(line) for line in done.stdout.splitlines()]


def probe(*arguments: str | Path, given: str = "") -> list[Any]:
    """Runs the Rust side of the benchmark."""
    return run([BUILT / "waggle-bench", *arguments], given)


@contextmanager
def probing(part: str, plan: object) -> Iterator[Callable[[], Any]]:
    """Starts the Rust side, and gives a function that waits for its next line."""
    command = [str(BUILT / "waggle-bench"), part]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        given, printed = process.stdin, process.stdout
        assert given and printed
        json.dump(plan, given)
        given.close()
        try:
            yield lambda: json.loads(printed.readline())
        finally:
            process.terminate()


def in_browser(script: str, given: str = "") -> list[Any]:
    """Runs a script that drives the release build in Chromium."""
    return run(["env", f"WAGGLE_BIN={BUILT / 'waggle'}", "node", ROOT / "tests/browser" / script], given)


def peer(environment: str, script: str, *arguments: str | Path) -> list[str | Path]:
    """The command for a peer. Each has a process of its own, in the Python environment that holds its packages."""
    return [CACHE / environment / "bin/python", "-B", Path(__file__).with_name(script), *arguments]


def measured(command: Sequence[str | Path]) -> tuple[Any, float]:
    """The JSON that a program prints, and its peak memory in megabytes."""
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        printed = process.stdout.read() if process.stdout else b""
        _, _, usage = os.wait4(process.pid, 0)
    return json.loads(printed), usage.ru_maxrss * 1024 / 1e6


def model() -> Path:
    """The folder of the default model, or of the one that WAGGLE_BENCH_MODEL names."""
    folder = os.environ.get("WAGGLE_BENCH_MODEL")
    return Path(folder) if folder else default_model()


def default_model() -> Path:
    return download("Xenova/all-MiniLM-L6-v2", "onnx/model_quantized.onnx")


def multilingual_model() -> Path:
    return download("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2", "model.safetensors")


def download(repository: str, weights: str) -> Path:
    from huggingface_hub import hf_hub_download

    paths = [hf_hub_download(repository, file) for file in [weights, "tokenizer.json", "config.json"]]
    return Path(paths[-1]).parent


def percentile(samples: Iterable[float], share: int) -> float:
    ordered = sorted(samples)
    return ordered[round(share / 100 * (len(ordered) - 1))]


def verdict(target: str, met: bool) -> str:
    return target if met else f"{target}: MISSED"


def table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n### {title}\n\n| {' | '.join(header)} |\n|{'---|' * len(header)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
