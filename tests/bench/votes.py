"""Durable quadratic votes over HTTP, beside a bare PostgreSQL function that does the same sums."""

import json
import os
import random
from statistics import median

import bare_votes
import server
from bare_votes import CLIENTS, PROPOSALS, VOTERS, VOTES
from tools import probe, table, verdict

ROUNDS = 3


def rate(running: server.Server, tokens: list[str] | None) -> float:
    """Accepted votes a second, in a new conversation whose closed count must show them all.

    Without `tokens`, the voters hold ballot links.
    """
    path, proposals = running.vote(PROPOSALS)
    choose, tokens = random.Random(1).choice, tokens or running.ballot_holders(path, VOTERS)
    votes = [(choose(tokens), choose(proposals)) for _ in range(VOTES)]
    plan = {"port": running.port, "path": f"{path}/votes", "clients": CLIENTS, "votes": votes}
    [done] = probe("votes", given=json.dumps(plan))
    running.call("PATCH", path, {"phase": "closed"})
    counted = sum(item["votes"] for item in running.call("GET", f"{path}/results")["items"])
    if counted != done["accepted"]:
        raise RuntimeError(f"{done['accepted']} votes were accepted, and {counted} counted.")
    return float(counted / done["seconds"])


def rates(url: str | None, postgres: str) -> list[float]:
    """The bare function's, and that of each kind of voter."""
    with server.start(database_url=url) as running:
        members = running.members(VOTERS)
        scripts = server.each(lambda own: running.call("POST", "/api/tokens", {"name": "Bench"}, own)["token"], members)
        # They take turns, so that a change in the machine's load falls on all.
        rounds = [
            [bare_votes.rate(postgres), *(rate(running, tokens) for tokens in (members, None, scripts))]
            for _ in range(ROUNDS)
        ]
    return [median(each) for each in zip(*rounds, strict=True)]


def voting() -> None:
    postgres, rows = os.environ["WAGGLE_BENCH_POSTGRES"], []
    for name, url, target in [("SQLite", None, 1.0), ("PostgreSQL", postgres, 0.5)]:
        bare, *kinds = rates(url, postgres)
        for voters, ours in zip(["Signed-in members", "Ballot-link guests", "API tokens"], kinds, strict=True):
            goal = verdict(f"at least {target}×", ours / bare >= target)
            rows.append([name, voters, f"{ours:,.0f}", f"{bare:,.0f}", f"{ours / bare:.2f}×", goal])
    header = ["Database", "Voters", "Waggle", "Bare function", "Result", "Target"]
    table(f"Votes a second, with idempotency keys, median of {ROUNDS}", header, rows)
