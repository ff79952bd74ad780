
## Outcomes. They are stored as facts, so these keys and their arguments stay.

outcome-yes = Yes
outcome-no = No
outcome-no-votes = Nobody voted
outcome-no-quorum = Too few voted for it to count
outcome-tie = A tie between { $options }

## The kinds of entry, and of step in an entry's trail.

log-kind-decision = Agent's question
log-kind-poll = Poll
log-kind-thread = Decided in a room
log-kind-vote = Quadratic vote
trail-kind-asked = Asked
trail-kind-heard = Heard
trail-kind-researched = Researched
trail-kind-discussed = Discussed
trail-kind-counted = Counted
trail-kind-decided = Decided
trail-kind-removed = Removed

## What stands for something that was removed.

outcome-blanked = (removed by a facilitator)
