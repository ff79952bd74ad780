common-your-account = Your account
common-name = Name
common-password = Password
common-new-password = New password
common-email = Email
common-agents = Agents
common-all-tags = All tags
common-other = Other
common-all-themes = All themes
common-search-proposals = Search proposals
common-search-responses = Search responses
common-nothing-matches = Nothing matches
common-clear-filters = Clear the filters
common-understand = Understand
count-responses =
    { $count ->
        [one] { $count } response
       *[other] { $count } responses
    }
common-responses = Responses
common-new-conversation = New conversation
common-ask-your-first-question = Ask your first question
common-start-conversation = Start a conversation
common-invite-people = Invite people
common-send = Send
common-anonymous = Anonymous
common-edit = Edit
common-save = Save
common-hide = Hide
common-delete = Delete
common-proposals = Proposals
common-see-result = See the result
common-go-to-vote = Go to the vote
common-closed = Closed
count-proposals =
    { $count ->
        [one] { $count } proposal
       *[other] { $count } proposals
    }
count-participants =
    { $count ->
        [one] { $count } participant
       *[other] { $count } participants
    }
count-voters =
    { $count ->
        [one] { $count } voter
       *[other] { $count } voters
    }
common-you = You
count-votes =
    { $count ->
        [one] { $count } vote
       *[other] { $count } votes
    }
count-credits =
    { $count ->
        [one] { $count } credit
       *[other] { $count } credits
    }
common-report = Report
common-version-and-time = Version { $version } · { $time }
common-print = Print
common-members = Members
common-this-is-for-facilitators = This is for facilitators
common-theme = Theme
count-groups =
    { $count ->
        [one] { $count } group
       *[other] { $count } groups
    }
common-try-again = Try again
count-likes =
    { $count ->
        [one] { $count } like
       *[other] { $count } likes
    }
common-close = Close
common-question = Question
common-saving = Saving…
common-your-hives = Your hives
common-rooms = Rooms
common-inbox = Inbox
common-log = Log
common-notices = Notices
common-webhooks = Webhooks
common-cancel = Cancel
count-results =
    { $count ->
        [one] { $count } result
       *[other] { $count } results
    }
common-count-new = { $count } new
