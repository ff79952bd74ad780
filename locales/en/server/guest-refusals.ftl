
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
