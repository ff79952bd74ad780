## Approvals, connected apps, pushes and the audit.

action-label = Action
action-started = Started { $time }
action-exited = Exited with { $status }, { $time }
action-edit = Edit…
action-edit-title = Change what will run
action-as-edited = What you would approve
action-approve-edited = Approve with these changes
action-not-json = “{ $name }” must stay valid JSON. Check its quotes and commas.
approval-awaiting = Awaiting approvers
approval-needs-all = Waiting for { $names }.
approval-needs-some = Waiting for { $count } of { $names }.
approval-needs-anyone = Waiting for { $count } more to agree.
approval-confirm-again = The policy has changed, and enough now agree. One approver must answer again to settle it.
approval-standby-at = The standby list is called in { $time }.
approval-not-yours = You are not an approver, but you can discuss it.
approval-too-few = Too few approvers are left for this to pass. An admin can change the policy on the Agents page.
approval-yes-with-edits = Yes, with changes
approval-agree-with = Agree with { $name }
approval-vote-advises = The group's vote is advice, and does not answer this question.
approval-vote-advised = The group has voted, as advice.
approval-passed-over = The agent asked for other approvers. You can still refuse it.
approval-say-no = Say no
approval-no-with-words = Say no, with these words
approval-answers-differ = The answers differ. It stays open until all who have answered agree, or one dismisses it.
agents-made-by = made by { $name }
policy-heading = Who approves
policy-lead = Name who may answer a role's questions, and how many must agree. One No ends a question. Words in place of Yes or No count as No, and a different answer is never outvoted.
policy-default = Default for all roles
policy-anyone = Any one member can answer.
policy-follows-default = Follows the default.
policy-summary = { $count } of { $names }.
policy-summary-standby = After { $minutes } min, also { $names }.
policy-short = Too few approvers are left
policy-change = Change
policy-change-for = Change who approves: { $role }
policy-title = Who approves: { $role }
policy-approvers = Approvers
policy-how-many = How many must agree
policy-standby = Standby, who may answer if it stays open (optional)
policy-standby-minutes = Call them in after how many minutes
policy-save = Save policy
policy-remove = Remove policy
policy-remove-title = Remove this policy?
policy-remove-consequence = The default then holds, for open questions too. Without a default, any one member can answer.
grant-heading = Connected apps
grant-lead = Give this address to any MCP client. It then sends an admin here to allow it.
grant-address = MCP address
grant-acts-as = Acts as { $agent }, allowed by { $name }.
grant-last-used = Last renewed { $ago }.
grant-disconnect = Disconnect
grant-disconnect-name = Disconnect { $name }?
grant-disconnect-consequence = It loses access at once. The agent and its questions stay.
consent-title = Connect { $name }?
consent-lead = It will act as an agent of one hive: it can read the hive's rooms, conversations and log, write there, and ask questions. It cannot approve anything.
consent-goes-to = Access goes to { $place }.
consent-goes-local = Access goes to a program on this device ({ $place }).
consent-name-unchecked = The app chose its own name.
consent-published-by = Its name comes from { $host }.
consent-only-if-you-began = Allow it only if you have just begun connecting it yourself.
consent-needs-admin = Only an admin of a hive can connect an app, and you are not one.
consent-hive = Hive
consent-agent = It acts as
consent-new-agent = A new agent
consent-agent-in-role = { $name } (role { $role })
consent-guarded = A policy says who approves this role's questions.
consent-unguarded = This role has no policy, so any one member can answer its questions.
consent-allow = Allow
consent-refuse = Don't allow
push-is-off = Hear on this device when an agent is blocked or it is your turn.
push-is-on = This device is told when an agent is blocked or it is your turn, until you sign out.
push-unavailable = Notifications on this device need HTTPS. On an iPhone or iPad, first add Waggle to the Home Screen.
push-switch-on = Notify this device
push-switch-off = Stop notifying it
push-not-allowed = The browser does not allow notifications from Waggle. Allow them in its settings for this site.
push-failed = The browser could not reach its push service. Try again, outside a private window.
audit-heading = Audit
audit-lead = Who did what in this hive, and when. Only admins see it.
audit-person = Person
audit-any = Any
audit-from = From
audit-to = To
audit-empty = Nothing on record
audit-empty-hint = Try another person, agent or span of days.
audit-former-member = a former member
audit-exit-status = Exit status { $status }
audit-action =
    { $action ->
        [hive_created] made the hive
        [hive_renamed] renamed the hive
        [member_joined] joined
        [member_left] left
        [member_removed] removed a member
        [role_changed] changed a member's role
        [invite_created] made an invitation
        [invite_revoked] revoked an invitation
        [token_created] made an API token
        [token_revoked] revoked an API token
        [agent_created] added an agent
        [agent_token_rotated] replaced an agent's token
        [agent_revoked] revoked an agent
        [grant_created] connected an app
        [grant_revoked] disconnected an app
        [webhook_created] added a webhook
        [webhook_rotated] replaced a webhook's secret
        [webhook_deleted] deleted a webhook
        [policy_set] set who approves
        [policy_deleted] removed a policy
        [question_asked] asked
        [question_reassigned] reassigned a question
        [question_escalated] put a question to the group
        [approval_given] answered as an approver
        [approval_voided] voided a former approver's answer
        [question_answered] settled a question
        [question_dismissed] dismissed a question
        [question_withdrawn] withdrew a question
        [question_expired] closed a question that had expired
        [action_started] began an approved action
        [action_finished] finished an approved action
        [question_blanked] removed a question's text
        [outcome_superseded] marked an outcome as superseded, or as holding again
        [guest_link_created] made a guest link
        [guest_link_revoked] revoked a guest link
        [ballot_links_created] issued ballot links
        [ballot_link_revoked] voided a ballot link
        [report_shared] shared a report
        [report_link_created] made a public link to a report
        [report_link_revoked] revoked a report's link
        [conversation_deleted] deleted a conversation
        [response_deleted] deleted a response
        [comment_deleted] deleted an argument
        [import_deleted] undid an import
        [paper_ballots_deleted] withdrew a batch of paper ballots
        [room_deleted] deleted a room
        [poll_deleted] deleted a poll
        [message_deleted] deleted a message
       *[other] { $action }
    }
action-ran = Ran
