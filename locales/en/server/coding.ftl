## The codebook and checks.

question-unknown = No response answers this question.
stance-from-unknown = Name one of the closed questions, and only answers that it has.
code-unknown = The codebook has no code { $code }.
code-of-another-question = Code { $code } is for another question than this response answers.
code-too-deep = A code that is under another can have none under it.
code-offer-gone = This is no longer offered: its points have been coded or grouped anew.
code-split-subthemes = Choose at least one of the subthemes that were found under this code.
codes-need-a-codebook = There is no codebook yet. Adopt the themes or add a code first.
codes-nothing-to-adopt = There are no found themes to adopt: there are none yet, or a codebook has taken their place.
codes-none-new = That holds no code that is not in the codebook already.
codes-too-many = A codebook has at most { $most } codes.
codes-file-too-large = A file of codes may have at most 1 MB.
codes-row-unreadable = Row { $row } cannot be read: { $reason }
file-kind-codebook = a list of codes
edit-unknown = There is no such edit, or it has been undone.
edit-not-last = There is a later edit. Undo that one first.
edit-earlier = Corrected the themes, before edits were recorded
edit-adopt =
    { $count ->
        [one] Adopted { $count } theme
       *[other] Adopted { $count } themes
    }
edit-add = Added ‘{ $name }’
edit-add-many =
    { $count ->
        [one] Added { $count } code
       *[other] Added { $count } codes
    }
edit-change = Reworded ‘{ $name }’
edit-merge = Merged ‘{ $other }’ into ‘{ $name }’
edit-split = Split ‘{ $name }’ from ‘{ $other }’
edit-delete = Deleted ‘{ $name }’
edit-move =
    { $count ->
        [one] Moved { $count } response to ‘{ $name }’
       *[other] Moved { $count } responses to ‘{ $name }’
    }
edit-move-out =
    { $count ->
        [one] Took { $count } response out of its themes
       *[other] Took { $count } responses out of their themes
    }
