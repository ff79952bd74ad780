"""How soon a crowd on one conversation hears of a new response."""

import json

import server
from tools import percentile, probe, table, verdict

SOCKETS, RESPONSES, TARGET_MS, TARGET_MEGABYTES = 10_000, 20, 250, 400
# About 16 MB of events, which is several times what a connection's buffers hold.
BACKLOG, LONG_MESSAGE = 2000, {"text": "sample " * 570}


def crowd() -> None:
    with server.start() as running:
        link = running.call("POST", f"{running.path}/guest-links", {})["token"]
        guests = server.each(lambda _: running.call("POST", f"/api/guest-links/{link}/join", {}, ""), range(SOCKETS))
        room = running.room()["id"]
        server.each(lambda _: running.call("POST", f"/api/rooms/{room}/messages", LONG_MESSAGE), range(BACKLOG))
        plan = {
            "port": running.port,
            "conversation": running.path.rsplit("/", 1)[1],
            "author": running.token,
            "followers": [guest["token"] for guest in guests],
            "responses": RESPONSES,
            "backlog": f"room:{room}",
        }
        [delays] = probe("sockets", given=json.dumps(plan))
        peak = running.peak_megabytes()
    slow = percentile(delays, 99)
    rows = [
        ["Median delay", f"{percentile(delays, 50):.0f} ms", ""],
        ["99th percentile", f"{slow:.0f} ms", verdict(f"under {TARGET_MS} ms", slow < TARGET_MS)],
        ["Peak memory", f"{peak:.0f} MB", verdict(f"under {TARGET_MEGABYTES} MB", peak < TARGET_MEGABYTES)],
    ]
    table(
        f"{SOCKETS:,} sockets and a stalled reader, {len(delays):,} deliveries", ["Measure", "Result", "Target"], rows
    )
