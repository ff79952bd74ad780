## research/card.rs

research-research-offer-dismissed = Research offer dismissed
research-research-is-ready = Research is ready
research-research-did-not-finish = Research did not finish
research-researching = Researching
research-look-into-this-too = Look into this too?
research-look-into-this = Look into this?
research-started-by-name = Started by { $name }
research-wording-brief = Wording the brief…
research-edited = Edited
research-bring-it-back = Bring it back
research-chats-own-words-stand = The chat's own words stand in.
research-retry-brief = Retry the brief
research-edit-brief = Edit brief
research-no-web-search-is = No web search is set up (WAGGLE_SEARCH), so an agent would have to take this on.
research-nothing-goes-to-web = Nothing goes to the web until someone starts it.
research-start-research = Start research
research-dismiss = Dismiss
research-said-since = Said since:
research-add-to-brief = Add to brief
research-leave-out = Leave out
research-open-report = Open report
research-retry-research = Retry research
research-research-offer = Research offer

## research/diagnostics.rs

research-show-analysis = Show analysis
research-research = Research
research-decision = Decision
research-not-analysed = Not analysed.
research-waiting-to-be-analysed = Waiting to be analysed.
research-this-analysis-failed = The analysis failed.
research-no-offer = No offer:
research-it-made-offer = It made an offer.
research-it-made-follow-up = It made a follow-up offer.
research-it-changed-brief-of = It changed the brief of an offer.
research-it-suggested-addition-to = It suggested an addition to an offer.
research-it-adds-nothing-to = It adds nothing to an earlier offer.
research-it-changed-no-thread = It changed no thread.
research-it-changed-thread = It changed a thread.
research-met = Met
research-not-met = Not met
research-check-name =
    { $check ->
        [external] external
        [owned] owned
        [subject_clarity] subject clarity
        [source_evidence] source evidence
        [already_answered] already answered
       *[research_warranted] research warranted
    }
research-at-least-bound = at least { $bound }
research-at-most-bound = at most { $bound }
research-check = Check
research-score = Score
research-bound = Bound
research-result = Result
research-uncalibrated-scores = uncalibrated scores
research-milliseconds = { $ms } ms

## research/document.rs

research-back-to-room = Back to the room
research-published-ago-from-this = Published { $ago }, from this brief: { $brief }
research-its-chat-goes-too = Its chat goes too, for everyone and for good. It leaves the contexts that it was added to.
research-delete-this-report = Delete this report?
research-delete-report = Delete the report
research-discuss-this-report = Discuss this report
research-delete-this-report-label = Delete this report

## research/editor.rs

research-editor-could-not-be = The editor could not be loaded. Check your connection and try again.
research-research-brief = Research brief
research-no-connection-your-edits = No connection. Your edits are kept, and will be sent.
research-opening-editor = Opening the editor…
research-saved-others-see-your = Saved. Others see your edits as you type.
# The count is of characters.
research-shorten-it-by-count = Shorten it by { $count } to start.
research-brief-was-closed-before = The brief was closed before your last edits arrived. This is your version.

## research/mod.rs

research-turn-research-offers-off = Turn research offers off
research-turn-research-offers-on = Turn research offers on
research-how-this-message-was = How this message was read
research-what-should-be-looked = What should be looked up?
research-only-this-text-goes = Only this text goes to the web search.
research-waggle-can-offer-to = Waggle can offer to look things up as you chat. To turn that on, start the server with { $setting }.
research-hide-this-hint = Hide this hint

## research/threads.rs

research-deciding-count = Deciding { $count }
research-deciding = Deciding
research-what-we-are-deciding = What we are deciding
research-close-panel = Close the panel
research-read-from-chat-so = Read from the chat, so it can be wrong. Nothing is decided until someone says so here.
research-correct-thread = Correct the thread
research-decided-by-name = Decided by { $name }
research-leaning = Leaning
research-sounds-settled = Sounds settled
research-discarded = Discarded
research-open = Open
research-decide = Decide
research-chosen = Chosen
research-for = For
research-against = Against
research-mark-as-decided = Mark as decided
research-discard = Discard
research-reopen = Reopen
research-declared = Declared
research-correct = Correct
research-put-to-poll = Put to a poll
research-option = Option
research-another-option = Another option
research-empty-option-to-remove = Empty an option to remove it.
