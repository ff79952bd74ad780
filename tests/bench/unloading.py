"""Whether the memory of models and analyses comes back once nobody uses them."""

import time

import corpus
import server
from tools import table

IDLE_SECONDS, RESPONSES = 10, 100
# The server looks for unused models, and gives freed memory back, at intervals.
GRACE_SECONDS = 15


def use_everything(running: server.Server, texts: list[str]) -> None:
    """The sentence model for themes, the entailment model for stances, and the name tagger for a report's masks."""
    running.call("PATCH", running.path, {"statement": "We should abandon school uniforms"})
    running.time_to_result("/responses/bulk", {"texts": texts}, len(texts))
    version = running.call("POST", f"{running.path}/reports", {})["version"]
    report = f"{running.path}/reports/{version}"
    server.wait_for("the report", lambda: running.call("GET", report)["status"] == "ready")
    running.call("GET", f"{report}/texts")


def models() -> None:
    rows, texts = [], corpus.distinct(RESPONSES)
    for model in ["english", "multilingual"]:
        with server.start(model, more=["--unload-after", str(IDLE_SECONDS)]) as running:
            before = running.megabytes()
            use_everything(running, texts)
            loaded = running.peak_megabytes()
            time.sleep(IDLE_SECONDS + GRACE_SECONDS)
            after = running.megabytes()
            again = running.time_to_result("/responses", {"text": "A sample response"}, len(texts) + 1)
        back = f"{(loaded - after) / (loaded - before):.0%}"
        rows.append([model, *(f"{used:.0f} MB" for used in (before, loaded, after)), back, f"{again:.1f} s"])
    header = ["Sentence model", "Before", "Peak, loaded", "Unloaded", "Given back", "The next response"]
    table("Resident memory, with the models for stances and names", header, rows)
