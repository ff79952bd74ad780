"""A meeting in which people vote while others watch the live results."""

import random
import time

import server
from tools import percentile, probing, table, verdict

PROPOSALS, SECONDS, TARGET_CORES, TARGET_BEHIND = 50, 15, 0.5, 1
# Voters, viewers and votes a second. The last is the meeting that the targets are for.
SIZES = [(200, 1, 50), (2000, 1, 50), (2000, 1, 200), (2000, 2000, 200), (2000, 2000, 50)]


def meet(running: server.Server, voters: int, viewers: int, per_second: int) -> tuple[float, float]:
    """The share of a core that the server takes, and how far behind all but the worst 1% of viewers ever are."""
    path, proposals = running.vote(PROPOSALS, resultsVisibility="live")
    tokens, chance = running.ballot_holders(path, voters), random.Random(1)
    ballots = [(token, dict.fromkeys(chance.sample(proposals, 10), 1)) for token in tokens]
    server.each(lambda ballot: running.call("PUT", f"{path}/votes", {"votes": ballot[1]}, ballot[0]), ballots)
    watching = running.guests(path, viewers)
    server.wait_for("the proposals' analysis", lambda: running.call("GET", f"{path}/analysis")["status"] != "running")
    time.sleep(1)
    plan = {
        "port": running.port,
        "conversation": path.rsplit("/", 1)[1],
        "viewers": watching,
        "results": running.call("GET", f"{path}/results"),
        "votes": [(chance.choice(tokens), chance.choice(proposals)) for _ in range(SECONDS * per_second)],
        "per_second": per_second,
    }
    with probing("meeting", plan) as next_line:
        next_line()
        started, used = time.monotonic(), running.cpu_seconds()
        behind = next_line()
        return (running.cpu_seconds() - used) / (time.monotonic() - started), percentile(behind, 99)


def live() -> None:
    with server.start() as running:
        measured = [meet(running, *size) for size in SIZES]
    rows = [
        [f"{voters:,}", f"{viewers:,}", per_second, f"{cores:.3f}", f"{behind:.2f} s", ""]
        for (voters, viewers, per_second), (cores, behind) in zip(SIZES, measured, strict=True)
    ]
    cores, behind = measured[-1]
    rows[-1][-1] = verdict(f"{TARGET_CORES} cores, {TARGET_BEHIND} s", cores < TARGET_CORES and behind <= TARGET_BEHIND)
    header = ["Voters", "Viewers", "Votes a second", "Cores", "99% of viewers, at most behind", "Target"]
    table(f"A live meeting, over {SECONDS} s", header, rows)
