"""Runs the parts of the benchmark that are named, and prints Markdown tables."""

import os
import sys
from collections.abc import Callable

import coding
import details
import elections
import following
import footprint
import languages
import log_search
import meeting
import quality
import reads
import rooms
import screens
import sockets
import speed
import unloading
import votes
import wake

USUAL: dict[str, Callable[[], None]] = {
    "votes": votes.voting,
    "meeting": meeting.live,
    "elections": elections.counting,
    "sockets": sockets.crowd,
    "reads": reads.growth,
    "idle": footprint.idle,
    "unloading": unloading.models,
    "first-load": footprint.first_load,
    "screens": screens.large,
    "wake": wake.waking,
    "rooms": rooms.opening,
    "log": log_search.search,
    "themes": quality.themes,
    "points": quality.points,
    "codebook": coding.codebook,
    "stance": coding.stance,
    "checking": coding.checking,
    "languages": languages.mixed,
    "details": details.personal,
    "agreement": quality.agreement_with_polis,
    "groups": speed.groups,
    "pipeline": speed.pipeline,
    "scale": speed.scale,
    "following": following.busy_minutes,
}
PARTS = USUAL | {"names": quality.names, "peer-themes": quality.peer_themes}


def main() -> None:
    names = sys.argv[1:] or list(USUAL)
    if not set(names) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}.")
    print(f"{os.cpu_count()} cores; load {os.getloadavg()[0]:.1f} at the start.")
    for name in names:
        PARTS[name]()


if __name__ == "__main__":
    main()
