"""Signed-in, durable quadratic votes over HTTP, beside a bare PostgreSQL function that does the same sums."""

import json
import os
import random
import re
import subprocess
from statistics import median

import server
from tools import BASELINES, probe, table, verdict

# As in `bare-votes`.
VOTERS, PROPOSALS, CLIENTS, VOTES = 2000, 50, 32, 48_000
ROUNDS = 3


def bare_rate(postgres: str) -> float:
    printed = subprocess.check_output([BASELINES / "bare-votes", postgres], text=True)
    return float(re.findall(r"tps = ([\d.]+)", printed)[0])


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
                (bare_rate(postgres), rate(running, tokens, keyed=False), rate(running, tokens, keyed=True))
                for _ in range(ROUNDS)
            ]
        bare, plain, keyed = map(median, zip(*rounds, strict=True))
        for label, ours in [(name, plain), (f"{name}, with idempotency keys", keyed)]:
            goal = verdict(f"at least {target}×", ours / bare >= target)
            rows.append([label, f"{ours:,.0f}", f"{bare:,.0f}", f"{ours / bare:.2f}×", goal])
    table(f"Votes a second, median of {ROUNDS}", ["Database", "Waggle", "bare-votes", "Result", "Target"], rows)
