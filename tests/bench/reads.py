"""Whether the everyday reads stay quick as a hive grows tenfold."""

import random
import time
from collections.abc import Callable
from statistics import median
from typing import Any

import server
from tools import table, verdict

RESPONSES, VOTERS, DECISIONS, HIVES = 3000, 200, 1000, 3
ROUNDS, TARGET = 300, 2
Read = Callable[[], object]


def feed(running: server.Server, tokens: list[str], scale: int) -> Read:
    rows = (f"Sample {number}: more trees on street {number % 97}" for number in range(RESPONSES * scale))
    running.call("POST", f"{running.path}/imports", "\n".join(["response", *rows]).encode())
    server.wait_for("the themes", lambda: running.call("GET", f"{running.path}/analysis")["status"] == "ready")
    return lambda: running.call("GET", f"{running.path}/responses", token=tokens[0])["items"][49]


def wallet(running: server.Server, tokens: list[str], _scale: int) -> Read:
    path, proposals = running.vote(50)
    ballots = [(token, dict.fromkeys(random.Random(token).sample(proposals, 10), 3)) for token in tokens]
    server.each(lambda ballot: running.call("PUT", f"{path}/votes", {"votes": ballot[1]}, ballot[0]), ballots)
    return lambda: running.call("GET", f"{path}/votes", token=tokens[0])["votes"].popitem()


def poll(running: server.Server, tokens: list[str], _scale: int) -> Read:
    asked = {"question": "Open on Sundays?", "options": [{"text": "Yes"}, {"text": "No"}]}
    made = running.call("POST", f"/api/rooms/{running.room()['id']}/polls", asked)
    path, choice = f"/api/polls/{made['id']}", {"optionIds": [made["options"][0]["id"]], "reason": "A sample reason"}
    server.each(lambda token: running.call("POST", f"{path}/vote", choice, token), tokens)
    return lambda: running.call("GET", path, token=tokens[0])["options"][1]


def inbox(running: server.Server, tokens: list[str], scale: int) -> Read:
    path = f"/api/hives/{running.hive}/decisions"

    def ask(number: int) -> None:
        made = running.call("POST", path, {"question": f"Sample {number}?", "kind": "confirm", "assignedTo": "bench"})
        if number % 10:
            running.call("POST", f"/api/decisions/{made['id']}/answer", {"approved": True})

    server.each(ask, range(DECISIONS * scale))
    return lambda: running.call("GET", f"{path}?status=open", token=tokens[0])["items"][49]


def search(running: server.Server, _tokens: list[str], scale: int) -> Read:
    """Each hive has a conversation, a room and a decision in its log. One response has the word."""
    token = running.register("searcher")

    def fill(number: int) -> None:
        def post(path: str, body: object) -> Any:
            return running.call("POST", path, body, token)

        hive = post("/api/hives", {"name": f"Sample {number}"})["id"]
        talk = post("/api/conversations", {"hiveId": hive, "type": "understand", "title": "Streets"})["id"]
        texts = [f"Sample x{number}y{line}z: more trees" for line in range(20)]
        post(f"/api/conversations/{talk}/responses/bulk", {"texts": texts})
        room = post(f"/api/hives/{hive}/rooms", {"name": "Planning"})["id"]
        for line in range(5):
            post(f"/api/rooms/{room}/messages", {"text": f"Sample message {line}"})
        asked = post(f"/api/hives/{hive}/decisions", {"question": "Deploy?", "kind": "confirm", "assignedTo": "bench"})
        post(f"/api/decisions/{asked['id']}/answer", {"approved": True})

    server.each(fill, range(HIVES * scale))
    return lambda: running.call("GET", "/api/search?q=x0y0z", token=token)["items"][0]


def milliseconds(read: Read) -> float:
    started = time.perf_counter()
    read()
    return (time.perf_counter() - started) * 1000


def growth() -> None:
    kinds = {
        f"Feed, of {RESPONSES:,} responses": feed,
        f"Wallet, of {VOTERS} voters": wallet,
        f"Poll, of {VOTERS} voters": poll,
        f"Inbox, of {DECISIONS:,} decisions": inbox,
        f"Search, in {HIVES} hives": search,
    }
    rows = []
    with server.start() as small, server.start() as large:
        hives = [(running, running.members(VOTERS * scale), scale) for running, scale in [(small, 1), (large, 10)]]
        pairs = {name: [fill(*hive) for hive in hives] for name, fill in kinds.items()}
        for running in (small, large):
            server.wait_for("the jobs", running.is_idle)
        for name, pair in pairs.items():
            # The two servers take turns, so that a change in the machine's load falls on both.
            rounds = [[milliseconds(read) for read in pair] for _ in range(ROUNDS)]
            less, more = map(median, zip(*rounds, strict=True))
            goal = verdict(f"at most {TARGET}×", more / less <= TARGET)
            rows.append([name, f"{less:.2f} ms", f"{more:.2f} ms", f"{more / less:.2f}×", goal])
    table(f"Reads, median of {ROUNDS}", ["Read", "That much", "Ten times as much", "Result", "Target"], rows)
