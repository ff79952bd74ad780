## hives/mod.rs

shell-home = Home
shell-conversations = Conversations
shell-admin = Admin
shell-member = Member
shell-you-are-not-in = You are not in this hive
shell-ask-one-of-its = Ask one of its admins for an invitation link, or check the address.

## hives/shell.rs

shell-skip-to-content = Skip to content
shell-navigation = Navigation
shell-something-waits-for-you = Something waits for you
shell-sections = Sections
shell-new-hive = New hive
shell-sign-out = Sign out

## overview/palette.rs

shell-search = Search
shell-ctrl-k = Ctrl K
shell-search-everything = Search everything
shell-decisions-conversations-messages-people = Decisions, conversations, messages, people
shell-matches = Matches
shell-past-decisions-are-found = Past decisions are found by meaning too, so ask in your own words.
shell-searching = Searching…
shell-nothing-was-found-try = Nothing was found. Try fewer words.
