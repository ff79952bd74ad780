## A report's findings, question by question. <b>…</b> is bold: keep it, around the words that suit.

# $kind is such as "Consultation report".
report-draft = { $kind } (draft)
report-foreword = Foreword
# Over what the organisation says it will do about a theme.
report-answer = Our answer
# What stands in place of a personal detail.
report-masked =
    { $kind ->
        [name] { "[" }name]
        [email] { "[" }email]
        [phone] { "[" }phone number]
        [postcode] { "[" }postcode]
        [address] { "[" }address]
        [id] { "[" }ID]
       *[other] { "[" }masked]
    }
report-closed-questions = Closed questions
report-question = Question { $number }
report-question-titled = Question { $number }: { $question }
report-no-question = Other responses
# What a main finding starts with. $title is such as "Question 1".
report-about-question = { $title }, “{ $question }”:
report-about = { $title }:
report-asked = <b>People were asked:</b> { $question }

## Counts. $figure, $favour and $against are one of the next three, and $share is such as "41 of 58 (71%)".

report-share-unchecked = { $percent } ({ $count }, unchecked)
report-share-exact = { $percent } ({ $count })
report-share-estimated = { $percent } ({ $low } to { $high })
report-theme-at = ‘{ $name }’ at { $figure }
# $themes is a list of the one before.
report-largest =
    { $count ->
        [one] The largest theme
       *[other] The largest themes
    } in the { $total ->
        [one] { $total } response
       *[other] { $total } responses
    }: { $themes }.
report-raised =
    Raised in { $count } of the { $total ->
        [one] { $total } response
       *[other] { $total } responses
    } ({ $percent }).
report-raised-about =
    Raised in about { $count } of the { $total ->
        [one] { $total } response
       *[other] { $total } responses
    } ({ $percent }).
report-raised-rarely = Raised in few of the responses ({ $total }), if any.
report-interval = The 95% interval is { $low } to { $high }.
report-unchecked = This count is unchecked.
report-all-checked = People checked every response.
report-unchecked-caution = Counts that are marked as unchecked are the software’s own. No large enough random sample has been checked by people, so it is not known how far they are off.
report-ranges = A range in brackets is a 95% interval. It says how far a share of these responses may be off, and nothing about the wider population.
report-base = Each share is of all the responses ({ $total }).
report-base-of-question = Each share is of all the responses to this question ({ $total }).
report-over-all = A response counts once under each theme that it raises, so shares can add up to more than 100%.
report-had-no-comment = { $share } had no comment, and said only “no”, “nothing” or the like.
report-no-comment = No comment
report-no-theme = No theme, or no comment
report-column-share = Share of { $total }
report-column-share-estimated = Share of { $total }, with its 95% interval
report-topics = <b>Within it (unchecked): </b>{ $topics }.
report-topics-and-more = <b>Within it (unchecked): </b>{ $topics }; and { $more } more.

## For and against.

report-for-and-against = For and against
report-statement = The statement was “{ $statement }”.
report-positions = Of the { $total } responses, { $favour } are for it and { $against } are against.
report-positions-stated = By their answers to “{ $question }”, { $favour } of the { $total } responses are for it and { $against } are against.
report-positions-unchecked = How many are for and against has not been checked, so no totals are given.
report-reasons-counted = Each reason has the number of responses that gave it. Those numbers are unchecked.
report-reasons-ordered = On each side, the reason that was found most often comes first. The length of a list says nothing of that side’s size.
report-reasons-for = Reasons for
report-reasons-against = Reasons against
report-no-reasons = No reason on this side came up often enough to be listed.

## Campaigns: many copies of one text.

report-campaigns = Campaigns
report-copies = { $share } came from a campaign, as copies or near-copies of a shared text.
report-copies-counted = The counts in this report include them. What a sender added in their own words counts either way.
report-campaign-size =
    sent { $count ->
        [one] { $count } time
       *[other] { $count } times
    }
report-column-with-copies = With the copies (of { $total })
report-column-without-copies = Without them (of { $total })
report-without-campaigns = Without a campaign’s copies, the count is { $count }.
report-copies-estimated = Each count’s interval is given under its theme.
report-counts-unchecked = These counts are unchecked.

## Tables by attribute.

report-and-others = { $value }, and a few others
report-compared-base = Each share is of the responses in its column, whose number is in the heading.
report-compared-dash = A dash stands for fewer than { $fewest } people, or for a figure from which theirs could be worked out. A long table leaves out themes that have only dashes.
report-compared-unchecked = These are the responses as they were coded, unchecked and with no correction. They can differ from the corrected shares above, and a small difference between columns may be the software’s.

## What to decide next, and the method.

report-next-backed =
    <b>Which proposals to put to a vote.</b> { $count ->
        [one] { $count } proposal has more people for it than against
       *[other] { $count } proposals have more people for them than against, such as
    }: { $quote }
report-method-masks = Where this report is shared or saved, a word in square brackets stands in place of a personal detail.
report-method-found = Software split each response into the points that it makes, grouped the points into themes and named them. A facilitator may have corrected the themes.
report-method-codebook = The themes are a codebook that a facilitator settled. Software applied it to each response that no person checked, and learnt from those that people did.
report-method-none-checked = No response was checked by a person.
report-method-checked = People checked { $checked } of the { $total } responses, { $sampled } of them drawn at random.
report-method-matched = On those drawn at random, before it had seen their checks, the software matched people with a score of { $score } out of 100 (micro-F1).
report-method-agreement = A second person checked { $count } without seeing the first one’s codes. Beyond chance, the two agreed with a score of { $score } out of 100 (Cohen’s kappa).
report-method-intervals = Each theme’s count is the software’s, corrected by the errors that it made on the random sample (prediction-powered inference).
report-method-stance = Whether a response is for or against was taken from a person’s check, else from a closed question, else from software. The software’s own totals are never given.
report-method-quotes-chosen = A facilitator chose some of the quotations.
report-method-left-out = A facilitator left out of this version: { $sections }.
