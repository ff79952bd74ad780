"""How quickly the web app shows large conversations."""

import json

import corpus
from tools import in_browser, table, verdict

TEXTS, TARGET_RATIO = 20_000, 2


def large() -> None:
    measures = in_browser("large-screens.js", json.dumps(corpus.distinct(TEXTS)))
    times = {measure["what"]: measure["milliseconds"] for measure in measures}
    rows = [[what, *(f"{time:.0f} ms" for time in both), ""] for what, both in times.items()]
    short, long = times["Opening Vote, with 30 proposals"], times["Opening Vote, with 3,000"]
    ratios = [one / other for one, other in zip(long, short, strict=True)]
    goal = verdict(f"at most {TARGET_RATIO}", max(ratios) <= TARGET_RATIO)
    rows.append(["3,000 proposals against 30", *(f"{ratio:.2f} times" for ratio in ratios), goal])
    table("Large conversations in Chromium, median of 5", ["Measure", "Laptop", "Phone", "Target"], rows)
