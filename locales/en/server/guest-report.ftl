## A report. <b>…</b> is bold and <a>…</a> is a link: keep both, around the words that suit.

## A response that people vote on is a "statement". $quote is a response's words, already in quotation marks.

# Such as "41 of 58 (71%)". Other messages take it as $share.
report-share = { $part } of { $whole } ({ $percent })
report-tally = { $agree } agree, { $pass } pass, { $disagree } disagree
# $agree and $disagree are percentages.
report-split =
    { $agree } agree, { $disagree } disagree ({ $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    })
report-dateline = Version { $version } · { $date }
report-contents = Contents of the report
report-citation = No. { $number }
report-agree = Agree
report-pass = Pass
report-disagree = Disagree
report-too-few-votes = too few votes
report-small-sample = small sample
report-too-few-to-judge =
    { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    }, too few to judge
report-everyone = Everyone
report-note = Note:
report-more-responses =
    { $count ->
        [one] { $count } more response
       *[other] { $count } more responses
    }
report-map = A map of the people who voted, coloured by group
report-text-removed = This text was removed or changed after the report was written.
report-quote-removed = [removed]
report-name-removed = [name removed]
report-table-removed = A table stood here, and went when its import was undone.
report-by-model = Written by a language model. Its numbers and citations were checked.
# A theme's name inside a sentence, without and with its size.
report-theme = ‘{ $name }’
report-theme-sized = ‘{ $name }’ ({ $size })

## Labels that stand under a large number, and so hold none.

report-figure-people =
    { $count ->
        [one] person
       *[other] people
    }
report-figure-responses =
    { $count ->
        [one] response
       *[other] responses
    }
report-figure-votes =
    { $count ->
        [one] vote
       *[other] votes
    }
report-figure-themes =
    { $count ->
        [one] theme
       *[other] themes
    }
report-figure-voters =
    { $count ->
        [one] voter
       *[other] voters
    }
report-figure-proposals =
    { $count ->
        [one] proposal
       *[other] proposals
    }

## Headings of sections, columns and rows.

report-consultation = Consultation report
report-findings = Main findings
report-who = Who took part
report-themes = What people raised
report-compared = Who raised what
report-common = Common ground
report-divides = What divides people
report-groups = Opinion groups
report-next = What to decide next
report-method = How this report was made
report-evidence = The responses
report-column-question = Question
report-column-kind = Kind of response
report-column-responses = Responses
report-column-people = People
report-column-theme = Theme
report-column-theme-by = Theme, by { $attribute }
report-other = Other
report-all-responses = All responses
report-all-others = All others
report-no-value = No value
# $tag is one of need, data, want, problem, risk and proposal. Select on it.
report-tagged = Marked as { $tag }

## Main findings.

report-few-people =
    This is a small sample. It shows what { $people ->
        [one] { $people } person
       *[other] { $people } people
    } said, and one more voice could change any share in it.
report-nobody = Nobody has responded yet.
report-turnout =
    { $people ->
        [one] { $people } person
       *[other] { $people } people
    } gave <a>{ $responses ->
        [one] { $responses } response
       *[other] { $responses } responses
    }</a>.
report-turnout-with-votes =
    { $people ->
        [one] { $people } person
       *[other] { $people } people
    } took part, with <a>{ $responses ->
        [one] { $responses } response
       *[other] { $responses } responses
    }</a> and { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    }.
report-no-votes = Nobody has voted on the responses, so this report shows what was raised, and not how widely each view is shared.
report-none-judged = No response has enough votes to judge, so this report shows what was raised, and not how widely each view is shared.
report-no-common-ground = No statement is <a>common ground</a> yet.
report-common-ground =
    { $count ->
        [one] { $count } statement is <a>common ground</a>. Of those who voted on it, { $share } agree: { $quote }
       *[other] { $count } statements are <a>common ground</a>. Of those who voted on the strongest, { $share } agree: { $quote }
    }
report-no-division = No statement with enough votes divides people.
report-division =
    { $count ->
        [one] { $count } statement <a>divides people</a>. On it, { $agree } agree and { $disagree } disagree: { $quote }
       *[other] { $count } statements <a>divide people</a>. On the sharpest, { $agree } agree and { $disagree } disagree: { $quote }
    }
# $sizes is a list of numbers.
report-group-sizes =
    By how they voted, people form <a>{ $count ->
        [one] { $count } opinion group
       *[other] { $count } opinion groups
    }</a>, of { $sizes } people.
# $sides is a list of report-side.
report-sides = On that statement, { $sides } agree.
report-side = { $share } in { $group }

## Who took part.

report-writers =
    { $writers ->
        [one] { $writers } person
       *[other] { $writers } people
    } wrote the { $responses ->
        [one] { $responses } response
       *[other] { $responses } responses
    } in this report.
report-writers-and-voters =
    { $writers ->
        [one] { $writers } person
       *[other] { $writers } people
    } wrote the { $responses ->
        [one] { $responses } response
       *[other] { $responses } responses
    } in this report, and { $voters ->
        [one] { $voters } person
       *[other] { $voters } people
    } cast { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    } to agree, disagree or pass.
report-all-imported = The responses were imported from a file.
report-some-imported = Of the responses, { $count } came from a file.
# $items is a list of the next four.
report-left-out = Left out of every figure: { $items }.
report-left-out-hidden =
    { $count ->
        [one] { $count } response that was hidden in moderation
       *[other] { $count } responses that were hidden in moderation
    }
report-left-out-pending =
    { $count ->
        [one] { $count } response that waits for approval
       *[other] { $count } responses that wait for approval
    }
report-left-out-blank =
    { $count ->
        [one] { $count } blank answer in a file
       *[other] { $count } blank answers in files
    }
report-left-out-unreadable =
    { $count ->
        [one] { $count } imported answer that was too long or unreadable
       *[other] { $count } imported answers that were too long or unreadable
    }
report-self-selected = The findings describe those who took part, who may differ from those who did not.
report-figures-kept = The figures by { $attribute } are those of version { $version }. Too few responses have changed since for new ones to keep their writers unknown.

## Themes.

report-themes-lead =
    The responses fall into { $count ->
        [one] { $count } theme
       *[other] { $count } themes
    }. A theme's size shows how often it was raised, not how many people agree.
report-no-themes = The responses form no themes yet, so the first are quoted as they came.
report-theme-common =
    Of these, { $common ->
        [one] { $common } is
       *[other] { $common } are
    } common ground.
report-theme-dividing =
    Of these, { $dividing ->
        [one] { $dividing } divides
       *[other] { $dividing } divide
    } people.
report-theme-both =
    Of these, { $common ->
        [one] { $common } is
       *[other] { $common } are
    } common ground and { $dividing ->
        [one] { $dividing } divides
       *[other] { $dividing } divide
    } people.
report-between-topics = ;{ " " }

## Votes on statements. $percent is a threshold, such as "70%".

report-clearest = Here are the clearest, with no more than two on any one topic.
report-none-agreed =
    Of the { $judged ->
        [one] { $judged } statement
       *[other] { $judged } statements
    } with enough votes, none has the agreement of { $percent } or more.
report-agreed =
    Of the { $judged ->
        [one] { $judged } statement
       *[other] { $judged } statements
    } with enough votes, { $agreed ->
        [one] { $agreed } has
       *[other] { $agreed } have
    } the agreement of { $percent } or more.
report-none-in-every-group = Common ground also needs a majority in every opinion group, which holds for none.
report-in-every-group = Common ground also needs a majority in every opinion group, which holds for { $count }.
report-rejected =
    People can also be united against something: { $count ->
        [one] { $count } statement is
       *[other] { $count } statements are
    } rejected by { $percent } or more.
report-opposed =
    On { $count ->
        [one] { $count } statement
       *[other] { $count } statements
    }, the opinion groups take opposite sides.
report-even =
    On { $count ->
        [one] { $count } statement
       *[other] { $count } statements
    }, people are close to evenly split.
report-more-even = On { $count } more, people are close to evenly split.
report-groups-lead =
    People who voted alike are grouped together, by their votes alone. Of the { $voters ->
        [one] { $voters } person
       *[other] { $voters } people
    } who voted, { $placed } cast enough votes to be placed.
report-group-size =
    { $people ->
        [one] { $people } person
       *[other] { $people } people
    }, { $percent } of those placed.
report-group-too-small = The group is too small for its votes to be shown.
report-group-weak = No statement clearly sets it apart. This comes nearest, and is weak evidence.
report-group-apart = These votes set it apart most.
report-group-agrees = { $share } in this group agree
report-group-disagrees = { $share } in this group disagree
# $others is the share of the other groups who voted the same way.
report-group-agrees-against = { $share } in this group agree, against { $others } of the others
report-group-disagrees-against = { $share } in this group disagree, against { $others } of the others
report-map-caption = Each dot is a person. The closer two dots, the more alike their votes.
report-map-sample = One person in { $step } is drawn.

## What to decide next.

report-next-act = <b>Whether and how to act</b> on what most people agree with:
report-next-hear = <b>How to hear both sides</b> before settling what divides people:

## The method, and the list of responses.

report-method-counted = Every number was counted by software, and every quotation is a person's own words.
report-method-statements = A response that people vote on is called a statement. It needs { $needed } votes to be judged, and with fewer than { $small } it is marked as a small sample. Shares are of all votes on it, passes included.
report-method-thresholds = A statement is agreed at { $percent } or more. It divides people when 40% to 60% agree and at least 35% disagree, or when one group is for it, another is against, and their agreement is { $points } points apart.
report-method-groups = Opinion groups follow the published method of Polis. No votes are shown for fewer than 3 people in a group.
report-evidence-lead = The responses that the report quotes, by number.
report-evidence-unlisted = The conversation's export holds { $count } more.

## The report of a quadratic vote.

report-decision = Decision record
report-interim = Interim report on a vote
report-outcome = Outcome
report-proposals = The proposals
report-ranking = The ranking
report-background = The problem behind it
report-vote-method = How the vote worked
report-column-proposal = Proposal
report-column-votes = Votes
report-column-voters = Voters
report-open-hidden = The vote is still open, and its results stay hidden until it closes.
report-open = The vote is still open. These figures can change, and nothing has won yet.
report-no-quorum = Nothing was chosen, because too few people voted.
report-nothing-backed = Nothing was chosen, because no proposal got a vote.
report-chosen =
    <b>Chosen</b>, with { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    } from { $voters ->
        [one] { $voters } voter
       *[other] { $voters } voters
    }: { $quote }
report-tie =
    <b>A tie</b> for { $places ->
        [one] { $places } winning place
       *[other] { $places } winning places
    }, at { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    } each. The count does not break it: { $quotes }
report-vote-turnout = Turnout: { $share } of those who could vote.
report-vote-turnout-so-far = Turnout so far: { $share } of those who could vote.
report-voted =
    { $count ->
        [one] { $count } person
       *[other] { $count } people
    } voted.
report-quorum-met = The quorum of { $quorum } was met.
report-quorum-missed = The quorum of { $quorum } was not met.
report-quorum-not-yet = The quorum of { $quorum } is not met yet.
report-margin =
    The winner has a margin of { $margin ->
        [one] { $margin } vote
       *[other] { $margin } votes
    } over the next proposal, which has { $votes }: { $quote }
report-last-margin =
    The last winner has a margin of { $margin ->
        [one] { $margin } vote
       *[other] { $margin } votes
    } over the next proposal, which has { $votes }: { $quote }
report-broadest =
    The broadest support, from { $voters ->
        [one] { $voters } voter
       *[other] { $voters } voters
    } against { $first } for the first-ranked proposal, went to { $quote }
# $rank is such as "1." or "2=".
report-rank-chosen = { $rank } Chosen
report-rank-tied = { $rank } Tied
report-votes-and-credits =
    { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    } ({ $credits ->
        [one] { $credits } credit
       *[other] { $credits } credits
    })
report-ranking-lead = Votes show how strongly a proposal was wanted, and decide its rank. Voters show how many people gave it any vote.
report-follows = This vote follows the report { $title } (version { $version }, { $date }), which found:
report-members-voted = Members could vote, and so could guests whose link allowed it.
report-ballot-holders-voted = Only the holders of a personal ballot link could vote.
report-credits = Each voter had { $budget } credits. One vote on a proposal cost 1 credit, two votes cost 4 and three cost 9, so strong feeling counts, at a rising price.
report-places =
    The rules gave { $places ->
        [one] { $places } winning place
       *[other] { $places } winning places
    }, by most votes. Proposals with equal votes share a rank.
report-closed-on = The vote closed on { $date } (UTC). Ballots are secret. Everyone who could vote can download them all, find their own by its receipt, and count them again.

## Not shown: the words by which a language model's passage is checked for invented numbers. Small letters, with spaces between.

# Exactly eleven: 2 to 12. Join the forms of one number with a slash.
report-check-numbers = two three four five six seven eight nine ten eleven twelve
# Larger numbers, fractions and multiples, in their common forms. A passage that holds one is dropped.
report-check-quantities = thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million billion dozen half third quarter fifth tenth twice double triple
# The ways to spell out %, joined by slashes.
report-check-percent = per cent/percent
