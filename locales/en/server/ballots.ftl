### Votes: their rules, paper, election files and outcomes.

rules-points-imported = Only an imported election has the method `points`.
rules-idle = `{ $field }` would have no effect under the method `{ $method }` with these rules.
rules-credits = A voter has from 1 to { $limit } credits.
rules-choices = The most choices must be at least one, and no fewer than the fewest.
rules-no-funds = The funds must be more than nothing.
proposal-extras-in-understand = Only a proposal in a decide conversation has details, a link, a picture or a cost.
proposal-costs-count = `costs` needs one entry for each text.
vote-not-closed = The vote has not closed yet.
round-exists = This vote has a next round already.
round-foreign-proposal = Name each proposal once, and only visible ones of this vote.
lot-no-tie = There is no tie to settle. A lot is drawn only once.
ballot-mail-not-set-up = This server sends no email. Print the links as slips, or download them.
ballot-mail-bad = “{ $email }” is no email address. Nothing was sent.
ballot-mail-reminded = The one reminder has been sent.
no-paper-batch = There is no such batch of paper ballots.
paper-blank = It is blank.
paper-ballot-fault = Ballot { $number } cannot be counted. { $reason }
paper-no-column = The header needs exactly one column for proposal { $number }, headed by its number or its text.
paper-bad-mark = Row { $row } has “{ $value }”, which is no mark under this method.
election-title = An imported election
election-unknown-format = This is neither a Pabulib file, which starts with META, nor a BLT file, which starts with the numbers of candidates and seats.
election-wrong-format = That format cannot hold this vote. BLT is for ranked votes, and Pabulib for quadratic and approval votes. ballots.csv holds any.
election-cut-short = The file is cut short.
election-no-funds = This election has no funds, so no allocation applies.
election-too-many-ballots = There can be at most { $limit } ballots in a file.
election-too-many-marks = A file's ballots can hold at most { $limit } choices in all.
election-bad-lot = The file's lot does not name every proposal once.
election-bad-value = Line { $line } has “{ $value }” as its `{ $what }`, which is repeated, ambiguous or cannot be read. Write numbers plainly, such as 1500 or 1.5.
election-no-section = The file has no section { $name }.
election-no-field = The section { $section } has no `{ $name }`.
election-vote-type = The vote_type “{ $name }” cannot be counted. It may be approval, choose-1, cumulative or ordinal.
election-rule = The file's rule “{ $name }” is not one that Waggle counts: greedy, equalshares/add1 or equalshares/add1-comparison. To count it another way, choose an allocation.
election-votes-missing = The file holds { $found } of the { $stated } ballots that its num_votes states, so it may be cut short. If it is whole, correct num_votes.
election-votes-differ = The file states { $stated } ballots and holds { $found }, which were all counted.
election-too-wide = Line { $line } has more fields than its header.
election-unknown-choice = Line { $line } names “{ $id }”, which is not on the ballot.
election-ballot-unended = Line { $line } is no ballot that ends in 0, and no lone 0 has ended the ballots.
election-ballot-after-end = Line { $line } is a ballot, but a lone 0 has ended the ballots before it.
election-usual-rules = The file states no rules, so it is counted as a quadratic vote with 99 credits and one place.

## Outcomes. They are stored as facts, so these keys and their arguments stay.

outcome-no-winner = Nothing got the support that it needed
outcome-carried = Carried: { $winners }
outcome-not-carried = Not carried: { $lost }
outcome-some-carried = Carried: { $winners }. Not carried: { $lost }
trail-ballots =
    A vote with { $voters ->
        [one] { $voters } voter
       *[other] { $voters } voters
    }
trail-ballots-open = A vote that is still open
trail-round = Round { $round }: { $vote }
trail-next-round = It went on to round { $round }
