## conversations/understand/breakdown.rs

understand-by-name = By { $name }
understand-by-question = By question
understand-live-figures-could-give = Live figures could give one person's answers away, so the tables are in the report.
understand-import-file-and-keep = Import a file and keep a column such as ward or age band, to see how the themes differ by it.
understand-nothing-to-compare-by = Nothing to compare by
understand-break-down-by = Break down by
understand-themes-compared = Themes compared
understand-left-out-as-fewer =
    { $count ->
        [one] Left out, as fewer than 3 people gave it: { $count } value.
       *[other] Left out, as fewer than 3 people gave it: { $count } values.
    }

## conversations/understand/card.rs

understand-answered-of-total-answered = { $answered } of { $total } answered
understand-keep-my-answer = Keep my answer
understand-change-my-last-answer = Change my last answer
understand-one-statement-at-time = One statement at a time
understand-you-have-answered-count =
    { $count ->
        [one] You have answered { $count } statement, which is all of them. New ones will appear here.
       *[other] You have answered { $count } statements, which is all of them. New ones will appear here.
    }
understand-there-is-nothing-to = There is nothing to answer yet. Imported answers come here once you shortlist them.
understand-there-is-nothing-to-answer = There is nothing to answer yet.
understand-add-your-own = Add your own

## conversations/understand/feedback.rs

understand-your-feedback = Your feedback
understand-agree = Agree
# Neither agree nor disagree.
understand-pass = Pass
understand-disagree = Disagree

## conversations/understand/groups.rs

understand-groups-appear-when-peoples = Groups appear when people's answers fall into camps.
understand-no-opinion-groups-so = No opinion groups so far
understand-you-are-here = You are here
understand-map-of-people =
    { $count ->
        [one] A map of { $count } person. Those who answer alike lie close together.
       *[other] A map of { $count } people. Those who answer alike lie close together.
    }
understand-your-answers-put-you = Your answers put you nearest to { $group }. Only you see this.
understand-each-dot-is-person = Each dot is a person. Those who answer alike lie close together.
understand-each-dot-is-person-answer = Each dot is a person. Answer seven statements to see where you stand.
understand-they-rest-on-answers =
    They rest on { $answers ->
        [one] { $answers } answer
       *[other] { $answers } answers
    } from { $people ->
        [one] { $people } person
       *[other] { $people } people
    }.
understand-firm-groups = Firm groups
understand-tentative-groups = Tentative groups
understand-automatic-number = Automatic number
understand-number-of-groups = Number of groups
understand-agrees = Agrees
understand-disagrees = Disagrees
understand-weak-sign-nothing-sets = A weak sign: nothing sets this group clearly apart yet.
understand-of-people =
    { $count ->
        [one] { $part } of { $count } person
       *[other] { $part } of { $count } people
    }
understand-figures-for-so-few = Figures for so few people would give their answers away.
understand-statements-that-share-or = Statements that { $share } or more agree with, and most of every group, will appear here.
understand-no-common-ground-so = No common ground so far
understand-common-ground-lead =
    { $count ->
        [one] { $count } statement has the agreement of { $share } or more of those who answered.
       *[other] { $count } statements have the agreement of { $share } or more of those who answered.
    }
understand-common-ground-lead-with-groups =
    { $count ->
        [one] { $count } statement has the agreement of { $share } or more of those who answered, and of most of every group, so a majority cannot outvote a minority here.
       *[other] { $count } statements have the agreement of { $share } or more of those who answered, and of most of every group, so a majority cannot outvote a minority here.
    }
understand-small-sample = Small sample
understand-everyone = Everyone
understand-agree-agree-pass-pass = { $agree } agree, { $pass } pass, { $disagree } disagree
understand-stance-share =
    { $stance ->
        [disagree] { $part } of { $total } disagree
       *[agree] { $part } of { $total } agree
    }

## conversations/understand/list.rs

understand-themes = Themes
understand-part-of-total = { $part } of { $total }
understand-try-other-words-or = Try other words, or fewer filters.
understand-subthemes = Subthemes
understand-rename-this-subtheme = Rename this subtheme
understand-merge-into-another-subtheme = Merge into another subtheme
understand-rename-this-theme = Rename this theme
understand-merge-into-another-theme = Merge into another theme
understand-edit-this-theme = Edit this theme

## conversations/understand/map.rs

understand-map-of-responses =
    A map of { $responses ->
        [one] { $responses } response
       *[other] { $responses } responses
    } in { $themes ->
        [one] { $themes } theme
       *[other] { $themes } themes
    }. Similar responses lie close together. The list holds the same.

## conversations/understand/mod.rs

understand-nothing-to-map-yet = Nothing to map yet
understand-sorted-here =
    { $kind ->
        [proposal] As proposals come in, they are sorted into themes here.
       *[response] As responses come in, they are sorted into themes here.
    }
understand-write-first =
    { $kind ->
        [proposal] Write the first proposal
       *[response] Write the first response
    }
understand-findings = Findings
understand-groups = Groups
understand-common-ground = Common ground
understand-compare = Compare

## conversations/understand/scatter/mod.rs

understand-zoom-in = Zoom in
understand-zoom-out = Zoom out
understand-show-whole-map = Show the whole map

## conversations/understand/status.rs

understand-analysis-failed = The analysis failed.
understand-looking-for-themes = Looking for themes…
understand-downloading-language-model-which = Downloading the language model, which happens only once…
understand-reading-responses = Reading the responses…
understand-looking-for-opinion-groups = Looking for opinion groups…
understand-analysis = Analysis
understand-updating = Updating…
understand-updated-ago = Updated { $ago }

## conversations/understand/themes.rs

understand-more-for-this-response = More for this response
understand-move-to-another-theme = Move to another theme
understand-response-picked-on-map = The response picked on the map
understand-all-questions = All questions
understand-tag = Tag
understand-no-comment = No comment
understand-unchecked = Unchecked
understand-interval = { $share } ({ $low } to { $high })
understand-counts-are-unchecked = These counts are a model’s, and unchecked. A response counts under each theme that it raises.
understand-counts-are-checked = Responses checked by people: { $checked }. Each share is corrected by the checks and has its 95% interval. Shares can add up to over 100%.
understand-show-smaller-themes = Show the smaller themes ({ $count })
understand-campaign-of = A campaign, with { $count } copies:
understand-count-without-campaigns = Count without campaigns
understand-for = For
understand-against = Against
understand-sides-need-checks = How many are on each side is given once a sample has been checked, or a closed question says so.
