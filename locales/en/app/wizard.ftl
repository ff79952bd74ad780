## conversations/wizard/mod.rs

wizard-gather-what-people-think = Gather what people think, find the themes, and see where they agree.
wizard-decide = Decide
wizard-gather-proposals-and-choose = Gather proposals, and choose between them in a vote.
wizard-step-1-of-2 = Step 1 of 2: what is it about?
wizard-type = Type
wizard-question-works-best-what = A question works best: “What should change on Main Street?”
wizard-continue = Continue
wizard-import-from-polis = Import from Polis
wizard-start-from-file = Start from a file?
wizard-step-2-of-2 = Step 2 of 2: bring in responses that you have already, from a survey or a consultation.
wizard-create-and-import = Create and import
wizard-continue-without-file = Continue without a file
wizard-build-on-report = Build on a report?
wizard-step-2-of-2-people = Step 2 of 2: people see the report beside the box where they propose.
wizard-rules-and-deadline = Rules and deadline
wizard-create-with-this-report = Create with this report
wizard-continue-without-report = Continue without a report

## conversations/wizard/polis.rs

wizard-polis-imported =
    Imported { $statements ->
        [one] { $statements } statement
       *[other] { $statements } statements
    }, and { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    } by { $people ->
        [one] { $people } participant
       *[other] { $people } participants
    }.
wizard-polis-left-out =
    { $count ->
        [one] Left out: { $count } row. Row { $row }: { $reason }
       *[other] Left out: { $count } rows. Row { $row }: { $reason }
    }
wizard-importing = Importing…
wizard-import = Import
wizard-statements-and-votes-of = The statements and votes of a Polis export become an understand conversation.
wizard-title-optional = Title (optional)
wizard-statements = Statements
wizard-votes = Votes
wizard-votes-csv-or-participants = votes.csv or participants-votes.csv

## conversations/wizard/seeds.rs

wizard-start-with-common-ground = Start with common ground as proposals
wizard-part-of-total-agreed = { $part } of { $total } agreed

## conversations/wizard/source.rs

wizard-this-hive-has-no = This hive has no reports yet. An understand conversation makes one on its Result tab.
wizard-version = Version
