"""The public texts, with people's labels where there are any, and made-up votes."""

import csv
import random
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from tools import public_data

Labelled = list[tuple[str, str]]


def rows(path: str) -> list[dict[str, str]]:
    with (public_data() / path).open(newline="", encoding="utf-8") as file:
        return list(csv.DictReader(file))


def argkp() -> dict[str, Labelled]:
    """Per question, the arguments that match exactly one key point, each with it."""
    questions: dict[str, Labelled] = defaultdict(list)
    for split in ["train", "dev"]:
        points = defaultdict(list)
        for match in rows(f"argkp/labels_{split}.csv"):
            if match["label"] == "1":
                points[match["arg_id"]].append(match["key_point_id"])
        for argument in rows(f"argkp/arguments_{split}.csv"):
            if len(own := points[argument["arg_id"]]) == 1:
                questions[argument["topic"]].append((argument["argument"], own[0]))
    return questions


def stances() -> dict[str, str]:
    """The side of each argument, under its question and its text."""
    arguments = [row for split in ["train", "dev"] for row in rows(f"argkp/arguments_{split}.csv")]
    return {row["topic"] + row["argument"]: "for" if row["stance"] == "1" else "against" for row in arguments}


def coded() -> list[tuple[str, list[str]]]:
    """An ambulance service's comments, once each, with those of staff's codes that were used 20 times or more."""
    if (public_data() / "coded/ambulance-service.csv").exists():
        return [(row["response"], row["codes"].split("|")) for row in rows("coded/ambulance-service.csv")]
    own = {row["FFT answer"].strip(): row for row in rows("coded/v6framework_230831.csv") if "NEAS" in row.values()}
    ticks = [name for name in next(iter(own.values())) if {row[name] for row in own.values()} <= {"", "1", "1.0"}]
    codes = [
        name for name in ticks if sum(bool(row[name]) for row in own.values()) >= 20 and "not " not in name.lower()
    ]
    return [(text, given) for text, row in own.items() if (given := [code for code in codes if row[code]])]


def banking() -> Labelled:
    return [(row["text"], row["category"]) for row in rows("banking77/test.csv")]


def polis(conversation: str, *, hidden_too: bool = False) -> list[str]:
    comments = rows(f"polis/{conversation}/comments.csv")
    return [row["comment-body"] for row in comments if hidden_too or row["moderated"] != "-1"]


def recombined(texts: list[str], draw: random.Random) -> Iterator[str]:
    """The first half of one text with the second half of one near it, which is mostly on the same subject."""
    while True:
        at = draw.randrange(len(texts))
        first, second = texts[at].split(), texts[(at + draw.randint(1, 40)) % len(texts)].split()
        yield " ".join(first[: len(first) // 2] + second[len(second) // 2 :])


def distinct(count: int) -> list[str]:
    """English texts that all differ: real ones as far as they go, and then recombined ones."""
    real = [row["argument"] for split in ["train", "dev"] for row in rows(f"argkp/arguments_{split}.csv")]
    real += [text for text, _ in banking()] + polis("american-assembly.bowling-green", hidden_too=True)
    real = [" ".join(text.split()) for text in real]
    draw = random.Random(0)
    pool = {text.lower().replace(" ", ""): text for text in draw.sample(real, len(real))}
    more = recombined(real, draw)
    while len(pool) < count:
        text = next(more)
        pool.setdefault(text.lower().replace(" ", ""), text)
    return list(pool.values())[:count]


def write_votes(path: Path) -> None:
    """A Polis votes.csv of 33,422 people in three camps. Each sees 60 of 783 statements, and passes on a tenth."""
    draw, statements = random.Random(0), range(783)
    camps = [[draw.betavariate(0.7, 0.7) for _ in statements] for _ in range(3)]
    with path.open("w", newline="", encoding="utf-8") as file:
        table = csv.writer(file)
        table.writerow(["timestamp", "comment-id", "voter-id", "vote"])
        for voter in range(33_422):
            agreement = draw.choice(camps)
            for statement in draw.sample(statements, 60):
                side = 1 if draw.random() < agreement[statement] else -1
                table.writerow([0, statement, voter, 0 if draw.random() < 0.1 else side])
