"""The log's search at 10,000 entries, through the API. The entries are made up from a few word lists."""

import itertools
import time
from typing import Any
from urllib.parse import quote

import server
from tools import model, percentile, table, verdict

ENTRIES = 10_000
TARGET_MS = 100
VERBS = "replace repair rename extend postpone publish insure move audit sell".split()
THINGS = "roof website newsletter van kitchen budget database playground contract boiler".split()
OWNERS = "library school clinic bakery harbour theatre farm museum station market".split()
TIMES = "January March April May June July August September October December".split()
OTHER_WORDS = ["fix the heating", "put off the spending plan", "get rid of a vehicle", "a new name for our site"]
QUERIES = [
    *(f"{thing} {owner}" for thing, owner in zip(THINGS, OWNERS, strict=True)),
    *(f"did we decide to {words} at the {owner}?" for words in OTHER_WORDS for owner in OWNERS),
]
LAST = "Do we adopt a giraffe?"


def fill(running: server.Server, hive: str) -> None:
    def decide(question: str) -> None:
        asked = {"question": question, "kind": "confirm", "assignedTo": "bench"}
        made = running.call("POST", f"{hive}/decisions", asked)
        running.call("POST", f"/api/decisions/{made['id']}/answer", {"approved": len(question) % 2 == 0})

    combinations = itertools.islice(itertools.product(VERBS, TIMES, OWNERS, THINGS), ENTRIES - 1)
    questions = [f"Should we {verb} the {owner}'s {thing} in {month}?" for verb, month, owner, thing in combinations]
    server.each(decide, questions)
    decide(LAST)


def search() -> None:
    with server.start(model()) as running:
        hive = f"/api/hives/{running.hive}"

        def find(query: str) -> Any:
            return running.call("GET", f"{hive}/log?q={quote(query)}")["items"]

        def milliseconds(query: str) -> float:
            started = time.perf_counter()
            if not find(query):
                raise RuntimeError(f"Nothing was found for {query!r}.")
            return (time.perf_counter() - started) * 1000

        fill(running, hive)
        # Entries are written and embedded in order, so the last one found by meaning alone marks the end.
        server.wait_for("the vectors", lambda: LAST in [found["question"] for found in find("tall zoo animals")])
        times = [milliseconds(query) for query in QUERIES * 4]
    figures = [percentile(times, share) for share in (50, 95, 100)]
    row = [len(times), *(f"{ms:.1f} ms" for ms in figures), verdict(f"under {TARGET_MS} ms", figures[1] < TARGET_MS)]
    table(
        f"Searching a log of {ENTRIES:,} entries", ["Searches", "Median", "95th percentile", "Slowest", "Target"], [row]
    )
