"""red-dwarf, as a peer: prints the seconds that it takes on a Polis votes.csv. Reading the file is not timed."""

import csv
import json
import sys
import time
import warnings

from reddwarf.implementations.polis import run_pipeline

# Its name for each of the file's columns.
COLUMNS = {"participant_id": "voter-id", "statement_id": "comment-id", "vote": "vote", "modified": "timestamp"}


def main(path: str) -> None:
    with open(path, newline="", encoding="utf-8") as file:
        votes = [{name: int(row[column]) for name, column in COLUMNS.items()} for row in csv.DictReader(file)]
    start = time.perf_counter()
    people = run_pipeline(votes=votes, random_state=42).participants_df
    print(json.dumps({"seconds": time.perf_counter() - start, "groups": people["cluster_id"].nunique()}))


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    main(sys.argv[1])
