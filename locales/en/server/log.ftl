## Outcomes. They are stored as facts, so these keys and their arguments stay.

outcome-no-votes = Nobody voted
outcome-no-quorum = Too few voted for it to count
outcome-tie = A tie between { $options }

## The kinds of entry, and of step in an entry's trail.

log-kind-decision = Agent's question
log-kind-poll = Poll
log-kind-thread = Decided in a room
log-kind-vote = Vote
trail-kind-asked = Asked
trail-kind-heard = Heard
trail-kind-researched = Researched
trail-kind-discussed = Discussed
trail-kind-counted = Counted
trail-kind-decided = Decided
trail-kind-removed = Removed

## What stands for something that was removed.

outcome-blanked = (removed by a facilitator)


## More outcomes, stored as facts too.

outcome-removed = Removed by { $name }
removed = (removed)
outcome-settled = Settled
outcome-winners = { $winners }
outcome-winners-and-tie = { $winners }, and a tie between { $tied }
moderation-merged = Merged into number { $number }

## The steps of a trail.

trail-removed = { $name } removed it
trail-asked = { $name } asked
trail-message-removed = removed by { $name }
trail-vote-removed = { $name } removed a vote on it
trail-undecided = This vote did not decide the question.
trail-answered = { $name } answered
trail-winner = The winner became the answer
trail-for = for “{ $option }”
trail-against = against “{ $option }”
trail-stood-on = The vote stood on version { $version } of its report.
trail-in-room = In { $room }
trail-confirmed = { $name } confirmed it
trail-heard =
    { $responses ->
        [one] { $responses } response
       *[other] { $responses } responses
    } to “{ $title }”
trail-messages =
    { $count ->
        [one] { $count } message
       *[other] { $count } messages
    }
trail-poll =
    A poll with { $voters ->
        [one] { $voters } voter
       *[other] { $voters } voters
    }
trail-vote =
    A quadratic vote with { $voters ->
        [one] { $voters } voter
       *[other] { $voters } voters
    }
trail-poll-open = A poll that is still open
trail-vote-open = A quadratic vote that is still open

## An entry as a Markdown file.

record-status = Status: { $status }
record-date = Date: { $date }
record-kind = Kind: { $kind }
record-address = Record: <{ $url }>
record-supersedes = Supersedes: { $entry }
record-superseded = superseded by { $entry }
record-removed = removed
record-undecided = undecided
record-accepted = accepted
record-rejected = rejected
record-decided = decided
record-outcome = Outcome
record-trail = Trail
record-option = Option
record-votes = Votes
record-anonymous = Anonymous
