## conversations/vote/card.rs

vote-next-vote-too-dear = Next vote costs { $next }, and you have { $left } left
vote-next-vote-costs =
    { $count ->
        [one] Next vote costs { $count } credit
       *[other] Next vote costs { $count } credits
    }
vote-count-credit-spent =
    { $count ->
        [one] { $count } credit spent
       *[other] { $count } credits spent
    }
vote-remove-vote = Remove a vote
vote-add-vote = Add a vote
# In small letters under the number of votes that the voter has given a proposal.
vote-unit-of-votes =
    { $count ->
        [one] vote
       *[other] votes
    }

## conversations/vote/explainer.rs

vote-spread-budget-credits-over = Spread { $budget } credits over the proposals: each further vote on the same one costs more.
vote-how-this-vote-works = How this vote works
vote-rules-of-this-vote = Rules of this vote
vote-rule-of-winners =
    { $count ->
        [one] The proposal with the most votes wins. A tie is declared, not broken.
       *[other] The { $count } proposals with the most votes win. A tie for the last place is declared, not broken.
    }
vote-members-vote-and-guests = Members vote, and guests whose link lets them.
vote-only-holders-of-personal = Only holders of a personal ballot link vote.
vote-nobody-sees-tally-before = Nobody sees a tally before the close.
vote-tally-is-live-so = The tally is live, so the moment when it moves can give a vote away.
vote-vote-counts-only-with =
    { $count ->
        [one] The vote counts only with at least { $count } voter.
       *[other] The vote counts only with at least { $count } voters.
    }
vote-voting-opens-once-proposals = Voting opens once the proposals are in.
vote-deadline-is-time = The deadline is { $time }.
vote-you-can-change-your = You can change your votes until the close. Then all ballots are published, without names.

## conversations/vote/mod.rs

vote-vote-is-closed = The vote is closed.
vote-voting-opens-when-facilitator = Voting opens when the facilitator starts the vote. This page changes by itself.
vote-this-vote-is-by = This vote is by personal ballot link. If you were given one, open it to vote.
vote-you-can-read-and = You can read and propose here. To vote, ask the facilitator for a personal ballot link.
vote-shuffled = Shuffled
vote-my-votes-first = My votes first
vote-order = Order
vote-nothing-to-vote-on = Nothing to vote on yet
vote-proposals-appear-here-as = Proposals appear here as they are made.
vote-make-proposal = Make a proposal

## conversations/vote/news.rs

vote-refunded =
    A facilitator took out a proposal that had { $votes ->
        [one] { $votes } vote
       *[other] { $votes } votes
    } of yours. You got { $credits ->
        [one] { $credits } credit
       *[other] { $credits } credits
    } back.
vote-restored-named =
    { $votes ->
        [one] A facilitator restored “{ $text }”, with your { $votes } vote.
       *[other] A facilitator restored “{ $text }”, with your { $votes } votes.
    }
vote-restored =
    { $votes ->
        [one] A facilitator restored a proposal, with your { $votes } vote.
       *[other] A facilitator restored a proposal, with your { $votes } votes.
    }
vote-restored-named-in-part =
    { $votes ->
        [one] A facilitator restored “{ $text }”. Your credits could pay for { $back } of your { $votes } vote.
       *[other] A facilitator restored “{ $text }”. Your credits could pay for { $back } of your { $votes } votes.
    }
vote-restored-in-part =
    { $votes ->
        [one] A facilitator restored a proposal. Your credits could pay for { $back } of your { $votes } vote.
       *[other] A facilitator restored a proposal. Your credits could pay for { $back } of your { $votes } votes.
    }
vote-ballot-that-you-cast = The ballot that you cast here was replaced on another device. If that was not you, tell the facilitator, who can void this link.
vote-ballot-was-cast-with = A ballot was cast with this link on another device. Only that device can read it.
vote-replace-that-ballot = Replace that ballot?
vote-its-votes-are-dropped = Its votes are dropped, and you start again here. The other device is told.
vote-replace-it = Replace it
vote-vote-here-instead = Vote here instead

## conversations/vote/purse.rs

vote-your-votes-are-reset = Your votes are reset.
vote-saved = Saved
# Changes that are not saved yet.
vote-count-waiting = { $count } waiting
vote-your-wallet = Your wallet
vote-left-of-budget-credits = { $left } of { $budget } credits left
vote-reset = Reset
