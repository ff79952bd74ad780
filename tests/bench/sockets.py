"""How soon a crowd on one conversation hears of a new response."""

import os
import resource
import time
from contextlib import ExitStack

import server
from tools import percentile, probing, table, verdict

SOCKETS, RESPONSES, PAUSE_SECONDS, TARGET_MS, TARGET_MEGABYTES = 30_000, 20, 1, 500, 500
# About 16 MB of events, which is several times what a connection's buffers hold.
BACKLOG, LONG_MESSAGE = 2000, {"text": "sample " * 570}
# What a server needs for its database, its log and its other clients.
SPARE_FILES = 500


def measure(sockets: int, servers: int, database_url: str | None) -> list[str]:
    with ExitStack() as stack:
        cluster = [stack.enter_context(server.start(database_url=database_url)) for _ in range(servers)]
        first, room = cluster[0], cluster[0].room()["id"]
        guests = first.guests(first.path, sockets)
        server.each(lambda _: first.call("POST", f"/api/rooms/{room}/messages", LONG_MESSAGE), range(BACKLOG))
        plan = {
            "scope": f"conversation:{first.path.rsplit('/', 1)[1]}",
            "responses": RESPONSES,
            "stalled": [first.token, f"room:{room}"],
        }
        plans = [plan | {"port": one.port, "followers": guests[place::servers]} for place, one in enumerate(cluster)]
        crowds = [stack.enter_context(probing("sockets", own)) for own in plans]
        if sum(next_line() for next_line in crowds) != sockets:
            raise RuntimeError("Not every socket opened.")
        sent = []
        for number in range(RESPONSES):
            time.sleep(PAUSE_SECONDS)
            sent.append(time.time())
            first.call("POST", f"{first.path}/responses", {"text": f"Sample {number}: the crossing needs a light."})
        heard = [times for next_line in crowds for times in next_line()]
        peak = sum(one.peak_megabytes() for one in cluster)
    delays = [(end - start) * 1e3 for times in heard for start, end in zip(sent, times, strict=True)]
    slow = percentile(delays, 99)
    met = slow < TARGET_MS and peak < TARGET_MEGABYTES
    return [
        f"{sockets:,}",
        f"{servers}, on {'PostgreSQL' if database_url else 'SQLite'}",
        f"{percentile(delays, 50):.0f} ms",
        f"{slow:.0f} ms",
        f"{peak:.0f} MB",
        verdict(f"{TARGET_MS} ms, {TARGET_MEGABYTES} MB", met) if sockets == SOCKETS else "",
    ]


def crowd() -> None:
    """Where a process may open too few files, one server takes what it can, and then several share the whole crowd."""
    room = resource.getrlimit(resource.RLIMIT_NOFILE)[1] - SPARE_FILES
    rows = [measure(min(SOCKETS, room), 1, None)]
    if room < SOCKETS:
        rows.append(measure(SOCKETS, -(-SOCKETS // room), os.environ["WAGGLE_BENCH_POSTGRES"]))
    header = ["Sockets", "Servers", "Median delay", "99th percentile", "Peak memory", "Target"]
    table("A crowd on one conversation, and a stalled reader", header, rows)
