## conversations/context.rs

conversation-facilitator-deleted-it-with = A facilitator deleted it, with all that was written and voted in it.
conversation-this-conversation-was-deleted = This conversation was deleted

## conversations/feed.rs

conversation-facilitator-did-not-approve =
    { $kind ->
        [proposal] A facilitator did not approve your proposal.
       *[response] A facilitator did not approve your response.
    }
conversation-filter-by-tag = Filter by tag
conversation-filter-by-theme = Filter by theme
conversation-try-fewer-words-or = Try fewer words, or another filter.

## conversations/frame.rs

conversation-this-conversation-is-archived = This conversation is archived. It can be read, and takes nothing new.
conversation-conversation = Conversation
conversation-listen = Listen
conversation-vote = Vote
conversation-result = Result
conversation-closes-in-countdown = Closes in { $countdown }
conversation-show-less = Show less
conversation-read-more = Read more

## conversations/guests.rs

conversation-whose-slip-is-this = Whose slip is this?
conversation-someone-is-already-taking = Someone is already taking part on this device. Each person has one ballot.
conversation-mine-i-am-same = Mine: I am the same person
conversation-someone-elses = Someone else's
conversation-you-vote-with-your = You vote with your account here, so this slip stays unused.
conversation-use-my-account = Use my account
conversation-personal-ballot = Personal ballot
conversation-guest = Guest

## conversations/list.rs

conversation-none-is-archived-conversations = None is archived. A conversation's settings can archive it.
conversation-conversations = Conversations
conversation-show-archived = Archived
conversation-decide = Decide
conversation-gather-what-people-think = Gather what people think and see the themes in it. Then put proposals to a vote.

## conversations/mod.rs

conversation-voting = Voting
conversation-feedback-only = Feedback only
conversation-taking-proposals = Taking proposals
conversation-open = Open
conversation-answers-that-came-from = Answers that came from a file are counted, and are not shown to guests.
conversation-tag-name =
    { $tag ->
        [need] Need
        [data] Data
        [want] Want
        [problem] Problem
        [risk] Risk
       *[proposal] Proposal
    }
conversation-you-anonymously = You, anonymously
conversation-waiting-for-approval = Waiting for approval
conversation-edited = edited

## conversations/report_card.rs

conversation-linked-report = Linked report
conversation-report-version-version-date = Report · version { $version } · { $date }
conversation-read-report = Read the report

## conversations/tools.rs

conversation-facilitator = Facilitator
conversation-share = Share
conversation-present = Present
conversation-moderate = Moderate
conversation-settings = Settings
conversation-only-this-conversations-creator = Only this conversation's creator and the hive's admins can open other pages than its tabs.

## conversations/response_text.rs

conversation-translated-by-facilitator = Translated by a facilitator. See the original
conversation-translated-by-machine-which = Translated by a machine, which can be wrong
conversation-translate = Translate
