## Refusals that a guest or a voter can meet. A name in backticks is the API's own: keep it as it is.

list-length = `{ $field }` takes from 1 to { $limit }, not { $count }.
email-malformed = That is not an email address. It should look like name@example.org.
password-length = A password has from { $least } to { $most } characters.
conversation-closed = This conversation is closed.
responses-closed = This conversation takes no new or edited responses now.
voting-not-open = Voting opens when the facilitator starts the vote.
vote-delta = The delta is 1 or -1. To set many votes at once, use PUT.
poll-option-foreign = That is not an option of this poll.
poll-option-repeated = An option is named twice.
poll-takes-one = This poll takes one option, not several.
tag-unknown = That tag is not known: expected one of: { $tags }.
language-malformed = `{ $field }` takes a language tag, such as `de` or `zh-Hant`, not “{ $tag }”.


## Something that is not there, or not for this reader.

no-account = That account was not found.
no-conversation = That conversation was not found.
no-guest = That guest was not found.
no-hive = That hive was not found.
no-link = That link was not found.
no-linked-report = That linked report was not found.
no-message = That message was not found.
no-poll = That poll was not found.
no-report = That report was not found.
no-response = That response was not found.
no-room = That room was not found.
no-route = That route was not found.

## Taking part.

too-many-proposals = There can be at most { $limit } proposals in a conversation.
sign-in-first = Sign in first. The token is missing, expired or revoked.
needs-account = This takes an account, and you are here as a guest.
needs-ballot-link = Voting here takes a personal ballot link. Ask the facilitator for one.
needs-facilitator = Only this conversation's creator or a hive admin can do that.
not-a-member = You are not a member of this hive.
answering-elsewhere = You have begun answering on another device. Go on there, so that you count once.
second-ballot-link = You have a ballot link here already, and one is enough.
ballot-link-void = This ballot slip has been voided. Ask the facilitator for a new one.
guest-link-gone = That link does not work, or no longer does. Ask the facilitator for a new one.
report-quoted-only = A guest's report holds the quoted responses only.
response-not-yours = Only its author can edit a response.
response-locked = People have given feedback on this response, so it is fixed.
feedback-in-decide = A decide conversation takes votes, not Agree, Pass or Disagree.
no-statements-in-decide = A decide conversation has no statements to judge: its proposals take votes.
proposals-are-options = These proposals are the options of an agent's question, so they stay as they are.
conversation-archived = This conversation is archived. A facilitator can bring it back.
proposal-off-ballot = That is hidden or waits for approval, so it is not on the ballot.
proposal-foreign = That proposal is not in this conversation.
ballot-elsewhere = A ballot was cast with this link on another device. Replace it to vote here.
vote-in-understand = Only a decide conversation has a vote.
proposals-fixed = Someone has voted, so the proposals are fixed.
ballots-not-yet = The ballots are listed once the vote has closed.
poll-closed = This poll is closed, so its votes cannot change.
poll-votes-hidden = The votes are hidden until this poll closes.
translation-no-model = This server has no language model to translate with.
translation-too-long = That response is too long for the language model to translate.
translation-failed = The language model gave no translation. Try again in a moment.
translations-used-up = Today’s machine translations are used up. Try again tomorrow.
language-unknown = This server does not write “{ $tag }”. It writes { $known }.
report-link-gone-title = This report is not available
report-link-gone = The link was withdrawn, or it is incomplete. Ask whoever shared it for a new one.
report-failed = Something went wrong on the server, and its log has the cause. Ask for a new version.

## Any request. $cause is a library's own words, in English.

database-unreachable = The database cannot be reached. Try again in a moment.
server-fault = Something went wrong on the server. Its log has the cause.
rate-limited = Too many requests. Try again in { $seconds } s.
body-too-large = A JSON body may be at most 1 MiB.
body-cut-off = The body was cut off.
idempotency-other-body = That idempotency key was used with another body.
cursor-foreign = That cursor did not come from this list.
id-malformed = The id in the path is not a UUID.
path-unreadable = The path cannot be read: { $cause }.
query-unreadable = The query cannot be read: { $cause }.
