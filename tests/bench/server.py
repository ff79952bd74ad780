"""The real server on loopback, used through its API as any client would."""

import json
import os
import re
import subprocess
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from tools import BUILT, model

PATIENCE_SECONDS = 1800


class Server:
    """It has one account and one conversation."""

    def __init__(self, address: str, process_id: int, database: Path) -> None:
        self.address, self.process_id, self.token = address, process_id, ""
        self.database = database
        self.waits: list[float] = []
        account = {"email": "bench@example.org", "password": "a sample password", "name": "Bench"}
        self.token = self.call("POST", "/api/auth/register", account)["token"]
        self.token = self.call("POST", "/api/tokens", {"name": "bench"})["token"]
        hive = self.call("POST", "/api/hives", {"name": "Bench"})["id"]
        settings = {"hiveId": hive, "type": "understand", "title": "Bench"}
        self.path = f"/api/conversations/{self.call('POST', '/api/conversations', settings)['id']}"

    def call(self, method: str, path: str, body: object = None) -> Any:
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        request = urllib.request.Request(self.address + path, data, headers, method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return json.load(reply)

    def time_to_result(self, route: str, body: object, expected: int) -> float:
        """Seconds from sending responses until their themes and map have been read."""
        started = time.perf_counter()
        self.call("POST", self.path + route, body)
        analysis = self.call("POST", f"{self.path}/analysis", {})
        while analysis["status"] == "running" and (elapsed := time.perf_counter() - started) < PATIENCE_SECONDS:
            time.sleep(min(0.25, 0.02 + elapsed / 50))
            asked = time.perf_counter()
            self.call("GET", f"{self.path}/responses?limit=20")
            self.call("POST", "/api/hives", {"name": f"Hive {len(self.waits)}"})
            analysis = self.call("GET", f"{self.path}/analysis")
            self.waits.append(time.perf_counter() - asked)
        points = self.call("GET", f"{self.path}/analysis/map")["points"]
        found = (analysis["status"], analysis["method"], len(points))
        if found != ("ready", "embedding", expected):
            raise RuntimeError(f"The analysis ended as {found}.")
        return time.perf_counter() - started

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process_id}/status").read_text()
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) * 1024 / 1e6


@contextmanager
def start() -> Iterator[Server]:
    plain = {name: value for name, value in os.environ.items() if not name.startswith("WAGGLE_")}
    with TemporaryDirectory() as folder, (Path(folder) / "log").open("w") as log:
        flags = ["--listen", "127.0.0.1:0", "--data-dir", folder, "--rate-limit", "off"]
        command = [str(BUILT / "waggle"), "serve", *flags, "--embedding-model", str(model())]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True, env=plain) as process:
            try:
                greeting = process.stdout.readline() if process.stdout else ""
                yield Server(greeting.split()[-1], process.pid, Path(folder) / "waggle.db")
            finally:
                process.terminate()
