"""How fast budgets are counted, and whether pabutools gets the same outcome from the files that Waggle writes."""

import json
import random
import time
from typing import Any

import server
from tools import CACHE, peer, probe, public_data, run, table, verdict

RANDOM_ELECTIONS = 200
# pabutools takes many minutes over an election with more.
MOST_PEER_VOTERS = 10_000


def pabulib(funds: int, costs: list[int], ballots: list[dict[int, int]], points: bool = False) -> bytes:
    lines = ["META", "key;value", f"budget;{funds}", f"vote_type;{'cumulative' if points else 'approval'}"]
    lines += ["rule;equalshares/add1", "PROJECTS", "project_id;cost"]
    lines += [f"{number};{cost}" for number, cost in enumerate(costs)]
    lines += ["VOTES", "voter_id;vote" + ";points" * points]
    for voter, ballot in enumerate(ballots):
        cells = [[voter], list(ballot), list(ballot.values())][: 2 + points]
        lines.append(";".join(",".join(map(str, cell)) for cell in cells))
    return "\n".join(lines).encode()


def invented(seed: int) -> bytes:
    """No two projects cost the same, so no count ends in a tie."""
    chance, points = random.Random(seed), seed % 2 == 1
    costs = chance.sample(range(100, 20_000), chance.randint(2, 20))
    appeal = [chance.random() ** 2 + 0.01 for _ in costs]
    picks = [chance.choices(range(len(costs)), appeal, k=chance.randint(1, 6)) for _ in range(chance.randint(1, 150))]
    ballots = [{project: chance.randint(1, 7) for project in picked} for picked in picks]
    return pabulib(int(sum(costs) * chance.uniform(0.1, 0.9)), costs, ballots, points)


def imported(running: server.Server, file: bytes) -> tuple[str, Any, float]:
    """The vote's path, its result under Equal Shares, and the seconds until that was read."""
    started = time.perf_counter()
    made = running.call("POST", f"/api/hives/{running.hive}/election-imports?allocation=equal_shares", file)
    path = f"/api/conversations/{made['conversationId']}"
    return path, running.call("GET", f"{path}/results"), time.perf_counter() - started


def ask_peer(jobs: list[dict[str, Any]]) -> list[Any]:
    return run(peer("elections", "peer_elections.py"), "".join(json.dumps(job) + "\n" for job in jobs))


def agreeing(running: server.Server, files: list[bytes]) -> str:
    jobs, ours = [], []
    for number, file in enumerate(files):
        path, results, _ = imported(running, file)
        if results["voterCount"] > MOST_PEER_VOTERS:
            continue
        exported = CACHE / f"election-{number}.pb"
        exported.write_bytes(running.fetch("GET", f"{path}/exports/election.pb"))
        names = {item["responseId"]: item["externalId"] for item in results["items"]}
        for spending in results["spending"], results["alternative"]:
            jobs.append({"file": str(exported), "rule": spending["allocation"], "share": spending["share"]})
            ours.append(sorted(names[winner] for winner in spending["winnerIds"]))
    same = sum(mine == theirs["funded"] for mine, theirs in zip(ours, ask_peer(jobs), strict=True))
    return verdict(f"{same} of {len(jobs)}", same == len(jobs))


def counting() -> None:
    budgets = sorted((public_data() / "budgets").iterdir())
    [wieliczka], [lodz] = ([file for file in budgets if city in file.name] for city in ("Wieliczka", "Lodz"))
    ours = probe("count", wieliczka)[0]["seconds"]
    theirs = ask_peer([{"file": str(wieliczka), "rule": "add1"}])[0]["seconds"]
    chance = random.Random(0)
    ballots = [dict.fromkeys(chance.sample(range(40), 8), 1) for _ in range(10)]
    with server.start() as running:
        large = imported(running, lodz.read_bytes())[2]
        rich = imported(running, pabulib(10_000_000, chance.sample(range(10_000, 2_000_000), 40), ballots))[2]
        times = theirs / ours
        compared = f"{ours * 1000:.0f} ms; pabutools {theirs:.1f} s; {times:.0f}×"
        rows = [
            ["Wieliczka, once it is read", compared, verdict("100×", times >= 100)],
            ["Łódź, imported and counted", f"{large:.1f} s", verdict("10 s", large <= 10)],
            ["Ten voters and ten million, likewise", f"{rich:.2f} s", verdict("1 s", rich <= 1)],
        ]
        table("Equal Shares with add1", ["Election", "Measured", "Target"], rows)
        rows = [
            ["Real", agreeing(running, [file.read_bytes() for file in budgets])],
            ["Seeded", agreeing(running, [invented(seed) for seed in range(RANDOM_ELECTIONS)])],
        ]
        table("pabutools on our exports: greedy, and Equal Shares at our share", ["Elections", "Same outcome"], rows)
