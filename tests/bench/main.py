"""Runs the parts of the benchmark that are named, and prints Markdown tables."""

import os
import sys
from collections.abc import Callable

import log_search
import quality
import rooms
import speed
from tools import DATA

PARTS: dict[str, Callable[[], None]] = {
    "themes": quality.themes,
    "agreement": quality.agreement_with_polis,
    "groups": speed.groups,
    "pipeline": speed.pipeline,
    "scale": speed.scale,
    "rooms": rooms.opening,
    "log": log_search.search,
    "names": quality.names,
    "peer-themes": quality.peer_themes,
}
USUAL = ["themes", "agreement", "groups", "pipeline", "scale", "rooms"]


def main() -> None:
    names = sys.argv[1:] or USUAL
    if not set(names) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}.")
    if names != ["log"] and not DATA.is_dir():
        sys.exit(f"The public data is not at {DATA}. Set WAGGLE_DATA.")
    print(f"{os.cpu_count()} cores; load {os.getloadavg()[0]:.1f} at the start.")
    for name in names:
        PARTS[name]()


if __name__ == "__main__":
    main()
