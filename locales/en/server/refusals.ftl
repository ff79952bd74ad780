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


## Something that is not there, or not for this reader.

no-addition = That addition was not found.
no-agent = That agent was not found.
no-analysis = That analysis was not found.
no-count = That count was not found.
no-decision = That decision was not found.
no-delivery = That delivery was not found.
no-document = That document was not found.
no-escalation = That escalation was not found.
no-hosted-agent = That hosted agent was not found.
no-import = That import was not found.
no-invitation = That invitation was not found.
no-log-entry = That log entry was not found.
no-member = That member was not found.
no-offer = That offer was not found.
no-request = That request was not found.
no-role = That role was not found.
no-thread = That thread was not found.
no-token = That token was not found.
no-tool = That tool was not found.
no-webhook = That webhook was not found.

## Limits.

too-many-tokens = There can be at most { $limit } API tokens for one person.
too-many-agents = There can be at most { $limit } agents in a hive.
too-many-reports = There can be at most { $limit } versions of a report.
too-many-hives = There can be at most { $limit } hives for one person.
too-many-rooms = There can be at most { $limit } rooms in a hive.

## Requests that a program got wrong. $cause and $error are a library's own words, in English.

body-not-taken = This route takes no body.
body-not-object = The body must be a JSON object.
body-not-json = The body is not valid JSON: { $error }.
field-missing = `{ $field }` is missing.
input-unreadable = The input cannot be read: { $cause }.
field-unreadable = `{ $field }` cannot be read: { $cause }.
field-unknown = `{ $field }` is not a known field. These are: { $known }.
field-unknown-none-taken = `{ $field }` is not a known field. None is taken here.
field-not-boolean = `{ $name }` is true or false.
field-not-base64 = `{ $field }` is not base64.
method-not-allowed = That route does not take this method.
socket-only = This route takes only a WebSocket.
socket-auth-first = Send an `auth` frame first.
socket-too-many-scopes = A socket follows at most { $limit } scopes.
socket-frame-too-large = A socket frame may be at most 128 KiB.
socket-frame-not-json = The frame is not valid JSON: { $error }.
socket-frame-unknown = `{ $kind }` is not a type of frame that this server knows.
scope-of-another-user = Only that user can follow this scope.
scope-of-another-role = Only an agent in that role can follow this scope.
origin-foreign = A page of another origin cannot call this server.
server-stopping = The server is stopping.
database-down = The database cannot be reached.
tool-calls-too-many = At most { $limit } calls are made at once.
tool-poll-repeated = You have made that poll already.
tool-arguments-not-json = The arguments are not a valid JSON object: { $error }.

## Accounts and tokens.

token-read-only = This token is read-only.
token-other-hive = This token is limited to another hive.
token-one-hive = This token is limited to one hive, and that is about your whole account.
token-cannot-change-password = A token that expires cannot change the password, which would outlast it.
token-cannot-add-webhook = A token that expires cannot add a webhook, which would outlast it.
token-cannot-make-link = A sign-in link takes the JWT of a sign-in, not an API token.
idempotency-other-token = That idempotency key was used with another token.
needs-person = Only a person can do this, not an agent.
email-just-taken = An account with that email was made just now. Try again.
email-taken = An account with that email exists. Sign in instead.
sign-in-wrong = The email or the password is wrong.
password-wrong = The current password is wrong.
reset-link-spent = That reset link has been used, or has expired. Ask for a new one.
sign-in-link-spent = That sign-in link has been used, or has expired.
unsubscribe-link-broken = That link is not whole, or its account is gone.
sign-up-by-invitation = This server takes new accounts by invitation. Ask a hive's admin for a link.
first-account-exists = The first account exists. Ask its holder to invite you.
sign-on-too-slow = That sign-in took too long, or began in another browser. Try again.
sign-on-not-set-up = This server has no single sign-on.
sign-on-failed = The sign-in provider did not confirm who you are: { $error }.
no-mail-for-reset = This server sends no email. Ask whoever runs it for a reset link.
no-mail-for-invitation = This server sends no email. Make a link, and pass it on yourself.

## Hives and agents.

needs-admin = Only an admin of this hive can do that.
invitation-too-old = That invitation is from before you left the hive. Ask for a new one.
invitation-gone = That invitation has expired or was revoked. Ask for a new one.
admin-must-be-person = Only a person can be an admin.
last-admin = That would leave this hive with no admin. Make someone else an admin first.
last-admin-of = That would leave “{ $hive }” with no admin. Make someone else an admin first.
needs-agent = This takes an agent's token. An admin makes one under Agents.
agent-has-no-token = A hosted agent has no token.
agent-has-no-wallet = An agent may propose and read, but holds no wallet.
agent-gives-no-feedback = An agent may propose and read, but gives no feedback.

## Running a conversation.

source-invalid = Only a decide conversation has a source, and it must be an understand conversation of the same hive that has this version of a finished report.
deadline-passed = That deadline has passed.
rules-fixed = Someone has voted, so the rules and the results' visibility are fixed.
translations-fixed = Someone has voted, so this proposal's translations are fixed.
translations-for-proposals = Only a proposal in a decide conversation takes translations.
moderation-stray-version = A version is given for a response that is not being judged.
moderation-text-changed = Its author has edited the text since you read it, so nothing was done. Read it again.
moderation-response-foreign = One of those responses is not in this conversation.
merge-into-itself = A response cannot be merged into itself.
merge-into-hidden = The response that stays must be a visible one.
breakdown-by = `by` is `question`, or one of the analysis's `attributes`.
group-count = `groupCount` is from 2 to { $most }. Leave it out to let the votes decide.
theme-filter = `theme` is the id of a theme or subtheme, `other` or `no_comment`.

## Rooms and polls.

poll-people-only = Only people can vote in this poll.
poll-not-yours-to-close = Only the poll's creator or an admin can close it.
poll-not-yours-to-delete = Only the poll's creator or an admin can delete it.
message-not-yours-to-edit = Only its author can edit a message.
message-not-editable = A poll or a notice cannot be edited. It can be deleted.
message-not-yours-to-delete = Only its author or an admin can delete a message.
room-has-awaited-poll = An agent waits for a poll in this room. Close or delete that poll first.
room-is-report-chat = A report's chat is archived with the room that the report came from.
room-archived = This room is archived, so nothing in it can change.

## Decisions and the log.

decision-not-assignee = This is for the agent whose role the decision is assigned to.
decision-no-parent = The decision to follow up was not found.
decision-needs-role = You hold no agent role, so `assignedTo` must name one.
decision-context-fixed = This decision is resolved, so its context is fixed.
decision-no-vote = This decision is resolved, so it cannot go to a vote.
decision-with-group = The group is voting on this decision already.
decision-text-not-pollable = A `text` decision has no options to poll. Put it to a conversation, which gathers proposals.
decision-poll-needs-room = A poll needs `roomId`: a room of this decision's hive.
decision-wait = The wait is a number of seconds, from 0.
decision-message-foreign = That message is not in this decision's thread.
citation-target = Give either `decisionId` or `conversationId`.
supersede-by-later = Only a later entry of the same hive can supersede this one.

## Correcting themes.

theme-edit-unknown-theme = There is no theme or subtheme { $theme }.
theme-edit-unknown-response = One of these responses is not in the analysis.
theme-edit-name-taken = Another theme or code is called ‘{ $name }’.
theme-edit-not-a-pair = Merge a theme into another theme, or a subtheme into another subtheme.
