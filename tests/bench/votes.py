"""Signed-in, durable quadratic votes over HTTP, beside a bare PostgreSQL function that does the same sums."""

import json
import os
import random
from statistics import median

import bare_votes
import server
from bare_votes import CLIENTS, PROPOSALS, VOTERS, VOTES
from tools import probe, table, verdict

ROUNDS = 3


def rate(running: server.Server, tokens: list[str], keyed: bool) -> float:
    """Accepted votes a second, in a new conversation whose closed count must show them all."""
    path, proposals = running.vote(PROPOSALS)
    choose = random.Random(1).choice
    votes = [(choose(tokens), choose(proposals)) for _ in range(VOTES)]
    plan = {"port": running.port, "path": f"{path}/votes", "clients": CLIENTS, "keyed": keyed, "votes": votes}
    [done] = probe("votes", given=json.dumps(plan))
    running.call("PATCH", path, {"phase": "closed"})
    counted = sum(item["votes"] for item in running.call("GET", f"{path}/results")["items"])
    if counted != done["accepted"]:
        raise RuntimeError(f"{done['accepted']} votes were accepted, and {counted} counted.")
    return float(counted / done["seconds"])


def voting() -> None:
    postgres, rows = os.environ["WAGGLE_BENCH_POSTGRES"], []
    for name, url, target in [("SQLite", None, 0.6), ("PostgreSQL", postgres, 0.25)]:
        with server.start(database_url=url) as running:
            tokens = running.members(VOTERS)
            # They take turns, so that a change in the machine's load falls on all.
            rounds = [
                (bare_votes.rate(postgres), rate(running, tokens, keyed=False), rate(running, tokens, keyed=True))
                for _ in range(ROUNDS)
            ]
        bare, plain, keyed = map(median, zip(*rounds, strict=True))
        for label, ours in [(name, plain), (f"{name}, with idempotency keys", keyed)]:
            goal = verdict(f"at least {target}×", ours / bare >= target)
            rows.append([label, f"{ours:,.0f}", f"{bare:,.0f}", f"{ours / bare:.2f}×", goal])
    table(f"Votes a second, median of {ROUNDS}", ["Database", "Waggle", "Bare function", "Result", "Target"], rows)
