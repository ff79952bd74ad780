"""How well themes and groups agree with people's labels and with Polis, and how steady they are."""

import json
import random
import subprocess
from collections.abc import Sequence
from pathlib import Path
from statistics import mean
from typing import Any

import corpus
from sklearn.metrics import adjusted_mutual_info_score, adjusted_rand_score
from tools import ROOT, model, multilingual_model, peer, probe, run, table

BOWLING_GREEN = "american-assembly.bowling-green"


def analyse(tasks: Sequence[tuple[list[str], list[int]]], folder: Path | None) -> list[Any]:
    """Each task is texts, and how many of them each run in turn sees. Without a model's folder, words alone count."""
    given = "\n".join(json.dumps({"texts": texts, "steps": steps}) for texts, steps in tasks)
    return probe("themes", *([folder] if folder else []), given=given)


def score(sets: list[corpus.Labelled], *, by_meaning: bool = True, runs: int = 1) -> str:
    """Texts come in a shuffled order, spread over `runs`. "Other" counts as one subtheme."""
    sets = [random.Random(1).sample(labelled, len(labelled)) for labelled in sets]
    tasks = [([text for text, _ in s], [len(s) * (n + 1) // runs for n in range(runs)]) for s in sets]
    found = [results[-1]["subthemes"] for results in analyse(tasks, model() if by_meaning else None)]
    pairs = [([label for _, label in labelled], ours) for labelled, ours in zip(sets, found, strict=True)]
    measures = [adjusted_mutual_info_score, adjusted_rand_score]
    return " / ".join(f"{mean(measure(*pair) for pair in pairs):.3f}" for measure in measures)


def themes() -> None:
    data = [corpus.argkp(), [corpus.banking()]]
    rows = [
        ["Target", "0.32 / 0.19", "0.76 / 0.45"],
        ["Waggle", *(score(sets) for sets in data)],
        ["Waggle, with texts arriving over 30 runs", *(score(sets, runs=30) for sets in data)],
        ["Waggle, with no model", *(score(sets, by_meaning=False) for sets in data)],
    ]
    table("Subthemes: adjusted mutual information / Rand index", ["Method", "ArgKP", "banking77"], rows)

    texts = corpus.polis(BOWLING_GREEN, hidden_too=True)
    [results] = analyse([(texts, list(range(len(texts) - 100, len(texts) + 1)))], model())
    moved = [
        mean(old != new for old, new in zip(before["themes"], after["themes"], strict=False))
        for before, after in zip(results, results[1:], strict=False)
    ]
    row = ["Bowling Green's last 100, one at a time", f"{mean(moved):.2%}", f"{max(moved):.1%}", "under 5%"]
    table("Responses that one more moves to another theme", ["Arrivals", "Mean", "Most", "Target"], [row])


def names() -> None:
    """For reading: no figure says whether a name makes sense."""
    for conversation in [BOWLING_GREEN, "austria-climate.5twd2jsnkf.2022-08-08", "vtaiwan.uberx"]:
        texts = corpus.polis(conversation)
        folder = model() if conversation == BOWLING_GREEN else multilingual_model()
        [[result]] = analyse([(texts, [len(texts)])], folder)
        rows = [[f"**{name}**" if key in result["themes"] else name, size] for key, name, size in result["names"]]
        table(conversation, ["Theme or subtheme", "Responses"], rows)


def peer_themes() -> None:
    rows = run(peer("pipeline", "peer_themes.py"))
    table("The peers' clusters: adjusted mutual information / Rand index", ["Method", "ArgKP", "banking77"], rows)


def agreement_with_polis() -> None:
    print("\n### Opinion groups against Polis\n", flush=True)
    test = ["cargo", "test", "--quiet", "--package", "waggle-analysis", "--test", "opinion_groups"]
    subprocess.run([*test, "--", "--ignored", "--nocapture", "--test-threads=1"], cwd=ROOT, check=True)
