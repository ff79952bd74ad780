### Votes: what a guest can be told, and the report.

count-decimal = { $whole }.{ $fraction }
count-verdict-on = <b>{ $verdict }</b>: { $name }
# A poll's option with this word counts as an abstention.
outcome-abstain = Abstain
costs-unconfirmed = Voting opens once a facilitator has confirmed every proposal's cost.
money-too-much = That amount is too large.
proposal-bad-link = A link starts with https:// or http://, and has no spaces.
proposal-bad-picture = A picture is a PNG, JPEG or WebP file of up to { $kilobytes } kB, as a data: address in base64.
too-many-comments = There can be at most { $limit } arguments on a proposal.
no-comment = There is no such argument.
mail-ballot-subject = Your ballot: { $title }
mail-ballot-reminder-subject = A reminder to vote: { $title }
mail-ballot =
    { $hive } invites you to vote on “{ $title }”. This link is yours alone, so do not pass it on:

    { $url }

    Its number is { $number }. If someone else has used it, give the facilitator that number.
mail-ballot-reminder = Everyone gets this reminder, since nobody is told who has voted. If you have, there is nothing more to do.
