"""What Waggle costs when little happens: the server's memory, and a guest's first visit."""

import time

import server
from tools import in_browser, table, verdict

IDLE_MB, GROWTH_MB, SIGN_INS, SETTLE_SECONDS = 40, 30, 500, 12
TARGET_KILOBYTES, TARGET_SECONDS = 350, 3


def idle() -> None:
    # The model is set, and no response has called for it yet.
    with server.start("english") as running:
        time.sleep(SETTLE_SECONDS)
        before, own_file = running.megabytes(), running.megabytes("RssFile")
        login = {"email": f"bench{running.port}@example.org", "password": "a sample password"}
        server.each(lambda _: running.call("POST", "/api/auth/login", login, ""), range(SIGN_INS))
        time.sleep(SETTLE_SECONDS)
        after = running.megabytes()
    rows = [
        ["Idle, after one sign-up", f"{before:.0f} MB", verdict(f"under {IDLE_MB} MB", before < IDLE_MB)],
        ["Of that, pages of its own files", f"{own_file:.0f} MB", ""],
        [f"After {SIGN_INS} sign-ins", f"{after:.0f} MB", verdict(f"{GROWTH_MB} MB more", after <= before + GROWTH_MB)],
    ]
    table("Resident memory", ["When", "Result", "Target"], rows)


def first_load() -> None:
    rows = []
    for visit in in_browser("first-load.js"):
        met = visit["kilobytes"] <= TARGET_KILOBYTES and visit["seconds"] <= TARGET_SECONDS
        is_judged = (visit["network"], visit["encoding"]) == ("Slow 4G", "Brotli")
        goal = verdict(f"{TARGET_KILOBYTES} kB, {TARGET_SECONDS} s", met) if is_judged else ""
        figures = [f"{visit['seconds']:.2f} s", f"{visit['kilobytes']:.0f} kB", f"{visit['inAll']:.0f} kB"]
        rows.append([visit["landing"], visit["network"], visit["encoding"], *figures, goal])
    heads = ["Landing on", "Network", "Compression", "Usable after", "Transferred by then", "Until quiet", "Target"]
    table("A guest's first load, median of 5", heads, rows)
