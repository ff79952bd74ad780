## notices/mod.rs

notices-blocking-question-your-turn = A blocking question, your turn, a mention or a vote about to close will show here.
notices-nothing-needs-you = Nothing needs you
notices-mark-all-as-read = Mark all as read
notices-new = New

## notices/settings.rs

notices-agent-is-blocked = An agent is blocked
notices-it-is-my-turn = It is my turn
notices-someone-mentions-me = Someone mentions me
notices-vote-closes-soon = A vote closes soon
notices-your-choices-are-saved = Your choices are saved.
notices-switch-in-app = { $label }: in the app
notices-switch-by-email = { $label }: by email
notices-tell-me-when = Tell me when
notices-in-app = In the app
notices-by-email = By email
notices-this-server-sends-no = This server sends no email until its operator sets that up.
notices-save-choices = Save choices
notices-choose-what-you-get = Choose what you get
notices-you-will-get-no = You will get no more notices by email.
notices-stop-all-notices-by = Stop all notices by email
notices-unsubscribe = Unsubscribe
notices-notices-still-show-in = Notices still show in the app.
notices-choose-which-ones-you = Choose which ones you get
