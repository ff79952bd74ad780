common-revoke = Revoke
common-done = Done
common-add = Add
common-import-file = Import a file
# Read aloud after a number.
common-waiting = waiting
common-create-guest-link = Create a guest link
common-revoke-this-link = Revoke this link?
common-revoke-link = Revoke link
common-title = Title
common-description-optional = Description (optional)
count-guests =
    { $count ->
        [one] { $count } guest
       *[other] { $count } guests
    }
common-back = Back
common-rename = Rename
common-agent = Agent
common-delete-name = Delete “{ $name }”?
common-quoted = “{ $text }”
common-delete-webhook = Delete webhook
common-yes = Yes
common-no = No
common-quadratic-vote = Quadratic vote
common-blocking = Blocking
# Read aloud after a number.
common-unread = unread
common-retry = Retry
common-poll-statistics = Poll statistics
count-messages =
    { $count ->
        [one] { $count } message
       *[other] { $count } messages
    }
count-attempts =
    { $count ->
        [one] { $count } attempt
       *[other] { $count } attempts
    }
