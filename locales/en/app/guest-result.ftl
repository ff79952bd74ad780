## conversations/result/ballots.rs

result-ballot-that-you-cast = The ballot that you cast here was replaced on another device, which has the receipt. If that was not you, tell the facilitator.
result-your-ballot-was-cast = Your ballot was cast on another device, and its receipt is there.
result-check-count = Check the count
result-every-ballot-is-public = Every ballot is public under a random receipt, with no name. Anyone can add them up again, in a spreadsheet or with { $command }.
result-see-all-ballots = See all ballots
result-download-ballots-csv = Download ballots.csv
result-all-ballots = All ballots
result-your-ballot-is-in = Your ballot is in the public list, just as you cast it.
result-public-list-does-not = The public list does not hold your ballot as you cast it. Tell the facilitator.
result-your-receipt = Your receipt
result-yours = Yours
result-no-ballot-was-found = No ballot was found. Type all 16 characters of the receipt.
result-find-receipt = Find a receipt

## conversations/result/outcome.rs

result-took-part =
    { $count ->
        [one] { $count } voter took part.
       *[other] { $count } voters took part.
    }
result-so-far =
    { $count ->
        [one] { $count } voter so far.
       *[other] { $count } voters so far.
    }
result-took-part-quorum-met =
    { $count ->
        [one] { $count } voter took part, which meets the quorum of { $quorum }.
       *[other] { $count } voters took part, which meets the quorum of { $quorum }.
    }
result-so-far-quorum-met =
    { $count ->
        [one] { $count } voter so far, which meets the quorum of { $quorum }.
       *[other] { $count } voters so far, which meets the quorum of { $quorum }.
    }
result-took-part-quorum-missed =
    { $count ->
        [one] { $count } voter took part, short of the quorum of { $quorum }. Nothing is decided.
       *[other] { $count } voters took part, short of the quorum of { $quorum }. Nothing is decided.
    }
result-so-far-quorum-missed =
    { $count ->
        [one] { $count } voter so far. It takes { $quorum } for the vote to count.
       *[other] { $count } voters so far. It takes { $quorum } for the vote to count.
    }
result-count-is-hidden-until = The count is hidden until the vote closes
result-count-so-far = The count so far
result-quorum-was-not-met = The quorum was not met
result-no-votes-were-cast = No votes were cast
result-all-tied =
    { $tied ->
        [one] { $tied } proposal is tied for first place
       *[other] { $tied } proposals are tied for first place
    }
result-winners =
    { $winners ->
        [one] One proposal wins
       *[other] { $winners } proposals win
    }
result-winners-and-tied =
    { $winners ->
        [one] One proposal wins, and { $tied } are tied at the cut
       *[other] { $winners } proposals win, and { $tied } are tied at the cut
    }
result-it-closes-on-time = It closes on { $time }.
result-nobody-can-see-it = Nobody can see it early, not even a facilitator.
result-go-to-your-ballot = Go to your ballot
result-show-all-count-proposal =
    { $count ->
        [one] Show all { $count } proposal
       *[other] Show all { $count } proposals
    }
result-outcome = Outcome
result-votes-decide-ranking-and = Votes decide the ranking, and show how strongly people feel. Voters show how widely the wish is shared.
result-rank = Rank
result-wins = Wins
result-tied = Tied
result-of-voters =
    { $count ->
        [one] { $part } of { $count } voter
       *[other] { $part } of { $count } voters
    }
result-facilitator-removed-this-text = A facilitator removed this text. Its votes stand.

## conversations/result/report.rs

result-writing-report = Writing the report…
result-version-version-could-not = Version { $version } could not be written. { $reason }
result-report-puts-ranking-turnout = A report puts the ranking, the turnout and the margins on record, fit to print and to share.
result-report-sums-up-themes = A report sums up the themes, the common ground and what divides people. You can make a new version at any time.
result-when-facilitator-publishes-report = When a facilitator publishes a report, it appears here. Until then, see what is taking shape.
result-make-report = Make a report
result-see-themes = See the themes
result-no-report-yet = No report yet
result-share-report = Share the report
result-make-new-version = Make a new version
result-report-version = Report version
result-ready-to-choose-what = Ready to choose what to do? Gather proposals, and put them to a vote.
result-start-decide-conversation = Start a decide conversation
result-draft-and-time = Draft { $version } · { $time }
result-report-as-word = Report as a Word file
result-analysis-as-excel = Analysis as an Excel file
result-report-as-html = Report as HTML
result-report-as-markdown = Report as Markdown
result-export = Export
result-proposals-as-csv = Proposals as CSV
result-responses-as-csv = Responses as CSV
result-participants-as-csv = Participants as CSV
