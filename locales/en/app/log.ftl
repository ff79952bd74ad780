## log/cite.rs

log-use-as-context = Use as context
log-add-this-report-to = Add this report to…
log-open-question = Open question
log-conversation = Conversation
log-no-question-is-open = No question is open, and no conversation that you facilitate.
log-its-title-summary-and = Its title, summary and link are added, for everyone who can read that.

## log/entry.rs

log-which-later-decision-supersedes = Which later decision supersedes it?
log-this-is-superseded-by = This is superseded by { $later }
log-it-supersedes-earlier = It supersedes { $earlier }
log-outcome = Outcome
log-how-it-came-about = How it came about
log-export-markdown = Export Markdown
log-put-back-in-force = Put back in force
log-mark-as-superseded = Mark as superseded
log-no-later-decision-was = No later decision was found.
log-search-log = Search the log

## log/mod.rs

log-nothing-like-that-was = Nothing like that was decided
log-try-other-words-or = Try other words, or fewer.
log-nothing-is-decided-yet = Nothing is decided yet
log-close-vote-or-poll = Close a vote or a poll, or answer an agent, and the outcome is kept here with how it came about.
log-every-outcome-and-how = Every outcome, and how it came about.
log-search-in-your-own = Search in your own words
log-superseded = Superseded
log-agents-question = Agent's question
log-poll = Poll
log-decided-in-room = Decided in a room
log-superseded-label = (superseded)
log-decided-before = Decided before

## log/trail.rs

log-asked = Asked
log-heard = Heard
log-researched = Researched
log-discussed = Discussed
log-counted = Counted
log-decided = Decided
log-removed = Removed
