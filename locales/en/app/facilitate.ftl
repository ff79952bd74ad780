## conversations/listen/bulk.rs

facilitate-added =
    { $kind ->
        [proposal] { $count ->
                [one] Added { $count } proposal.
               *[other] Added { $count } proposals.
            }
       *[response] { $count ->
                [one] Added { $count } response.
               *[other] Added { $count } responses.
            }
    }
facilitate-paste-list = Paste a list
facilitate-one-on-each-line = One on each line
facilitate-bullets-and-numbers-at = Bullets and numbers at the start of a line are dropped.
facilitate-add-all = Add all

## conversations/phase.rs

facilitate-take-proposals-again = Take proposals again
facilitate-take-responses-again = Take responses again
facilitate-end-proposals = End proposals
facilitate-start-vote = Start the vote
facilitate-take-only-feedback = Take only feedback
facilitate-close-vote = Close the vote
facilitate-close-conversation = Close the conversation
facilitate-close-vote-question = Close the vote?
facilitate-nobody-can-vote-after = Nobody can vote after this, and everyone sees the result. A closed vote cannot be opened again.
facilitate-close-and-count = Close and count
facilitate-close-with-waiting =
    { $count ->
        [one] { $count } proposal still waits for approval. Close the vote?
       *[other] { $count } proposals still wait for approval. Close the vote?
    }
facilitate-what-waits-will-never = What waits will never be voted on, since a closed vote cannot be opened again. It is under Moderate.
facilitate-go-on-with-waiting =
    { $count ->
        [one] { $count } proposal still waits for approval. Go on?
       *[other] { $count } proposals still wait for approval. Go on?
    }
facilitate-what-waits-is-not = What waits is not on the ballot until you approve it under Moderate.
facilitate-go-on-without = Go on without

## conversations/presenter.rs

facilitate-nothing-here-yet = Nothing here yet
facilitate-what-you-write-appears = What you write appears here, grouped by theme.
facilitate-closes-in = Closes in
facilitate-full-screen = Full screen
facilitate-leave = Leave
facilitate-taking-part = Taking part
facilitate-voters = Voters
facilitate-latest-texts = The latest texts
facilitate-you-can-vote-there = You can vote there too.
facilitate-to-vote-scan-your = To vote, scan your own slip.
facilitate-members-vote-with-their = Members vote with their accounts.
facilitate-voting-takes-personal-slip = Voting takes a personal slip, which has yet to be handed out.
facilitate-scan-to-take-part = Scan to take part.
facilitate-how-will-people-vote = How will people vote?
facilitate-guest-link-lets-people = A guest link lets people read and propose. For one vote each, also hand out { $slips }.
facilitate-personal-ballot-slips = personal ballot slips

## conversations/removal.rs

facilitate-archive-or-delete = Archive or delete
facilitate-archived-conversation-leaves-list = An archived conversation leaves the list, takes nothing new, and can be brought back.
facilitate-bring-back = Bring back
facilitate-archive = Archive
facilitate-its-proposals-ballots-reports = Its proposals, ballots, reports and links go for good. The log keeps a line that says you removed it.
facilitate-all-that-was-written = All that was written and voted in it goes for good, with its reports and links.
facilitate-delete-title = Delete “{ $title }”?
facilitate-delete-conversation = Delete conversation
facilitate-conversation-is-deleted = The conversation is deleted.

## conversations/rules.rs

facilitate-at-once = At once
facilitate-people-vote-while-proposals = People vote while proposals still come in.
facilitate-when-you-start-vote = When you start the vote
facilitate-everyone-votes-on-same = Everyone votes on the same, final list.
facilitate-and-guests-whose-link = And guests whose link lets them vote.
facilitate-ballot-links-only = Ballot links only
facilitate-one-wallet-for-each = One wallet for each personal link that you hand out.
facilitate-after-close = After the close
facilitate-until-then-nobody-sees = Until then nobody sees a tally, not even you.
facilitate-live = Live
facilitate-counts-that-move-can = Counts that move can give a vote away by its timing.
facilitate-number-of-winners-must = The number of winners must be a whole number.
facilitate-quorum-must-be-whole = The quorum must be a whole number.
facilitate-voting-opens = Voting opens
facilitate-who-votes = Who votes
facilitate-results-show = Results show
facilitate-winners = Winners
facilitate-how-many-proposals-win = How many proposals win.
facilitate-quorum-optional = Quorum (optional)
facilitate-how-many-voters-it = How many voters it takes.
facilitate-deadline-optional = Deadline (optional)
facilitate-it-closes-by-itself = It closes by itself then. The time is in your own zone.

## conversations/settings.rs

facilitate-imports = Imports
facilitate-add-responses-from-file = Add responses from a file, or undo an earlier import.
facilitate-manage-imports = Manage imports
facilitate-phase = Phase
facilitate-details = Details
facilitate-exports = Exports
facilitate-hidden-responses-are-in = Hidden responses are in none of them. The report is on the Result tab.
facilitate-people-can-make-proposals = People can make proposals, and vote if the rules let them vote at once.
facilitate-people-can-respond-and = People can respond, and agree or disagree with others.
facilitate-people-can-vote-no = People can vote. No proposals are taken.
facilitate-people-can-agree-or = People can agree or disagree. No responses are taken.
facilitate-vote-is-closed-it = The vote is closed. It is a record now, and stays as it is.
facilitate-conversation-is-closed-it = The conversation is closed. It can be opened again.
facilitate-saved = Saved.
facilitate-approve-before-showing = Approve before showing
facilitate-what-people-write-waits = What people write waits in the moderation queue until a facilitator lets it through.
facilitate-save-details = Save details
facilitate-rules-of-vote = Rules of the vote
facilitate-voters-see-them-they = Voters see them. They are fixed once someone has voted.
facilitate-someone-has-voted-so = Someone has voted, so the rules are fixed.
facilitate-save-rules = Save rules
facilitate-every-response-with-its = Every response, with its tag, theme and feedback.
facilitate-each-participants-opinion-group = Each participant's opinion group and place on the map, under a pseudonym.
facilitate-every-ballot-by-its = Every ballot by its receipt, for a recount.

## conversations/translations.rs

# The name is a language's.
facilitate-language-translated = { $name } (translated)
facilitate-translate-into = Translate into
facilitate-languages = Languages
facilitate-each-reader-sees-title = Each reader sees the title and description in their own language, if you give them.
facilitate-that-of-its-responses = That of its responses
facilitate-language-found = That of its responses: { $name }
facilitate-conversations-language = The conversation's language
facilitate-translated-title = Translated title
facilitate-translated-description = Translated description
facilitate-empty-both-to-remove = Empty both to remove the translation.
facilitate-save-translation = Save translation
facilitate-translation = Translation
facilitate-readers-of-that-language = Readers of that language see it in place of the original. Empty it to remove it.
facilitate-in-conversations-language-name = In the conversation's language: { $name }
facilitate-language-of-next-report = Language of the next report
