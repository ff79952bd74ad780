
## The second line of an item on a hive's home page, or of a search result.

lead-report = Report on “{ $title }”
lead-response-in = Response in { $title }
lead-open-poll = Open poll
lead-reason-in = A reason in “{ $question }”
lead-message-in = { $author } in { $room }
lead-message-on = { $author } on “{ $question }”
lead-open-question = Open question
lead-closed-question = Closed question
lead-waits-for-vote = { $role } waits for the group's vote
lead-awaiting = Awaiting { $role }
lead-replied = { $role } replied
lead-asks = { $role } asks
lead-listening =
    Listening · { $count ->
        [one] { $count } response
       *[other] { $count } responses
    }
lead-gathering = Gathering proposals
lead-conversation = Conversation
lead-vote = Vote
lead-room = Room
lead-member = Member
lead-poll = Poll
lead-quadratic-vote = Quadratic vote
# $kind is one of the two above.
lead-voted = { $kind } · you have voted
lead-not-voted = { $kind } · you have not voted
lead-unread =
    { $count ->
        [one] { $count } unread message
       *[other] { $count } unread messages
    }
lead-mentions =
    { $count ->
        [one] { $count } message mentions you
       *[other] { $count } messages mention you
    }
lead-decided = Decided: { $outcome }
lead-superseded = Superseded: { $outcome }
