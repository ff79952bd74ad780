"""The time from a person's message to the waiting agent's return, with many agents waiting.

It starts the binary on loopback. Each agent has its own role, token, question and waiting call. A sample runs from
just before the message is sent until that agent has read its whole reply, so it includes two commits: the message's,
and the record of its delivery.
"""

import argparse
import asyncio
import contextlib
import json
import random
import resource
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

TARGET_MS = 50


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


@contextlib.contextmanager
def server(binary: str, postgres: str | None) -> Iterator[tuple[int, int]]:
    """Gives its port and its process id."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        command = [binary, "serve", "--listen", f"127.0.0.1:{port}", "--data-dir", folder, "--rate-limit", "off"]
        command += ["--database-url", postgres] if postgres else []
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
            try:
                if not (process.stdout and process.stdout.readline()):
                    raise RuntimeError("the server did not start")
                yield port, process.pid
            finally:
                process.terminate()


def database_use(pid: int, postgres: str | None) -> dict[str, int]:
    if postgres:
        query = """SELECT count(*), count(*) FILTER (WHERE state <> 'idle') FROM pg_stat_activity
                   WHERE datname = current_database() AND pid <> pg_backend_pid()"""
        opened, busy = subprocess.check_output(["psql", postgres, "-Atc", query], text=True).split("|")
        return {"databaseConnections": int(opened), "busyDatabaseConnections": int(busy)}
    files = Path(f"/proc/{pid}/fd").iterdir()
    return {"databaseConnections": sum(file.resolve().name == "waggle.db" for file in files)}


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


async def measure(port: int, pid: int, flags: argparse.Namespace) -> dict[str, float]:
    person = await Connection.open(port)
    account = {"email": f"{time.time_ns()}@example.org", "password": "a sample password", "name": "Ada Sample"}
    token = (await person.call("", "/auth/register", account))["token"]
    hive = (await person.call(token, "/hives", {"name": "Benchmark"}))["id"]
    woken: asyncio.Queue[tuple[float, str]] = asyncio.Queue()
    decisions, agents = [], []
    for number in range(flags.agents):
        key = (await person.call(token, f"/hives/{hive}/agents", {"name": f"agent {number}"}))["token"]
        asked = await person.call(key, f"/hives/{hive}/decisions", {"question": "Go on?", "kind": "confirm"})
        decisions.append(asked["id"])
        agents.append(asyncio.create_task(agent(port, key, woken)))
    while not await all_checked_in(person, token, hive):
        await asyncio.sleep(0.1)
    use = database_use(pid, flags.postgres)

    samples = []
    for number, decision in enumerate(random.Random(1).choices(decisions, k=flags.messages)):
        await asyncio.sleep(flags.pause)
        sent = time.perf_counter()
        await person.call(token, f"/decisions/{decision}/messages", {"body": f"Message {number}"})
        returned, body = await asyncio.wait_for(woken.get(), 60)
        if body != f"Message {number}" or any(task.done() for task in agents):
            raise RuntimeError("an agent got the wrong message, or stopped waiting")
        samples.append((returned - sent) * 1000)
    for task in agents:
        task.cancel()
    samples.sort()
    shares = {"p50Ms": 0.5, "p99Ms": 0.99, "maxMs": 1}
    times = {name: round(samples[round(share * (len(samples) - 1))], 1) for name, share in shares.items()}
    return {"agents": flags.agents, "messages": flags.messages, **times, **use}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", default="target/release/waggle")
    parser.add_argument("--postgres", metavar="URL", help="a throwaway database, in place of SQLite; it needs psql")
    parser.add_argument("--agents", type=int, default=1000)
    parser.add_argument("--messages", type=int, default=1000)
    # By default the run outlasts 45 seconds, so that every agent's wait ends and is renewed during it.
    parser.add_argument("--pause", type=float, default=0.05, help="seconds between messages")
    flags = parser.parse_args()
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (flags.agents + 1024, most))
    with server(flags.binary, flags.postgres) as (port, pid):
        result = asyncio.run(measure(port, pid, flags))
    print(json.dumps(result))
    if result["p99Ms"] >= TARGET_MS:
        raise SystemExit(f"The 99th percentile misses the target of {TARGET_MS} ms.")


if __name__ == "__main__":
    main()
