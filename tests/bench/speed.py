"""Time and memory, beside the peers on the same input."""

import csv
import io
from functools import cache

import corpus
import server
from tools import BUILT, CACHE, measured, model, peer, percentile, probe, run, table, verdict

HEADER = ["Measure", "Waggle", "Compared with", "Result", "Target"]
SMALL, LARGE, MORE = 10_000, 100_000, 50


def judged(result: float, unit: str, *, least: float = 0, most: float = float("inf")) -> list[str]:
    target = f"at least {least:g}{unit}" if least else f"at most {most:g}{unit}"
    shown = f"{result:.0f}" if result >= 100 else f"{result:.3g}"
    return [shown + unit, verdict(target, least <= result <= most)]


def groups() -> None:
    votes = CACHE / "votes.csv"
    corpus.write_votes(votes)
    ours, memory = measured([BUILT / "waggle-bench", "groups", votes])
    theirs, their_memory = measured(peer("groups", "peer_groups.py", votes))
    times = [f"{found['seconds']:.2f} s, {found['groups']} groups" for found in (ours, theirs)]
    rows = [
        ["Speed", times[0], f"red-dwarf: {times[1]}", *judged(theirs["seconds"] / ours["seconds"], "×", least=20)],
        ["Peak memory", f"{memory:.0f} MB", f"red-dwarf: {their_memory:.0f} MB", *judged(memory, " MB", most=500)],
    ]
    table(f"Opinion groups on {ours['votes']:,} votes", HEADER, rows)


def as_csv(texts: list[str]) -> bytes:
    file = io.StringIO()
    csv.writer(file).writerows([["response"], *([text] for text in texts)])
    return file.getvalue().encode()


@cache
def cold_and_warm() -> tuple[float, float]:
    texts = corpus.distinct(SMALL + MORE)
    with server.start(model()) as running:
        cold = running.time_to_result("/imports", as_csv(texts[:SMALL]), SMALL)
        return cold, running.time_to_result("/responses/bulk", {"texts": texts[SMALL:]}, len(texts))


def pipeline() -> None:
    file = CACHE / "texts.txt"
    file.write_text("\n".join(corpus.distinct(SMALL)), encoding="utf-8")
    cold, warm = cold_and_warm()
    [ours], [theirs] = probe("embed", model(), file), run(peer("pipeline", "peer_themes.py", file))
    total, rate, their_rate = theirs["seconds"], SMALL / ours["seconds"], SMALL / theirs["embedding"]
    rates = [f"{rate:.0f} texts/s", f"onnxruntime: {their_rate:.0f} texts/s"]
    rows = [
        ["From cold", f"{cold:.1f} s", f"Python pipeline: {total:.1f} s", *judged(total / cold, "×", least=5)],
        ["Embedding", *rates, *judged(rate / their_rate, "×", least=0.7)],
        [f"{MORE} more", f"{warm:.2f} s", f"from cold: {cold:.1f} s", *judged(warm / cold, "×", most=0.1)],
    ]
    table(f"{SMALL:,} texts to themes and a map", HEADER, rows)


def scale() -> None:
    small, _ = cold_and_warm()
    with server.start(model()) as running:
        large = running.time_to_result("/imports", as_csv(corpus.distinct(LARGE)), LARGE)
        memory, waits = running.peak_megabytes(), [wait * 1000 for wait in running.waits]
    middle, high = (percentile(waits, share) for share in (50, 99))
    answers = f"median {middle:.0f} ms, 99% within {high:.0f} ms, slowest {max(waits):.0f} ms"
    rows = [
        ["From cold", f"{large:.0f} s", f"{SMALL:,}: {small:.1f} s", *judged(large / small, "×", most=15)],
        ["The server's peak memory", f"{memory:.0f} MB", "", *judged(memory, " MB", most=1500)],
        [f"{len(waits)} rounds of two reads and a write meanwhile", answers, "", "none failed", "none fails"],
    ]
    table(f"{LARGE:,} responses", HEADER, rows)
