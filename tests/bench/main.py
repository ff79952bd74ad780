"""Runs the parts of the benchmark that are named, and prints Markdown tables."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

import footprint
import log_search
import quality
import reads
import rooms
import screens
import sockets
import speed
import votes
import wake
from tools import BASELINES, DATA

# Each part, and the folder from outside the repository that it needs.
USUAL: dict[str, tuple[Callable[[], None], Path | None]] = {
    "votes": (votes.voting, BASELINES),
    "sockets": (sockets.crowd, None),
    "reads": (reads.growth, None),
    "idle": (footprint.idle, None),
    "first-load": (footprint.first_load, None),
    "screens": (screens.large, DATA),
    "wake": (wake.waking, None),
    "rooms": (rooms.opening, None),
    "log": (log_search.search, None),
    "themes": (quality.themes, DATA),
    "agreement": (quality.agreement_with_polis, DATA),
    "groups": (speed.groups, DATA),
    "pipeline": (speed.pipeline, DATA),
    "scale": (speed.scale, DATA),
}
PARTS = USUAL | {"names": (quality.names, DATA), "peer-themes": (quality.peer_themes, DATA)}


def main() -> None:
    names = sys.argv[1:] or list(USUAL)
    if not set(names) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}.")
    print(f"{os.cpu_count()} cores; load {os.getloadavg()[0]:.1f} at the start.")
    for name in names:
        measure, needed = PARTS[name]
        if needed and not needed.is_dir():
            print(f"\nSkipped {name}: {needed} is absent. Set WAGGLE_DATA or WAGGLE_BASELINES.")
        else:
            measure()


if __name__ == "__main__":
    main()
