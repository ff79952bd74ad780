
## Refusals for members, facilitators and programs. A name in backticks is the API's own: keep it as it is.

time-passed = That time has passed.
token-outlasted = Your token expires at { $time }, and what it makes cannot go beyond that.
token-of-another-hive = Your token is limited to another hive, and what it makes cannot go beyond that.
persona-needs-model = A persona is for a hosted agent, which needs a model.
rules-no-winner = At least one proposal must be able to win.
rules-no-quorum = A quorum is at least one voter. Use null for none.
decision-expiry-passed = `expiresAt` is in the past.
decision-option-count = A `{ $kind }` decision takes from 2 to { $most } options, not { $count }.
decision-takes-no-options = A `{ $kind }` decision takes no options. Use `choice` or `multi_choice`.
decision-option-twice = Two options read “{ $text }”.
answer-to-confirm = A `confirm` decision is answered with either `approved` or `text`.
answer-to-choice = A `choice` decision is answered with either one id in `optionIds` or `text`.
answer-to-multi-choice = A `multi_choice` decision is answered with either `optionIds` or `text`.
answer-to-text = A `text` decision is answered with `text` alone.
answer-option-foreign = An option is repeated, or is not one of this decision's.
decision-resolved = This decision is already resolved.
decision-discussion-over = This decision is resolved, so its discussion is over.
decision-no-discussion = A person starts a discussion, and nobody has. Wait, or withdraw and ask again.
poll-option-twice = The option “{ $option }” is there twice.
poll-deadline-passed = The deadline has already passed.
poll-option-count = A poll has 2 to { $most } options, not { $count }.
thread-option-foreign = That is not an option of this thread.
thread-state = A person sets a thread to decided, discarded or open.
