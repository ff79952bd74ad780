## conversations/moderation/mod.rs

moderation-vote-is-closed-so = The vote is closed, so this only blanks the text. The votes on it stand.
moderation-its-voters-get-their = Its voters get their credits back, and are told. If you restore it, each vote returns that its voter can still pay for.
moderation-moderation = Moderation
moderation-waiting = Waiting
moderation-visible = Visible
moderation-hidden = Hidden
moderation-history = History
moderation-name-approved-this = { $name } approved this
moderation-name-hid-this = { $name } hid this
moderation-name-restored-this = { $name } restored this
moderation-name-requeued-this = { $name } requeued this
moderation-name-merged-this = { $name } merged this
moderation-name-deleted-this = { $name } deleted this
moderation-deleted-account = A deleted account
moderation-text-is-gone = The text is gone.
moderation-reason-reason = Reason: { $reason }
moderation-nothing-on-record = Nothing on record
moderation-who-approved-hid-or = Who approved, hid or restored what, and why, is kept here.

## conversations/moderation/queue.rs

moderation-text-that-you-had = A text that you had ticked was edited. It is unticked, so that you read it again.
moderation-hide-proposals =
    { $count ->
        [one] Hide { $count } proposal?
       *[other] Hide { $count } proposals?
    }
moderation-hid =
    { $kind ->
        [proposal] { $count ->
                [one] Hid { $count } proposal.
               *[other] Hid { $count } proposals.
            }
       *[response] { $count ->
                [one] Hid { $count } response.
               *[other] Hid { $count } responses.
            }
    }
moderation-approved =
    { $kind ->
        [proposal] { $count ->
                [one] Approved { $count } proposal.
               *[other] Approved { $count } proposals.
            }
       *[response] { $count ->
                [one] Approved { $count } response.
               *[other] Approved { $count } responses.
            }
    }
moderation-restored =
    { $kind ->
        [proposal] { $count ->
                [one] Restored { $count } proposal.
               *[other] Restored { $count } proposals.
            }
       *[response] { $count ->
                [one] Restored { $count } response.
               *[other] Restored { $count } responses.
            }
    }

## conversations/moderation/queue_view.rs

moderation-moderation-queue = Moderation queue
moderation-key-restore = restore
moderation-key-approve = approve
moderation-search-this-list = Search this list
moderation-key-next = next
moderation-key-previous = previous
moderation-key-select = select
moderation-shift-x = Shift X
moderation-key-select-all = select all
moderation-key-hide = hide
moderation-restore = Restore
moderation-restore-selected = Restore selected
moderation-approve = Approve
moderation-approve-selected = Approve selected
moderation-hide-selected = Hide selected
moderation-select-all = Select all
moderation-count-selected = { $count } selected
moderation-reason-for-hiding = Reason for hiding
moderation-try-fewer-words = Try fewer words.
moderation-nothing-is-waiting = Nothing is waiting
moderation-what-people-write-appears = What people write appears here as they send it.
moderation-what-people-write-shows = What people write shows at once. Settings can make it wait for approval.
moderation-nothing-is-visible = Nothing is visible
moderation-what-everyone-can-see = What everyone can see is listed here.
moderation-nothing-is-hidden = Nothing is hidden
moderation-what-you-hide-is = What you hide is kept here, and can be restored.
