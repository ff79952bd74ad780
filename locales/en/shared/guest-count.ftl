### How a vote is counted, and how it went. The Result tab and the report both use these.

count-majority = more than half
count-two-thirds = at least two thirds
count-three-quarters = at least three quarters
count-unanimous = all
count-greedy = Most votes first
count-equal-shares = Equal Shares
count-rule-approval = Each voter chooses the proposals that they support. Each choice is one vote.
count-rule-ranked = Each voter ranks as many as they like, best first. A later choice never harms an earlier one.
count-rule-motion = Each voter is for or against each proposal, or abstains. Abstentions count towards the quorum only.
count-rule-points = Voters gave points, or ranks that count as points. Each point is one vote.
count-rule-at-least = A ballot needs at least { $count } choices.
count-rule-at-most =
    A ballot holds at most { $count ->
        [one] { $count } choice
       *[other] { $count } choices
    }.
count-rule-within-funds = A voter's choices cannot cost more than the funds.
# $threshold is one of the first four messages.
count-rule-carried = To be carried, a proposal needs { $threshold } of the votes for and against.
count-rule-needs-voters = To win, a proposal needs { $threshold } of the voters.
count-rule-stv =
    { $places ->
        [one] { $places } place is
       *[other] { $places } places are
    } filled by the single transferable vote, as in Scotland: a vote that its first choice cannot use moves to the next.
count-rule-funds = There is { $amount } to spend.
count-rule-greedy = Proposals are funded by most votes first, and one that no longer fits is skipped. With equal votes, the cheaper goes first.
count-rule-equal-shares = It is spent by Equal Shares: every voter has the same share of it, which pays only for proposals that they voted for. A proposal is funded if its supporters can still pay for it together.
count-rule-min-votes = Votes that a proposal needs to be funded at all: { $count }.
count-rule-comparison = If more voters would get more of their choices from most votes first, that outcome stands.
count-tied = Tied
count-funded = Funded
count-not-funded = Not funded
count-carried = Carried
count-not-carried = Not carried
count-elected = Elected
count-not-elected = Not elected
count-for = For
count-against = Against
count-abstain = Abstain
count-for-and-against = { $votes } for, { $against } against
count-first-choices = First choices
count-cost = Cost
count-left = Left
count-how-it-went = How the count went
count-headline-funds = { $count } of { $total } proposals funded, with { $spent } of { $funds }
count-headline-motions = { $count } of { $total } proposals carried
count-headline-places =
    { $count } of { $places ->
        [one] { $places } place
       *[other] { $places } places
    } filled
count-threshold-missed = Nothing reached the threshold
count-on-paper =
    { $count ->
        [one] { $count } ballot
       *[other] { $count } ballots
    } came on paper.
count-paper-votes = Votes on paper: { $count }.
count-tie-stands = The count met a tie that its rules cannot settle. Only a lot or another round can decide between those marked as tied.
count-by-lot = A tie was settled by lot.
count-quota = The quota is { $quota }: whoever reaches it is elected.
count-greedy-stands = More voters get more of their choices from most votes first than from Equal Shares, so that outcome stands.
count-share = Divided equally, the funds come to { $share } for each voter.
count-share-raised = Not every share gets spent, so all were raised alike, to { $share }.
count-left-over = { $left } stays unspent: with the next larger share, the funded proposals would have cost more than the funds.
count-compared = The same ballots, under each of the two ways to spend the funds:
count-spending =
    It funds { $count ->
        [one] { $count } proposal
       *[other] { $count } proposals
    } for { $spent }. Voters who get none of their choices: { $nothing } of { $voters } ({ $percent }).
count-motion = { $votes } for, { $against } against, { $abstentions } abstaining.
count-needed = It needed { $needed } of { $whole }.
count-other-funds = “{ $rule }” would have funded it.
count-other-funds-not = “{ $rule }” would not have funded it.
count-no-support = Nobody voted for it.
count-short-greedy = It needed { $cost }. When its turn came, only { $left } was left: the rest had gone to the proposals ahead of it.
count-short-few = It needed { $cost }, and its supporters' shares came to only { $had }.
count-short-needed = At this share it takes at least { $needed } supporters, and it had { $voters }.
count-short-spent = It needed { $cost }. Its supporters had { $had } between them, but only { $left } was left once they had paid for other proposals that they voted for.
count-short-funds = The { $left } that remains of the funds would not cover it either.
count-went-to = { $amount } went to { $name }.
count-went-elsewhere = { $amount } went to others.
count-won-at = Elected at stage { $stage }, with a total of { $votes }.
count-out-at = Out at stage { $stage }, with the lowest total: { $votes }. Those ballots went on to their next choices.
count-short-at-end = The total was { $votes } when the last place was filled.
count-stage = Stage { $stage }
count-stage-first = The first choices are counted.
count-stage-surplus = What { $name } has above the quota moves to the next choices.
count-stage-excluded = { $name } has the fewest votes and is out. Those ballots move to their next choices.
count-stage-level = Another was level with it. Taking that one first changes no winner.
count-stage-quota = { $name } reaches the quota and is elected.
count-stage-last = { $name } is elected, since no more are left than there are places.
count-non-transferable = No further choice, and rounding
count-imported = The ballots were imported from a file, and counted here.
count-round = This is round { $round }.

## Why a ballot is refused.

ballot-too-few = Choose at least { $count }.
ballot-too-many = You can choose at most { $count }.
ballot-over-funds = That would cost more than the funds.
ballot-not-approval = Each chosen proposal takes a 1, and the others are left out.
ballot-not-ranked = Ranks start at 1, with no gap and no repeat.
ballot-not-motion = A vote on a motion is 1 for, -1 against, or 0 to abstain.
ballot-only-whole = This method takes a whole ballot at once, and no single votes.
