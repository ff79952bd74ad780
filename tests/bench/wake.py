"""The time from a person's message to the waiting agent's return, with many agents waiting.

Each agent has its own role, token, question and waiting call. A sample runs from just
before the message is sent until that agent has read its whole reply, so it includes two commits: the message's,
and the record of its delivery.
"""

import asyncio
import json
import random
import time
from pathlib import Path
from typing import Any

import server
from tools import percentile, table, verdict

AGENTS, MESSAGES, TARGET_MS = 1000, 1000, 50
# The run then outlasts 45 seconds, so that every agent's wait ends and is renewed during it.
PAUSE_SECONDS = 0.05


class Connection:
    """One kept-alive HTTP connection."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    @classmethod
    async def open(cls, port: int) -> "Connection":
        return cls(*await asyncio.open_connection("127.0.0.1", port))

    async def call(self, token: str, path: str, body: dict[str, Any] | None = None) -> Any:
        method, data = ("GET", "") if body is None else ("POST", json.dumps(body))
        headers = f"host: 127.0.0.1\r\nauthorization: Bearer {token}\r\ncontent-length: {len(data)}"
        self.writer.write(f"{method} /api{path} HTTP/1.1\r\n{headers}\r\n\r\n{data}".encode())
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        reply = await self.reader.readexactly(int(head.split(b"content-length:")[1].split(b"\r")[0]))
        if not head.startswith(b"http/1.1 2"):
            raise RuntimeError(f"{method} {path}: {reply.decode()}")
        return json.loads(reply)


def database_connections(running: server.Server) -> int:
    return sum(file.resolve() == running.database for file in Path(f"/proc/{running.process_id}/fd").iterdir())


async def agent(port: int, token: str, woken: asyncio.Queue[tuple[float, str]]) -> None:
    connection = await Connection.open(port)
    while True:
        for item in (await connection.call(token, "/agent/decisions?wait=45"))["items"]:
            returned = time.perf_counter()
            await connection.call(token, f"/decisions/{item['id']}/messages", {"body": "A reply"})
            woken.put_nowait((returned, item["messages"][-1]["body"]))


async def all_checked_in(person: Connection, token: str, hive: str) -> bool:
    cursor: str | None = ""
    while cursor is not None:
        page = await person.call(token, f"/hives/{hive}/agents?limit=500&cursor={cursor}")
        if not all(item["checkedInAt"] for item in page["items"]):
            return False
        cursor = page["nextCursor"]
    return True


async def measure(running: server.Server) -> tuple[list[float], int]:
    """The samples in milliseconds, and how many database connections were open while all agents waited."""
    person, token, hive = await Connection.open(running.port), running.token, running.hive
    woken: asyncio.Queue[tuple[float, str]] = asyncio.Queue()
    decisions, agents = [], []
    for number in range(AGENTS):
        key = (await person.call(token, f"/hives/{hive}/agents", {"name": f"agent {number}"}))["token"]
        asked = await person.call(key, f"/hives/{hive}/decisions", {"question": "Go on?", "kind": "confirm"})
        decisions.append(asked["id"])
        agents.append(asyncio.create_task(agent(running.port, key, woken)))
    while not await all_checked_in(person, token, hive):
        await asyncio.sleep(0.1)
    connections = database_connections(running)

    samples = []
    for number, decision in enumerate(random.Random(1).choices(decisions, k=MESSAGES)):
        await asyncio.sleep(PAUSE_SECONDS)
        sent = time.perf_counter()
        await person.call(token, f"/decisions/{decision}/messages", {"body": f"Message {number}"})
        returned, body = await asyncio.wait_for(woken.get(), 60)
        if body != f"Message {number}" or any(task.done() for task in agents):
            raise RuntimeError("an agent got the wrong message, or stopped waiting")
        samples.append((returned - sent) * 1000)
    for task in agents:
        task.cancel()
    return samples, connections


def waking() -> None:
    with server.start() as running:
        samples, connections = asyncio.run(measure(running))
    times = [percentile(samples, share) for share in (50, 99, 100)]
    header = ["Median", "99th percentile", "Slowest", "Database connections", "Target"]
    row = [*(f"{ms:.1f} ms" for ms in times), connections, verdict(f"under {TARGET_MS} ms", times[1] < TARGET_MS)]
    table(f"From a message to its agent, with {AGENTS:,} waiting", header, [row])
