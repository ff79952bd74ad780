## conversations/understand/edits.rs

curate-rename-name = Rename “{ $name }”
curate-merge-name-into = Merge “{ $name }” into…
curate-move-this-response-to = Move this response to…
curate-choose-theme = Choose a theme
curate-merge = Merge
curate-move = Move
curate-your-change-stays-when = Your change stays when the themes are worked out again.

## conversations/understand/shortlist.rs

curate-shortlist = Shortlist
curate-asks-about-shortlist =
    { $count ->
        [one] The card now asks about { $count } statement.
       *[other] The card now asks about { $count } statements.
    }
curate-asks-about-all = The card now asks about all but imported answers.
curate-few-hundred-people-cannot = A few hundred people cannot judge thousands of responses. Limit the card to a shortlist, so that each statement gets enough answers. The suggestions are the most typical of each subtheme. Guests can read the imported answers that you put on it.
curate-find-other-responses = Find other responses
curate-use-this-shortlist = Use this shortlist
curate-count-chosen = { $count } chosen
curate-lift-limit = Lift the limit
