"""How well codes and stances are learnt from checks, whether the intervals hold, and how quick checking is."""

import json
import random
import time
from statistics import mean
from typing import Any

import corpus
import numpy as np
import server
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import adjusted_mutual_info_score, f1_score
from speed import HEADER, SMALL, as_csv, judged
from tools import download, model, percentile, probe, table

DRAWS, FEW_DRAWS, LESSONS = 200, 5, 25
Z = 1.96


class Coded:
    def __init__(self) -> None:
        rows = corpus.coded()
        self.texts, self.codes = [text for text, _ in rows], sorted({code for _, codes in rows for code in codes})
        self.truth = np.array([[code in own for code in self.codes] for _, own in rows])

    def run(self, checks: int, draws: int, lessons: int | None = None) -> list[Any]:
        runs = [{"seed": 1000 + seed, "checks": checks, "lessons": lessons} for seed in range(draws)]
        truth = [np.flatnonzero(row).tolist() for row in self.truth]
        task = {"texts": self.texts, "codes": self.codes, "truth": truth, "runs": runs}
        return probe("codes", model(), given=json.dumps(task))

    def f1(self, runs: list[Any], average: str) -> float:
        """On the responses that were not checked."""
        scores = []
        for run in runs:
            guessed = [[at in own for at in range(len(self.codes))] for own in run["guessed"] if own is not None]
            scores.append(f1_score(self.truth[~checked(run)], guessed, average=average, zero_division=0))
        return float(mean(scores))

    def regression(self, runs: list[Any]) -> float:
        """Logistic regression on TF-IDF, from the same checks. Each response gets at least its likeliest code."""
        words, scores = TfidfVectorizer(sublinear_tf=True).fit_transform(self.texts), []
        for known in map(checked, runs):
            chances = np.zeros(self.truth.shape)
            for code in np.flatnonzero(self.truth[known].any(axis=0)):
                learnt = LogisticRegression(C=10, class_weight="balanced").fit(words[known], self.truth[known, code])
                chances[:, code] = learnt.predict_proba(words)[:, 1]
            guessed = (chances > 0.5) | (chances == chances.max(axis=1, keepdims=True))
            scores.append(f1_score(self.truth[~known], guessed[~known], average="micro"))
        return float(mean(scores))

    def intervals(self, runs: list[Any]) -> list[str]:
        """The sample alone gets Wilson's interval, with the same allowance for a finite whole."""
        shares, size = self.truth.mean(axis=0), checked(runs[0]).sum()
        low, high = (np.array([[one[end] for one in run["estimates"]] for run in runs]) for end in ["low", "high"])
        held, worth = (low <= shares) & (shares <= high), size / (1 - size / len(self.texts))
        seen = np.array([self.truth[checked(run)].mean(axis=0) for run in runs])
        alone = 2 * Z * np.sqrt(seen * (1 - seen) / worth + (Z / 2 / worth) ** 2) / (1 + Z**2 / worth)
        figures = [
            held.mean(),
            held[:, shares < 0.02].mean(),
            held.mean(axis=0).min(),
            (high - low).mean(),
            alone.mean(),
        ]
        return [f"{figure:.1%}" for figure in figures]


def checked(run: Any) -> Any:
    return np.array([own is None for own in run["guessed"]])


def codebook() -> None:
    data = Coded()
    drawn = {checks: data.run(checks, DRAWS) for checks in (100, 300)}
    rows = [
        [checks, f"{data.f1(runs, 'micro'):.3f}", f"{data.regression(runs[:20]):.3f}", target]
        for (checks, runs), target in zip(drawn.items(), [0.64, 0.69], strict=True)
    ]
    table(f"Micro-F1 on the unchecked, over {DRAWS} draws", ["Checks", "Waggle", "Logistic regression", "Target"], rows)
    header = ["Checks", "Held (93%)", "Codes under 2% (90%)", "The worst code", "Mean width", "Of the sample alone"]
    table("95% intervals", header, [[checks, *data.intervals(runs)] for checks, runs in drawn.items()])
    taught = {checks: data.f1(data.run(checks, FEW_DRAWS, LESSONS), "macro") for checks in drawn}
    rows = [[checks, f"{data.f1(runs, 'macro'):.3f}", f"{taught[checks]:.3f}"] for checks, runs in drawn.items()]
    table("Macro-F1 on the unchecked", ["Checks", "At random", f"Drawn to teach, {LESSONS} at a time"], rows)


def stance() -> None:
    sides, counts = corpus.stances(), [0, 30]
    questions = {name: random.Random(1).sample(own, len(own)) for name, own in corpus.argkp().items()}
    truths = [[sides[name + text] for text, _ in own] for name, own in questions.items()]
    tasks = [
        {"texts": [text for text, _ in own], "steps": [], "statement": name, "checks": [truth[:n] for n in counts]}
        for (name, own), truth in zip(questions.items(), truths, strict=True)
    ]
    folders = [model(), download("cross-encoder/nli-MiniLM2-L6-H768", "model.safetensors")]
    results, rows = probe("themes", *folders, given="\n".join(map(json.dumps, tasks))), []
    for nth, count in enumerate(counts):
        runs = [
            (result[nth], truth, own) for result, truth, own in zip(results, truths, questions.values(), strict=True)
        ]
        pairs = [pair for run, truth, _ in runs for pair in zip(run["stances"][count:], truth[count:], strict=True)]
        sided = [ours == theirs for ours, theirs in pairs if ours in ("for", "against")]
        score = mean(adjusted_mutual_info_score([point for _, point in own], run["subthemes"]) for run, _, own in runs)
        named = [is_minority(run, truth, one) for run, truth, _ in runs for one in run["names"] if one["stance"]]
        figures = [f"{len(sided) / len(pairs):.1%}", f"{mean(sided):.1%}", f"{score:.3f}"]
        rows.append([count, *figures, f"{sum(named)} of {len(named)}"])
    header = ["Checks a question", "Sided (55%, 85%)", "Right (90%)", "AMI (0.42)", "Named for their minority"]
    table("Stance on ArgKP", header, rows)


def is_minority(run: Any, truth: list[str], subtheme: Any) -> bool:
    members = [side for side, own in zip(truth, run["points"], strict=True) if subtheme["id"] in [p[2] for p in own]]
    return 2 * members.count(subtheme["stance"]) < len(members)


def checking() -> None:
    """300 checks of 10,000 responses under their adopted themes, a tenth of a second apart, while runs go on."""
    with server.start(model()) as running:
        running.time_to_result("/imports", as_csv(corpus.distinct(SMALL)), SMALL)
        codes, waits = running.call("POST", f"{running.path}/codebook", {"from": "themes"})["codes"], []
        draw = running.call("GET", f"{running.path}/next-to-check")
        for nth in range(300):
            time.sleep(0.1)
            started, check = (
                time.perf_counter(),
                {"codeIds": draw["codeIds"] if nth % 5 else [codes[nth % len(codes)]["id"]]},
            )
            running.call("PUT", f"/api/responses/{draw['response']['id']}/codes", check)
            draw = running.call("GET", f"{running.path}/next-to-check")
            waits.append(1000 * (time.perf_counter() - started))
        server.wait_for("the last run", lambda: not running.call("GET", f"{running.path}/analysis")["stale"])
        again = running.time_to_result(f"/api/responses/{draw['response']['id']}/codes", {"codeIds": []}, SMALL, "PUT")
    middle, high = (percentile(waits, share) for share in (50, 95))
    rows = [
        ["A check and the next response", f"median {middle:.0f} ms", "95% within", *judged(high, " ms", most=100)],
        [f"All coded again, with {len(codes)} codes", "", "", *judged(again, " s", most=5)],
    ]
    table(f"Checking {SMALL:,} responses", HEADER, rows)
