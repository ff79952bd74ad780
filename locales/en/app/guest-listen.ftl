## conversations/listen/composer.rs

listen-your-proposal = Your proposal
listen-what-should-we-do = What should we do? One proposal at a time.
listen-propose = Propose
listen-your-response = Your response
listen-what-do-you-think = What do you think? One idea at a time.
listen-sent-others-see-it = Sent. Others see it once a facilitator approves it.
listen-sent-thank-you = Sent. Thank you.
listen-length-of-limit-characters = { $length } of { $limit } characters. One idea at a time is easier to agree with, so consider sending this in parts.
listen-tag-optional = Tag (optional)
listen-liked = Liked
listen-like = Like
listen-already-proposed-duplicate-splits = Already proposed? A duplicate splits the vote.
listen-others-said-something-similar = Others said something similar

## conversations/listen/dialogs.rs

listen-hide-from-everyone = Hide from everyone
listen-merge-duplicate = Merge a duplicate
listen-your-text = Your text
listen-it-can-be-changed = It can be changed until someone has given feedback or voted.
listen-hidden = Hidden.
listen-reason-optional = Reason (optional)
listen-moderation-log-keeps-it = The moderation log keeps it, with your name.
listen-merged = Merged.
listen-keep-this-one = Keep this one
listen-search-for-proposal-that = Search for the proposal that should stay.
listen-this-proposal-is-hidden = This proposal is hidden, and its likes go to the one that you keep.
listen-find-proposal-to-keep = Find the proposal to keep

## conversations/listen/item.rs

listen-delete-this =
    { $kind ->
        [proposal] Delete this proposal?
       *[response] Delete this response?
    }
listen-it-is-gone-for = It is gone for good, with its likes and feedback. Credits spent on it go back to the voters.
listen-more-actions = More actions
listen-merge-into-another = Merge into another

## conversations/listen/linked_report.rs

listen-see-what-was-said = See what was said

## conversations/listen/mod.rs

listen-this-conversation-is-closed = This conversation is closed.
listen-proposals-are-in-and = The proposals are in, and the vote is open.
listen-responses-are-in = The responses are in.
listen-say-which-you-agree = Say which you agree with
listen-nothing-to-read-here = Nothing to read here yet
listen-none-yet =
    { $kind ->
        [proposal] No proposals yet
       *[response] No responses yet
    }
listen-write-first-one-what = Write the first one. What others add appears here as they send it.
listen-nobody-wrote-one-while = Nobody wrote one while the conversation was open.
listen-share-link = Share a link

## conversations/listen/dialogs.rs

listen-translations = Translations
