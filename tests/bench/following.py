"""What analysis costs while feedback and responses trickle in, how far behind it gets, and what a page downloads."""

import csv
import gzip
import io
import json
import random
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, field
from itertools import islice
from statistics import median
from typing import Any

import corpus
import server
from speed import as_csv
from tools import model, table, verdict

SECONDS, CLICKS_A_SECOND, RESPONSES_A_SECOND = 60, 20, 2
STATEMENTS, VOTERS, VOTES_EACH, CLICKERS, LONG_ONES, SENTENCES = 300, 200, 50, 40, 190, 8
VIEWERS, TARGET_RATIO, TARGET_SHARE, TARGET_KILOBYTES = 100, 2, 0.25, 100
LATE, CHECKS = 3 * SECONDS * RESPONSES_A_SECOND, 50


class Page:
    """The Understand tab, with the map of responses or of people. It reads what the app reads after a run."""

    def __init__(self, running: server.Server, path: str, token: str, drawing: str) -> None:
        self.running, self.path, self.token = running, path, token
        self.versions = dict.fromkeys(["analysis", drawing], "")
        self.text = b""

    def read(self, view: str) -> tuple[int, Any]:
        address = f"{self.path}/analysis/changes?of={view}&since={self.versions[view]}"
        reply = self.running.fetch("GET", address, token=self.token, accept_encoding="gzip")
        changes = json.loads(gzip.decompress(reply) if reply.startswith(b"\x1f") else reply)
        self.versions[view] = changes["version"]
        return len(reply), changes["steps"]

    def download(self) -> int:
        """The bytes of the bodies as they were sent."""
        return sum(self.read(view)[0] for view in self.versions)

    def catch_up(self) -> tuple[int, Any]:
        """Also puts the analysis together."""
        (size, steps), (more, _) = map(self.read, self.versions)
        parts = (step.encode() if isinstance(step, str) else self.text[step[0] : sum(step)] for step in steps)
        self.text = b"".join(parts)
        return size + more, json.loads(self.text)


@dataclass
class Stream:
    """Changes at a steady rate, each of which adds one to a count of the analysis."""

    count: str
    rate: int
    send: Callable[[], object]
    sent: list[float] = field(default_factory=list)
    delays: list[float] = field(default_factory=list)

    def run(self) -> None:
        started = time.monotonic()
        for number in range(SECONDS * self.rate):
            time.sleep(max(0, started + number / self.rate - time.monotonic()))
            self.sent.append(time.monotonic())
            self.send()


@dataclass
class Minute:
    cpu: float
    seconds: float
    changes: int
    delays: list[float]
    kilobytes: list[float]

    def row(self, name: str) -> list[str]:
        cost = [f"{1000 * self.cpu / self.changes:.1f} ms", f"{self.cpu / self.seconds:.2f}"]
        behind = f"{median(self.delays):.1f} s, {max(self.delays):.1f} s"
        return [name, *cost, behind, f"{median(self.kilobytes):.1f} kB, {max(self.kilobytes):.1f} kB"]


def runs(running: server.Server) -> Iterator[None]:
    """Yields after each run. It looks in the database, which costs the server nothing."""
    with closing(sqlite3.connect(f"file:{running.database}?mode=ro", uri=True)) as database:
        last, deadline = None, time.monotonic() + SECONDS + server.PATIENCE_SECONDS
        while time.monotonic() < deadline:
            now = database.execute("SELECT MAX(updated_at) FROM analyses").fetchone()
            if now != last:
                last = now
                yield
            time.sleep(0.02)
    raise RuntimeError("The analysis never caught up.")


def busy_minute(pages: Sequence[Page], streams: Sequence[Stream]) -> Minute:
    """All of the server's processor time, until the first page shows every change. The others only download."""
    running, (first, *others) = pages[0].running, pages
    server.each(Page.download, others)
    before, sizes = first.catch_up()[1], []
    cpu, started = running.cpu_seconds(), time.monotonic()
    with ThreadPoolExecutor(len(streams)) as senders, ThreadPoolExecutor(8) as viewers:
        sending = [senders.submit(stream.run) for stream in streams]
        for _ in islice(runs(running), 1, None):
            size, analysis = first.catch_up()
            sizes.append(size / 1000)
            for stream in streams:
                shown = stream.sent[len(stream.delays) : analysis[stream.count] - before[stream.count]]
                stream.delays += [time.monotonic() - sent for sent in shown]
            sizes += [size / 1000 for size in viewers.map(Page.download, others)]
            for done in (one for one in sending if one.done()):
                done.result()
            if all(len(stream.delays) == SECONDS * stream.rate for stream in streams):
                break
    delays = [delay for stream in streams for delay in stream.delays]
    return Minute(running.cpu_seconds() - cpu, time.monotonic() - started, len(delays), delays, sizes)


def part(name: str, rows: Iterable[Sequence[object]]) -> str:
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return (
        f'--part\r\nContent-Disposition: form-data; name="{name}"; filename="{name}.csv"\r\n\r\n{file.getvalue()}\r\n'
    )


class Town:
    """One conversation of statements that three camps have judged, and one of long responses."""

    def __init__(self, running: server.Server, scale: int, texts: list[str]) -> None:
        self.running, self.draw, fresh = running, random.Random(0), iter(texts)
        self.late, statements = iter(list(islice(fresh, LATE))), range(STATEMENTS * scale)
        self.camps = [[self.draw.betavariate(1, 0.6) for _ in statements] for _ in range(3)]
        comments: list[Sequence[object]] = [["comment-id", "comment-body", "moderated"]]
        comments += [[at, next(fresh), 1] for at in statements]
        votes: list[Sequence[object]] = [["timestamp", "comment-id", "voter-id", "vote"]]
        for voter in range(VOTERS * scale):
            votes += [[0, at, voter, self.side(voter, at)] for at in self.draw.sample(statements, VOTES_EACH)]
        body = (part("comments", comments) + part("votes", votes) + "--part--\r\n").encode()
        route, kind = f"/api/hives/{running.hive}/polis-imports", "multipart/form-data; boundary=part"
        made = json.loads(running.fetch("POST", route, body, content_type=kind))
        self.judged, self.long = f"/api/conversations/{made['conversationId']}", running.path
        letters = [
            " ".join(f"{text.rstrip('.')}." for text in islice(fresh, SENTENCES)) for _ in range(LONG_ONES * scale)
        ]
        running.call("POST", f"{self.long}/imports", as_csv(letters))
        self.tokens = running.members(CLICKERS)
        for path in (self.judged, self.long):
            self.settle(path)
        with closing(sqlite3.connect(f"file:{running.database}?mode=ro", uri=True)) as database:
            own = "SELECT hex(id) FROM responses WHERE hex(conversation_id) = ? ORDER BY number"
            self.ids = [row[0] for row in database.execute(own, [made["conversationId"].replace("-", "").upper()])]
        unseen = [(person, at) for person in range(CLICKERS) for at in statements]
        self.unseen = iter(self.draw.sample(unseen, 2 * SECONDS * CLICKS_A_SECOND))

    def settle(self, path: str) -> None:
        server.wait_for("the analysis", lambda: self.running.call("GET", f"{path}/analysis")["status"] == "ready")

    def code(self) -> None:
        """Makes the long responses' themes a codebook, and confirms a sample of what the model gave."""
        self.running.call("POST", f"{self.long}/codebook", {"from": "themes"})
        self.settle(self.long)
        for _ in range(CHECKS):
            drawn = self.running.call("GET", f"{self.long}/next-to-check?purpose=sample")
            self.running.call("PUT", f"/api/responses/{drawn['response']['id']}/codes", {"codeIds": drawn["codeIds"]})
        self.settle(self.long)

    def respond_for_a_minute(self) -> Minute:
        return busy_minute(self.pages(self.long, ["map"]), [self.responses(self.long)])

    def side(self, person: int, statement: int) -> int:
        return 1 if self.draw.random() < self.camps[person % 3][statement] else -1

    def feedback(self) -> Stream:
        def click() -> None:
            person, at = next(self.unseen)
            choice = {"responseId": self.ids[at], "feedback": "agree" if self.side(person, at) > 0 else "disagree"}
            self.running.call("POST", f"{self.judged}/feedback", choice, self.tokens[person])

        return Stream("voteCount", CLICKS_A_SECOND, click)

    def responses(self, path: str) -> Stream:
        def respond() -> None:
            self.running.call("POST", f"{path}/responses", {"text": next(self.late)}, self.draw.choice(self.tokens))

        return Stream("responseCount", RESPONSES_A_SECOND, respond)

    def pages(self, path: str, drawings: list[str]) -> list[Page]:
        return [Page(self.running, path, self.tokens[nth % CLICKERS], one) for nth, one in enumerate(drawings)]


def busy_minutes() -> None:
    texts = corpus.distinct(10 * (STATEMENTS + LONG_ONES * SENTENCES) + LATE)
    with server.start(model()) as small, server.start(model()) as large:
        # The two servers work at the same time, so that a change in the machine's load falls on both.
        towns = server.each(lambda pair: Town(pair[0], pair[1], texts), [(small, 1), (large, 10)])
        clicks = server.each(lambda town: busy_minute(town.pages(town.judged, ["people"]), [town.feedback()]), towns)
        responses = server.each(Town.respond_for_a_minute, towns)
        server.each(Town.code, towns)
        coded = server.each(Town.respond_for_a_minute, towns)
        town = towns[1]
        room = town.pages(town.judged, ["map", "people"] * (VIEWERS // 2))
        meeting = busy_minute(room, [town.feedback(), town.responses(town.judged)])
    rows, scales = [], [1, 10]
    for scale, minute in zip(scales, clicks, strict=True):
        rows.append(minute.row(f"Feedback, on {STATEMENTS * scale:,} statements with {VOTERS * scale:,} voters"))
    for minutes, kind in [(responses, "long"), (coded, "coded")]:
        for scale, minute in zip(scales, minutes, strict=True):
            rows.append(minute.row(f"Responses, added to {LONG_ONES * scale:,} {kind} ones"))
    rows.append(meeting.row(f"A meeting: both, on {STATEMENTS * 10:,} statements, with {VIEWERS} open pages"))
    header = [
        "Change",
        "CPU for each",
        "Of one core",
        "Shown after: median, longest",
        "A page's download: median, largest",
    ]
    table(f"A minute of {CLICKS_A_SECOND} clicks or {RESPONSES_A_SECOND} responses a second", header, rows)

    def goal(name: str, result: float, most: float, unit: str) -> list[str]:
        return [name, f"{result:.2f}{unit}", verdict(f"at most {most:g}{unit}", result <= most)]

    largest = max(size for minute in [*clicks, *responses, *coded, meeting] for size in minute.kilobytes)
    goals = [
        goal("One feedback, with ten times the data", clicks[1].cpu / clicks[0].cpu, TARGET_RATIO, "×"),
        goal("One response, with ten times the data", responses[1].cpu / responses[0].cpu, TARGET_RATIO, "×"),
        goal("The same, with a codebook", coded[1].cpu / coded[0].cpu, TARGET_RATIO, "×"),
        goal("The whole server in the meeting", meeting.cpu / meeting.seconds, TARGET_SHARE, " cores"),
        goal("A page's download after a run", largest, TARGET_KILOBYTES, " kB"),
    ]
    table("Analysis follows the change", ["Measure", "Result", "Target"], goals)
