"""How well themes and groups agree with people's labels and with Polis, and how steady they are."""

import csv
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
    data = [list(corpus.argkp().values()), [corpus.banking()]]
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


def points() -> None:
    """Letters of three unrelated texts, a campaign, and the order of arrival."""
    draw = random.Random(1)
    labelled = draw.sample(corpus.banking(), len(corpus.banking()) // 3 * 3)
    texts, labels = [text for text, _ in labelled], [label for _, label in labelled]
    letters = [texts[at : at + 3] for at in range(0, len(texts), 3)]
    others = corpus.polis(BOWLING_GREEN)
    sets = [texts, [" ".join(letter) for letter in letters], others, others[::-1], others + campaign(draw)]
    [apart], [joined], [forwards], [backwards], [lobbied] = analyse([(s, [len(s)]) for s in sets], model())
    found = []
    for letter, spans in zip(letters, joined["points"], strict=True):
        start = 0
        for text in letter:
            end = start + len(text.encode())
            found.append(max((min(end, to) - max(start, since), subtheme) for since, to, subtheme in spans)[1])
            start = end + 1
    scores = [adjusted_mutual_info_score(labels, subthemes) for subthemes in (found, apart["subthemes"])]
    same = forwards["names"] == backwards["names"] and forwards["subthemes"] == backwards["subthemes"][::-1]
    rows: list[list[object]] = [
        ["banking77 in letters of three, against apart", f"{scores[0] / scores[1]:.3f} of the AMI", "at least 0.9"],
        ["Campaigns found, with 60 altered copies added", lobbied["campaigns"], [60]],
        ["The same themes in reverse order", same, True],
    ]
    table("Points", ["Measure", "Waggle", "Target"], rows)


def campaign(draw: random.Random) -> list[str]:
    """Sample copies, each without two words and with one misspelt. Every sixth has a sentence of its own."""
    words = (
        "I ask the city to keep the east branch library open. It is the only quiet place where children can study, "
        "and many older residents depend on its computers. "
        "Closing it would save little and cost our neighbourhood dearly."
    ).split()
    copies = [[word for at, word in enumerate(words) if at not in gone] for gone in samples(draw, len(words))]
    for copy in copies:
        copy[draw.randrange(len(copy))] += "e"
    return [
        " ".join(copy) + (" Also, fix the potholes on my street." * (nth % 6 == 0)) for nth, copy in enumerate(copies)
    ]


def samples(draw: random.Random, length: int) -> list[list[int]]:
    return [draw.sample(range(length), 2) for _ in range(60)]


def names() -> None:
    """For reading: no figure says whether a name makes sense."""
    survey = csv.DictReader((ROOT / "crates/server/src/demo/content/survey.csv").read_text("utf-8").splitlines())
    uniforms = next(own for question, own in corpus.argkp().items() if "uniform" in question)
    english = {
        "The demo's survey": [text for row in survey for text in list(row.values())[2:]],
        "Ambulance service": [text for text, _ in corpus.coded()],
        "School uniforms": [text for text, _ in uniforms],
        BOWLING_GREEN: corpus.polis(BOWLING_GREEN),
    }
    others = {name: corpus.polis(name) for name in ["austria-climate.5twd2jsnkf.2022-08-08", "vtaiwan.uberx"]}
    for title, texts in (english | others).items():
        [[result]] = analyse([(texts, [len(texts)])], model() if title in english else multilingual_model())
        rows = [[one["name"] if one["parent"] else f"**{one['name']}**", one["size"]] for one in result["names"]]
        table(title, ["Theme or subtheme", "Responses"], rows)


def peer_themes() -> None:
    rows = run(peer("pipeline", "peer_themes.py"))
    table("The peers' clusters: adjusted mutual information / Rand index", ["Method", "ArgKP", "banking77"], rows)


def agreement_with_polis() -> None:
    print("\n### Opinion groups against Polis\n", flush=True)
    test = ["cargo", "test", "--quiet", "--package", "waggle-analysis", "--test", "opinion_groups"]
    subprocess.run([*test, "--", "--ignored", "--nocapture", "--test-threads=1"], cwd=ROOT, check=True)
