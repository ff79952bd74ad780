"""What Waggle costs when little happens: the server's memory, and a guest's first visit."""

import time

import server
from tools import in_browser, table, verdict

TARGET_MEGABYTES, TARGET_KILOBYTES, TARGET_SECONDS = 50, 600, 3


def idle() -> None:
    # The model is set, and no response has called for it yet.
    with server.start("english") as running:
        time.sleep(5)
        used = running.megabytes()
    row = [f"{used:.0f} MB", verdict(f"under {TARGET_MEGABYTES} MB", used < TARGET_MEGABYTES)]
    table("Idle, after one sign-up", ["Resident memory", "Target"], [row])


def first_load() -> None:
    rows = []
    for visit in in_browser("first-load.js"):
        met = visit["kilobytes"] <= TARGET_KILOBYTES and visit["seconds"] <= TARGET_SECONDS
        goal = verdict(f"{TARGET_KILOBYTES} kB, {TARGET_SECONDS} s", met) if visit["network"] == "4G" else ""
        rows.append(
            [visit["network"], visit["encoding"], f"{visit['kilobytes']:.0f} kB", f"{visit['seconds']:.2f} s", goal]
        )
    table(
        "A guest's first load, median of 5", ["Network", "Compression", "Transferred", "Usable after", "Target"], rows
    )
