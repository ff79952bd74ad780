"""How many planted personal details would go out unmasked, and how many ordinary texts get a mask. Counts only."""

import json
import re
from collections import Counter
from pathlib import Path

from corpus import rows
from tools import download, probe, table, verdict

ALLOWED = {"email": 0, "phone": 0, "postcode": 0, "name": 0.05, "address": 0.05, "id": None}


def masks(texts: list[str], model: list[Path]) -> tuple[list[set[int]], float]:
    """The masked places of each text, and the seconds that finding them took."""
    [found] = probe("details", *model, given=json.dumps(texts))
    places = [{at for mask in own for at in range(mask["start"], mask["end"])} for own in found["masks"]]
    return places, found["seconds"]


def leaks(text: str, detail: str, masked: set[int]) -> bool:
    """Whether any letter or digit of the detail shows, wherever it stands."""
    found = list(re.finditer(rf"(?<!\w){re.escape(detail)}(?!\w)", text)) or list(re.finditer(re.escape(detail), text))
    assert found, "a planted detail is not in its text"
    return any(text[at].isalnum() and at not in masked for match in found for at in range(*match.span()))


def planted(model: list[Path]) -> tuple[Counter[str], Counter[str]]:
    lines = Path(__file__).with_name("planted-details.jsonl").read_text(encoding="utf-8").splitlines()
    samples = [json.loads(line) for line in lines]
    total, missed = Counter[str](), Counter[str]()
    for sample, masked in zip(samples, masks([sample["text"] for sample in samples], model)[0], strict=True):
        for detail in sample["details"]:
            total[detail["kind"]] += 1
            missed[detail["kind"]] += leaks(sample["text"], detail["text"], masked)
    return total, missed


def personal() -> None:
    model = [download("dslim/distilbert-NER", "model.safetensors")]
    (total, missed), (_, without) = planted(model), planted([])

    def target(kind: str) -> str:
        share = ALLOWED[kind]
        return "" if share is None else verdict(f"at most {share:.0%}", missed[kind] <= share * total[kind])

    table(
        "Planted personal details of which any part shows",
        ["Kind", "Planted", "With the name model", "Without", "Target"],
        [[kind, total[kind], missed[kind], without[kind], target(kind)] for kind in ALLOWED],
    )
    texts = [row["argument"] for split in ["train", "dev"] for row in rows(f"argkp/arguments_{split}.csv")]
    (found, seconds), (wary, _) = masks(texts, model), masks(texts, [])
    share, wary_share = (sum(map(bool, each)) / len(texts) for each in (found, wary))
    goal = verdict("at most 2%", share <= 0.02)
    table(
        "ArgKP's texts that get a mask",
        ["Texts", "With the name model", "Without", "Target", "Texts a second"],
        [[len(texts), f"{share:.2%}", f"{wary_share:.2%}", goal, round(len(texts) / seconds)]],
    )
