"""Whether a long room opens, and scrolls back, as fast as a short one."""

import sqlite3
import time
from contextlib import closing
from statistics import median
from uuid import UUID, uuid4

import server
from tools import table

SHORT, LONG, ROUNDS = 100, 100_000, 200


def filled_room(waggle: server.Server, count: int) -> str:
    """The history is written straight into the database, which is much quicker than posting it."""
    room = waggle.room()
    room_id, author = UUID(room["id"]).bytes, UUID(room["creatorId"]).bytes
    rows = ((uuid4().bytes, room_id, n, author, f"Message **{n}**, of a few words.") for n in range(1, count + 1))
    columns = "id, room_id, position, author_id, text, kind, created_at"
    with closing(sqlite3.connect(waggle.database, timeout=60)) as database, database:
        database.executemany(f"INSERT INTO messages ({columns}) VALUES (?, ?, ?, ?, ?, 'text', 0)", rows)
        database.execute("UPDATE rooms SET last_position = ? WHERE id = ?", (count, room_id))
    return f"/api/rooms/{room['id']}"


def milliseconds(waggle: server.Server, paths: list[str]) -> float:
    started = time.perf_counter()
    page = [waggle.call("GET", path) for path in paths][-1]
    if len(page["items"]) != 50:
        raise RuntimeError(f"{paths[-1]} gave no full page.")
    return (time.perf_counter() - started) * 1000


def opening() -> None:
    requests = {"Open the room": ["", "/agents", "/messages"], "Read its oldest page": ["/messages?cursor=51"]}
    with server.start() as waggle:
        rooms = [filled_room(waggle, count) for count in (SHORT, LONG)]
        rows = []
        for name, paths in requests.items():
            # The two rooms take turns, so that a change in the machine's load falls on both.
            rounds = [[milliseconds(waggle, [room + path for path in paths]) for room in rooms] for _ in range(ROUNDS)]
            rows.append([name, *(f"{median(times):.1f} ms" for times in zip(*rounds, strict=True))])
    table(f"Rooms, median of {ROUNDS}", ["Measure", f"{SHORT} messages", f"{LONG:,} messages"], rows)
