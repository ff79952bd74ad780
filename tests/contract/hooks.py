"""Lets Schemathesis past the front door: it signs in, and mostly names things that the fixture has."""

import json
import os
import random
from pathlib import Path
from typing import Any

import schemathesis

RECORD = json.loads(Path(os.environ["WAGGLE_FIXTURE"]).with_suffix(".json").read_text())
IDS: dict[str, str] = RECORD["ids"]
CHANCE = random.Random(1)
FOR_AGENTS = ("/api/agent", "/api/agent/decisions", "/ack", "/withdraw")
# They end the caller's own standing.
FOR_A_MEMBER = ("POST /api/hives/{id}/leave", "DELETE /api/me")


def real(kind: str) -> str | None:
    """The id of one of the fixture's things of this kind, or now and then none."""
    read = {path.split("/")[3] for path in RECORD["replies"] if path.startswith(f"/api/{kind}/")}
    return CHANCE.choice(sorted(read | {IDS[kind]})) if kind in IDS and CHANCE.random() < 0.9 else None


def caller(operation: str) -> str:
    return "agent" if operation.endswith(FOR_AGENTS) else "member" if operation in FOR_A_MEMBER else "admin"


@schemathesis.hook
def before_call(_context: Any, case: Any, _options: Any) -> None:
    case.headers["Authorization"] = f"Bearer {RECORD['tokens'][caller(case.operation.label)]}"
    segments = case.operation.path.split("/")
    for kind, segment in zip(segments, segments[1:], strict=False):
        if segment.startswith("{") and (found := "1" if segment == "{version}" else real(kind)):
            case.path_parameters[segment.strip("{}")] = found
    if "wait" in case.query:
        case.query["wait"] = 0
    if isinstance(case.body, dict):
        for field in case.body:
            if field.endswith("Id") and (found := real(field.removesuffix("Id") + "s")):
                case.body[field] = found
        # The server must never be sent to an address that chance made up.
        if isinstance(case.body.get("url"), str):
            case.body["url"] = os.environ["WAGGLE"]
