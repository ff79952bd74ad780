"""The real server on loopback, used through its API as any client would."""

import json
import os
import re
import subprocess
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeVar

from tools import BUILT

PATIENCE_SECONDS = 1800
Item = TypeVar("Item")


def each(work: Callable[[Item], Any], items: Iterable[Item]) -> list[Any]:
    """Several at a time, to fill a database quickly."""
    with ThreadPoolExecutor(8) as pool:
        return list(pool.map(work, items))


def wait_for(what: str, check: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not check():
        if time.monotonic() > deadline:
            raise RuntimeError(f"Gave up waiting for {what}.")
        time.sleep(0.5)


class Server:
    """It has one account, one hive and one conversation."""

    def __init__(self, port: int, process_id: int, database: Path) -> None:
        self.port, self.process_id, self.database, self.token = port, process_id, database, ""
        self.threads = threading.local()
        self.waits: list[float] = []
        self.token = self.call("POST", "/api/tokens", {"name": "bench"}, self.register(f"bench{port}"))["token"]
        self.hive = self.call("POST", "/api/hives", {"name": "Bench"})["id"]
        self.path = self.conversation("understand")

    def call(self, method: str, path: str, body: object = None, token: str | None = None) -> Any:
        """As the first account, unless another's token is given. Each thread keeps its connection."""
        return json.loads(self.fetch(method, path, body, token))

    def fetch(self, method: str, path: str, body: object = None, token: str | None = None, **more: str) -> bytes:
        """`more` are headers, with `_` for `-`."""
        if not hasattr(self.threads, "connection"):
            self.threads.connection = HTTPConnection("127.0.0.1", self.port)
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {self.token if token is None else token}"}
        headers |= {name.replace("_", "-"): value for name, value in more.items()}
        self.threads.connection.request(method, path, data, headers)
        reply = self.threads.connection.getresponse()
        content: bytes = reply.read()
        if reply.status >= 300:
            raise RuntimeError(f"{method} {path}: {reply.status} {content!r}")
        return content

    def register(self, name: str) -> str:
        account = {"email": f"{name}@example.org", "password": "a sample password", "name": name}
        return str(self.call("POST", "/api/auth/register", account, "")["token"])

    def members(self, count: int) -> list[str]:
        """The tokens of new people in the hive. They last 15 minutes."""
        invite = self.call("POST", f"/api/hives/{self.hive}/invites", {})["token"]
        tokens = each(self.register, (f"sample{self.port}-{number}" for number in range(count)))
        each(lambda token: self.call("POST", f"/api/invites/{invite}/accept", {}, token), tokens)
        return tokens

    def join(self, link: str) -> str:
        """The token of a new guest."""
        return str(self.call("POST", f"/api/guest-links/{link}/join", {}, "")["token"])

    def guests(self, path: str, count: int) -> list[str]:
        link = self.call("POST", f"{path}/guest-links", {})["token"]
        return each(self.join, [link] * count)

    def ballot_holders(self, path: str, count: int) -> list[str]:
        links = self.call("POST", f"{path}/ballot-links", {"count": count})["items"]
        return each(self.join, [link["token"] for link in links])

    def conversation(self, kind: str, **others: object) -> str:
        """The path of a new one."""
        settings = {"hiveId": self.hive, "type": kind, "title": "Bench", **others}
        return f"/api/conversations/{self.call('POST', '/api/conversations', settings)['id']}"

    def vote(self, proposals: int, **settings: object) -> tuple[str, list[str]]:
        """The path of a new vote, and its proposals' ids."""
        path, texts = self.conversation("decide", **settings), [f"Proposal {number}" for number in range(proposals)]
        return path, [item["id"] for item in self.call("POST", f"{path}/responses/bulk", {"texts": texts})["items"]]

    def room(self) -> Any:
        return self.call("POST", f"/api/hives/{self.hive}/rooms", {"name": "Bench"})

    def time_to_result(self, route: str, body: object, expected: int, method: str = "POST") -> float:
        """Seconds from sending responses until their themes and map have been read."""
        started = time.perf_counter()
        self.call(method, route if route.startswith("/api") else self.path + route, body)
        analysis = self.call("POST", f"{self.path}/analysis", {})
        while analysis["status"] == "running" and (elapsed := time.perf_counter() - started) < PATIENCE_SECONDS:
            time.sleep(min(0.25, 0.02 + elapsed / 50))
            asked = time.perf_counter()
            self.call("GET", f"{self.path}/responses?limit=20")
            self.call("PATCH", f"/api/hives/{self.hive}", {"name": f"Hive {len(self.waits)}"})
            analysis = self.call("GET", f"{self.path}/analysis")
            self.waits.append(time.perf_counter() - asked)
        points = self.call("GET", f"{self.path}/analysis/map")["points"]
        found = (analysis["status"], analysis["method"], len(points))
        if found != ("ready", "embedding", expected):
            raise RuntimeError(f"The analysis ended as {found}.")
        return time.perf_counter() - started

    def cpu_seconds(self) -> float:
        ticks = sum(map(int, Path(f"/proc/{self.process_id}/stat").read_text().split()[13:15]))
        return ticks / os.sysconf("SC_CLK_TCK")

    def is_idle(self) -> bool:
        """Whether it uses next to no processor time over a second."""
        before = self.cpu_seconds()
        time.sleep(1)
        return self.cpu_seconds() - before < 0.025

    def peak_megabytes(self) -> float:
        return self.megabytes("VmHWM")

    def megabytes(self, field: str = "VmRSS") -> float:
        status = Path(f"/proc/{self.process_id}/status").read_text()
        return int(re.findall(rf"{field}:\s*(\d+)", status)[0]) * 1024 / 1e6


@contextmanager
def start(model: Path | str = "off", database_url: str | None = None, more: Iterable[str] = ()) -> Iterator[Server]:
    """With the default settings, but for no rate limit and this sentence model."""
    plain = {name: value for name, value in os.environ.items() if not name.startswith("WAGGLE_")}
    with TemporaryDirectory() as folder, (Path(folder) / "log").open("w") as log:
        flags = ["--listen", "127.0.0.1:0", "--data-dir", folder, "--rate-limit", "off", *more]
        flags += ["--database-url", database_url] if database_url else []
        command = [str(BUILT / "waggle"), "serve", *flags, "--embedding-model", str(model)]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True, env=plain) as process:
            try:
                greeting = process.stdout.readline() if process.stdout else ""
                yield Server(int(greeting.rsplit(":", 1)[1]), process.pid, Path(folder).resolve() / "waggle.db")
            finally:
                process.terminate()
