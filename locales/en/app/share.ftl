## conversations/result/links.rs

share-add-responses-that-it = Add the responses that it does not quote
share-up-to-about-1 = Up to about 1,500. They are unfolded at the end of the preview, so that you can read them first.
share-what-stranger-will-see = What a stranger will see
share-anyone-with-link-can = Anyone with a link can read version { $version } just as it is below, with no account. They see nothing else of the hive.
share-make-public-link = Make a public link
share-version-version-with-unquoted = Version { $version } with unquoted responses, shared { $ago }
share-version-version-with-quoted = Version { $version } with quoted responses only, shared { $ago }
share-it-stops-working-at = It stops working at once, for everyone who has it.
share-public-link = Public link

## conversations/share/ballots.rs

share-made-links =
    { $count ->
        [one] Made { $count } ballot link.
       *[other] Made { $count } ballot links.
    }
share-number-of-links-must = The number of links must be a whole number.
share-ballot-links = Ballot links
share-one-for-each-voter = One for each voter, handed out at the door. Each holds one ballot, which only the device that cast it can read.
share-how-many-links = How many links
share-make-ballot-links = Make ballot links
share-issued = Issued
share-used = Used
share-void = Void
share-print-slips = Print slips
share-download-as-csv = Download as CSV
share-both-hold-unused-links = Both hold the unused links only.
share-no-slip-has-that = No slip has that number.
share-void-ballot-link-number = Void ballot link { $number }?
share-it-stops-working-and = It stops working, and a ballot cast with it will not count. The turnout shows no change before the close.
share-it-stops-working-ballot = It stops working. A ballot cast with it stays and counts, since the live tally would show what it held.
share-void-link = Void link
share-link-number-is-void = Link { $number } is void.
share-link-number-has-been = Link { $number } has been opened.
share-link-number-is-unused = Link { $number } is unused.
share-ballot-link = Ballot link
share-void-this-link = Void this link
share-copy-or-void-one = Copy or void one link
share-number-on-slip = Number on the slip

## conversations/share/mod.rs

share-guest-link = Guest link
share-one-link-for-whole = One link for the whole room. Guests need no account, and reach only this conversation.
share-phones-cannot-open-this = Phones cannot open this link.
share-it-points-at-localhost = It points at localhost, which is this computer alone. Start Waggle with { $command } to serve the local network.
share-another-link = Another link
share-let-guests-vote-through = Let guests vote through this link
share-anyone-can-then-get = Anyone can then get a second wallet by opening it in another browser. For a vote that must hold, use ballot links.
share-let-guests-read-imported = Let guests read imported answers
share-anyone-with-link-can-then = Anyone with the link can then read every answer from your files. Otherwise they see only those that you shortlist.
share-it-stops-working-also = It stops working, also for the guests who came in by it. What they wrote stays.
share-can-vote = can vote
share-can-read-imported-answers = can read imported answers
share-show-on-big-screen = Show on a big screen

## conversations/share/slips.rs

share-no-slips-to-print = No slips to print
share-every-ballot-link-is = Every ballot link is used or void.
share-slips-first-to-last = Slips { $first } to { $last }
share-batch = Batch
share-ballot-number-scan-to = Ballot { $number }. Scan to vote, and keep it to yourself.
