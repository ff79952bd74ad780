## inbox/answer.rs

inbox-write = Write
inbox-send-answer = Send answer
inbox-your-answer = Your answer
inbox-your-own-words = Your own words
inbox-pick-answer-above-and = Pick an answer above, and this goes with it as a note. Or send it as the answer.
inbox-answer-with-these-words = Answer with these words
inbox-recommended = Recommended
inbox-not-sent = Not sent:

## inbox/card.rs

inbox-discuss = Discuss
inbox-details = Details
inbox-discuss-count = Discuss · { $count }
inbox-discussion-count = Discussion · { $count }

## inbox/detail.rs

inbox-answer = Answer
inbox-follow-ups = Follow-ups

## inbox/group.rs

inbox-secret-people-spend-credits = Secret. People spend credits, so it weighs how much they care.
inbox-poll-in-room = Poll in a room
inbox-quick-one-click-each = Quick. One click each, in the chat.
inbox-put-to-group = Put to the group
inbox-put-it-to-group = Put it to the group
inbox-poll-needs-room-make = A poll needs a room. Make one under Rooms first.
inbox-room = Room
inbox-secret = Secret
inbox-anonymous-with-results-hidden = Anonymous, with the results hidden until it closes.
inbox-people-propose-answers-and = People propose answers, and choose between them in a quadratic vote.
inbox-how = How
inbox-winner-becomes-answer-and = The winner becomes the answer, and the agent is woken. After a tie or no votes, it comes back to you.
inbox-start-vote = Start the vote
inbox-group-is-voting-answer = The group is voting. An answer given here comes first.
inbox-vote-was-tie-so = The vote was a tie, so this is yours again.
inbox-see-count = See the count
inbox-nobody-voted-so-this = Nobody voted, so this is yours again.
inbox-see-vote = See the vote
inbox-too-few-voted-so = Too few voted, so this is yours again.
inbox-vote-was-deleted-so = The vote was deleted, so this is yours again.

## inbox/history.rs

inbox-no-questions-yet = No questions yet
inbox-what-your-agents-ask = What your agents ask stays here, with its answer.

## inbox/list.rs

inbox-questions = Questions
# After the keys J and K.
inbox-key-move = move
# A verb, after the keys Y, N and 1–9.
inbox-key-answer = answer
inbox-key-discuss = discuss
inbox-nothing-waits-for-you = Nothing waits for you
inbox-when-agent-needs-decision = When an agent needs a decision, its question appears here at once.
inbox-connect-agent = Connect an agent

## inbox/manage.rs

inbox-dismiss-this-question = Dismiss this question?
inbox-agent-is-told-that = The agent is told that no answer is coming. That approves nothing.
inbox-dismiss = Dismiss
inbox-remove-this-questions-text = Remove this question's text?
inbox-its-question-context-options = Its question, context, options and written answer go for good, with any vote on it. If it is open, it is dismissed. If it was answered, the log keeps a line that says you removed it.
inbox-remove-text = Remove the text
inbox-more = More
inbox-open-as-page = Open as a page
inbox-reassign = Reassign
inbox-remove-its-text = Remove its text
inbox-reassign-this-question = Reassign this question
inbox-agent-in-role-that = The agent in the role that you pick gets the discussion so far, and the answer.
inbox-role = Role

## inbox/mod.rs

inbox-your-agents-ask-here = Your agents ask here when they should not decide alone.
inbox-waiting = Waiting
inbox-all = All

## inbox/status.rs

inbox-awaiting-role = Awaiting { $role }
inbox-with-group = With the group
inbox-your-turn = Your turn
inbox-ended =
    { $how ->
        [dismissed] Dismissed
        [withdrawn] Withdrawn
        [expired] Expired
       *[answered] Answered
    }
inbox-one-of-set = one of a set
inbox-one-of-set-that = one of a set that needs every answer
inbox-expires-time = expires { $time }
inbox-asker =
    { $kind ->
        [person] { $name } (person)
       *[agent] { $name } (agent)
    }
inbox-follows-earlier-question = follows an earlier question
inbox-away-since = { $role } is away: it last checked in { $time }. This waits for the next agent in that role.
inbox-away-always = { $role } is away: it has never checked in. This waits for the next agent in that role.
inbox-ended-by =
    { $how ->
        [dismissed] Dismissed by { $name }, { $time }.
        [withdrawn] Withdrawn by { $name }, { $time }.
        [expired] Expired by { $name }, { $time }.
       *[answered] Answered by { $name }, { $time }.
    }
inbox-answered-by-group-time = Answered by the group, { $time }.
inbox-ended-at =
    { $how ->
        [dismissed] Dismissed, { $time }.
        [withdrawn] Withdrawn, { $time }.
        [expired] Expired, { $time }.
       *[answered] Answered, { $time }.
    }
inbox-agent-has-it = The agent has it.
inbox-agent-gets-it-when = The agent gets it when the rest of the set is settled.
inbox-agent-has-yet-to = The agent has yet to confirm it.
inbox-name-removed-its-text = { $name } removed its text.
inbox-no-answer = No answer

## inbox/thread.rs

inbox-this-has-gone-many = This has gone many rounds. Consider deciding now, or { $moving }.
inbox-moving-to-room = moving to a room
inbox-discussion = Discussion
inbox-its-place-stays-and = Its place stays, and says that you removed it. This cannot be undone.
inbox-remove-this-message = Remove this message?
inbox-remove-message = Remove the message
inbox-remove-this-message-label = Remove this message
inbox-removed-by-name = Removed by { $name }
inbox-message-to-agent = Message to the agent
inbox-ask-what-it-means = Ask what it means, or say what is missing.
inbox-message-does-not-answer = A message does not answer the question.
