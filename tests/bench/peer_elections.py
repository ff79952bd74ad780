"""Counts Pabulib files with pabutools. Each line of input is a JSON job, and each line of output its outcome."""

import json
import sys
import time
from collections import Counter
from fractions import Fraction
from typing import Any

from pabutools.election import AdditiveSatisfaction, Cost_Sat, parse_pabulib
from pabutools.fractions import frac
from pabutools.rules import greedy_utilitarian_welfare, method_of_equal_shares
from pabutools.tiebreaking import TieBreakingRule


def mark(ballot: Any, project: Any) -> Any:
    return ballot.get(project, 0) if isinstance(ballot, dict) else int(project in ballot)


def cost_times_votes(instance: Any, profile: Any, ballot: Any) -> Any:
    return AdditiveSatisfaction(
        instance, profile, ballot, lambda _, __, one, project, ___: project.cost * mark(one, project)
    )


def outcome(job: dict[str, Any]) -> dict[str, Any]:
    instance, profile = parse_pabulib(job["file"])
    if job["rule"] == "add1":
        started = time.perf_counter()
        funded = method_of_equal_shares(instance, profile.as_multiprofile(), Cost_Sat, voter_budget_increment=1)
        return {"seconds": time.perf_counter() - started, "funded": len(funded)}

    votes: Counter[Any] = Counter()
    for ballot in profile:
        votes.update({project: mark(ballot, project) for project in ballot})
    ties = TieBreakingRule(lambda _, __, project: (-votes[project], project.cost))
    if job["rule"] == "greedy":
        funded = greedy_utilitarian_welfare(
            instance, profile, cost_times_votes, is_sat_additive=True, tie_breaking=ties
        )
    else:
        share = Fraction(str(job["share"]))
        instance.budget_limit = frac(share.numerator * len(profile), share.denominator)
        funded = method_of_equal_shares(instance, profile, cost_times_votes, tie_breaking=ties)
    return {"funded": sorted(project.name for project in funded if votes[project])}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(outcome(json.loads(line))), flush=True)
