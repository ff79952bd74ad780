"""How quickly the web app shows large conversations."""

import json

import corpus
from tools import in_browser, table

TEXTS = 20_000


def large() -> None:
    measures = in_browser("large-screens.js", json.dumps(corpus.distinct(TEXTS)))
    rows = [[measure["what"], *(f"{time:.0f} ms" for time in measure["milliseconds"])] for measure in measures]
    table("Large conversations in Chromium, median of 5", ["Measure", "Laptop", "Phone"], rows)
