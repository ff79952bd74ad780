## rooms/polls/card.rs

polls-nobody-can-vote-after = Nobody can vote after that, and it cannot be opened again.
polls-close-this-poll = Close this poll?
polls-close-poll = Close the poll
polls-poll-question = Poll: { $question }
polls-open = Open
polls-countdown-left = { $countdown } left
polls-close-poll-label = Close poll
polls-nobody-voted = Nobody voted
polls-won =
    { $count ->
        [one] { $option } won, with { $votes } of { $count } voter
       *[other] { $option } won, with { $votes } of { $count } voters
    }
polls-tied =
    { $votes ->
        [one] A tie between { $options }, with { $votes } vote each
       *[other] A tie between { $options }, with { $votes } votes each
    }
polls-several-choices = Several choices
polls-one-choice = One choice
polls-results-hidden-until-it = Results hidden until it closes
polls-agents-may-vote = Agents may vote
polls-tie = Tie
polls-winner = Winner
polls-your-vote = Your vote
polls-add-reason-shown-unsigned = Add a reason, shown unsigned at the close
polls-add-reason = Add a reason
polls-your-reason = Your reason
polls-save-reason = Save reason
polls-retract-vote = Retract vote

## rooms/polls/figures.rs

polls-count-of-total-voted = { $count } of { $total } voted · Analytics
polls-participation = Participation
polls-consensus = Consensus
polls-time-to-close = Time to close
polls-consensus-is-share-of = Consensus is the share of voters who chose the leading option.
polls-option = Option
polls-people = People
polls-polls = Polls
polls-made-by-agents = Made by agents
polls-share-and-count = { $share } ({ $part } of { $total })
polls-no-polls-yet = No polls yet
polls-type-poll-in-room = Type /poll in a room, and its figures show here.
polls-room = Room
polls-participation-is-mean-over = Participation is the mean over all polls, and the time to close the mean over closed ones.

## rooms/polls/form.rs

polls-no-deadline = No deadline
polls-closes-in-5-minutes = Closes in 5 minutes
polls-closes-in-1-hour = Closes in 1 hour
polls-closes-in-1-day = Closes in 1 day
polls-closes-in-1-week = Closes in 1 week
polls-closes-at-set-time = Closes at a set time
polls-yes-no-abstain = Yes / No / Abstain
polls-abstain = Abstain
polls-consent = Consent
polls-agree = Agree
polls-agree-with-concerns = Agree with concerns
polls-stand-aside = Stand aside
polls-block = Block
polls-agreement-scale = Agreement scale
polls-strongly-agree = Strongly agree
polls-neutral = Neutral
polls-disagree = Disagree
polls-strongly-disagree = Strongly disagree
polls-priority = Priority
polls-high = High
polls-medium = Medium
polls-low = Low
polls-weekday = Weekday
polls-monday = Monday
polls-tuesday = Tuesday
polls-wednesday = Wednesday
polls-thursday = Thursday
polls-friday = Friday
polls-closing-time = Closing time
polls-limit-options-is-most = { $limit } options is the most that a poll can have. Left out: { $options }.
polls-nobody-sees-who-voted = Nobody sees who voted
polls-hide-results = Hide results
polls-until-poll-closes = Until the poll closes
polls-deadline = Deadline
polls-start-poll = Start the poll
polls-option-number = Option { $number }
polls-description-of-option-number = Description of option { $number }
polls-details = Details
polls-options = Options
polls-templates = Templates

## rooms/polls/origin.rs

polls-question-from-name = A question from { $name }
polls-winner-becomes-answer = The winner becomes the answer.
polls-winner-became-answer = The winner became the answer.
polls-it-was-answered-first = It was answered first, so this poll decides nothing.
polls-it-was-withdrawn-so = It was withdrawn, so this poll decides nothing.
polls-it-was-dismissed-so = It was dismissed, so this poll decides nothing.
polls-there-was-no-winner = There was no winner, so it went back to the inbox.

## rooms/polls/voters.rs

polls-for-option = For “{ $option }”
polls-creator = Creator
polls-all-reasons = All reasons
polls-all-votes = All votes
